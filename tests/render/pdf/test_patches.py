"""Each patch to WeasyPrint is still needed. When one of these fails, remove its patch."""

import io

import pdfplumber
from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line

from hatrack.render.assets import FACES, bundled_bytes, spaced_bytes
from hatrack.render.pdf.engines import load_printer
from hatrack.render.pdf.printer import PrintJob

CSS = """
@font-face { font-family: Text; src: url(fonts/AlegreyaSans-Regular.ttf) }
body { font: 10pt Text; width: 50mm }
"""
# Each is a little longer than the last, so that one reaches the margin just before the bold.
PARAGRAPHS = "".join(f"<p>First wide wide {'i' * count} <b>bold</b></p>" for count in range(15, 45))


def lines():
    printed = load_printer()(PrintJob(PARAGRAPHS, CSS, "", FACES, ()))
    with pdfplumber.open(io.BytesIO(printed.pdf)) as pdf:
        return [line["text"] for page in pdf.pages for line in page.extract_text_lines()]


def test_only_with_the_patch_is_a_line_filled_up_to_its_closing_space(monkeypatch):
    assert "First" not in lines()
    monkeypatch.setattr(inline, "split_first_line", split_first_line)
    assert "First" in lines()


def test_only_the_patched_font_has_spaces_wide_enough_to_see():
    from PIL import ImageFont

    regular = FACES[1]
    fonts = (
        ImageFont.truetype(io.BytesIO(d), 100)
        for d in (bundled_bytes(regular.path), spaced_bytes(regular))
    )
    as_shipped, patched = (font.getlength(" ") for font in fonts)
    assert as_shipped < 20 <= patched
