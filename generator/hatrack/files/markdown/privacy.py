"""Which parts of a page are for the GM alone. Where there is a doubt, more is hidden."""

from typing import NamedTuple

from hatrack.files.markdown.document import Document
from hatrack.files.markdown.fences import Fences
from hatrack.files.markdown.marks import Marks
from hatrack.files.markdown.outline import Outline
from hatrack.files.markdown.source import Source, Span, covers, merged
from hatrack.files.markdown.tags import Form, Tag

_NEAR_MISS = (
    "this is taken to mean <GM>, and hides text from the players; write <GM> instead or, "
    "if it is a heading that only looks private, put <PUBLIC> under it"
)
_NEAR_END = "this is taken to mean </GM>, and hides text from the players; write </GM> instead"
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
        self._source, self._marks = source, marks
        self._pairs, self._alone = pair_up(marks.tags)
        passages = list(merged(pair.span for pair in self._pairs))
        self._outline = Outline(source, marks, fences, whole, passages)

    def spans(self) -> list[Span]:
        """Return the private spans, in order."""
        outline, spans = self._outline, list(self._marks.private)
        for pair in self._pairs:
            opening, closing = pair
            spans.append(self._source.with_emphasis(pair.span))
            # A near miss can't be trusted to end what a true <GM> began.
            mismatched = opening.form is Form.EXACT and closing.form is not Form.EXACT
            if mismatched or outline.is_under_heading(opening):
                section = outline.section_of(opening, passages_may_end_it=True)
                within = section.end < pair.span.end
                spans.append(section if within else outline.section_of(opening))
        in_sentences = []
        for tag in self._alone:
            if outline.is_under_heading(tag) and not tag.closing:
                spans.append(outline.section_of(tag))
            elif not tag.closing and (below := outline.section_after(tag)):
                spans += [outline.section_of(tag), below]
                self._source.warn(tag.span.start, "gm-tag", _BEFORE_HEADING)
            elif tag.form is Form.EXACT and not tag.closing and outline.follows_words(tag):
                in_sentences.append(tag)
            else:
                spans.append(outline.section_of(tag))
        # A near miss can't take a true <GM>'s partner away from it.
        exact = pair_up([tag for tag in self._marks.tags if tag.form is Form.EXACT])[0]
        hidden = list(merged([*spans, *(pair.span for pair in exact)]))
        labels = [tag for tag in self._marks.labels if not covers(hidden, tag.span.start)]
        hidden = list(merged([*hidden, *map(outline.section_of, labels)]))
        self._warn(labels, in_sentences, hidden)
        return list(merged([*hidden, *map(outline.section_of, in_sentences)]))

    def _warn(self, labels: list[Tag], in_sentences: list[Tag], hidden: list[Span]) -> None:
        source = self._source
        for tag in (*self._marks.tags, *labels):
            if tag.form is not Form.EXACT:
                near_miss = _NEAR_END if tag.closing else _NEAR_MISS
                message = _QUOTED if tag.form is Form.QUOTED else near_miss
                source.warn(tag.span.start, "gm-tag", message)
        for tag in self._alone:
            if tag.closing:
                source.warn(tag.span.start, "gm-tag", _NEVER_OPENED)
        for tag in in_sentences:
            if not covers(hidden, tag.span.start):
                source.warn(tag.span.start, "stray-tag", _IN_A_SENTENCE)
        if top := self._outline.opening_and_top_heading():
            opening, start = top
            if covers(hidden, start) and not covers(hidden, opening):
                source.warn(start, "gm-tag", _PUBLIC_OPENING)
