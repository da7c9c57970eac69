"""A campaign's own pictures and fonts, read from inside it and made safe to print and publish."""

import base64
import hashlib
import io
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.core.text import match_key, nearest, quoted
from hatrack.files.media.svg import BadPicture, PictureOverLimit, clean_svg
from hatrack.files.reading import children, confine, display_path, read_bytes

_FONTS = (".ttf", ".otf", ".woff", ".woff2")
# A page's width at about 250 dots an inch.
_LONGEST_SIDE = 1800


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
                name = f"own/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
                self.assets[name] = data
                self._names[path, side] = name
        except InputError as error:
            self.problems += error.problems
            return None
        return self._names[path, side]

    def _find(self, typed: str, folder: Path, location: Location) -> Path:
        if re.match(r"[A-Za-z][\w+.-]*:|//", typed) or "\0" in typed:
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
    """Upright, no larger than needed, and without the camera's record of where it was taken."""
    from PIL import Image, ImageOps

    too_large = f"is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            photo = opened.format in ("JPEG", "MPO")
            image: Image.Image = opened
            if opened.mode == "I;16":
                image = opened.point(lambda level: level / 256).convert("L")
            elif opened.mode in ("1", "P"):  # these can't be scaled smoothly
                image = opened.convert("RGBA" if opened.has_transparency_data else "RGB")
            image.thumbnail((side, side))
            image = ImageOps.exif_transpose(image)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise PictureOverLimit(too_large) from None
    except (OSError, ValueError, SyntaxError):
        raise BadPicture("is damaged, or is not a picture that we can read") from None
    image.info = {}
    output = io.BytesIO()
    image.save(output, "JPEG" if photo else "PNG", quality=88)
    return output.getvalue(), ".jpg" if photo else ".png"


def _embedded(address: str) -> str | None:
    head, _, payload = address.partition(";base64,")
    if head not in ("data:image/png", "data:image/jpeg", "data:image/jpg"):
        return None
    try:
        data, suffix = _raster(base64.b64decode(payload), _LONGEST_SIDE)
    except ValueError:
        return None
    kind = "jpeg" if suffix == ".jpg" else "png"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
