"""Matching names as people type them, and wording messages."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‛ʼ`´′", "'"))
_SPACING = re.compile(r"[\s_\-‐-―\u00ad\u200b-\u200f\u2060\ufeff]+")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names compare: blind to case, Unicode form, apostrophes and spacing."""
    plain = unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold()
    return _SPACING.sub("", plain) or plain


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, without accents, for anchors and file names."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).replace("'", ""))
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", bare.casefold()))


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    by_fold = {fold(choice): choice for choice in choices}
    close = difflib.get_close_matches(fold(typed)[:80], by_fold, n=1, cutoff=0.7)
    return by_fold[close[0]] if close else None


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest choice, or else all of them."""
    choices = list(choices)
    if guess := nearest(typed, choices):
        return f"did you mean {quoted(guess)}?"
    return f"use {listed(map(quoted, choices), 'or')}" if choices else "remove it"


def quoted(text: str) -> str:
    """A user's words inside a message."""
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
