"""Changing a campaign's own files: one command at a time, and all of its files or none.

A journal of the old bytes is written first and deleted last. If the process is killed in between,
the next command finds the journal and undoes the change, so running the first one again is safe.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import takewhile
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, Location
from hatrack.files.reading import YAML_SUFFIXES, display_path
from hatrack.files.writing import TEMPORARY_FILES, write_together

Changes = Mapping[Path, bytes | None]  # None deletes a file

_LOCK, _JOURNAL = ".hatrack-lock", ".hatrack-journal"


@contextmanager
def transaction(root: Path) -> Iterator[Callable[[Changes], None]]:
    """Yield the function that writes, while no other command can. Read the files inside this."""
    with _locked(root):
        _undo(root)
        yield partial(_write, root)


def undo_interrupted(root: Path) -> list[Diagnostic]:
    """Undo a change that a killed command left half made, and return a warning that says so."""
    if not (root / _JOURNAL).exists():
        return []
    with _locked(root):  # which waits, if that command is in fact still running
        restored = _undo(root)
    message = "an earlier command was stopped half-way, so its change here is undone; run it again"
    return [Location(display_path(path)).warning("interrupted", message) for path in restored]


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    from filelock import FileLock  # slow to import, and reading seldom needs it

    made = list(takewhile(lambda folder: not folder.exists(), (root, *root.parents)))
    root.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(root / _LOCK):
            try:
                yield
            finally:
                # Whoever is waiting sees that the file has gone, and locks a new one. Windows
                # refuses this, but there filelock deletes it on release.
                with suppress(OSError):
                    (root / _LOCK).unlink()
    finally:
        with suppress(OSError):  # a refused command leaves no empty folder behind
            for folder in made:
                folder.rmdir()


def _write(root: Path, changes: Changes) -> None:
    records = [
        {
            "file": path.resolve().relative_to(root.resolve()).as_posix(),
            "old": path.read_bytes().hex() if path.exists() else None,
            "new": _digest(data),
        }
        for path, data in changes.items()
    ]
    write_together({root / _JOURNAL: json.dumps(records).encode()}, durable=True)
    try:
        write_together(changes)
    except BaseException:
        _undo(root)
        raise
    (root / _JOURNAL).unlink()


def _undo(root: Path) -> list[Path]:
    """Restore each file that is still just as the journal's change left it, and return those."""
    old, folders = _read_journal(root)
    write_together(old)
    for folder in {root, *folders}:
        for leftover in folder.glob(TEMPORARY_FILES):
            leftover.unlink()
    (root / _JOURNAL).unlink(missing_ok=True)
    return [path for path in old if path.suffix.lower() in YAML_SUFFIXES]


def _read_journal(root: Path) -> tuple[dict[Path, bytes | None], set[Path]]:
    old: dict[Path, bytes | None] = {}
    folders = set()
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError):
        for record in json.loads((root / _JOURNAL).read_bytes()):
            path = (root / record["file"]).resolve()
            # The journal may have come with a stranger's campaign, so it can reach nothing else.
            if path.is_relative_to(root.resolve()) and path.suffix.lower() in (
                *YAML_SUFFIXES,
                ".json",
            ):
                folders.add(path.parent)
                if _digest(path.read_bytes() if path.is_file() else None) == record["new"]:
                    old[path] = None if record["old"] is None else bytes.fromhex(record["old"])
    return old, folders


def _digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()
