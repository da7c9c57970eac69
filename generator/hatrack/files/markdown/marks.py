"""Finding a page's tags, comments and private callouts, before any of it is read as Markdown."""

import re
from dataclasses import dataclass, field

from hatrack.files.markdown import tags
from hatrack.files.markdown.fences import Fences
from hatrack.files.markdown.source import Source, Span
from hatrack.files.markdown.tags import Form, Tag, is_english

_EXACT = re.compile(tags.EXACT, re.IGNORECASE)
_TOKEN = re.compile(
    # A backtick that touches a word is an apostrophe, and quotes nothing.
    r"(?P<code>(?<![^\W_])(?<![`\\])(?P<ticks>`++)[^`]++(?P=ticks)(?!`|[^\W_]))"
    r"|(?P<html>\\?<\\?![-–—](?:-(?!-?>))?)|(?P<percent>%%)"
    rf"|(?P<exact>{tags.EXACT})|(?P<sure>{tags.SURE_MISS})|(?P<wordy>{tags.WORDY_MISS})"
    rf"|(?P<bracketed>{tags.BRACKETED_MISS})|(?P<bracket>[\[({{])",
    re.IGNORECASE,
)
_MAY_HAVE_TOKENS = re.compile(r"[<＜&%(\[{]")
_COMMENT_ENDS = {"html": re.compile(r"(?:--!?|[–—])\\?>"), "percent": re.compile("%%")}
_BRACKETED_END = re.compile(rf"(?=[\[<]/)(?:{tags.BRACKETED_MISS})", re.IGNORECASE)
_DECORATION = " \t>*_+-:.!\ufeff\u200b"
_OPENS_A_LINE = re.compile(rf"(?:[\s*_]|{tags.EXACT})*", re.IGNORECASE)
_HEADING = re.compile(" {0,3}#+[ #]")
_UNDERLINE = re.compile(" {0,3}(?:=+|--+) *")
_LONGEST_LEAD = 500
_STRAY = (
    "this <{}> tags nothing; put it on a line of its own under a heading, "
    "or in `backticks` if it is meant to be read"
)


@dataclass
class Marks:
    """All that decides who may read which part of a page."""

    tags: list[Tag] = field(default_factory=list)
    prints: list[Span] = field(default_factory=list)
    labels: list[Tag] = field(default_factory=list)  # these pair with no </GM>
    unprinted: list[Span] = field(default_factory=list)  # front matter, comments, <PRINT>, </PRINT>
    private: list[Span] = field(default_factory=list)  # callouts, and unclosed comments


