"""The rows of a list, whether someone typed it or a spreadsheet saved it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hatrack.core import limits
from hatrack.core.diagnostics import LineError
from hatrack.core.text import listed

_COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")  # `#1 Dad cap` is an item
_BULLET = re.compile(r"^(?:[-*+•◦▪●·‣–—☐☑✓>]\s*|\(?\d+[.)]\s+|\[[ xX]?\]\s*)+")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2})([^\s*_].*?)\1([: ].*)?")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
# Cells pasted from a spreadsheet: a tab between words, or a number at the end, as in `Fez,2`.
_NEXT_CELL = re.compile(r"(?<=\w)\t+(?=\w)|(?<=[^\s,])[,\t] ?(?=\d{1,2}\s*$)")


@dataclass(frozen=True)
class Row:
    """A line of a list that has words on it."""

    line: int
    cells: Sequence[str]  # just its name, if it has one; without headings, all that are filled
    columns: Mapping[str, str] = field(default_factory=dict)  # by what the column is for
    typed: bool = False  # and not saved by a spreadsheet
    underlined: bool = False  # a heading, or else an item just above a dividing rule


@dataclass(frozen=True)
class Columns:
    """The columns that we want from a spreadsheet."""

    headings: Mapping[str, str]  # by what the column is for: a pattern for its lower-case words
    names: Sequence[Sequence[str]]  # the columns that may make up a row's name, the best first
    filler: str = ""  # a pattern for the words of a heading that don't count

    def purpose(self, heading: str) -> str | None:
        """Return what a heading's column is for. A note after a bracket or a `?` is ignored."""
        words = re.findall(r"[^\W_]+|#", re.split(r"[(\[?]", heading[:200].casefold())[0])
        plain = " ".join(word for word in words if not re.fullmatch(self.filler, word))
        return next((key for key, form in self.headings.items() if re.fullmatch(form, plain)), None)


def typed_rows(text: str) -> Iterator[Row]:
    """Yield the lines of a typed list, without their comments, bullets and Markdown emphasis."""
    for line, (typed, below) in enumerate(pairwise([*text.splitlines(), ""]), 1):
        tidy(typed, line)  # refuses a line that is too long
        bare = _COMMENT.sub("", typed)
        parts = [bare] if ":" in bare else _NEXT_CELL.split(bare)
        cells = [without_bullet(tidy(part, line)) for part in parts]
        if any(map(has_words, cells)):
            underlined = bool(_UNDERLINE.fullmatch(below)) and cells == [typed.strip()]
            yield Row(line, cells, typed=True, underlined=underlined)


def skipped(rows: Iterable[Row], used: Collection[int], noun: str) -> list[str]:
    """Return a remark on the rows whose lines were not used, if there are any."""
    lines = listed(str(row.line) for row in rows if row.line not in used)
    return [f"These lines name no {noun}, so they were skipped: {lines}."] if lines else []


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
