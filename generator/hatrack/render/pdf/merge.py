"""Joining PDFs."""

import io
from collections.abc import Sequence

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, NameObject

_FLIPS = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def read(pdf: bytes) -> PdfReader:
    """Return a reader for a PDF's bytes."""
    return PdfReader(io.BytesIO(pdf))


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


def merge(parts: Sequence[bytes], duplex: str | None) -> bytes:
    """Return several PDFs as one."""
    readers = [read(part) for part in parts]
    writer = PdfWriter()
    describe_like(writer, readers[0], duplex)
    for reader in readers:
        writer.append(reader)
    return written(writer)