class MarkFinder:
    """One pass down a page. Whatever might be a mark is taken for one."""

    def __init__(self, source: Source, fences: Fences) -> None:
        self._source, self._fences, self._marks = source, fences, Marks()
        self._comment_ends = dict(_COMMENT_ENDS)
        self._first_percent = len(source.text)
        self._callout_end = 0
        self._public_lines: set[int] = set()
        ends = [found.start() for found in _BRACKETED_END.finditer(source.text)]
        self._last_end = max(ends, default=0)
        self._last_english_end = max((n for n in ends if is_english(source.text, n)), default=0)

    def find(self, front_matter_lines: int, *, all_private: bool = False) -> Marks:
        """Return the page's marks."""
        source, number = self._source, front_matter_lines
        if all_private:
            self._marks.private.append(Span(0, len(source.text)))
        if number:
            self._marks.unprinted.append(source.span_of(0, number))
            self._quoted_tags(source.span_of(0, number))
        while number < len(source.lines):
            if fence := self._fences.open_at(number):
                if not fence.plain:
                    self._quoted_tags(source.span_of(number, fence.last + 1))
                number = fence.last + 1
            else:
                number = self._line(number, self._callout(number)) + 1
        for found in (self._marks.tags, self._marks.labels):
            found[:] = [tag for tag in found if not self._only_looks_private(tag)]
        return self._marks

    def _only_looks_private(self, tag: Tag) -> bool:
        is_guess = tag.form is Form.NEAR_MISS and not tag.closing
        return is_guess and self._source.line_at(tag.span.start) in self._public_lines

    def _is_underlined(self, number: int) -> bool:
        lines = self._source.lines
        alone = number == 0 or not lines[number - 1][:_LONGEST_LEAD].strip(" -")
        below = "".join(lines[number + 1 : number + 2])[:_LONGEST_LEAD]
        return alone and bool(_UNDERLINE.fullmatch(below))

    def _heading_of(self, span: Span) -> int | None:
        """Return the line of the heading that a tag is in, or directly under."""
        lines, own = self._source.lines, self._source.line_at(span.start)
        for number in range(own, max(own - 9, -1), -1):
            if re.match(" {0,3}#", lines[number]) or self._is_underlined(number):
                return number
            if _EXACT.sub("", lines[number][:_LONGEST_LEAD]).strip(_DECORATION + "="):
                break
        return None

    def _add_label(self, at: int) -> None:
        self._marks.labels.append(Tag(Span(at, at), form=Form.NEAR_MISS))

    def _line(self, number: int, column: int) -> int:
        """Read a line from a column on, and any that its comments run into. Return the last."""
        source = self._source
        at, end = source.starts[number] + column, source.starts[number + 1] - 1
        if miss := tags.MISS_WITHOUT_BRACKETS.fullmatch(source.text, at, end):
            self._add(Span(*miss.span(1)), bool(tags.CLOSES.search(miss[1])), Form.NEAR_MISS)
            return number
        if label := tags.LABEL_MISS.match(source.text, at, end):
            self._add(Span(label.start(1), label.start(1)), False, Form.NEAR_MISS)
        underlined = self._is_underlined(number)
        if width := tags.line_label_end(source.text[at:end], underlined=underlined):
            self._add_label(at + width)
        if not _MAY_HAVE_TOKENS.search(source.text, at, end):
            return number
        while token := _TOKEN.search(source.text, at, end):
            span = Span(*token.span())
            if (kind := str(token.lastgroup)) in _COMMENT_ENDS:
                span = self._comment(span, kind)
                number = source.line_at(span.end)
                end = source.starts[number + 1] - 1
            elif kind == "code":
                self._quoted_tags(span)
            elif kind == "bracket":
                if tags.opens_private_bracket(source.text, span.start):
                    self._add_label(span.start)
            elif kind == "exact":
                self._exact(span, token["name"].lower(), bool(token["slash"]))
            elif kind != "bracketed" or self._is_meant(span, self._last_end):
                closing = kind != "wordy" and bool(tags.CLOSES.search(token[0]))
                # The words in <GM: he lies> are the secret, so they stay for the GM to read.
                cut = Span(span.start, span.start) if kind == "wordy" else span
                english = kind != "bracketed" or self._is_meant(span, self._last_english_end)
                self._add(cut, closing or token[0].startswith("</"), Form.NEAR_MISS, english)
            at = span.end
        return number

    def _add(self, span: Span, closing: bool, form: Form, english: bool = True) -> None:
        english = english and is_english(self._source.text, span.start)
        self._marks.tags.append(Tag(self._source.with_emphasis(span), closing, form, english))

    def _around(self, span: Span) -> tuple[str, str]:
        """Return the text just before and just after a span, on its own lines."""
        text = self._source.text
        before = text[max(0, span.start - _LONGEST_LEAD) : span.start].rpartition("\n")[2]
        return before, text[span.end : span.end + _LONGEST_LEAD].partition("\n")[0]

    def _in_heading(self, span: Span) -> bool:
        return bool(_HEADING.match(self._source.lines[self._source.line_at(span.start)]))

    def _stands_alone(self, span: Span) -> bool:
        return not _bare(_EXACT.sub("", "".join(self._around(span))))

    def _exact(self, span: Span, name: str, closing: bool) -> None:
        before, after = self._around(span)
        if name == "gm":
            self._add(span, closing, Form.EXACT)
        elif closing:
            self._marks.unprinted += [] if after.strip() else [span]
        elif name == "public" and (heading := self._heading_of(span)) is not None:
            self._public_lines.add(heading)
            self._marks.unprinted.append(self._source.with_emphasis(span))
        elif name == "print" and (self._in_heading(span) or _OPENS_A_LINE.fullmatch(before)):
            self._marks.prints.append(span)
            self._marks.unprinted.append(self._source.with_emphasis(span))
        else:
            self._source.warn(span.start, "stray-tag", _STRAY.format(name.upper()))

    def _is_meant(self, span: Span, last_end: int) -> bool:
        """Return whether [GM] or (GM only) is a tag here, and not a part of a sentence."""
        typed = self._source.text[span.start : span.end]
        square, only = "(" not in typed, tags.SAYS_ONLY.search(typed)
        return bool(
            self._stands_alone(span)
            or self._in_heading(span)
            or ((square or only) and not _bare(self._around(span)[0]))
            or (square and 0 < last_end >= span.start)
        )

    def _quoted_tags(self, span: Span) -> None:
        """Obey each <GM> in a comment or in code that opens a line or is in a heading."""
        for found in _EXACT.finditer(self._source.text, *span):
            at = Span(found.start(), found.start())
            before = self._around(at)[0]
            if (found["name"].lower(), found["slash"]) == ("gm", None) and (
                _OPENS_A_LINE.fullmatch(before) or (self._in_heading(at) and before[-1] != "`")
            ):
                self._add(at, False, Form.QUOTED)

    def _comment(self, opening: Span, kind: str) -> Span:
        source = self._source
        if kind == "percent":
            self._first_percent = min(self._first_percent, opening.start)
        if kind not in self._comment_ends:
            return opening
        closing = self._comment_ends[kind].search(source.text, opening.end)
        if not closing:
            del self._comment_ends[kind]  # nor is any later one closed
            # With an odd number of %%, any of them may be the one that lacks its partner.
            start = self._first_percent if kind == "percent" else opening.start
            self._marks.private.append(Span(start, len(source.text)))
            message = (
                f"this comment is never closed, so the page is private from line "
                f"{source.line_at(start) + 1} on; end it with {'-->' if kind == 'html' else '%%'}"
            )
            source.warn(opening.start, "unclosed", message)
            return opening
        span, words = Span(opening.start, closing.end()), source.text[opening.end : closing.start()]
        self._marks.unprinted.append(span)
        if tags.MISS_IN_COMMENT.fullmatch(words) and (
            self._stands_alone(span) or self._in_heading(span)
        ):
            self._add(span, bool(tags.CLOSES.search(words)), Form.NEAR_MISS)
        else:
            self._quoted_tags(span)
        return span

    def _callout(self, first: int) -> int:
        """Note any private callout that starts on a line, and return the width of its mark."""
        source, found = self._source, tags.CALLOUT.match(self._source.lines[first])
        if not found or not (depth := found[1].count(">")):
            return 0
        if first < self._callout_end:
            return found.end()
        after = first + 1
        while after < len(source.lines) and _continues_quote(source.lines[after], depth):
            after += 1
        self._callout_end = after
        self._marks.private.append(source.span_of(first, after))
        message = "this callout is kept private; the usual way to say so is <GM> and </GM>"
        source.warn(source.starts[first] + found.end(1), "gm-tag", message)
        return found.end()


def _bare(text: str) -> str:
    return text.strip(_DECORATION)


def _continues_quote(line: str, depth: int) -> bool:
    """A line of text carries on a quotation even without its >, unless it is a heading."""
    if line.strip(" \t>"):
        return not re.match("#{1,6} ", line)
    return line.count(">") >= depth
