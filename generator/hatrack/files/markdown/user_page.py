"""A user's page, read once with its private text for the GM and once without it for everyone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from hatrack.core.text import quoted
from hatrack.files.markdown.addresses import PRIVATE_ADDRESS, AddPicture, Addresses
from hatrack.files.markdown.document import Document
from hatrack.files.markdown.fences import Fences
from hatrack.files.markdown.front_matter import read_front_matter
from hatrack.files.markdown.marks import MarkFinder
from hatrack.files.markdown.privacy import Privacy, pair_up
from hatrack.files.markdown.sections import SectionWriter
from hatrack.files.markdown.source import Source, Span, covers, merged
from hatrack.files.markdown.tree import definitions, read_blocks, read_inline
from hatrack.model.pages import Link, Page, Section

_PART_OF_A_SENTENCE = re.compile(r"(?i)(?:(?<=[\w.,;:!?][ (])|(?<=[^\W_]))<GM>[^<|\n]+</GM>")
_PRIVATE_NOTE = (
    "public text cites this footnote, but it is written in private text, so the players don't "
    "get it; move it up into public text"
)
_UNUSED_DEFINITION = (
    "{} is read as the address for a link, and nothing uses it, so the line prints nowhere; "
    "to print it, put \\ before the [, or to keep it as a comment, put it in <!-- and -->"
)
_UNCITED_NOTE = "nothing cites this footnote, so it prints for the GM alone; cite it, or remove it"


class PageReader:
    """One reading of a page."""

    def __init__(self, source: Source, path: str, name: str, add_picture: AddPicture) -> None:
        self._source, self._path, self._add_picture = source, path, add_picture
        self._links: list[Link] = []
        front_matter = read_front_matter(source)
        self._title = _public_title(front_matter.title) or name
        self._fences = Fences(source)
        finder = MarkFinder(source, self._fences)
        self._marks = marks = finder.find(front_matter.lines, all_private=front_matter.private)
        shown = set(self._tags_shown_to_gm())
        self._whole = self._blocks(tag.span for tag in marks.tags if tag.span not in shown)
        self._private: list[Span] = []
        if marks.tags or marks.labels or marks.private:
            self._private = Privacy(source, marks, self._fences, self._whole).spans()
        # <MJ> may or may not be the partner of </GM>, so what either reading hides is hidden.
        if (english := [tag for tag in marks.tags if tag.english]) and english != marks.tags:
            privacy = Privacy(
                source, replace(marks, tags=english, labels=[]), self._fences, self._whole
            )
            self._private = list(merged([*self._private, *privacy.spans()]))

    def read(self) -> Page:
        """Return the page."""
        self._warn_of_unused_definitions()
        # The public sections are made from lines that have no private text left in them.
        shared = not (self._private or self._whole.notes)
        document = self._whole if shared else self._blocks(self._private)
        public = self._writer(document, secret=False)
        prints = (span.start for span in self._marks.prints)
        lines = [self._source.line_at(at) for at in prints if not covers(self._private, at)]
        public.convert(self._title, lines)
        is_public = len(document.root) or not self._private
        sections = public.sections(one_title=True) if is_public else ()
        gm_sections = () if shared else self._gm_sections(public)
        return Page(self._path, self._source.file, sections, gm_sections, tuple(self._links))

    def _blocks(self, cut: Iterable[Span]) -> Document:
        lines = self._source.without([*self._marks.unprinted, *cut])
        return read_blocks(lines, self._source, self._fences)

    def _writer(self, document: Document, *, secret: bool) -> SectionWriter:
        addresses = Addresses(self._source, self._path, self._add_picture, secret, self._links)
        references = dict.fromkeys(self._whole.references, PRIVATE_ADDRESS)
        known = {label: address for label, (address, _) in document.references.items()}
        inline = partial(read_inline, references=definitions(references) | definitions(known))
        return SectionWriter(document, addresses, inline, set(self._whole.notes))

    def _warn_of_unused_definitions(self) -> None:
        typed = re.findall(r"\[([^\[\]]*+)\](?!:)", self._source.text)
        used = {" ".join(label.casefold().split()) for label in typed}
        for label, (address, lines) in self._whole.references.items():
            if address not in ("#", "") and " ".join(label.casefold().split()) not in used:
                message = _UNUSED_DEFINITION.format(quoted(f"[{label}]:"))
                location = self._source.find(f"[{label}]:", lines)
                self._source.problems.append(location.warning("link", message))

    def _tags_shown_to_gm(self) -> Iterator[Span]:
        """Yield the tags around a part of a sentence, which the GM's copy marks as private."""
        for pair in pair_up(self._marks.tags)[0]:
            if _PART_OF_A_SENTENCE.fullmatch(self._source.text, *pair.span):
                yield from (tag.span for tag in pair)

    def _gm_sections(self, public: SectionWriter) -> tuple[Section, ...]:
        """Return each block that has private text in it, whole, under its heading."""
        source, whole = self._source, self._whole
        private_lines = {
            number
            for start, end in self._private
            for number in range(source.line_at(start), source.line_at(end) + 1)
        }
        whole.keep_lines(private_lines.__contains__)
        gm = self._writer(whole, secret=True)
        gm.convert(self._title)
        notes = []
        for label, note in whole.notes.items():
            at = source.starts[whole.lines[note].start]
            private = whole.touches(note, private_lines.__contains__)
            published = label in public.footnotes.numbers
            if label in public.footnotes.refused:
                source.warn(at, "footnote", _PRIVATE_NOTE)
            elif not (private or published or label in gm.footnotes.numbers):
                source.warn(at, "footnote", _UNCITED_NOTE)
            notes += [label] if private or not published else []
        gm.add_notes(notes)
        return gm.sections(one_title=False) if len(whole.root) or notes else ()


def _public_title(title: str) -> str:
    """Return the front matter's title, unless it has a tag or a comment in it."""
    source = Source(title, "")
    marks = MarkFinder(source, Fences(source)).find(0)
    is_query = title.startswith(("`=", "`$="))
    return "" if marks.tags or marks.unprinted or marks.private or is_query else title
