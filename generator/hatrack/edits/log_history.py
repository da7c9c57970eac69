"""What the last few commands added to the logs, so that `log --undo` can take just that away."""

import hashlib
import operator
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from pydantic import BaseModel, JsonValue, TypeAdapter

from hatrack.core import limits
from hatrack.core.diagnostics import CommandError, InputError, Location
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.files.yaml.log_edit import log_of, remove_from_log
from hatrack.files.yaml.writer import to_yaml

_HISTORY = ".hatrack/log-history.json"
_COMMANDS_KEPT = 30


class _Change(BaseModel):
    """What one command did to one file: at an offset, some bytes took the place of others."""

    file: str  # from the campaign's folder
    digest: str  # of the file afterwards
    at: int
    added: int  # how many bytes
    replaced: str  # in hexadecimal
    entries: list[JsonValue]  # those added, as they read back
    linked: bool  # it makes no sense without the command's other changes, as when a Hat is given


_COMMANDS = TypeAdapter(list[list[_Change]])


@dataclass(frozen=True)
class Undone:
    """What was taken out of one file."""

    file: str
    lines: list[str]


def history_after(
    root: Path, files: Mapping[Path, bytes], *, linked: bool = False
) -> dict[Path, bytes | None]:
    """Return the history file, with a command added that is about to write these files."""
    changes = []
    for path, new in files.items():
        if path.exists():
            old, file = path.read_bytes(), display_path(path)
            at = _alike(old, new)
            tail = _alike(old[at:][::-1], new[at:][::-1])
            before, after = log_of(old, file), log_of(new, file)
            changes.append(
                _Change(
                    file=_name(root, path),
                    digest=hashlib.sha256(new).hexdigest(),
                    at=at,
                    added=len(new) - at - tail,
                    replaced=old[at : len(old) - tail].hex(),
                    entries=after[len(before) :],
                    linked=linked,
                )
            )
    return _saved(root, [*_read(root), changes][-_COMMANDS_KEPT:])


def undo(root: Path, only: Path | None) -> tuple[dict[Path, bytes | None], list[Undone]]:
    """Return the files as they were before the last command, or its part for `only`."""
    commands, name = _read(root), only and _name(root, only)
    wanted = (c for c in reversed(commands) if not name or name in (change.file for change in c))
    command = next(wanted, [])
    changes = [c for c in command if not name or c.file == name or c.linked]
    restored = {root / change.file: _before(root / change.file, change, root) for change in changes}
    if only and restored.get(root / str(name)) is None:
        # The last entry was typed by hand, or before the history starts.
        data, file = read_bytes(only, display_path(only)), display_path(only)
        if not log_of(data, file):
            raise CommandError(f"there is nothing to undo, since {file} has no log")
        restored, changes = {only: remove_from_log(data, file, 1)}, []
    if not restored:
        raise CommandError(
            "no command is on record to undo; name a character to undo their last entry"
        )
    files: dict[Path, bytes | None] = {}
    for path, old in restored.items():
        if old is None:
            raise CommandError(
                f"the log in {display_path(path)} has changed since the last command, so nothing "
                "was undone; undo for one character at a time, or edit the files"
            )
        files[path] = old
    command[:] = [change for change in command if change not in changes]
    undone = [_undone(path, old) for path, old in restored.items() if old is not None]
    return files | _saved(root, commands), undone


def _before(path: Path, change: _Change, root: Path) -> bytes | None:
    """Return a file without a change, or None if its log no longer ends with that."""
    file = display_path(path)
    confine(path, root, Location(file))
    if not path.is_file():
        return None
    data, count = read_bytes(path, file), len(change.entries)
    if hashlib.sha256(data).hexdigest() == change.digest:
        return data[: change.at] + bytes.fromhex(change.replaced) + data[change.at + change.added :]
    if count and log_of(data, file)[-count:] == change.entries:
        return remove_from_log(data, file, count)
    return None


def _undone(path: Path, old: bytes) -> Undone:
    file = display_path(path)
    now, kept = log_of(path.read_bytes(), file), log_of(old, file)
    # A recap is added to an entry that stays.
    recaps = [
        {k: entry[k] for k in entry if k not in was} for entry, was in zip(now, kept, strict=False)
    ]
    lines = to_yaml([*filter(None, recaps), *now[len(kept) :]]).splitlines()
    return Undone(file, [re.sub(r": '(-?\d+)'$", r": \1", line) for line in lines])


def _alike(one: bytes, other: bytes) -> int:
    """Return how many bytes are the same at the start of both."""
    return sum(1 for _ in takewhile(bool, map(operator.eq, one, other)))


def _name(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path.resolve(), root.resolve())).as_posix()


def _read(root: Path) -> list[list[_Change]]:
    """Return the commands, oldest first. A damaged history is as none."""
    with suppress(InputError, ValueError):
        return _COMMANDS.validate_json(read_bytes(root / _HISTORY, "", 64 * limits.FILE_BYTES))
    return []


def _saved(root: Path, commands: Sequence[list[_Change]]) -> dict[Path, bytes | None]:
    path, kept = root / _HISTORY, list(filter(None, commands))
    confine(path, root, Location(display_path(path)))
    return {path: _COMMANDS.dump_json(kept) if kept else None}
