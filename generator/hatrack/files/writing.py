"""Writing files so that each is either whole or as it was."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def _staged(path: Path, data: bytes, folder: Path, *, durable: bool) -> Iterator[Path]:
    staged = folder / f".hatrack-{os.urandom(6).hex()}.tmp"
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
    with (
        _staged(path, data, scratch or path.parent, durable=False) as staged,
        _naming_in_errors(path),
    ):
        staged.replace(path)


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write users' own files, all of them or none, with links and permissions kept."""
    with ExitStack() as stack:
        ready = []
        for path, data in files.items():
            path = path.resolve()
            path.parent.mkdir(parents=True, exist_ok=True)
            old = path.read_bytes() if path.exists() else None
            if old is not None and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES), str(path))
            staged = stack.enter_context(_staged(path, data, path.parent, durable=old is not None))
            if old is not None:
                shutil.copymode(path, staged)
            ready.append((path, staged, old))
        try:
            for path, staged, _ in ready:
                with _naming_in_errors(path):
                    staged.replace(path)
        except BaseException:
            for path, staged, old in ready:
                if not staged.exists():
                    path.unlink() if old is None else write_whole(path, old)
            raise
