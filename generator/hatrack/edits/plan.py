"""A change to a campaign's files that can be shown first, and applied later."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal

from hatrack.core.diagnostics import InputError, Location, has_errors
from hatrack.core.text import shortened
from hatrack.files.campaign import load_campaign
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import (
    YAML_SUFFIXES,
    children,
    confine,
    decode,
    display_path,
    read_bytes,
)
from hatrack.files.transaction import Changes, digest
from hatrack.model.campaign import Campaign

_BEFORE, _WIDTH = 30, 80  # of the part of a changed line that is shown


@dataclass(frozen=True)
class ChangedLines:
    """Some lines of a file, and those that take their place. Either may be none."""

    number: int  # of the first, in the file as it is
    old: Sequence[str]
    new: Sequence[str]


@dataclass(frozen=True)
class FileEdit:
    """What happens to one file."""

    file: str  # as messages name it
    action: Literal["add", "change", "remove"]
    lines: Sequence[ChangedLines] = ()  # of a file that changes

    def renamed_lines(self, name: str) -> list[tuple[int, str]]:
        """Return the number and the changed part of each line to show for a new name."""
        return [
            (number, _around_change(old, new))
            for lines in self.lines
            for number, (old, new) in enumerate(
                zip(lines.old, lines.new, strict=False), lines.number
            )
            # An adventure has dozens of lines such as `Fez (Nell): 1`.
            if not new.startswith("digest:") and f"({name}):" not in new
        ]


@dataclass(frozen=True)
class EditPlan:
    """What a use case would do. With no `edits`, there is nothing to do."""

    summary: Sequence[str]  # what it does, in sentences
    edits: Sequence[FileEdit]
    files: Changes
    based_on: str  # the campaign's `state` when it was worked out
    remarks: Sequence[str] = ()  # what it leaves to the GM
    seed: int | None = None  # given this, the use case makes the same plan again


def plan_of(
    root: Path,
    files: Changes,
    summary: Sequence[str],
    remarks: Sequence[str] = (),
    seed: int | None = None,
) -> EditPlan:
    """Return the plan that writes these files, less those that would stay as they are."""
    old = {path: bytes_in(root, path) if path.exists() else None for path in files}
    files = {path: data for path, data in files.items() if data != old[path]}
    edits = [_edit(display_path(path), old[path], new) for path, new in files.items()]
    return EditPlan(summary, edits, files, state(root, files), remarks, seed)


def state(root: Path, others: Iterable[Path]) -> str:
    """Return a digest of a campaign's YAML files, and of some others that may not exist."""
    paths = sorted({*yaml_files(root), *others})
    digests = [(path.name, digest(path.read_bytes() if path.is_file() else None)) for path in paths]
    return str(digest(ascii(digests).encode()))


def yaml_files(root: Path) -> list[Path]:
    """Return the YAML files at a campaign's top, and its characters and adventures."""
    folder = CampaignFolder(root)
    return [*children(root, YAML_SUFFIXES), *folder.characters(), *folder.adventures()]


def bytes_in(root: Path, path: Path) -> bytes:
    """Return the bytes of one of a campaign's own files."""
    confine(path, root, Location(display_path(path)))
    return read_bytes(path, display_path(path))


def loaded_with(root: Path, replaced: Mapping[Path, bytes]) -> Campaign:
    """Return the campaign as it would be with these files changed, or raise its errors."""
    campaign, diagnostics = load_campaign(root, replaced)
    if has_errors(diagnostics):
        raise InputError(*(each for each in diagnostics if each.severity == "error"))
    return campaign


def _edit(file: str, old: bytes | None, new: bytes | None) -> FileEdit:
    if old is None or new is None:
        return FileEdit(file, "add" if old is None else "remove")
    was, now = (decode(data, file).splitlines() for data in (old, new))
    changes = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
    lines = [
        ChangedLines(start + 1, was[start:end], now[new_start:new_end])
        for tag, start, end, new_start, new_end in changes
        if tag != "equal"
    ]
    return FileEdit(file, "change", lines)


def _around_change(old: str, new: str) -> str:
    alike = next((at for at, letter in enumerate(new) if letter != old[at : at + 1]), len(new))
    start = new.rfind(" ", 0, max(0, alike - _BEFORE)) + 1
    return "…" * bool(new[:start].strip()) + shortened(new[start:].strip(), _WIDTH)
