"""How text will wrap, from font metrics, before there is any HTML to lay out."""

import unicodedata
from functools import cache, lru_cache

from PIL import ImageFont

from hatrack.render.assets import Face

MM_PER_PT = 25.4 / 72
_UNITS = 1000


@cache
def _font(face: Face) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.path, _UNITS, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _ems(character: str, face: Face) -> float:
    if unicodedata.east_asian_width(character) in "WF":
        return 1.25 if unicodedata.category(character) == "So" else 1.0
    ems = _font(face).getlength(character) / _UNITS
    # Beyond Latin-1 another font may stand in, and its letters may be wider.
    stand_in = ord(character) > 0xFF and unicodedata.category(character)[0] in "LS"
    return max(ems, 0.8 if character.isupper() else 0.62) if stand_in else ems


def width(text: str, face: Face, points: float) -> float:
    """In millimetres."""
    return sum(_ems(character, face) for character in text) * points * MM_PER_PT


def wrap(text: str, face: Face, points: float, room: float, indent: float = 0) -> list[str]:
    """The lines, each with its trailing space, so that joined they are the text again."""
    lines, used = [""], indent
    for word in text.split():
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
        lines[-1] += " "
        used += width(" ", face, points)
    return lines
