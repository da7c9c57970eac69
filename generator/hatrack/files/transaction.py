"""Changing a campaign's own files: one command at a time, and all of its files or none.

A journal of the old bytes is written first and deleted last. If the process is killed in between,
the next command finds the journal and undoes the change, so running the first one again is safe.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, Location
from hatrack.core.rollbacks import tell_of_rollback
from hatrack.files.reading import YAML_SUFFIXES, display_path
from hatrack.files.recording import Recording, Versions, contents, note
from hatrack.files.writing import TEMPORARY_FILES, write_together

Changes = Mapping[Path, bytes | None]  # None deletes a file

_LOCK, _JOURNAL = ".hatrack-lock", ".hatrack-journal"


@dataclass(frozen=True)
class _Record:
    """One file in a journal."""

    path: Path
    old: bytes | None
    written: bool  # it is just as the change left it
    edited: bool  # it is neither that nor as it was before


@contextmanager
def transaction(root: Path) -> Iterator[Callable[[Changes], None]]:
    """Yield the function that writes, while no other command can. Read the files inside this.

    What is written stands only once the block has ended without an error.
    """
    records: list[dict[str, str | None]] = []
    written: list[Recording] = []

    def write(changes: Changes) -> None:
        written.append({p.resolve(): Versions(contents(p), data) for p, data in changes.items()})
        records.extend(
            {
                "file": path.relative_to(root.resolve()).as_posix(),
                "old": None if versions.before is None else versions.before.hex(),
                "new": digest(versions.after),
            }
            for path, versions in written[-1].items()
        )
        write_together({root / _JOURNAL: json.dumps(records).encode()}, durable=True)
        write_together(changes)

    with _locked(root):
        _undo_killed(root)
        try:
            yield write
        except BaseException:
            _restore(root, _read_journal(root))
            (root / _JOURNAL).unlink(missing_ok=True)
            raise
        (root / _JOURNAL).unlink(missing_ok=True)
    for changes in written:
        note(changes)


def undo_interrupted(root: Path) -> list[Diagnostic]:
    """Undo a change that a killed command left half made. Return warnings that say so."""
    if not (root / _JOURNAL).exists():
        return []
    with _locked(root):  # which waits, if that command is in fact still running
        return _undo_killed(root)


def digest(data: bytes | None) -> str | None:
    """Return what a file's bytes are recognised by, or None for a file that isn't there."""
    return None if data is None else hashlib.sha256(data).hexdigest()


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


def _undo_killed(root: Path) -> list[Diagnostic]:
    """Undo what the journal holds, if there is one, and tell the listeners."""
    if not (root / _JOURNAL).exists():
        _restore(root, [])
        return []
    records = _read_journal(root)
    edited = [record.path for record in records if record.edited]
    if edited and all(record.written or record.edited for record in records):
        records, outcome = [], "all that it wrote is kept, since you have edited some of it"
    else:
        outcome = "its change is undone; run it again"
    _restore(root, records)
    warnings = [_interrupted(root, f"an earlier command was stopped half-way, and {outcome}")]
    message = "this was edited since, so it is left as it is; check it for that command's change"
    warnings += [_interrupted(path, message) for path in edited if records]
    tell_of_rollback(warnings)
    (root / _JOURNAL).unlink()
    return warnings


def _interrupted(path: Path, message: str) -> Diagnostic:
    return Location(display_path(path)).warning("interrupted", message)


def _restore(root: Path, records: list[_Record]) -> None:
    write_together({record.path: record.old for record in reversed(records) if record.written})
    for folder in {root, *(record.path.parent for record in records)}:
        for leftover in folder.glob(TEMPORARY_FILES):
            leftover.unlink()


def _read_journal(root: Path) -> list[_Record]:
    records = []
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError):
        for record in json.loads((root / _JOURNAL).read_bytes()):
            path = (root / record["file"]).resolve()
            # The journal may have come with a stranger's campaign, so it can reach nothing else.
            inside = path.is_relative_to(root.resolve())
            if inside and path.suffix.lower() in (*YAML_SUFFIXES, ".json", ".md", ".css", ".kept"):
                old = None if record["old"] is None else bytes.fromhex(record["old"])
                now = path.read_bytes() if path.is_file() else None
                written = digest(now) == record["new"]
                records.append(_Record(path, old, written, edited=not written and now != old))
    return records
