"""Matching names as people type them, and wording messages."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‛ʼ`´′", "'"))
CONTROL_CHARACTER = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SPACING = re.compile(r"[\s_\-‐-―\u00ad\u200b-\u200f\u2060\ufeff]+")


@lru_cache(maxsize=4096)
def match_key(name: str) -> str:
    """Return the form in which names compare, ignoring case, Unicode form and spacing."""
    plain = unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold()
    return _SPACING.sub("", plain) or plain


def without_accents(text: str) -> str:
    """Return a text as it is typed in a hurry. Й, Ї and Ў are letters of their own, and stay."""
    accent = "(?i)(?!(?<=[иіу])[\u0306\u0308])[\u0300-\u036f]"
    return unicodedata.normalize("NFC", re.sub(accent, "", unicodedata.normalize("NFD", text)))


def slug(text: str) -> str:
    """Return lower-case words joined by hyphens, without accents, for anchors and file names."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).replace("'", ""))
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", bare.casefold()))


def file_stem(text: str) -> str:
    """Return a name for a file, made from any text, that every system accepts."""
    stem = slug(text)[:60].rstrip("-") or "unnamed"
    return f"{stem}-file" if _WINDOWS_DEVICE.fullmatch(stem) else stem


class UniqueAnchors:
    """A maker of anchors: call it with each title on a page, and no two are alike."""

    def __init__(self, *taken: str) -> None:
        self._uses = Counter(taken)

    def __call__(self, title: str) -> str:
        anchor = base = slug(title) or "section"
        while self._uses[anchor]:
            self._uses[base] += 1
            anchor = f"{base}-{self._uses[base]}"
        self._uses[anchor] += 1
        return anchor


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    """Return the choice that was probably meant, if any is close."""
    by_key = {match_key(choice): choice for choice in choices}
    close = difflib.get_close_matches(match_key(typed)[:80], by_key, n=1, cutoff=0.7)
    return by_key[close[0]] if close else None


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """Return the end of a message about an unknown name: the nearest choice, or all."""
    choices = list(choices)
    if guess := nearest(typed, choices):
        return f"did you mean {quoted(guess)}?"
    return f"use {listed(map(quoted, choices), 'or')}" if choices else "remove it"


def quoted(text: str) -> str:
    """Return a user's words as they stand inside a message."""
    return f'"{shortened(text, 60)}"'


def shortened(text: str, most: int) -> str:
    """Return a text cut to length, for a message or heading that repeats it."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Return items as in a sentence: "a, b and c"."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun: "1 Hat", "2 Hats"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    """Return a number with its plus or minus sign."""
    return f"{number:+}".replace("-", "−")


def decimal(number: Fraction) -> str:
    """Return a number to two places, half rounding up."""
    hundredths = (abs(number) * 200 + 1) // 2
    return f"{'−' if number < 0 else ''}{hundredths // 100}.{hundredths % 100:02}"


def signed_decimal(number: Fraction) -> str:
    """Return a number to two places, with its sign."""
    return ("+" if number >= 0 else "") + decimal(number)


def columns(rows: Sequence[Sequence[str]], left: Sequence[int] = (0,)) -> list[str]:
    """Return an indented table for the terminal. Columns not in `left` line up on the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        return cell.ljust(widths[index]) if index in left else cell.rjust(widths[index])

    return ["  ".join(["", *map(padded, range(len(row)), row)]).rstrip() for row in rows]
