"""Finished work on bundled text, which all the campaigns on a computer share."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from hatrack.build.manifest import digest, own_version
from hatrack.build.step_cache import StepCache
from hatrack.model.outputs import StepResult

MOST_BYTES = 50 * 1024 * 1024
_OURS = re.compile(r"[0-9a-f]{64}\.hatrack|\.hatrack-\w+\.tmp")  # the folder may hold other files


def shared_folder() -> Path | None:
    """Return the folder that HATRACK_CACHE names, or else the user's own. None if it is `off`."""
    named = os.environ.get("HATRACK_CACHE", "").strip()
    if named.lower() == "off":
        return None
    return Path(named).expanduser() if named else user_cache_path("hatrack", appauthor=False)


@dataclass(frozen=True)
class SharedCache:
    """The `Shared` of a build. It only saves time, so no fault in its folder stops anything."""

    folder: Path | None
    browser: str  # the one that is printing, if any
    force: bool = False

    def __call__(self, key: str, make: Callable[[], StepResult]) -> StepResult:
        """Return the result that is kept for a key, or else make it and keep it."""
        if self.folder is None:
            return make()
        kept = StepCache(self.folder, "", self.browser)
        name = digest(ascii((own_version(), self.browser, key)).encode()) + ".hatrack"
        if result := None if self.force else kept.get(name):
            with suppress(OSError):
                os.utime(self.folder / name)
            return result
        result = make()
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            kept.put(name, result)
            _trim(self.folder)
        return result


def _trim(folder: Path) -> None:
    """Delete what was used longest ago, until the rest is within the limit."""
    found = [(path.stat(), path) for path in folder.iterdir() if _OURS.fullmatch(path.name)]
    size = 0
    for status, path in sorted(found, key=lambda each: -each[0].st_mtime):
        size += status.st_size
        if size > MOST_BYTES:
            path.unlink(missing_ok=True)
