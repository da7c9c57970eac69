"""Keeping floats whole.

WeasyPrint splits a float that reaches the foot of a page, whatever `break-inside` says. If the box
around it then moves to the next page, the float's second half is printed there twice.
"""

from math import inf
from typing import Any

from weasyprint.layout import block
from weasyprint.layout.float import float_layout


def keep_floats_whole() -> None:
    """One that doesn't fit moves on instead. One taller than a page fails the overflow check."""
    block.float_layout = _whole


def _whole(*args: Any, skip_stack: Any) -> Any:
    *rest, _room_to_leave = args
    return float_layout(*rest, -inf, skip_stack=skip_stack)
