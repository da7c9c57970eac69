"""Assembling the packet: every handout in one file, and a strip that lists their pages."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject

from hatrack.model.outputs import LayoutWarning, Step, StepResult
from hatrack.render import html_tree
from hatrack.render.pdf.merge import JoinedPdf, written
from hatrack.render.pdf.packet_parts import PacketPart, TablePacket
from hatrack.render.pdf.printer import Printer, PrintJob
from hatrack.render.pdf.unparsed import read


class PacketWriter:
    """A packet being put together from the PDFs of its steps."""

    def __init__(
        self, title: str, duplex: str | None, steps: Sequence[Step], pdfs: Sequence[bytes]
    ) -> None:
        self._joined, self._duplex = JoinedPdf(duplex, title), duplex
        self._writer = self._joined.writer
        self._pdfs = {step.key: pdf for step, pdf in zip(steps, pdfs, strict=True)}
        self._uses_left = Counter(step.key for step in steps)
        self._open: dict[str, PdfReader] = {}
        self._warnings: list[LayoutWarning] = []

    def add_table(self, table: TablePacket, printer: Printer, *, bookmarked: bool) -> None:
        """Add one table's parts, and print the list of their pages on the first that takes it."""
        pages: dict[str, list[int]] = {}
        under, strip_page = None, None
        for part in table.parts:
            first = len(self._writer.pages)
            readers = [self._reader(step) for step in part.steps]
            if part.spare_back and sum(len(reader.pages) for reader in readers) % 2:
                readers.append(self._reader(part.spare_back))
            for reader in readers:
                self._joined.add(reader, blank_backs=part.one_sided and bool(self._duplex))
                if reader is readers[0]:
                    if bookmarked and under is None:
                        under = self._bookmark(table.title, first, None)
                    bookmark = self._bookmark(part.title, first, under)
                self._joined.add_bookmarks(reader, _outline(reader, reader is readers[0]), bookmark)
            last = len(self._writer.pages) - (part.one_sided and bool(self._duplex))
            pages.setdefault(part.kind, []).extend((first + 1, last))
            if part.takes_strip and strip_page is None:
                strip_page = self._writer.pages[first]
            self._finish(part)
        if table.strip and strip_page is not None:
            strip = printer(_numbered(table.strip, pages))
            self._warnings += strip.layout_warnings
            self._joined.stamp([strip_page], strip.pdf)

    def result(self) -> StepResult:
        """Return the finished packet."""
        self._writer.page_mode = "/UseOutlines"
        return StepResult(written(self._writer), tuple(self._warnings))

    def _reader(self, step: Step) -> PdfReader:
        if step.key not in self._open:
            self._open[step.key] = read(self._pdfs[step.key])
        return self._open[step.key]

    def _bookmark(self, title: str, page: int, under: IndirectObject | None) -> IndirectObject:
        return self._writer.add_outline_item(
            title=title, page_number=page, parent=under, is_open=False
        )

    def _finish(self, part: PacketPart) -> None:
        """End the part's last leaf, and close the PDFs that no later part needs."""
        if self._duplex and len(self._writer.pages) % 2:
            self._writer.add_blank_page()
        for key in (step.key for step in part.inputs):
            self._uses_left[key] -= 1
            if not self._uses_left[key] and key in self._open:
                self._joined.close(self._open.pop(key))


def _outline(reader: PdfReader, opens_part: bool) -> list[Any]:
    """Return a PDF's bookmarks, less a lone top one where the part's own stands in its place."""
    outline = reader.outline
    if opens_part and sum(not isinstance(item, list) for item in outline) == 1:
        return list(outline[1:])
    return list(outline)


def _numbered(strip: PrintJob, pages: dict[str, list[int]]) -> PrintJob:
    tree = html_tree.parse_page(strip.html)
    for place in tree.css("[data-pages]"):
        first, *_, last = pages[html_tree.attribute(place, "data-pages")]
        place.insert_child(f"{first}–{last}" if last > first else str(first))
    return replace(strip, html=html_tree.page_html(tree))
