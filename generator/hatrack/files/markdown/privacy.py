"""Which parts of a page are for the GM alone. Where there is a doubt, more is hidden."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from hatrack.files.markdown.document import Document
from hatrack.files.markdown.fences import Fences
from hatrack.files.markdown.marks import Marks
from hatrack.files.markdown.source import Source, Span, merged
from hatrack.files.markdown.tags import Form, Tag

_NOT_WORDS = " \t>*_=+-"
_HASHES = re.compile(" {0,3}(#{1,6}) ")
_LEVELS = range(1, 7)
# The lines that can end a section, by whether its own heading is underlined, and by its level.
_Ends = dict[tuple[bool, int], list[int]]

_NEAR_MISS = "this is taken to mean {0}, and hides text from the players; write {0} instead"
_QUOTED = (
    "this <GM> is in a comment or in code, but it hides its section to be safe; "
    "move it out, or write `<GM>` in backticks if it is meant to be read"
)
_NEVER_OPENED = "there is no <GM> before this, so its whole section is hidden; add the <GM>"
_BEFORE_HEADING = (
    "this hides both the text above it and the section below it; "
    "put it under the heading, or end the private text with </GM>"
)
_IN_A_SENTENCE = (
    "this <GM> is never closed, so it hides its whole section; end the private words with </GM>, "
    "or write `<GM>` in backticks if it is meant to be read"
)
_PUBLIC_OPENING = (
    "the text above this heading is not part of its section, so the players can read it; "
    "to hide the whole page, move the heading to the top"
)


class Pair(NamedTuple):
    """A <GM> and its </GM>."""

    opening: Tag
    closing: Tag

    @property
    def span(self) -> Span:
        """Both tags, and all that lies between them."""
        return Span(self.opening.span.start, self.closing.span.end)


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


def pair_up(tags: list[Tag]) -> tuple[list[Pair], list[Tag]]:
    """Return the pairs, each </GM> with the nearest open <GM>, and the tags that are left over."""
    pairs, alone, opened = list[Pair](), list[Tag](), list[Tag]()
    for tag in tags:
        if tag.form is Form.QUOTED or (tag.closing and not opened):
            alone.append(tag)
        elif tag.closing:
            pairs.append(Pair(opened.pop(), tag))
        else:
            opened.append(tag)
    return pairs, [*alone, *opened]


class Privacy:
    """The rules for private text, applied to one page."""

    def __init__(self, source: Source, marks: Marks, fences: Fences, whole: Document) -> None:
        self._source, self._marks, self._fences = source, marks, fences
        # With its marks blanked, a line shows what really stands before and after a tag.
        self._words = source.masked([*marks.unprinted, *(tag.span for tag in marks.tags)], " ")
        self._margins = {
            number: (len(line) - len(line.lstrip(_NOT_WORDS)), len(line.rstrip(_NOT_WORDS)))
            for number, line in enumerate(self._words)
            if line.strip(_NOT_WORDS)
        }
        self._filled = list(self._margins)
        self._headings: list[_Heading] = []
        for lines, level in whole.headings():
            before = self._headings[-1] if self._headings else None
            self._headings.append(self._heading(lines, level, before))
        self._firsts = [heading.first for heading in self._headings]
        self._pairs, self._alone = pair_up(marks.tags)
        passages = list(merged(pair.span for pair in self._pairs))
        self._all_ends = _section_ends(self._headings)
        # A passage may have headings of its own, which don't end the section around it.
        self._ends = _section_ends(
            [h for h in self._headings if not covers(passages, source.starts[h.first])]
        )
        self._hash_lines: dict[int, list[int]] = {level: [] for level in _LEVELS}
        for number, line in enumerate(source.lines):
            if (hashes := _HASHES.match(line)) and number not in fences.inside_plain:
                self._hash_lines[len(hashes[1])].append(number)

    def spans(self) -> list[Span]:
        """Return the private spans, in order."""
        spans = list(self._marks.private)
        for pair in self._pairs:
            opening, closing = pair
            spans.append(self._source.with_emphasis(pair.span))
            # A near miss can't be trusted to end what a true <GM> began.
            mismatched = opening.form is Form.EXACT and closing.form is not Form.EXACT
            if mismatched or self._is_under_heading(opening):
                section = self._section_of(opening, self._all_ends)
                spans.append(section if section.end < pair.span.end else self._section_of(opening))
        in_sentences = []
        for tag in self._alone:
            if self._is_under_heading(tag) and not tag.closing:
                spans.append(self._section_of(tag))
            elif not tag.closing and (below := self._heading_after(tag)):
                spans += [self._section_of(tag), self._section(below, below.last)]
                self._source.warn(tag.span.start, "gm-tag", _BEFORE_HEADING)
            elif tag.form is Form.EXACT and not tag.closing and self._follows_words(tag):
                in_sentences.append(tag)
            else:
                spans.append(self._section_of(tag))
        self._warn(in_sentences, list(merged(spans)))
        return list(merged([*spans, *map(self._section_of, in_sentences)]))

    def _warn(self, in_sentences: list[Tag], hidden: list[Span]) -> None:
        source = self._source
        for tag in self._marks.tags:
            if tag.form is not Form.EXACT:
                near_miss = _NEAR_MISS.format("</GM>" if tag.closing else "<GM>")
                message = _QUOTED if tag.form is Form.QUOTED else near_miss
                source.warn(tag.span.start, "gm-tag", message)
        for tag in self._alone:
            if tag.closing:
                source.warn(tag.span.start, "gm-tag", _NEVER_OPENED)
        for tag in in_sentences:
            if not covers(hidden, tag.span.start):
                source.warn(tag.span.start, "stray-tag", _IN_A_SENTENCE)
        if self._headings and (top := self._headings[0]).level == 1 and self._filled:
            opening, start = source.starts[self._filled[0]], source.starts[top.first]
            if covers(hidden, start) and not covers(hidden, opening):
                source.warn(start, "gm-tag", _PUBLIC_OPENING)

    def _heading(self, lines: range, level: int, before: _Heading | None) -> _Heading:
        typed, first, last = self._source.lines, lines[0], lines[-1]
        title, start = typed[first].rstrip(), first
        if first == last:
            clear = title.startswith("#") and bool(title.strip("# "))
        else:  # a sentence with a divider under it looks much the same
            apart = first > 0 and not typed[first - 1].strip()
            clear = apart and len(lines) == 2 and title[-1] not in ".,;:" and title[0] != " "
            crowded = first - 1 in self._margins and not (before and before.last == first - 1)
            if crowded or len(lines) > 2:
                start, level = (before.start, min(level, before.level)) if before else (0, 1)
        return _Heading(first, last, start, level, clear and first not in self._fences.inside)

    def _place(self, offset: int) -> tuple[int, int]:
        number = self._source.line_at(offset)
        return number, offset - self._source.starts[number]

    def _follows_words(self, tag: Tag) -> bool:
        number, column = self._place(tag.span.start)
        return number in self._margins and self._margins[number][0] < column

    def _heading_above(self, tag: Tag) -> _Heading | None:
        number = self._source.line_at(tag.span.start)
        index = bisect_right(self._firsts, number) - 1
        if index >= 0 and self._headings[index].last > number:
            index -= not self._follows_words(tag)  # it stands before an underlined heading
        return self._headings[index] if index >= 0 else None

    def _is_under_heading(self, tag: Tag) -> bool:
        """Return whether a tag is in a heading, or has no words between it and one."""
        number, column = self._place(tag.span.start)
        if not (heading := self._heading_above(tag)) or number <= heading.last:
            return bool(heading)
        if self._follows_words(tag) or re.match(r"\s*+([-*+] |>)", self._words[number][:column]):
            return False
        return bisect_right(self._filled, heading.last) == bisect_left(self._filled, number)

    def _heading_after(self, tag: Tag) -> _Heading | None:
        """Return the heading that follows a tag at once."""
        number, column = self._place(tag.span.end)
        words_follow = number in self._margins and self._margins[number][1] > column
        index = bisect_left(self._filled, number + (not words_follow))
        below = bisect_left(self._firsts, number)
        if self._filled[index : index + 1] == self._firsts[below : below + 1] != []:
            return self._headings[below]
        return None

    def _section_of(self, tag: Tag, ends: _Ends | None = None) -> Span:
        heading = self._heading_above(tag)
        if heading is None:
            return Span(0, len(self._source.text))
        return self._section(heading, self._source.line_at(tag.span.start), ends)

    def _section(self, heading: _Heading, tagged: int, ends: _Ends | None = None) -> Span:
        """Return the span of a heading's section, whose tag is on the line `tagged`."""
        after = len(self._source.lines)
        # A line above the tag that was meant as a heading, but is not read as one, still counts.
        meant = (n for n in _LEVELS if _next(self._hash_lines[n], heading.first, after) <= tagged)
        level = min([heading.level, *meant])
        end = _next((ends or self._ends)[heading.underlined, level], tagged, after)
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


def covers(spans: list[Span], offset: int) -> bool:
    """Return whether an offset is in one of some spans, which are in order."""
    index = bisect_right(spans, offset, key=lambda span: span.start) - 1
    return index >= 0 and offset <= spans[index].end


def _next(numbers: list[int], after: int, default: int) -> int:
    index = bisect_right(numbers, after)
    return numbers[index] if index < len(numbers) else default
