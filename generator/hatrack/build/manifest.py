"""What earlier builds wrote in an output folder, and what the last one was made from."""

import hashlib
import json
import os
import re
import sys
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from pathlib import Path

from hatrack import __version__
from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, KeyPath, Location
from hatrack.core.resources import CONTENT, PACKAGE, TEMPLATES
from hatrack.files.read_tracker import InputDigests, tracking_reads
from hatrack.files.reading import children, read_bytes
from hatrack.files.writing import write_whole

STATE = ".hatrack"
# The manifest may have come with a stranger's campaign, so it can name nothing else.
_OURS = re.compile(r"(print|site)(/(?!\.\.(/|$))[^/\0]+)+")
_SavedWarning = tuple[str, int, int, KeyPath, str, str]  # its location, code and message


def digest(data: bytes) -> str:
    """Return the SHA-256 of some bytes, in hexadecimal."""
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str | None:
    """Return a file's digest, or None for anything but an ordinary file."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def own_version() -> str:
    """Return a digest that changes with any file of ours, or any library's version."""
    version = hashlib.sha256(f"{__version__} {sys.version}".encode())
    for root in (PACKAGE, CONTENT, TEMPLATES):
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - {"__pycache__", "example", "content", "templates"})
            for name in sorted(names):
                version.update(name.encode() + Path(folder, name).read_bytes())
    for entry in map(Path, sys.path):
        version.update(str(sorted(path.name for path in entry.glob("*.dist-info")) or "").encode())
    return version.hexdigest()


@dataclass
class Manifest:
    """The record that an output folder keeps in .hatrack/manifest.json."""

    # By path, the digests that are ours: two, while a build is between the old and the new.
    files: dict[str, list[str]] = field(default_factory=dict)
    steps: dict[str, list[str]] = field(default_factory=dict)  # the cached ones behind each file
    sheets: dict[str, str] = field(default_factory=dict)  # see sheets_to_print.py
    first_packet: dict[str, str] = field(default_factory=dict)  # see changed_pages.py
    # The last finished build: what it was asked, read, wrote and warned of.
    request: str = ""
    inputs: InputDigests = field(default_factory=dict)
    outputs: list[str] = field(default_factory=list)
    warnings: list[_SavedWarning] = field(default_factory=list)

    @classmethod
    def read(cls, output: Path) -> "Manifest":
        """Return the folder's manifest, or an empty one if it is missing or damaged."""
        try:
            data = read_bytes(output / STATE / "manifest.json", "", 64 * limits.FILE_BYTES)
            # An earlier version's has other keys too, but its files are still ours.
            saved = json.loads(data)
            manifest = cls(**{f.name: saved[f.name] for f in fields(cls) if f.name in saved})
            manifest.files = {
                path: list(digests)
                for path, digests in manifest.files.items()
                if _OURS.fullmatch(path.replace(os.sep, "/"))
            }
            manifest.steps = {path: list(map(str, keys)) for path, keys in manifest.steps.items()}
            manifest.sheets = dict(manifest.sheets)
        except (InputError, ValueError, TypeError, AttributeError, RecursionError):
            return cls()
        return manifest

    def write(self, output: Path) -> None:
        """Save it in the output folder."""
        write_whole(output / STATE / "manifest.json", json.dumps(asdict(self), indent=1).encode())

    def owns(self, output: Path, path: str) -> bool:
        """Return whether a file is just as a build left it."""
        return file_digest(output / path) in self.files.get(path, ())

    def is_current(self, request: str, output: Path) -> bool:
        """Return whether the last build had this request, and nothing has changed since."""
        if request != self.request:
            return False
        with tracking_reads() as now:
            try:
                for path, then in self.inputs.items():
                    if isinstance(then, list):
                        list(children(Path(path)))
                    else:
                        read_bytes(Path(path), path, limits.IMAGE_BYTES)
            except (InputError, OSError):
                return False
        unchanged = _less_output(now, output) == _less_output(self.inputs, output)
        return unchanged and all(self.owns(output, path) for path in self.outputs)

    def remember(self, warnings: list[Diagnostic]) -> None:
        """Keep a build's warnings, to repeat while nothing changes."""
        self.warnings = [
            (at.file, at.line, at.column, at.path, each.code, each.message)
            for each in warnings
            for at in [each.location]
        ]

    def remembered(self) -> list[Diagnostic]:
        """Return the last build's warnings."""
        return [
            Location(file, line, column, tuple(path)).warning(code, message)
            for file, line, column, path, code, message in self.warnings
        ]


def _less_output(inputs: InputDigests, output: Path) -> InputDigests:
    """The output folder appears in the campaign after the campaign is first read."""
    whole = output.absolute()
    return {
        path: [name for name in what if not whole.is_relative_to(Path(path, name))]
        if isinstance(what, list)
        else what
        for path, what in inputs.items()
    }
