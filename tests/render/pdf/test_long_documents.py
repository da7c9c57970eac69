"""A document that is too long to lay out whole reads as if it had been."""

import io
import re

import pypdf

from hatrack.render.pdf import cutting
from hatrack.render.pdf.engines import load_printer
from hatrack.render.pdf.pieces import print_document
from hatrack.render.pdf.printer import PrintJob

CSS = """
@page { size: 90mm; margin: 15mm; @top-left { content: string(chapter) }
  @bottom-right { content: "folio" counter(page) } }
h1 { string-set: chapter attr(data-short) }
a[href^="#"]::after { content: " see" target-counter(attr(href), page) }
a[href^="piece:"][data-page]::after { content: " see" attr(data-page) }
"""


def test_words_numbers_and_references_run_on_through_the_pieces(monkeypatch):
    monkeypatch.setattr(cutting, "LONG", 1000)
    monkeypatch.setattr(cutting, "_PIECE", 400)
    html = (
        '<html lang="en"><title>T</title><main><h1 id="top" data-short="Head">Start</h1>'
        '<p><a href="#end">Onward</a></p>'
        + "".join(f"<p>para{n}x</p>" for n in range(40))
        + f"<ol>{''.join(f'<li>item{n}x</li>' for n in range(1, 41))}</ol>"
        + "<table><thead><tr><th>Column</th></tr></thead>"
        + "".join(f"<tr><td>row{n}x</td></tr>" for n in range(40))
        + '</table><h2 id="end">Finish</h2><p><a href="#top">Back</a></p></main>'
    )
    printed = print_document(PrintJob(html, CSS, "", (), (), tagged=True), load_printer(), None)
    reader = pypdf.PdfReader(io.BytesIO(printed.pdf))
    pages = [" ".join(page.extract_text().split()) for page in reader.pages]
    whole = " ".join(pages)
    assert (printed.layout_warnings, re.findall(r"\w+\dx", whole)) == (
        (),
        re.findall(r"\w+\dx", html),
    )
    assert re.findall(r"folio(\d+)", whole) == [str(n) for n in range(1, len(pages) + 1)]
    assert re.findall(r"(\d+)\.", whole) == [str(n) for n in range(1, 41)]
    assert all("Head" in page and ("row" not in page or "Column" in page) for page in pages)
    assert re.findall(r"see(\d+)", whole) == [
        str(next(n for n, p in enumerate(pages, 1) if "Finish" in p)),
        "1",
    ]
    onward, back = (
        link.get_object()["/Dest"][0]
        for page in reader.pages
        for link in (page.annotations or ())[:1]
    )
    assert (onward, back) == (
        reader.pages[-1].indirect_reference,
        reader.pages[0].indirect_reference,
    )
    assert "/StructTreeRoot" in reader.root_object
