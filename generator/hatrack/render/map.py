"""An adventure's map, measured and ready for its template to draw."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from hatrack.adventures.map import WIDEST, WIDTH, Join, Layout, lay_out
from hatrack.adventures.map_paths import Box, Path, Shape
from hatrack.core.resources import TEMPLATES
from hatrack.core.text import match_key
from hatrack.files.map_pictures import map_drawings
from hatrack.model.adventures import AnyAdventure
from hatrack.render.assets import LARGE_PRINT_FACES, Face
from hatrack.render.text_width import MM_PER_PT, cut_to, width, wrap

TEXT = 14.4  # just over 10 pt, when the map is 118 mm wide
_POINTS = TEXT / MM_PER_PT  # so that widths in millimetres come out in the map's units
_LINE = 14.5
_MOST_LINES = 4  # a longer title is whole above its scene


@dataclass(frozen=True)
class Place:
    """One scene on the map."""

    strokes: list[str]
    shape: Shape
    lines: list[str]  # its title
    word: str  # "Start", "Finale" or none

    @property
    def needs_shaping(self) -> bool:
        """Whether its title runs from right to left, or has letters that change each other."""
        return any(
            unicodedata.bidirectional(each) in ("R", "AL") or unicodedata.category(each)[0] == "M"
            for each in "".join(self.lines)
        )


@dataclass(frozen=True)
class Drawing:
    """A whole map."""

    layout: Layout
    places: list[Place]
    paths: list[str]  # as SVG writes them
    scenery: list[tuple[list[str], complex]]
    font: str
    width: int = WIDTH
    text: float = TEXT
    line: float = _LINE


def map_drawing(adventure: AnyAdventure, large_print: bool = False) -> Drawing:
    """Return the map of an adventure that has paths."""
    scenes, drawings = adventure.scenes, map_drawings()
    face = LARGE_PRINT_FACES[1] if large_print else Face("Alegreya Sans", 700)
    finales = [index for index, scene in enumerate(scenes) if scene.finale and index]
    last = finales[-1] if finales else len(scenes) - 1
    words = {last: "Finale" if finales else "", 0: "Start"}
    labels = [_lines(scene.title, face) for scene in scenes]
    shapes = tuple(
        _shape(lines, face, words.get(index, ""), is_crowded=len(scenes) > 12)
        for index, lines in enumerate(labels)
    )
    layout = _layout(shapes, tuple(adventure.paths()), last)
    places = [
        Place(
            drawings["pictures"].get(match_key(scenes[index].picture), drawings["other"]["plain"]),
            shape,
            labels[index],
            words.get(index, ""),
        )
        for index, shape in enumerate(layout.places)
    ]
    kinds = [drawings["other"][name] for name in ("sparkle", "dots", "hatching")]
    scenery = [(kinds[n % len(kinds)], at) for n, at in enumerate(layout.clearings)]
    return Drawing(layout, places, [*map(_curve, layout.paths)], scenery, face.family)


@lru_cache(maxsize=32)  # the GM's map and the players' are the same
def _layout(shapes: tuple[Shape, ...], joins: tuple[Join, ...], last: int) -> Layout:
    return lay_out(shapes, joins, last)


def _shape(lines: list[str], face: Face, word: str, is_crowded: bool) -> Shape:
    """Return the room for a picture, its title below, and its number and word beside it."""
    size = 44 if len(lines) > 1 or is_crowded else 56
    half = max(width(line, face, _POINTS) for line in lines) / 2
    top = -(size + _LINE * len(lines) + 2) / 2
    foot = top + size
    wide, high = (max(36, width(word, face, _POINTS)), 42) if word else (20, 22)
    left = size / 2 - 1 if word == "Finale" else 1 - size / 2 - wide
    return Shape(
        Box(-size / 2, top, size / 2, foot),
        Box(-half, foot, half, -top),
        Box(left, foot - high, left + wide, foot),
    )


def _lines(title: str, face: Face) -> list[str]:
    """Return a title in as few lines as it needs, of much the same length."""
    lines = wrap(title, face, _POINTS, WIDEST)
    for room in range(WIDEST - 6, WIDEST // 2, -6):
        narrower = wrap(title, face, _POINTS, room)
        if len(narrower) == len(lines) and " ".join(narrower).split() == " ".join(lines).split():
            lines = narrower
    lines[_MOST_LINES - 1 :] = [cut_to(lines[_MOST_LINES - 1 :], 1)]
    return [line.strip() for line in lines if line.strip()] or [""]


def _curve(path: Path) -> str:
    def written(point: complex) -> str:
        return f"{point.real:.1f} {point.imag:.1f}"

    bends = (f"Q{written(a)} {written((a + b) / 2)}" for a, b in pairwise(path[1:]))
    return f"M{written(path[0])}{''.join(bends)}L{written(path[-1])}"


@cache
def theme_colours(game: str) -> dict[str, str]:
    """Return a game's colours by name, since WeasyPrint gives an SVG none of the page's CSS."""
    theme = (TEMPLATES / game / "theme.css").read_text(encoding="utf-8")
    return dict(re.findall(r"--([\w-]+): (#\w+)", theme))
