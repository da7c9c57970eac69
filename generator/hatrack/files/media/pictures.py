"""A campaign's own pictures and fonts, read from inside it and made safe to print and publish."""

import base64
import hashlib
import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.core.text import match_key, nearest, quoted
from hatrack.files.media.svg import BadPicture, clean_svg
from hatrack.files.reading import children, confine, display_path, read_bytes

_FONTS = (".ttf", ".otf", ".woff", ".woff2")
# A page's width at about 250 dots an inch.
_LONGEST_SIDE = 1800
_FOLDERS_SEARCHED = 500
_ADDRESS = re.compile(r"[A-Za-z][\w+.-]*:|[/\\]{2}")


@dataclass
class Pictures:
    """The pictures and fonts that a campaign has named so far, and their problems."""

    root: Path
    assets: dict[str, bytes] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)
    _names: dict[tuple[Path, int], str] = field(default_factory=dict)

    def add(
        self,
        typed: str,
        folder: Path,
        location: Location,
        side: int = _LONGEST_SIDE,
        fonts: bool = False,
    ) -> str | None:
        """Return the asset name of a file named from `folder`, or None if it has a problem."""
        try:
            path = self._find(typed, folder, location)
            if (path, side) not in self._names:
                data = read_bytes(path, display_path(path), limits.IMAGE_BYTES, location)
                suffix = path.suffix.lower()
                if not (fonts and suffix in _FONTS):
                    data, suffix = self._picture(data, suffix, side, typed, location)
                self._names[path, side] = self._keep(data, suffix)
        except InputError as error:
            self.problems += error.problems
            return None
        return self._names[path, side]

    def add_to_page(self, typed: str, folder: Path, location: Location) -> str | None:
        """Return the asset name of a Markdown page's picture. A missing one is only a warning."""
        if pasted := _decoded(typed):
            return self._keep(*pasted)
        places = [(typed, folder), (typed.lstrip("/"), self.root)]
        problems: list[Diagnostic] = []
        for name, place in chain(places, self._elsewhere(typed, folder)):
            try:
                if self._find(name, place, location).is_dir():
                    raise InputError(location.error("picture", "this must name a picture's file"))
            except InputError as error:
                problems += error.problems
            else:
                return self.add(name, place, location)
        # A file that is there, but outside the campaign, is refused as it is everywhere else.
        # Unlike Path's, this test accepts any text as a name.
        if not _ADDRESS.match(typed) and os.path.isfile(folder / typed):  # noqa: PTH113
            self.problems.append(problems[0])
        else:
            message = f"{problems[0].message} (until then, its description prints instead)"
            self.problems.append(replace(problems[0], severity="warning", message=message))
        return None

    def _elsewhere(self, typed: str, folder: Path) -> Iterator[tuple[str, Path]]:
        """Yield the nearest file whose path ends as typed, as Obsidian finds its attachments."""
        *above, name = map(match_key, typed.lstrip("/").split("/"))
        # A page's own folders come first, and then the campaign's from the top down.
        own = [up for up in (folder, *folder.parents) if self.root in up.parent.parents]
        for within in (*own, self.root):
            for place in self._folders_by_file.get(name, ()):
                ending = place.parts[len(place.parts) - len(above) :]
                if place.is_relative_to(within) and [*map(match_key, ending)] == above:
                    yield typed.rpartition("/")[2], place

    @cached_property
    def _folders_by_file(self) -> dict[str, list[Path]]:
        """The folders that have a file of each name, from the top down."""
        found: dict[str, list[Path]] = {}
        waiting, searched = deque([self.root]), 0
        while waiting and (searched := searched + 1) <= _FOLDERS_SEARCHED:
            with suppress(OSError):  # a folder that we may not read
                for child in children(folder := waiting.popleft()):
                    if not child.is_dir():
                        found.setdefault(match_key(child.name), []).append(folder)
                    elif not child.is_symlink() and not (child / ".hatrack").exists():
                        waiting.append(child)  # it is not a build's output
        return found

    def _keep(self, data: bytes, suffix: str) -> str:
        name = f"own/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        self.assets[name] = data
        return name

    def _find(self, typed: str, folder: Path, location: Location) -> Path:
        if _ADDRESS.match(typed) or "\0" in typed:
            message = f"{quoted(typed)} is not in the campaign; save it there, and name that file"
            raise InputError(location.error("outside-campaign", message))
        path = folder
        parts = Path(typed.replace("\\", "/")).parts
        confine(folder.joinpath(*parts), self.root, location)
        # Matched as Windows and macOS would, so that a campaign builds wherever it is copied.
        for part in parts:
            names = [child.name for child in children(path)] if path.is_dir() else []
            if part not in (*names, "..", "/"):
                alike = [name for name in names if match_key(name) == match_key(part)]
                if len(alike) != 1:
                    guess = nearest(part, names)
                    fix = f"did you mean {quoted(guess)}?" if guess else "check its name"
                    message = f"there is no {quoted(typed)} in {display_path(folder)}; {fix}"
                    raise InputError(location.error("picture", message))
                part = alike[0]
            path /= part
            confine(path, self.root, location)
        return path

    def _picture(
        self, data: bytes, suffix: str, side: int, typed: str, location: Location
    ) -> tuple[bytes, str]:
        try:
            if suffix != ".svg":
                return _raster(data, side)
            data, removed = clean_svg(data, _embedded)
        except BadPicture as error:
            message = f"{quoted(typed)} {error}; save it again as a plain PNG, JPEG or SVG"
            raise InputError(location.error(error.code, message)) from None
        if removed:
            message = (
                f"{quoted(typed)} has a script or refers to another file, and that part is left "
                "out; if it looks wrong, save it as a PNG"
            )
            self.problems.append(location.warning("picture-cleaned", message))
        return data, suffix


def _raster(data: bytes, side: int) -> tuple[bytes, str]:
    from hatrack.files.media.raster import clean_raster  # slow to import, and often not needed

    return clean_raster(data, side)


def _decoded(address: str) -> tuple[bytes, str] | None:
    """Return the picture that a data: address holds, made safe, and its ending."""
    head, _, payload = address.partition(";base64,")
    if head in ("data:image/png", "data:image/jpeg", "data:image/jpg"):
        with suppress(ValueError):
            return _raster(base64.b64decode(payload), _LONGEST_SIDE)
    return None


def _embedded(address: str) -> str | None:
    if not (picture := _decoded(address)):
        return None
    kind = picture[1].replace("jpg", "jpeg").lstrip(".")
    return f"data:image/{kind};base64,{base64.b64encode(picture[0]).decode()}"
