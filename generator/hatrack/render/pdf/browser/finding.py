"""Finding the browsers that can print."""

import os
import shutil
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from hatrack.core.diagnostics import CommandError

SETTING = "HATRACK_BROWSER"
_COMMANDS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    *("microsoft-edge", "microsoft-edge-stable", "msedge", "brave-browser"),
)
_ON_WINDOWS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
_ON_MACOS = ("Google Chrome", "Microsoft Edge", "Chromium", "Brave Browser")


def find_browsers() -> tuple[str, ...]:
    """Return the program that HATRACK_BROWSER names, or else all that are installed, best first."""
    if named := os.environ.get(SETTING):
        if program := shutil.which(named.strip('"')):
            return (program,)
        raise CommandError(
            f"{SETTING} is {named}, and there is no such program; correct or unset it"
        )
    found: dict[str, str] = {}
    for program in filter(None, map(shutil.which, _candidates())):
        found.setdefault(os.path.realpath(program), program)  # one may have several names
    return tuple(found.values())


def _candidates() -> Iterator[str]:
    if sys.platform == "win32":
        roots = filter(
            None, map(os.environ.get, ("ProgramFiles(x86)", "ProgramFiles", "LocalAppData"))
        )
        yield from (str(Path(root, path)) for path, root in product(_ON_WINDOWS, roots))
    if sys.platform == "darwin":
        for folder in (Path("/Applications"), Path.home() / "Applications"):
            yield from (f"{folder}/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS)
    yield from _COMMANDS
