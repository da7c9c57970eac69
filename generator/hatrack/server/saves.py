"""Noticing saves, by comparing a campaign's folder with how it last stood.

Events from the system would come too late for a request that follows a save at once, and would
stop when the folder is replaced.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

# By path: a file's time, size and identity. None: the folder is not there.
Snapshot = dict[str, tuple[int, int, int]] | None

_SETTLING_SECONDS = 0.025
_MOST_WAITS = 12


def snapshot(root: Path, skipped: Path) -> Snapshot:
    """Return how each file stands, bar the hidden ones, the output and the folder `skipped`."""
    if not root.is_dir():
        return None
    files = {}
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [
            name
            for name in subfolders
            if name[0] != "." and Path(folder, name) not in (root / "output", skipped)
        ]
        for path in (Path(folder, name) for name in names if name[0] != "."):
            with suppress(OSError):  # it has just gone, or is a broken link
                status = path.stat()
                changed = max(status.st_mtime_ns, status.st_ctime_ns)
                files[str(path)] = changed, status.st_size, status.st_ino
    return files


def settled_snapshot(root: Path, skipped: Path) -> Snapshot:
    """Return a snapshot once the files are still, since an editor may save in several steps."""
    latest = snapshot(root, skipped)
    for _ in range(_MOST_WAITS):
        time.sleep(_SETTLING_SECONDS)
        earlier, latest = latest, snapshot(root, skipped)
        if earlier == latest:
            break
    return latest
