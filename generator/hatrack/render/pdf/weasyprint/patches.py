"""Faults in WeasyPrint, each fixed by replacing one of its functions."""

from collections.abc import Iterator
from math import inf
from typing import Any

from weasyprint.layout import block, inline
from weasyprint.layout.float import float_layout
from weasyprint.pdf import tags
from weasyprint.pdf.tags import _build_box_tree
from weasyprint.text.line_break import split_first_line


def apply_patches() -> None:
    """Replace WeasyPrint's faulty functions with ours."""
    block.float_layout = _whole_float
    inline.split_first_line = _full_line
    tags._build_box_tree = _tags


def _tags(box: Any, parent: Any, pdf: Any, page: int, by_text: Any, *args: Any) -> Iterator[Any]:
    """WeasyPrint tells screen readers a document's language, but not that of a part of it."""
    language = box.element is not None and box.element_tag != "html" and box.element.get("lang")
    for tag in _build_box_tree(box, parent, pdf, page, by_text, *args):
        if language:
            tag["Lang"] = f"({language})"
        _take_text_from_wrappers(tag, pdf.objects, by_text)
        yield tag


def _take_text_from_wrappers(tag: Any, objects: list[Any], by_text: dict[int, bytes]) -> None:
    """Each line gets a tag that means nothing, which would double the tags that are joined."""
    for index, kid in enumerate(tag["K"]):
        inner = objects[int(kid.split()[0])] if isinstance(kid, bytes) else {}
        match inner:
            case {"S": "/Span" | "/NonStruct", "K": [int(text)]} if "Lang" not in inner:
                tag["K"][index], by_text[text] = text, tag.reference
                inner.clear()  # its number can't be taken back


def _whole_float(*args: Any, skip_stack: Any) -> Any:
    """A float that doesn't fit moves on. One taller than a page fails the overflow check.

    WeasyPrint would split it, whatever `break-inside` says, and if the box around it then moved
    to the next page, print its second half there twice.
    """
    *rest, _room_to_leave = args
    return float_layout(*rest, -inf, skip_stack=skip_stack)


def _full_line(text: str, style: Any, context: Any, room: Any, *args: Any, **more: Any) -> Any:
    """WeasyPrint breaks after the first word if all of a text fits but its closing space."""
    line = split_first_line(text, style, context, room, *args, **more)
    layout, _, resume_at, *_ = line
    if resume_at and text.endswith(" ") and " " not in layout.text:
        layout, length, resume_at, width, *rest = split_first_line(
            text[:-1], style, context, room, *args, **more
        )
        if resume_at is None and width <= room:
            return layout, length, length + 1, width, *rest
    return line
