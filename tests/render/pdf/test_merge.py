"""A join renumbers the tags' references, and nothing that only looks like one."""

import io

import pypdf

from hatrack.render.pdf.engines import load_printer
from hatrack.render.pdf.merge import merge
from hatrack.render.pdf.printer import PrintJob

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
DESCRIPTIONS = ["Room 3 0 R", r"a) 4 0 R (b \ 5 0 R", "Комната 3 0 R"]


def figures(tag):
    kids = tag["/K"] if isinstance(tag["/K"], list) else [tag["/K"]]
    for kid in (each.get_object() for each in kids if not isinstance(each, int)):
        assert kid.raw_get("/P") == tag.indirect_reference
        yield from [kid] if kid["/S"] == "/Figure" else figures(kid)


def test_each_pictures_description_stays_as_typed_and_with_its_page():
    def printed(description):
        html = f'<html lang="en"><title>T</title><p><img alt="{description}" src="a.svg">'
        return load_printer()(PrintJob(html, "", "", (), (("a.svg", PICTURE),), tagged=True)).pdf

    reader = pypdf.PdfReader(io.BytesIO(merge(list(map(printed, DESCRIPTIONS)), None)))
    found = figures(reader.root_object["/StructTreeRoot"])
    assert [(each["/Alt"], each.raw_get("/Pg")) for each in found] == [
        (description, page.indirect_reference)
        for description, page in zip(DESCRIPTIONS, reader.pages, strict=True)
    ]
