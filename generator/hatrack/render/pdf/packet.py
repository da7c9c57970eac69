"""The packet: a cover that lists the pages, then every handout, in one bookmarked file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from pypdf import PageObject, PdfWriter

from hatrack.core.outputs import StepResult
from hatrack.render.pdf.merge import describe_like, read, written
from hatrack.render.pdf.steps import Packet
from hatrack.render.pdf.weasyprint.layout import lay_out

Side = PageObject | None  # None: left blank
_PAGES = '<td class="pages"></td>'
_LEFT_BEHIND = ("/Annots", "/StructParents")


def assemble(packet: Packet, inputs: Sequence[bytes]) -> StepResult:
    writer = PdfWriter()
    handouts = _add_handouts(writer, packet, inputs)

    # The cover's own length shifts the numbers on it, but they don't change its length.
    cover_sides = 2 if packet.duplex else 1
    for _ in range(2):
        cover = lay_out(replace(packet.cover, html=_numbered(packet, handouts, cover_sides)))
        reader = read(cover.pdf)
        opening = _on_leaves(reader.pages, bool(packet.duplex), False)
        if len(opening) == cover_sides:
            break
        cover_sides = len(opening)
    for index, side in enumerate(opening):
        if side is None:
            paper = reader.pages[0].mediabox
            writer.insert_blank_page(paper.width, paper.height, index)
        else:
            writer.insert_page(side, index, _LEFT_BEHIND)

    describe_like(writer, reader, packet.duplex)
    titles, first = ["Cover", *(handout.title for handout in packet.handouts)], 0
    for title, sides in zip(titles, [opening, *handouts], strict=True):
        writer.add_outline_item(title=title, page_number=first)
        first += len(sides)
    writer.page_mode = "/UseOutlines"
    return StepResult(written(writer), cover.layout_warnings)


def _add_handouts(writer: PdfWriter, packet: Packet, inputs: Sequence[bytes]) -> list[list[Side]]:
    reader, parts = cache(read), iter(inputs)  # every player's summary is the one file
    uses = Counter(inputs)
    handouts: list[list[Side]] = []
    for handout in packet.handouts:
        sides: list[Side] = []
        for _ in handout.parts:
            part = next(parts)
            for side in _on_leaves(reader(part).pages, bool(packet.duplex), handout.one_sided):
                if side is None:
                    writer.add_blank_page()
                sides.append(None if side is None else writer.add_page(side, _LEFT_BEHIND))
            uses[part] -= 1
            if not uses[part]:
                reader(part).close()  # an open part holds about a megabyte, and there are hundreds
        handouts.append(sides)
    return handouts


def _on_leaves(pages: Sequence[PageObject], duplex: bool, one_sided: bool) -> list[Side]:
    if duplex and one_sided:
        return [side for page in pages for side in (page, None)]
    return [*pages, *([None] if duplex and len(pages) % 2 else [])]


def _numbered(packet: Packet, handouts: list[list[Side]], before: int) -> str:
    html, *rest = packet.cover.html.split(_PAGES)
    for sides, following in zip(handouts, rest, strict=True):
        first, last = before + 1, before + len(sides) - (sides[-1] is None)
        html += f'<td class="pages">{first}{f"–{last}" if last > first else ""}</td>{following}'
        before += len(sides)
    return html
