"""How text will wrap, from font metrics, before there is any HTML to lay out."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, takewhile
from typing import Any

from hatrack.core.text import shortened
from hatrack.render.assets import LARGE_PRINT_FACES, Face

MM_PER_PT = 25.4 / 72
_UNITS = 1000
_WORD = re.compile(r"([^\s-]*-+|[^\s-]+)(\s*)")  # a line may also break after a hyphen


@dataclass(frozen=True)
class Fonts:
    """The faces that cards and tents are measured in."""

    text: Face
    italic: Face
    bold: Face
    display: Face
    slack: float  # how much wider than measured the text may come out


@cache
def _font(face: Face) -> Any:
    from PIL import ImageFont  # slow to import, and `check` measures nothing

    return ImageFont.truetype(face.path, _UNITS, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _ems(character: str, face: Face) -> float:
    if unicodedata.east_asian_width(character) in "WF":
        return 1.25 if unicodedata.category(character) == "So" else 1.0
    if character in "0123456789":  # the pages ask for tabular figures, which Pillow can't
        return float(max(map(_font(face).getlength, "0123456789"))) / _UNITS
    ems = float(_font(face).getlength(character)) / _UNITS
    # Beyond Latin-1 another font may stand in, and its letters may be wider.
    other_font = ord(character) > 0xFF and unicodedata.category(character)[0] in "LS"
    return max(ems, 0.8 if character.isupper() else 0.62) if other_font else ems


@lru_cache(maxsize=16384)
def width(text: str, face: Face, points: float) -> float:
    """Return a text's width in millimetres."""
    ems = sum(_ems(character, face) for character in text) + text.count(" ") * face.extra_space
    return ems * points * MM_PER_PT


def clipped(text: str, ems: float) -> str:
    """Return a text cut to fit a running head or a footer. It is whole elsewhere."""
    widths = accumulate(_ems(character, LARGE_PRINT_FACES[0]) for character in text)
    return shortened(text, sum(1 for _ in takewhile(lambda total: total <= ems, widths)))


def wrap(text: str, face: Face, points: float, room: float, indent: float = 0) -> list[str]:
    """Return the lines, each with its trailing space, so that joined they are the text again."""
    lines, used = [""], indent
    for word, space in _WORD.findall(text):
        needed = width(word, face, points)
        if used and used + needed > room:
            lines.append("")
            used = 0
        for piece in word if needed > room else [word]:
            size = width(piece, face, points)
            if used and used + size > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += size
        if space or not word.endswith("-"):
            lines[-1] += " "
            used += width(" ", face, points)
    return lines


def cut_to(lines: list[str], most: int) -> str:
    """Return wrapped lines as a text again, ending in an ellipsis if there are too many."""
    text = "".join(lines[:most]).rstrip()
    return text if len(lines) <= most else text[:-2] + "…"
