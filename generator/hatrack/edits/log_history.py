"""Recording a command, and undoing it: exactly, or else not at all."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hatrack.core.diagnostics import (
    CommandError,
    Diagnostic,
    InputError,
    KeyPath,
    Location,
    has_errors,
)
from hatrack.core.text import match_key
from hatrack.files.campaign import load_campaign
from hatrack.files.history import (
    Change,
    Command,
    change_of,
    history_file,
    log_length,
    parts_in,
    read_history,
    recorded_name,
)
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.files.transaction import Changes, digest
from hatrack.files.yaml.log_edit import remove_from_log
from hatrack.files.yaml.parts import Parts, without_parts
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import every_log_verb


@dataclass(frozen=True)
class Undone:
    """What was done to one file."""

    file: str
    outcome: Literal["lines removed", "file removed", "put back", "already undone"]
    lines: Sequence[str] = ()  # those taken out, as YAML


class _MismatchError(Exception):
    """A file is not as a command left it. The message says what to edit."""


def history_after(root: Path, files: Changes, *, linked: bool = False) -> dict[Path, bytes | None]:
    """Return the history file, with a command added that is about to make these changes."""
    old = {path: path.read_bytes() if path.exists() else None for path in files}
    command = [
        change_of(root, path, old[path], new, linked=linked)
        for path, new in files.items()
        if new != old[path]
    ]
    return history_file(root, [*read_history(root), command])


def undo(root: Path, only: Path | None) -> tuple[Changes, list[Undone]]:
    """Return the files as they were before the last command, or its part for `only`."""
    commands = read_history(root)
    changes = _last_changes(root, commands, only)
    if changes:
        files = _without(root, changes)
    elif only:
        files = {only: _without_last_entry(only)}
    else:
        raise CommandError(
            "no command is on record to undo; name a character to undo their last entry"
        )
    _refuse_half_a_gift(root, files)
    left = [[c for c in command if not any(c is each for each in changes)] for command in commands]
    return files | history_file(root, left), [_undone(*file) for file in files.items()]


def with_entry_to_undo(root: Path, paths: Iterable[Path]) -> list[Path]:
    """Return the characters' files in which an undo would take out the last entry, and no more."""
    latest = {change.file: change for command in read_history(root) for change in command}
    return [
        path
        for path in paths
        if (change := latest.get(recorded_name(root, path)))
        and not change.linked
        and {key[:2] for key, _ in change.parts} == {("log", (change.entries_after or 0) - 1)}
        and digest(_bytes_of(path, root)) == change.digest
    ]


def breaking_save(root: Path, problems: Iterable[Diagnostic]) -> str:
    """Return the one file that the last command changed, if that may have brought the errors."""
    faulty = {each.location.file for each in problems if each.severity == "error"}
    commands = read_history(root) if faulty else []
    if not commands or len(commands[-1]) != 1:
        return ""
    (change,) = commands[-1]
    with suppress(InputError):
        data = _bytes_of(path := root / change.file, root)
        if data is not None and digest(data) == change.digest:
            before = {path: change.before(data) or b""}
            if display_path(path) in faulty or not has_errors(load_campaign(root, before)[1]):
                return change.file
    return ""


def _last_changes(root: Path, commands: list[Command], only: Path | None) -> list[Change]:
    """Return the changes to undo: none, if the last entry of `only` was typed by hand."""
    if only is None:
        return commands[-1] if commands else []
    name, parts = recorded_name(root, only), parts_in(only, _bytes_of(only, root))
    for command in reversed(commands):
        # If a file that has gone was given what this one holds, this may be that one renamed.
        own = [c for c in command if c.file == name] or [
            c for c in command if not (root / c.file).exists() and c.is_in(parts)
        ]
        if own:
            change = own[0].placed_in(parts)
            if _has_later_entries(change, parts) and (change.is_in(parts) or not change.parts):
                return []
            return command if change.linked else own
    return []


def _has_later_entries(change: Change, parts: Parts) -> bool:
    return change.entries_after is not None and log_length(parts) > change.entries_after


