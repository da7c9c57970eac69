"""Where a page's sections begin and end, and where a tag stands among them."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from hatrack.files.markdown.document import Document
from hatrack.files.markdown.fences import Fences
from hatrack.files.markdown.marks import Marks
from hatrack.files.markdown.source import Source, Span, covers
from hatrack.files.markdown.tags import Tag

_NOT_WORDS = " \t>*_=+-"
_ITEM_OR_QUOTE = re.compile(r"\s{0,40}(?:[-*+] |>)")
_HASHES = re.compile(" {0,3}(#{1,6}) ")
_LEVELS = range(1, 7)
_MAY_BE_CODE = (
    "this private heading may be part of a code block, so the section above it is hidden too; "
    "put the block's first and last lines at the margin"
)
# The lines that can end a section, by whether its own heading is underlined, and by its level.
_Ends = dict[tuple[bool, int], list[int]]


@dataclass(frozen=True)
class _Heading:
    """A heading that is not inside a list or a quotation."""

    first: int
    last: int  # the underline, if it has one
    start: int  # where a tag under it hides from: earlier, if it may be no heading at all
    level: int
    unmistakable: bool

    @property
    def underlined(self) -> bool:
        """Whether it is underlined, and has no # marks."""
        return self.first != self.last


class Outline:
    """The headings of one page. `passages` are its spans from <GM> to </GM>, in order."""

    def __init__(
        self, source: Source, marks: Marks, fences: Fences, whole: Document, passages: list[Span]
    ) -> None:
        self._source, self._fences = source, fences
        # With its marks blanked, a line shows what really stands before and after a tag.
        words = source.masked([*marks.unprinted, *(tag.span for tag in marks.tags)], " ")
        self._margins = {
            number: (len(line) - len(line.lstrip(_NOT_WORDS)), len(line.rstrip(_NOT_WORDS)))
            for number, line in enumerate(words)
            if line.strip(_NOT_WORDS)
        }
        self._filled = list(self._margins)
        # A block whose closing line is in a comment may run on to the end of the page.
        runs_on = min(fences.closing - self._margins.keys(), default=len(words))
        self._may_be_code = fences.inside.union(range(runs_on, len(words)))
        self._headings: list[_Heading] = []
        for lines, level in whole.headings():
            before = self._headings[-1] if self._headings else None
            self._headings.append(self._heading(lines, level, before))
        self._firsts = [heading.first for heading in self._headings]
        self._all_ends = _section_ends(self._headings)
        # A passage may have headings of its own, which don't end the section around it.
        self._ends = _section_ends(
            [h for h in self._headings if not covers(passages, source.starts[h.first])]
        )
        self._hash_lines: dict[int, list[int]] = {level: [] for level in _LEVELS}
        for number, line in enumerate(source.lines):
            if (hashes := _HASHES.match(line)) and number not in fences.inside_plain:
                self._hash_lines[len(hashes[1])].append(number)

    def opening_and_top_heading(self) -> tuple[int, int] | None:
        """Return the offsets of the first words and the first heading, if that is of level 1."""
        if self._headings and self._headings[0].level == 1 and self._filled:
            return self._source.starts[self._filled[0]], self._source.starts[self._firsts[0]]
        return None

    def _heading(self, lines: range, level: int, before: _Heading | None) -> _Heading:
        typed, first, last = self._source.lines, lines[0], lines[-1]
        title, start = typed[first].rstrip(), first
        doubtful = first in self._may_be_code
        if first == last:
            clear = title.startswith("#") and bool(title.strip("# "))
            in_a_list = first > 0 and _ITEM_OR_QUOTE.match(typed[first - 1])
            if title.startswith("# of ") or (in_a_list and re.match("# [a-z]", title)):
                clear = False  # this # means "number"
        else:  # a sentence with a divider under it looks much the same
            apart = first > 0 and not typed[first - 1].strip()
            clear = apart and len(lines) == 2 and title[-1] not in ".,;:" and title[0] != " "
            crowded = first - 1 in self._margins and not (before and before.last == first - 1)
            doubtful |= bool(crowded) or len(lines) > 2
        if doubtful:
            start, level = (before.start, min(level, before.level)) if before else (0, 1)
        return _Heading(first, last, start, level, clear and first not in self._may_be_code)

    def _place(self, offset: int) -> tuple[int, int]:
        number = self._source.line_at(offset)
        return number, offset - self._source.starts[number]

    def follows_words(self, tag: Tag) -> bool:
        """Return whether a tag has words before it on its line."""
        number, column = self._place(tag.span.start)
        return number in self._margins and self._margins[number][0] < column

    def _heading_above(self, tag: Tag) -> _Heading | None:
        number = self._source.line_at(tag.span.start)
        index = bisect_right(self._firsts, number) - 1
        if index >= 0 and self._headings[index].last > number:
            index -= not self.follows_words(tag)  # it stands before an underlined heading
        return self._headings[index] if index >= 0 else None

    def is_under_heading(self, tag: Tag) -> bool:
        """Return whether a tag is in a heading, or has no words between it and one."""
        number = self._source.line_at(tag.span.start)
        if not (heading := self._heading_above(tag)) or number <= heading.last:
            return bool(heading)
        if self.follows_words(tag) or _ITEM_OR_QUOTE.match(self._source.lines[number]):
            return False
        return bisect_right(self._filled, heading.last) == bisect_left(self._filled, number)

    def section_after(self, tag: Tag) -> Span | None:
        """Return the section whose heading follows a tag at once."""
        number, column = self._place(tag.span.end)
        words_follow = number in self._margins and self._margins[number][1] > column
        index = bisect_left(self._filled, number + (not words_follow))
        below = bisect_left(self._firsts, number)
        if self._filled[index : index + 1] == self._firsts[below : below + 1] != []:
            return self._section(self._headings[below], self._headings[below].last, self._ends)
        return None

    def section_of(self, tag: Tag, *, passages_may_end_it: bool = False) -> Span:
        """Return the section that a tag stands in or, above all headings, the whole page."""
        heading = self._heading_above(tag)
        if heading is None:
            return Span(0, len(self._source.text))
        ends = self._all_ends if passages_may_end_it else self._ends
        return self._section(heading, self._source.line_at(tag.span.start), ends)

    def _section(self, heading: _Heading, tagged: int, ends: _Ends) -> Span:
        """Return the span of a heading's section, whose tag is on the line `tagged`."""
        after = len(self._source.lines)
        if heading.first in self._may_be_code:
            self._source.warn(self._source.starts[heading.first], "gm-tag", _MAY_BE_CODE)
        # A line above the tag that was meant as a heading, but is not read as one, still counts.
        meant = (n for n in _LEVELS if _next(self._hash_lines[n], heading.first, after) <= tagged)
        level = min([heading.level, *meant])
        end = _next(ends[heading.underlined, level], tagged, after)
        if _next(self._fences.unclosed, heading.first, after) < end:
            end = after
        return self._source.span_of(heading.start, end)


def _section_ends(headings: list[_Heading]) -> _Ends:
    sure = [heading for heading in headings if heading.unmistakable]
    return {
        (underlined, level): [
            h.first for h in sure if h.level <= level and (underlined or not h.underlined)
        ]
        for underlined in (False, True)
        for level in _LEVELS
    }


def _next(numbers: list[int], after: int, default: int) -> int:
    index = bisect_right(numbers, after)
    return numbers[index] if index < len(numbers) else default
