"""The packet: a cover that lists the pages, then every handout, in one bookmarked file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from pypdf import PageObject

from hatrack.core.outputs import Printed
from hatrack.render.pdf.layout import lay_out
from hatrack.render.pdf.merge import read, writer_like, written
from hatrack.render.pdf.steps import Packet

Side = PageObject | None  # None: left blank
_PAGES = '<td class="pages"></td>'


def assemble(packet: Packet, inputs: Sequence[bytes]) -> Printed:
    reader, parts = cache(read), iter(inputs)  # every player's summary is the one file
    handouts: list[list[Side]] = []
    for handout in packet.handouts:
        sides: list[Side] = []
        for _ in handout.parts:
            pages = reader(next(parts)).pages
            sides += _on_leaves(pages, bool(packet.duplex), handout.one_sided)
        handouts.append(sides)

    # The cover's own length shifts the numbers on it, but they don't change its length.
    cover_sides = 2 if packet.duplex else 1
    for _ in range(2):
        cover = lay_out(replace(packet.cover, html=_numbered(packet, handouts, cover_sides)))
        opening = _on_leaves(reader(cover.pdf).pages, bool(packet.duplex), False)
        if len(opening) == cover_sides:
            break
        cover_sides = len(opening)

    writer = writer_like(reader(cover.pdf), packet.duplex)
    titles = ["Cover", *(handout.title for handout in packet.handouts)]
    for title, sides in zip(titles, [opening, *handouts], strict=True):
        first = len(writer.pages)
        for side in sides:
            if side is None:
                writer.add_blank_page()
            else:
                writer.add_page(side, excluded_keys=("/Annots", "/StructParents"))
        writer.add_outline_item(title=title, page_number=first)
    writer.page_mode = "/UseOutlines"
    return Printed(written(writer), cover.flaws)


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