def _without(root: Path, changes: list[Change]) -> dict[Path, bytes | None]:
    files, mismatches = {}, []
    for change in changes:
        path = root / change.file
        try:
            files[path] = _before(path, _bytes_of(path, root), change)
        except _MismatchError as mismatch:
            mismatches.append(f"{display_path(path)} {mismatch}")
    if mismatches:
        refusal = "the files no longer match the last command, so nothing was undone."
        raise CommandError("\n".join([refusal, *mismatches]))
    return files


def _before(path: Path, data: bytes | None, change: Change) -> bytes | None:
    """Return a file without a change, keeping whatever else has been edited since."""
    if digest(data) == change.digest:
        return change.before(data or b"")
    if change.replaced is None:
        if data is None:
            return None
        raise _MismatchError("has been edited since that command added it; delete it yourself.")
    if data is None:
        way = (
            "edit the other files yourself" if change.linked else "undo for one character at a time"
        )
        raise _MismatchError(
            "is gone. If you renamed it, give it that name again and repeat this; "
            f"if you deleted it, {way}."
        )
    parts = parts_in(path, data)
    change = change.placed_in(parts)
    added = dict(change.parts)
    if change.is_out_of(parts):
        return data
    if not added:
        raise _MismatchError("has changed since; edit it yourself to take that command out.")
    if change.is_in(parts):
        if _has_later_entries(change, parts):
            raise _MismatchError("has later entries; undo those first, by naming that character.")
        if old := without_parts(data, display_path(path), added.keys()):
            return old
    advice = "has been edited. Take out what is left of these lines yourself, then repeat this:"
    raise _MismatchError("\n  ".join([advice, *_lines(added)]))


def _without_last_entry(path: Path) -> bytes:
    file = display_path(path)
    data = read_bytes(path, file)
    if not log_length(parts_in(path, data)):
        raise CommandError(f"there is nothing to undo, since {file} has no log")
    return remove_from_log(data, file, 1)


def _refuse_half_a_gift(root: Path, files: Changes) -> None:
    def halves(replaced: Mapping[Path, bytes]) -> dict[tuple[str, str], Location]:
        found = (each for each in load_campaign(root, replaced)[1] if each.code == "half-gift")
        return {(each.location.file, each.message): each.location for each in found}

    with suppress(InputError):  # undoing may be just what a faulty campaign needs
        after = halves({path: data for path, data in files.items() if data})
        if after and (new := after.keys() - halves({}).keys()):
            other = after[min(new)]
            raise CommandError(
                "that would undo only half of a gift, so nothing was undone; remove both its "
                f"`give` and its `take` yourself (the other half is in {other.file}, "
                f"at line {other.line})"
            )


def _bytes_of(path: Path, root: Path) -> bytes | None:
    confine(path, root, Location(display_path(path)))
    return read_bytes(path, display_path(path)) if path.exists() else None


def _undone(path: Path, old: bytes | None) -> Undone:
    file, data = display_path(path), path.read_bytes() if path.exists() else None
    if data == old:
        return Undone(file, "already undone")
    if old is None:
        return Undone(file, "file removed")
    before, after = Parts(), Parts()
    with suppress(InputError):
        before, after = parts_in(path, old), parts_in(path, data)
    if not before or not before.items() < after.items():
        return Undone(file, "put back")
    removed = {key: value for key, value in after.items() if key not in before}
    return Undone(file, "lines removed", _lines(removed))


def _lines(parts: Parts) -> list[str]:
    """Return some parts as YAML: the log's entries, and then any other keys."""
    entries: dict[KeyPath, dict[str | int, object]] = {}
    others: list[str] = []
    keys = (key for verb in every_log_verb() for key in (verb.field.key, *verb.detail_keys))
    spelling: dict[str | int, str] = {match_key(key): key for key in keys}  # of a part's folded key
    for path, value in parts.items():
        if len(path) > 2:
            entries.setdefault(path[:2], {})[spelling.get(path[2], path[2])] = value
        else:
            others += to_yaml({path[0]: value}).splitlines()
    lines = to_yaml(list(entries.values())).splitlines() if entries else []
    return [re.sub(r": '(-?\d+)'$", r": \1", line) for line in lines] + others
