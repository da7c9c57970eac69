"""Temporary folders that a later run clears away if this one is killed.

Beside each is a lock file, which its run holds. The system lets go of it however that run ends.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LOCK_FILES = f"hatrack-{'[0-9a-f]' * 12}.lock"


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Yield a new folder that only this user can read, and remove it afterwards."""
    with _holding(Path(tempfile.gettempdir(), f"hatrack-{os.urandom(6).hex()}.lock")) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def remove_abandoned_folders() -> None:
    """Remove the temporary folders of runs that were killed."""
    with suppress(OSError):  # a computer may have no temporary folder at all
        for lock_file in Path(tempfile.gettempdir()).glob(_LOCK_FILES):
            # The error says that its run is alive, or is another user's.
            with suppress(OSError), _holding(lock_file, patience=0):
                pass


@contextmanager
def _holding(lock_file: Path, patience: float = -1) -> Iterator[Path]:
    """Yield the path of a lock file's folder while holding the lock, and then remove both."""
    from filelock import FileLock  # slow to import, and most commands find nothing to remove

    folder, lock = lock_file.with_suffix(""), FileLock(lock_file, thread_local=False)
    lock.acquire(patience)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            if folder.exists():  # Windows keeps a file that is open, so a later run must try again
                lock_file.touch()
            else:
                lock_file.unlink()
