"""Turning each `data-field` box of a laid-out document into a form field.

WeasyPrint makes the widgets but leaves viewers to draw their values, and some drop accents or
show ticks empty. So each value is drawn here, from the very text that was laid out. What a
player types is drawn by their viewer, which is told to wrap and shrink it until all of it shows.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import pydyf
from weasyprint.draw.text import draw_text
from weasyprint.formatting_structure.boxes import BlockContainerBox, LineBox

from hatrack.core.text import UniqueAnchors
from hatrack.model.imports.form import SNAPSHOT_KEY
from hatrack.render.pdf.weasyprint.boxes import Edges, edges, has_class, page_box, text_boxes

_PT_PER_PX = 0.75
_LINE_HEIGHT = 1.25
_HEADING_POINTS = 15  # pdfium sets no text that wraps above 12 pt, so larger text only shrinks


@dataclass
class _Field:
    """A form field, in the shape that WeasyPrint takes for an <input>'s box."""

    box: Any
    texts: list[Any]
    element: Element
    style: Any
    widget_annotation: Any = None
    appearances: tuple[Any, ...] = ()


def make_fillable(document: Any) -> Callable[[Any, Any], None]:
    """Turn the marked boxes into fields, and return the finisher for `write_pdf`."""
    pages = [(page, _marked(page_box(page))) for page in document.pages]
    fragments = Counter(id(box.element) for _, boxes in pages for box in boxes)
    unique = UniqueAnchors()
    every: list[_Field] = []
    for page, boxes in pages:
        fields = [_field(box, unique, whole=fragments[id(box.element)] == 1) for box in boxes]
        page.forms[None] += [(field, _field_edges(field.box)) for field in fields]
        page.paint = partial(_paint, page.paint, fields)
        every += fields
    return partial(_finish, every)


def _marked(box: Any) -> list[Any]:
    box = getattr(box, "_box", box)
    if (
        isinstance(box, BlockContainerBox)
        and box.element is not None
        and box.element.get("data-field")
    ):
        return [box]
    return [found for child in getattr(box, "children", ()) for found in _marked(child)]


def _field(box: Any, unique: UniqueAnchors, *, whole: bool) -> _Field:
    texts = list(text_boxes(box))
    # A text that runs over two pages is a field on each.
    value = "".join(box.element.itertext()) if whole else " ".join(text.text for text in texts)
    value = value.strip() if texts else ""
    several_lines = sum(isinstance(child, LineBox) for child in box.children) > 1
    label = box.element.get("data-label")
    is_prose = box.style["font_size"] * _PT_PER_PX < _HEADING_POINTS and not _is_centred(box)
    element = Element(
        "textarea" if several_lines or is_prose else "input", title=label, value=value
    )
    element.set("name", unique(box.element.get("data-field")))
    element.text = value
    if has_class(box, "tick"):
        element.attrib |= {"type": "checkbox", **({"checked": ""} if value else {})}
    box.children = ()
    return _Field(box, texts, element, box.style)


def _is_centred(box: Any) -> bool:
    return bool(box.style["text_align_all"] == "center")


def _field_edges(box: Any) -> Edges:
    """A viewer makes a number as tall as its field, so a ring's field is only a band across it."""
    left, top, right, bottom = edges(box)
    spare = max(0, bottom - top - box.style["font_size"] * _LINE_HEIGHT) / 2
    inset = spare if has_class(box, "ring") else 0
    return left, top + inset, right, bottom - inset


def _paint(paint_page: Any, fields: list[_Field], stream: Any, scale: float = 1) -> None:
    paint_page(stream, scale)
    for field in fields:
        field.box.widget_annotation = field.widget_annotation  # so that it is tagged in its place
        drawn = _canvas(field.box, stream)
        if has_class(field.box, "tick"):
            _cross(field.box, drawn)
            field.appearances = drawn, _canvas(field.box, stream)
        else:
            for text in field.texts:
                draw_text(drawn, text, 0, "clip", "none")
            field.appearances = (drawn,)


def _canvas(box: Any, page_stream: Any) -> Any:
    """A drawing the size of the box's field, in the page's own coordinates."""
    left, top, right, bottom = _field_edges(box)
    size = pydyf.Array((0, 0, (right - left) * _PT_PER_PX, (bottom - top) * _PT_PER_PX))
    form = {"Type": "/XObject", "Subtype": "/Form", "BBox": size}
    canvas = page_stream.clone(tags=None, extra=form)
    canvas.transform(a=_PT_PER_PX, d=-_PT_PER_PX, e=-left * _PT_PER_PX, f=bottom * _PT_PER_PX)
    return canvas


def _cross(box: Any, canvas: Any) -> None:
    left, top, right, bottom = edges(box)
    inset = (right - left) * 0.27
    canvas.set_color(box.style["color"], stroke=True)
    canvas.set_line_width(1.6)
    for start, end in ((top + inset, bottom - inset), (bottom - inset, top + inset)):
        canvas.move_to(left + inset, start)
        canvas.line_to(right - inset, end)
    canvas.stroke()


def _finish(fields: list[_Field], document: Any, pdf: Any) -> None:
    if not fields:
        return
    form = pdf.catalog["AcroForm"]
    form["NeedAppearances"] = "false"
    if snapshot := page_box(document.pages[0]).children[0].element.get("data-snapshot"):
        pdf.info[SNAPSHOT_KEY] = pydyf.String(snapshot)
    _name_variant_glyphs(document, pdf)
    for field in fields:
        widget = field.widget_annotation
        for appearance in field.appearances:
            appearance.extra["Resources"] = form["DR"]
            pdf.add_object(appearance)
        shown, *off = (appearance.reference for appearance in field.appearances)
        states = pydyf.Dictionary({"on": shown, "Off": off[0]}) if off else shown
        widget["AP"] = pydyf.Dictionary({"N": states})
        widget["TU"] = pydyf.String(field.element.get("title"))
        widget["Q"] = int(_is_centred(field.box))
        if "DA" in widget:
            widget["DA"] = pydyf.String(_fitting(widget["DA"].string, field.box))
        widget.pop("MK", None)  # the page already draws each box's border


def _fitting(text_style: bytes, box: Any) -> bytes:
    """Return a field's style with the size 0, which has a viewer choose a size that fits."""
    # Poppler fills a line to the box's whole width after an indent of 2 pt, so narrow the letters.
    percent = max(80, int(100 - 250 / max(1, box.border_width() * _PT_PER_PX)))
    return b"%d Tz " % percent + re.sub(rb"\S+ Tf", b"0 Tf", text_style)


def _name_variant_glyphs(document: Any, pdf: Any) -> None:
    """WeasyPrint maps a form's font by its plain letters only, so our figures couldn't be read."""
    fonts = {font.name: font for font in document.fonts.values() if font.used_in_forms}
    for entry in pdf.objects:
        if isinstance(entry, dict) and "ToUnicode" in entry and entry["BaseFont"] in fonts:
            lines = pdf.objects[int(entry["ToUnicode"].split()[0])].stream
            for glyph, text in fonts[entry["BaseFont"]].to_unicode.items():
                mapping = f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>".encode()
                if text and mapping not in lines:
                    lines.insert(lines.index(b"endcmap"), b"1 beginbfchar\n%b\nendbfchar" % mapping)
