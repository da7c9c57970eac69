"""The drawings that may stand for a place on a map."""

from functools import cache

from hatrack.core.resources import CONTENT
from hatrack.files.yaml.reader import read_bundled

Drawings = dict[str, list[str]]  # by name. Each stroke is a fill, a space and an SVG path


@cache
def map_drawings() -> dict[str, Drawings]:
    """Return the `pictures` that a scene may name, and the map's `other` drawings."""
    drawings: dict[str, Drawings] = read_bundled(CONTENT / "shared" / "map.yaml")
    return drawings
