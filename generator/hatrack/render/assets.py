"""The bytes behind an asset name: a drawing, a font, or one of the campaign's own files."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.core.resources import CONTENT

if TYPE_CHECKING:  # a worker process needs the fonts, and none of the campaign's models
    from hatrack.model.campaign import PublicCampaign


@dataclass(frozen=True)
class Face:
    """One weight and slant of a font that we depend on."""

    family: str
    weight: int = 400
    italic: bool = False

    @property
    def folder(self) -> Path:
        """The installed package that holds it."""
        return Path(str(files("fontpkg_" + self.family.lower().replace(" ", "_"))))

    @property
    def file_name(self) -> str:
        """The name of its TrueType file."""
        variant = ("Bold" if self.weight == 700 else "") + ("Italic" if self.italic else "")
        return f"{self.family.replace(' ', '')}-{variant or 'Regular'}.ttf"

    @property
    def extra_space(self) -> float:
        """The ems added to each space, where the family's own are so thin that words join."""
        return 0.07 if self.family == "Alegreya Sans" else 0

    @property
    def has_reserved_name(self) -> bool:
        """Whether its licence forbids a changed copy, such as a subset, to keep its name."""
        copyright_lines = bundled_bytes(self.folder / "LICENSE").partition(b"This Font Software")[0]
        return b"Reserved Font Name" in copyright_lines

    @property
    def path(self) -> Path:
        """Its TrueType file."""
        return self.folder / "files" / self.file_name


def _family(name: str) -> tuple[Face, ...]:
    return Face(name), Face(name, 700), Face(name, italic=True)


DISPLAY = Face("Abril Fatface")
FACES = (DISPLAY, *_family("Alegreya Sans"))
LARGE_PRINT_FACES = _family("Atkinson Hyperlegible")


@cache
def bundled_bytes(path: Path) -> bytes:
    """Return one of our own files, reading it only once."""
    return path.read_bytes()


@cache
def spaced_bytes(face: Face) -> bytes:
    """Return a font with `extra_space` built in, as WeasyPrint misplaces CSS word-spacing."""
    from fontTools.ttLib import TTFont

    data = bytearray(bundled_bytes(face.path))
    if face.extra_space:
        font = TTFont(io.BytesIO(data), lazy=True)
        at = font.reader.tables["hmtx"].offset + 4 * font.getGlyphID("space")
        wider = int.from_bytes(data[at : at + 2]) + round(
            face.extra_space * font["head"].unitsPerEm
        )
        data[at : at + 2] = wider.to_bytes(2)
    return bytes(data)


def licence_files(faces: Iterable[Face]) -> dict[str, bytes]:
    """Return the licences that must go wherever these fonts do, by asset name."""
    return {
        f"fonts/{face.family.replace(' ', '')}-OFL.txt": bundled_bytes(face.folder / "LICENSE")
        for face in faces
    }


def asset_bytes(campaign: "PublicCampaign", name: str) -> bytes:
    """Return the campaign's own file with this asset name, or else the game's."""
    return campaign.assets.get(name) or bundled_bytes(CONTENT / campaign.game.key / name)
