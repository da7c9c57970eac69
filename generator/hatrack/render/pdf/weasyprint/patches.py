"""A fault in WeasyPrint's line breaking, fixed by replacing one of its functions."""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def apply_patches() -> None:
    """Replace WeasyPrint's faulty function with ours."""
    inline.split_first_line = _full_line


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
