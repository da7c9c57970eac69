"""Finding text that left its box or the page. WeasyPrint says nothing of either."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import MarginBox, TableCellBox, TextBox

from hatrack.core.text import match_key
from hatrack.model.outputs import LayoutWarning
from hatrack.render.pdf.weasyprint.boxes import Edges, edges, has_class, page_box, text_boxes

_TOLERANCE = 2  # pixels
_SAFE_EDGE = 6 * 96 / 25.4  # what a home printer can't reach


def overflows(page: Any) -> list[LayoutWarning]:
    """Return a warning for each element with text outside its page, cell or `.fixed` box."""
    box = page_box(page)
    safe = _SAFE_EDGE, _SAFE_EDGE, page.width - _SAFE_EDGE, page.height - _SAFE_EDGE
    first_lines: dict[int, str] = {}
    for element, text in _outside(box, safe):
        first_lines.setdefault(id(element), text.strip())
    return [
        LayoutWarning("overflow", "this text doesn't fit", text) for text in first_lines.values()
    ]


def _outside(box: Any, within: Edges, parent: Any = None) -> Iterator[tuple[Any, str]]:
    box = getattr(box, "_box", box)
    if isinstance(box, TextBox):
        # The middle of the line: a tall font's box may stand above and below it.
        x, y, right = box.position_x, box.position_y + box.height / 2, box.position_x + box.width
        left, top, most_right, bottom = within
        inside = left - _TOLERANCE <= x and right <= most_right + _TOLERANCE and top <= y <= bottom
        if not inside and box.text.strip():
            yield box.element, box.text
        return
    if has_class(box, "sideways") or (isinstance(box, MarginBox) and not box.children):
        return  # our own captions, turned after layout
    fixed = has_class(box, "fixed") and box.element is not parent
    if fixed or isinstance(box, TableCellBox):
        left, top, right, bottom = edges(box)
        within = (
            max(left, within[0]),
            max(top, within[1]),
            min(right, within[2]),
            min(bottom, within[3]),
        )
    if fixed:
        yield from _dropped(box)
    for child in getattr(box, "children", ()):
        yield from _outside(child, within, box.element)


def _dropped(box: Any) -> Iterator[tuple[Any, str]]:
    """Text that runs past the foot of the page in a fixed box gets no box at all."""
    laid_out = {id(text.element) for text in text_boxes(box)}
    for element in box.element.iter():
        if match_key(text := (element.text or "").strip()) and id(element) not in laid_out:
            yield element, text[:40]
