"""The packet: a cover that lists the pages, then every handout, in one bookmarked file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from pypdf import PageObject, PdfWriter

from hatrack.core.outputs import StepResult
from hatrack.render import html_tree
from hatrack.render.pdf.merge import describe_like, read, written
from hatrack.render.pdf.printer import Printer, PrintJob

Side = PageObject | None  # None: left blank
_LEFT_BEHIND = ("/Annots", "/StructParents")


@dataclass(frozen=True)
class Part:
    """A line on the cover, and a bookmark."""

    title: str
    pdfs: int  # how many of the inputs it takes
    one_sided: bool


def assemble(
    printer: Printer,
    cover_job: PrintJob,
    parts: Sequence[Part],
    inputs: Sequence[bytes],
    duplex: str | None,
) -> StepResult:
    """Return the packet, with each part's page numbers printed on its cover."""
    writer = PdfWriter()
    handouts = _add_parts(writer, parts, inputs, duplex)

    # The cover's own length shifts the numbers on it, but they don't change its length.
    cover_sides = 2 if duplex else 1
    for _ in range(2):
        cover = printer(replace(cover_job, html=_numbered(cover_job.html, handouts, cover_sides)))
        reader = read(cover.pdf)
        opening = _on_leaves(reader.pages, bool(duplex), False)
        if len(opening) == cover_sides:
            break
        cover_sides = len(opening)
    for index, side in enumerate(opening):
        if side is None:
            paper = reader.pages[0].mediabox
            writer.insert_blank_page(paper.width, paper.height, index)
        else:
            writer.insert_page(side, index, _LEFT_BEHIND)

    describe_like(writer, reader, duplex)
    titles, first = ["Cover", *(part.title for part in parts)], 0
    for title, sides in zip(titles, [opening, *handouts], strict=True):
        writer.add_outline_item(title=title, page_number=first)
        first += len(sides)
    writer.page_mode = "/UseOutlines"
    return StepResult(written(writer), cover.layout_warnings)


def _add_parts(
    writer: PdfWriter, parts: Sequence[Part], inputs: Sequence[bytes], duplex: str | None
) -> list[list[Side]]:
    reader, pdfs = cache(read), iter(inputs)  # every player's summary is the one file
    uses = Counter(inputs)
    handouts: list[list[Side]] = []
    for part in parts:
        sides: list[Side] = []
        for _ in range(part.pdfs):
            pdf = next(pdfs)
            for side in _on_leaves(reader(pdf).pages, bool(duplex), part.one_sided):
                if side is None:
                    writer.add_blank_page()
                sides.append(None if side is None else writer.add_page(side, _LEFT_BEHIND))
            uses[pdf] -= 1
            if not uses[pdf]:
                reader(pdf).close()  # an open part holds about a megabyte, and there are hundreds
        handouts.append(sides)
    return handouts


def _on_leaves(pages: Sequence[PageObject], duplex: bool, one_sided: bool) -> list[Side]:
    if duplex and one_sided:
        return [side for page in pages for side in (page, None)]
    return [*pages, *([None] if duplex and len(pages) % 2 else [])]


def _numbered(cover: str, handouts: list[list[Side]], before: int) -> str:
    tree = html_tree.parse_page(cover)
    for sides, cell in zip(handouts, tree.css("td.pages"), strict=True):
        first, last = before + 1, before + len(sides) - (sides[-1] is None)
        cell.insert_child(f"{first}–{last}" if last > first else str(first))
        before += len(sides)
    return html_tree.page_html(tree)
