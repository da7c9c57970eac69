"""A user's SVG, rewritten with only the parts that draw: no script, and nothing fetched."""

import re
from collections.abc import Callable
from xml.etree import ElementTree as ET

from hatrack.core import limits

_SVG = "http://www.w3.org/2000/svg"
_DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|path|rect|circle|ellipse|line|polyline|polygon|image|style|"
    "text|tspan|textPath|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|"
    "filter|fe[A-Z][A-Za-z]+"
)
# A backslash could spell any of the others.
_FETCHES = re.compile(r"""\\|@import|(?:url|src|image|image-set)\((?!\s*["']?#)""", re.IGNORECASE)
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
_MOST_SHAPES = 50_000


class BadPicture(ValueError):
    """A picture that can't be used. Its text finishes the sentence "the picture …"."""

    code = "picture"


class PictureOverLimit(BadPicture):
    """A picture that is too large or too intricate."""

    code = "limit"


def clean_svg(data: bytes, embedded: Callable[[str], str | None]) -> tuple[bytes, bool]:
    """Return the safe SVG, and whether a script or an outside reference had to go.

    `embedded` gives the safe form of a data: address, or None.
    """
    try:
        root = ET.fromstring(data)
    except (ET.ParseError, LookupError, ValueError) as error:
        raise BadPicture(f"is not a whole SVG file ({error})") from None
    if root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise BadPicture("is not an SVG file")
    removed = False

    def clean(element: ET.Element, depth: int) -> None:
        nonlocal removed
        if depth > limits.NESTING:
            raise PictureOverLimit(f"has nesting over the limit of {limits.NESTING} levels")
        attributes, element.attrib = element.attrib, {}
        for name, value in attributes.items():
            name = name.removeprefix("{http://www.w3.org/1999/xlink}")
            if name.startswith("{") or name.startswith("data-"):
                continue  # an editor's own notes
            if name == "href":
                safe = value if value.startswith("#") else embedded(value)
            else:
                safe = None if name.lower().startswith("on") or _FETCHES.search(value) else value
            removed |= safe is None
            if safe is not None:
                element.set(name, safe)
        kept = []
        for child in element:
            child.tag = child.tag.removeprefix(f"{{{_SVG}}}")
            child.tag = "g" if child.tag == "a" else child.tag
            fetches = child.tag == "style" and (len(child) or _FETCHES.search(child.text or ""))
            removed |= bool(fetches) or child.tag == "script"
            if _DRAWING.fullmatch(child.tag) and not fetches:
                clean(child, depth + 1)
                if child.tag not in ("image", "use") or child.get("href"):
                    kept.append(child)
        element[:] = kept

    clean(root, 1)
    _refuse_endless(root)
    root.tag = "svg"
    root.set("xmlns", _SVG)
    return ET.tostring(root, encoding="unicode").encode(), removed


def _refuse_endless(root: ET.Element) -> None:
    """Parts that reuse parts can make a small file take hours to draw."""
    by_id: dict[str | None, list[ET.Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id"), []).append(element)
    waiting, drawn = [root], 0
    while waiting:
        element = waiting.pop()
        waiting += element
        for value in element.attrib.values():
            for name in _REFERENCE.findall(value):
                waiting += by_id.get(name, ())
        drawn += 1
        if drawn + len(waiting) > _MOST_SHAPES:
            raise PictureOverLimit(f"is over the limit of {_MOST_SHAPES:,} shapes")
