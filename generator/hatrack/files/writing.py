"""Writing files so that each is either whole or as it was."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

TEMPORARY_FILES = ".hatrack-*.tmp"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)  # seconds, two in all


def when_free(path: Path, change: Callable[[], object]) -> None:
    """Replace, move or delete a file, waiting briefly if Windows says that it is open elsewhere.

    A virus scanner, the indexer or OneDrive holds a file for a moment; a PDF viewer, until closed.
    """
    with _naming_in_errors(path):
        if sys.platform != "win32":
            change()
            return
        for pause in (0, *_PAUSES):
            time.sleep(pause)
            with suppress(PermissionError):
                change()
                return
        raise OSError(errno.EACCES, "this file is open elsewhere or is read-only")


@contextmanager
def _staged(path: Path, data: bytes, folder: Path, *, durable: bool) -> Iterator[Path]:
    staged = folder / TEMPORARY_FILES.replace("*", os.urandom(6).hex())
    try:
        with _naming_in_errors(path), staged.open("xb") as stream:
            stream.write(data)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        yield staged
    finally:
        with suppress(OSError):
            staged.unlink()


@contextmanager
def _naming_in_errors(path: Path) -> Iterator[None]:
    """The user has never heard of the temporary file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_whole(path: Path, data: bytes, scratch: Path | None = None) -> None:
    """Write a file whole or not at all. A killed process may leave a part in `scratch`."""
    with _staged(path, data, scratch or path.parent, durable=False) as staged:
        when_free(path, partial(staged.replace, path))


def write_together(files: Mapping[Path, bytes | None], *, durable: bool = False) -> None:
    """Write users' own files, or delete those given None, once all are ready to be put in place.

    Links and permissions are kept. `durable` waits for new files too to reach the disk.
    """
    with ExitStack() as stack:
        ready: dict[Path, Path | None] = {}
        for path, data in files.items():
            path = path.resolve()
            exists = path.exists()
            if exists and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES), str(path))
            ready[path] = None
            if data is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                copy = stack.enter_context(
                    _staged(path, data, path.parent, durable=durable or exists)
                )
                ready[path] = copy
                if exists:
                    shutil.copymode(path, copy)
        for path, staged in ready.items():
            if staged:
                when_free(path, partial(staged.replace, path))
            else:
                when_free(path, partial(path.unlink, missing_ok=True))
