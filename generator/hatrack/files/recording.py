"""What a run of transactions did to files, kept in memory so that all of it can be taken back."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from hatrack.core.diagnostics import CommandError
from hatrack.files.reading import display_path


@dataclass(frozen=True)
class Versions:
    """A file before and after. None stands for a file that isn't there."""

    before: bytes | None
    after: bytes | None


Recording = dict[Path, Versions]
Remover = Callable[[Versions, bytes | None], bytes | None]  # of one change, from a file as it is
_current: ContextVar[Recording | None] = ContextVar("recording", default=None)


@contextmanager
def recording() -> Iterator[Recording]:
    """Yield a record that gains each file that a transaction changes inside the block."""
    record = Recording()
    token = _current.set(record)
    try:
        yield record
    finally:
        _current.reset(token)


def note(changes: Mapping[Path, Versions]) -> None:
    """Add a finished transaction's changes to the record, if one is being kept."""
    if (record := _current.get()) is not None:
        for path, change in changes.items():
            record[path] = Versions(record.get(path, change).before, change.after)


def taken_back(record: Recording, shared: Mapping[Path, Remover]) -> dict[Path, bytes | None]:
    """Return the files as they were, unless one has changed since and is not a shared record."""
    files = {path: versions.before for path, versions in record.items()}
    for path, versions in record.items():
        if (now := contents(path)) != versions.after:
            if path not in shared:
                name = display_path(path)
                raise CommandError(f"{name} has changed since then, so this can't be undone")
            with suppress(ValueError):  # a damaged record has nothing to keep
                files[path] = shared[path](versions, now)
    return files


def contents(path: Path) -> bytes | None:
    """Return a file's bytes, or None if it isn't there."""
    return path.read_bytes() if path.exists() else None
