"""Pairing half-size pages so that a stack of sheets folds into a booklet."""

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from hatrack.render.pdf.merge import as_form, describe_like, written
from hatrack.render.pdf.unparsed import read


def sides(pages: int) -> list[tuple[int, int]]:
    """Return the left and right page on each side of each sheet, padded to whole sheets."""
    total = -(-pages // 4) * 4
    pairs = [(total + 1 - number, number) for number in range(1, total // 2 + 1)]
    return [(outer, inner) if inner % 2 else (inner, outer) for outer, inner in pairs]


def impose(pdf: bytes) -> bytes:
    """Return a booklet made from a PDF of half-size pages."""
    reader, writer = read(pdf), PdfWriter()
    describe_like(writer, reader, "short")
    width, height = float(reader.pages[0].mediabox.width), float(reader.pages[0].mediabox.height)
    for pair in sides(len(reader.pages)):
        sheet = writer.add_blank_page(2 * width, height)
        halves, drawing = DictionaryObject(), ""
        for position, number in enumerate(pair):
            if number <= len(reader.pages):
                halves[NameObject(f"/Page{number}")] = as_form(reader.pages[number - 1], writer)
                drawing += f"q 1 0 0 1 {position * width:.4f} 0 cm /Page{number} Do Q\n"
        contents = DecodedStreamObject()
        contents.set_data(drawing.encode())
        sheet[NameObject("/Contents")] = writer._add_object(contents)
        sheet[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): halves})
    return written(writer)
