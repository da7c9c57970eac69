"""A page's text as it was typed, and its lines once parts of it are cut out."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from hatrack.core.diagnostics import Diagnostic, Location

_CUT = "\0"
_RESERVED = re.compile("[\0\2\3]")  # by us, as stand-ins
_QUOTE_MARKS = re.compile("[ \t>]*")
_ITEM_OR_ROW = re.compile(r"[\s>]*+(?:[-*+]|\d+[.)])\s|.*\|")
# What is left of a bullet, a heading or a table's row when all its words are cut.
_ONLY_MARKS = re.compile(r"[\s>]*+(?:(?:[-*+]|\d+[.)]|#+)(?:\s+\[.\])?|[\s|]*+|[*_]+)\s*+")


class Span(NamedTuple):
    """A stretch of a page's text, by its offsets."""

    start: int
    end: int


class Line(NamedTuple):
    """A line of text, and its number in the file, counted from 0."""

    number: int
    text: str


class Source:
    """A page's text, and the problems found in it so far."""

    def __init__(self, text: str, file: str) -> None:
        text = _RESERVED.sub("", unicodedata.normalize("NFC", text)).lstrip("\ufeff")
        self.text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
        self.file = file
        self.lines = self.text.split("\n")
        self.starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        self.problems: list[Diagnostic] = []

    def line_at(self, offset: int) -> int:
        """Return the number of the line that holds an offset."""
        return min(bisect_right(self.starts, offset), len(self.lines)) - 1

    def span_of(self, first: int, after: int) -> Span:
        """Return the span of whole lines, from `first` to just before `after`."""
        return Span(self.starts[first], self.starts[after] - 1)

    def with_emphasis(self, span: Span) -> Span:
        """Return a span with any * or _ that wraps it, as in **<GM>**."""
        text, (start, end) = self.text, span
        while 0 < start < end < len(text) and text[start - 1] == text[end] and text[end] in "*_":
            start, end = start - 1, end + 1
        return Span(start, end)

    def locate(self, offset: int) -> Location:
        """Return the place of an offset."""
        number = self.line_at(offset)
        return Location(self.file, number + 1, offset - self.starts[number] + 1)

    def find(self, text: str, lines: range) -> Location:
        """Return the place of a text in some lines, or else of their start."""
        found = self.text.find(text, *self.span_of(lines.start, lines.stop))
        return self.locate(max(found, self.starts[lines.start]))

    def warn(self, offset: int, code: str, message: str) -> None:
        """Note a warning at an offset."""
        self.problems.append(self.locate(offset).warning(code, message))

    def masked(self, spans: Iterable[Span], filler: str) -> list[str]:
        """Return the lines with a filler in place of each character of the spans."""
        pieces, done = [], 0
        for start, end in merged(spans):
            covered = self.text[start:end].split("\n")
            pieces += [self.text[done:start], "\n".join(filler * len(part) for part in covered)]
            done = end
        return "".join([*pieces, self.text[done:]]).split("\n")

    def without(self, spans: Iterable[Span]) -> list[Line]:
        """Return the lines that are left when the spans are cut out.

        Whole lines that go leave a blank one, unless that would break a list or a table.
        """
        lines: list[Line] = []
        gap = None
        for number, text in enumerate(self.masked(spans, _CUT)):
            if _CUT in text and _ONLY_MARKS.fullmatch(text := _closed_up(text)):
                gap = gap or Line(number, _QUOTE_MARKS.findall(text)[0])
                continue
            if gap and not _ITEM_OR_ROW.match(text):
                lines.append(gap)
            lines.append(Line(number, text))
            gap = None
        return lines


def merged(spans: Iterable[Span]) -> Iterator[Span]:
    """Yield the spans in order, with those that overlap made one."""
    current = None
    for span in sorted(spans):
        if current and span.start > current.end:
            yield current
            current = None
        current = Span(current.start, max(current.end, span.end)) if current else span
    if current:
        yield current


def _closed_up(text: str) -> str:
    """Return a line without its cuts, or the spaces that they would leave over."""
    text = re.sub("\0(?: *+\0)*", _CUT, text)
    text = re.sub("^([ \t>]*+)\0 *", r"\1", text)
    return re.sub(" \0(?=[ .,;:!?)]|$)", "", text).replace(_CUT, "")


def covers(spans: list[Span], offset: int) -> bool:
    """Return whether an offset is in one of some spans, which are in order."""
    index = bisect_right(spans, offset, key=lambda span: span.start) - 1
    return index >= 0 and offset <= spans[index].end
