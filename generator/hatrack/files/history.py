"""What the last few commands did to a campaign's files, so that just that can be undone."""

import operator
import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Self

from pydantic import BaseModel, TypeAdapter

from hatrack.core import limits
from hatrack.core.diagnostics import InputError, KeyPath, Location
from hatrack.files.reading import YAML_SUFFIXES, confine, display_path, read_bytes
from hatrack.files.recording import Versions
from hatrack.files.transaction import digest
from hatrack.files.yaml.parts import Parts, parts_of

_HISTORY = ".hatrack/log-history.json"
_COMMANDS_KEPT = 30


class Change(BaseModel):
    """What one command did to one file: at an offset, some bytes took the place of others."""

    file: str  # from the campaign's folder
    digest: str | None  # of the file afterwards; None if it was deleted
    at: int
    added: int  # how many bytes
    replaced: str | None  # in hexadecimal; None if the file was created
    linked: bool  # it makes no sense without the command's other changes, as when a Hat is given
    # The rest is for a file that has been edited since.
    parts: list[tuple[KeyPath, object]] = []  # those added to a YAML file, if that was all
    tallies: list[int] = []  # how many like each of those parts the file had already
    entries_after: int | None = None  # how long the file's log was
    entries: list[dict[str, object]] = []  # those added, which older histories have instead

    def placed_in(self, parts: Parts) -> Self:
        """Return the change with an older history's `entries` as parts, where they stand last."""
        for start in reversed(range(log_length(parts)) if self.entries else ()):
            added: list[tuple[KeyPath, object]] = [
                (("log", index, key), value)
                for index, entry in enumerate(self.entries, start)
                for key, value in entry.items()
            ]
            end = start + len(self.entries)
            placed = self.model_copy(update={"parts": added, "entries_after": end})
            if placed.is_in(parts):
                return placed
        return self

    def before(self, after: bytes) -> bytes | None:
        """Return the file as it was, given its bytes just as the command left them."""
        if self.replaced is None:
            return None
        return after[: self.at] + bytes.fromhex(self.replaced) + after[self.at + self.added :]

    def is_in(self, parts: Parts) -> bool:
        """Return whether a file still has each part that was added, in its place."""
        return bool(self.parts) and all(parts.get(path) == value for path, value in self.parts)

    def is_out_of(self, parts: Parts) -> bool:
        """Return whether nothing is left of the parts that were added, even moved or reworded."""
        now = _tallies(dict(self.parts), parts)
        return bool(self.tallies) and all(map(operator.le, now, self.tallies))


Command = list[Change]
_COMMANDS = TypeAdapter(list[Command])


def read_history(root: Path) -> list[Command]:
    """Return the commands, oldest first. A damaged history is as none."""
    with suppress(InputError, ValueError):
        return _COMMANDS.validate_json(read_bytes(root / _HISTORY, "", 64 * limits.FILE_BYTES))
    return []


def history_file(root: Path, commands: Sequence[Command]) -> dict[Path, bytes | None]:
    """Return the file that records the last of these commands."""
    kept = list(filter(None, commands))[-_COMMANDS_KEPT:]
    return {record_path(root): _COMMANDS.dump_json(kept) if kept else None}


def record_path(root: Path) -> Path:
    """Return where the history is kept."""
    confine(path := root / _HISTORY, root, Location(display_path(path)))
    return path


def without(change: Versions, now: bytes | None) -> bytes | None:
    """Return a history less the commands that one change added to it."""
    before, after, left = (
        _COMMANDS.validate_json(data or b"[]") for data in (change.before, change.after, now)
    )
    while after and after != before[-len(after) :]:
        if (command := after.pop()) in left:
            del left[-1 - left[::-1].index(command)]
    return _COMMANDS.dump_json(left) if left else None


def recorded_name(root: Path, path: Path) -> str:
    """Return a file's name in the history."""
    return Path(os.path.relpath(path.resolve(), root.resolve())).as_posix()


def parts_in(path: Path, data: bytes | None) -> Parts:
    """Return the parts of a YAML file. Any other file has none."""
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    return parts_of(data, display_path(path)) if data and is_yaml else {}


def log_length(parts: Parts) -> int:
    """Return how many entries a file's log has."""
    return len({path[1] for path in parts if path[0] == "log"})


def change_of(
    root: Path, path: Path, old: bytes | None, new: bytes | None, *, linked: bool
) -> Change:
    """Return the record of a file's change. None stands for a file that isn't there."""
    was, now = old or b"", new or b""
    at = _alike(was, now)
    tail = _alike(was[at:][::-1], now[at:][::-1])
    before, after = Parts(), Parts()
    with suppress(InputError):  # a file that is not sound can still be put back whole
        after, before = parts_in(path, new), parts_in(path, old)
    only_adds = before and before.items() <= after.items()
    added = {key: value for key, value in after.items() if only_adds and key not in before}
    return Change(
        file=recorded_name(root, path),
        digest=digest(new),
        at=at,
        added=len(now) - at - tail,
        replaced=None if old is None else old[at : len(old) - tail].hex(),
        linked=linked,
        parts=list(added.items()),
        tallies=_tallies(added, before),
        entries_after=log_length(after),
    )


def _tallies(added: Parts, parts: Parts) -> list[int]:
    """Count, for each added part, the parts with its key, and those with its value as well."""

    def keys_and_values(of: Parts) -> list[str]:
        keyed = (((path[0], *path[2:]), value) for path, value in of.items())
        return [ascii(each) for key, value in keyed for each in (key, (key, value))]

    found = Counter(keys_and_values(parts))
    return [found[each] for each in keys_and_values(added)]


def _alike(one: bytes, other: bytes) -> int:
    """Return how many bytes are the same at the start of both."""
    return sum(1 for _ in takewhile(bool, map(operator.eq, one, other)))
