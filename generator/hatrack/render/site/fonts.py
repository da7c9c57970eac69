"""The site's fonts, cut down so that a phone fetches only the letters that it needs."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from hatrack.model.outputs import Shared, Step, StepResult
from hatrack.render.assets import FACES, Face, bundled_bytes, licence_files

if TYPE_CHECKING:  # a worker process has no use for Jinja
    from hatrack.render.templating import Templates

_RANGES = {
    "latin": ((0x20, 0x17F), (0x2010, 0x203A), (0x20AC, 0x20AC), (0x2212, 0x2212)),
    "wider": ((0x180, 0x52F), (0x1E00, 0x1FFF)),  # more Latin, Vietnamese, Greek and Cyrillic
}


@dataclass(frozen=True)
class Subset:
    """The step that cuts one face down to one script."""

    face: Face
    script: str
    inputs = ()
    weight = 2
    needs_printer = False

    @property
    def key(self) -> str:
        """The file's asset name."""
        return f"fonts/{self.face.file_name.removesuffix('.ttf')}-{self.script}.woff2"

    @property
    def unicode_range(self) -> str:
        """Its letters, as CSS lists them."""
        return ", ".join(f"U+{first:X}-{last:X}" for first, last in _RANGES[self.script])

    def run(self, inputs: Sequence[bytes], shared: Shared) -> StepResult:
        """Return the WOFF2 file."""
        return shared(self.key, lambda: StepResult(_woff2(self)))


def font_files(
    templates: "Templates", pages: Iterable[str]
) -> tuple[bytes, dict[str, bytes | Step]]:
    """Return the @font-face rules, and the files by asset name, for a site with these pages."""
    used = set(map(ord, set[str]().union(*pages)))
    scripts = [
        s for s, spans in _RANGES.items() if any(a <= c <= b for a, b in spans for c in used)
    ]
    whole = {f"fonts/{face.file_name}": face for face in FACES if face.has_reserved_name}
    subsets = [Subset(face, s) for face in FACES if not face.has_reserved_name for s in scripts]
    css = templates.render("site/fonts.css", whole=whole, subsets=subsets).encode()
    return css, {
        **{name: bundled_bytes(face.path) for name, face in whole.items()},
        **{subset.key: subset for subset in subsets},
        **licence_files(FACES),
    }


@cache
def _woff2(subset: Subset) -> bytes:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    font = TTFont(subset.face.path, recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    options = Options(layout_features=["kern", "lnum", "tnum"], hinting=False, name_IDs=["*"])
    options.drop_tables = [*options.drop_tables, "FFTM"]  # FontForge's time stamps
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=[c for a, b in _RANGES[subset.script] for c in range(a, b + 1)])
    subsetter.subset(font)
    font.flavor = "woff2"
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()
