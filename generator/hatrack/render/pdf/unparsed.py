"""Keeping a PDF's tags as bytes. They are most of its objects, and a join only renumbers them."""

import io
import re
from itertools import pairwise
from typing import IO, Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject, PdfObject, read_object

# Any but the one at the top, which a join does change.
_TAG = re.compile(rb"<</Type /StructElem/S /(?!Document)|<<>>")
_STRING_OR_REFERENCE = re.compile(rb"\((?:\\.|[^\\)])*\)|\b(\d+) 0 R", re.DOTALL)


class Unparsed(PdfObject):
    """An object as it is written, which takes a tenth of the time and the memory."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    @classmethod
    def of(cls, finished: PdfObject) -> "Unparsed":
        """Return an object that will not be changed again."""
        output = io.BytesIO()
        finished.write_to_stream(output)
        return cls(output.getvalue())

    def clone(self, pdf_dest: Any, force_duplicate: bool = False, ignore_fields: Any = ()) -> Any:
        """Copy it into a writer, with all that it refers to."""
        assert self.indirect_reference
        part, copy = self.indirect_reference.pdf, Unparsed(b"")
        self._reference_clone(copy, pdf_dest)

        def renumbered(found: re.Match[bytes]) -> bytes:
            if not found[1]:
                return found[0]
            return b"%d 0 R" % IndirectObject(int(found[1]), 0, part).clone(pdf_dest).idnum

        copy._data = _STRING_OR_REFERENCE.sub(renumbered, self._data)
        return copy

    def write_to_stream(self, stream: IO[bytes], encryption_key: str | bytes | None = None) -> None:
        """Write it out."""
        stream.write(self._data)


def read(pdf: bytes) -> PdfReader:
    """Return a reader for one of our own PDFs. Tags that WeasyPrint packed stay unparsed."""
    reader = PdfReader(io.BytesIO(pdf))
    for pack in {pack for pack, _ in reader.xref_objStm.values()}:
        stream: Any = reader.get_object(pack)
        data, first = stream.get_data(), stream["/First"]
        index = list(map(int, data[:first].split()))
        ends = pairwise([*(first + offset for offset in index[1::2]), len(data)])
        for number, (start, end) in zip(index[::2], ends, strict=True):
            body = data[start:end]
            found = Unparsed(body) if _TAG.match(body) else read_object(io.BytesIO(body), reader)
            reader.cache_indirect_object(0, number, found)
    return reader
