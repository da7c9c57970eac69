"""Reading WeasyPrint's box tree, which says more than its public interface does."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import BlockContainerBox, TextBox

Edges = tuple[float, float, float, float]  # left, top, right, bottom, in CSS pixels


def page_box(page: Any) -> Any:
    """Return the root of a laid-out page's boxes."""
    return page._page_box


def walk(box: Any) -> Iterator[Any]:
    """Yield a box and every box inside it."""
    box = getattr(box, "_box", box)  # a positioned box stands behind a placeholder
    yield box
    for child in getattr(box, "children", ()):
        yield from walk(child)


def text_boxes(box: Any) -> Iterator[Any]:
    """Yield every run of text inside a box."""
    return (inner for inner in walk(box) if isinstance(inner, TextBox))


def has_class(box: Any, name: str) -> bool:
    """Return whether a block's element has a class.

    Anonymous boxes share their parent's element, and come after it in a walk.
    """
    return (
        isinstance(box, BlockContainerBox)
        and box.element is not None
        and name in box.element.get("class", "").split()
    )


def edges(box: Any) -> Edges:
    """Return the edges of a box's border."""
    left, top = box.border_box_x(), box.border_box_y()
    return left, top, left + box.border_width(), top + box.border_height()
