"""A list with an item on each line, as people type lists."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from hatrack.core import limits
from hatrack.core.diagnostics import LineError

_COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")  # `#1 Dad cap` is an item
_BULLET = re.compile(r"^(?:[-*+•◦▪●·‣–—☐☑✓>]\s*|\(?\d+[.)]\s+|\[[ xX]?\]\s*)+")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2})([^\s*_].*?)\1([: ].*)?")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class ListLine:
    """A line that has words on it."""

    number: int
    text: str  # without its comment, bullet and Markdown emphasis
    underlined: bool  # a heading, or else an item just above a dividing rule


def list_lines(text: str) -> Iterator[ListLine]:
    """Yield the lines of a list that hold an item or a heading."""
    for number, (typed, below) in enumerate(pairwise([*text.splitlines(), ""]), 1):
        line = without_bullet(_COMMENT.sub("", tidy(typed, number)))
        if has_words(line):
            yield ListLine(
                number, line, bool(_UNDERLINE.fullmatch(below)) and line == typed.strip()
            )


def has_words(text: str) -> bool:
    """Return whether a text has a letter, a digit or an emoji, and so is not just a divider."""
    return any(c.isalnum() or unicodedata.category(c) == "So" for c in text)


def tidy(typed: str, line: int) -> str:
    """Return a text on one line with single spaces, or refuse it as too long."""
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", typed)).split())
    if len(text) > limits.TEXT:
        message = f"this line is over the limit of {limits.TEXT:,} characters; shorten it"
        raise LineError(line, "limit", message)
    return text


def without_bullet(item: str) -> str:
    """Return an item without its bullet, number or Markdown emphasis."""
    item = item.strip()
    if stressed := _EMPHASIS.fullmatch(re.sub(r"^[-*+] ", "", item)):
        item = stressed[2] + (stressed[3] or "")
    return _BULLET.sub("", item).rstrip(",; ")
