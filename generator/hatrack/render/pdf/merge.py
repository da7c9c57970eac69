"""Joining PDFs, with their tags, links and bookmarks."""

import io
from collections.abc import Sequence
from typing import Any
from xml.dom import minidom

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    Fit,
    IndirectObject,
    NameObject,
    PdfObject,
)

from hatrack.render.pdf.tags import TagTree
from hatrack.render.pdf.unparsed import read

_FLIPS = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def describe_like(writer: PdfWriter, first: PdfReader, duplex: str | None) -> None:
    """Give a PDF the title and language of `first`, and preset its print dialog."""
    writer.pdf_header = first.pdf_header
    writer.add_metadata(dict(first.metadata or {}))
    writer.root_object[NameObject("/Lang")] = first.root_object["/Lang"]
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if duplex in _FLIPS:
        preferences[NameObject("/Duplex")] = NameObject(_FLIPS[duplex])


def written(writer: PdfWriter) -> bytes:
    """Return a PDF's bytes."""
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def as_form(page: PageObject, writer: PdfWriter) -> PdfObject:
    """Return a page as one object to be drawn, which is far quicker than merging its drawing."""
    form = page["/Contents"].get_object().clone(writer)  # type: ignore[union-attr]
    assert isinstance(form, DictionaryObject) and form.indirect_reference
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox
    form[NameObject("/Resources")] = page.raw_get("/Resources").clone(writer)
    return form.indirect_reference


class JoinedPdf:
    """A PDF that grows by whole parts. Its title is the first part's, unless one is given."""

    def __init__(self, duplex: str | None, title: str = "") -> None:
        self.writer = PdfWriter()
        self._duplex, self._title = duplex, title
        self._tags = TagTree(self.writer)

    def add(self, part: PdfReader, *, blank_backs: bool = False) -> None:
        """Add a part's pages. The same part may be added again."""
        if not self.writer.pages:
            self._describe(part)
        self.writer.reset_translation(part)
        copies = []
        for page in part.pages:
            # A link names another page, so links are copied once every page is here.
            copies.append(self.writer.add_page(page, ("/Annots",)))
            if blank_backs:
                self.writer.add_blank_page()
        for page, copy in zip(part.pages, copies, strict=True):
            if page.annotations:
                _point_links_at_pages(page, part)
                copy[NameObject("/Annots")] = page.annotations.clone(self.writer)
        self._tags.add(part, copies)

    def add_bookmarks(
        self, part: PdfReader, outline: Sequence[Any], under: IndirectObject | None
    ) -> None:
        """Add some of the bookmarks of the part that was added last."""
        previous = under
        for item in outline:
            if isinstance(item, list):
                self.add_bookmarks(part, item, previous)
            else:
                page, place = item.page.clone(self.writer), Fit.xyz(item.left, item.top)
                previous = self.writer.add_outline_item(
                    title=item.title, page_number=page, parent=under, fit=place, is_open=False
                )

    def stamp(self, pages: Sequence[PageObject], pdf: bytes) -> None:
        """Draw a PDF's first page under some of ours. Screen readers pass it by."""
        form = as_form(read(pdf).pages[0], self.writer)
        name = NameObject(f"/Stamp{len(self.writer._objects)}")  # pages may share their resources
        drawing = DecodedStreamObject()
        drawing.set_data(f"q /Artifact BMC {name} Do EMC Q\n".encode())
        under = self.writer._add_object(drawing)
        for page in pages:
            own = page["/Contents"]  # several, if it has been stamped before
            streams = own if isinstance(own, list) else [page.raw_get("/Contents")]
            page[NameObject("/Contents")] = ArrayObject([under, *streams])
            resources: Any = page["/Resources"]
            forms = resources.setdefault(NameObject("/XObject"), DictionaryObject()).get_object()
            forms[name] = form

    def close(self, part: PdfReader) -> None:
        """Let go of a part. Each holds about a megabyte, and there may be hundreds."""
        self.writer.reset_translation(part)
        part.close()

    def _describe(self, first: PdfReader) -> None:
        describe_like(self.writer, first, self._duplex)
        if self._title:
            self.writer.add_metadata({"/Title": self._title})
        if "/Metadata" in first.root_object:  # it holds the claim to be PDF/UA
            stream: Any = first.root_object["/Metadata"].clone(self.writer)
            if self._title:
                stream.set_data(_retitled(stream.get_data(), self._title))
            self.writer.root_object[NameObject("/Metadata")] = stream.indirect_reference


def _retitled(xmp: bytes, title: str) -> bytes:
    """pypdf's own setter would add a second title beside the printer's."""
    tree = minidom.parseString(xmp)
    for old in tree.getElementsByTagName("dc:title"):
        for item in old.getElementsByTagName("rdf:li"):
            item.childNodes[:] = [tree.createTextNode(title)]
    return b"\n".join(node.toxml(encoding="utf-8") for node in tree.childNodes)


def _point_links_at_pages(page: PageObject, part: PdfReader) -> None:
    """Replace each named destination with its page, since two parts may use the same names."""
    links: list[Any] = [link.get_object() for link in page.annotations or ()]
    named = [link for link in links if isinstance(link.get("/Dest"), str)]
    places = part.named_destinations if named else {}
    for link in named:
        link[NameObject("/Dest")] = ArrayObject(places[link["/Dest"]].dest_array)


def merge(parts: Sequence[bytes], duplex: str | None) -> bytes:
    """Return several PDFs as one."""
    joined = JoinedPdf(duplex)
    for pdf in parts:
        joined.add(part := read(pdf))
        joined.add_bookmarks(part, part.outline, None)
        joined.close(part)
    return written(joined.writer)
