"""Joining the pieces of one document, with their footers and the links between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, NameObject, PdfObject

from hatrack.render.pdf.merge import JoinedPdf, written
from hatrack.render.pdf.page_references import OTHER_PIECE
from hatrack.render.pdf.unparsed import read


class Anchor(NamedTuple):
    """Where an element with an id is in a PDF."""

    page: int  # from 0
    view: Sequence[PdfObject]  # what a link's destination says after the page


def anchors_in(reader: PdfReader) -> dict[str, Anchor]:
    """Return the anchors that a PDF names."""
    pages = {page.indirect_reference: number for number, page in enumerate(reader.pages)}
    return {
        unquote(name.lstrip("/")): Anchor(pages[to.raw_get("/Page")], to.dest_array[1:])
        for name, to in reader.named_destinations.items()
    }


@dataclass(frozen=True)
class Piece:
    """One piece's PDF, with how many pages it has and where its anchors are."""

    reader: PdfReader
    length: int
    anchors: dict[str, Anchor]

    @classmethod
    def of(cls, pdf: bytes) -> "Piece":
        """Return the piece that a PDF is."""
        reader = read(pdf)
        return cls(reader, len(reader.pages), anchors_in(reader))


def join_pieces(pieces: Sequence[Piece], footers: Sequence[bytes | None]) -> bytes:
    """Return the pieces as one PDF. Any footer is stamped on each page of its piece."""
    joined, anchors = JoinedPdf(None), dict[str, Anchor]()
    for piece, footer in zip(pieces, footers, strict=True):
        first = len(joined.writer.pages)
        anchors |= {name: Anchor(first + at.page, at.view) for name, at in piece.anchors.items()}
        joined.add(piece.reader)
        joined.add_bookmarks(piece.reader, piece.reader.outline, None)
        joined.close(piece.reader)
        if footer:
            joined.stamp(joined.writer.pages[first:], footer)
    _point_links_between_pieces(joined.writer, anchors)
    return written(joined.writer)


def _point_links_between_pieces(writer: PdfWriter, anchors: dict[str, Anchor]) -> None:
    links: list[Any] = [a.get_object() for page in writer.pages for a in page.annotations or ()]
    for link in links:
        address = link["/A"].get("/URI", "") if "/A" in link else ""
        if address.startswith(OTHER_PIECE):
            del link["/A"]
            if to := anchors.get(unquote(address.removeprefix(OTHER_PIECE))):
                page = writer.pages[to.page].indirect_reference
                link[NameObject("/Dest")] = ArrayObject([page, *to.view])
