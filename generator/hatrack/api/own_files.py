"""A campaign's files as text. None of this needs the campaign to be free of errors.

A file's name is its path in the campaign, with forward slashes. It is only ever looked for among
`own_files`, so no name can lead anywhere else.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.result import use_case
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.files.transaction import digest, transaction

if TYPE_CHECKING:
    from hatrack.edits.file_text import FileText


def own_files(root: Path) -> dict[str, Path]:
    """Return the files that can be edited, by name."""
    from hatrack.edits.own_files import own_files

    return own_files(root)


def name_in(root: Path, file: str) -> str:
    """Return the name of the file that a diagnostic is about."""
    from hatrack.edits.own_files import name_in

    return name_in(root, file)


def addable_files(root: Path) -> list[str]:
    """Return the names of the files that a campaign may have one of, and has not."""
    from hatrack.edits.added_files import missing_top_files

    return missing_top_files(root)


@use_case
def read_file(root: Path, name: str) -> tuple[FileText | None, list[Diagnostic]]:
    """Return a file's text, or None if the campaign has no such file."""
    from hatrack.edits.file_text import text_of
    from hatrack.edits.plan import bytes_in

    path = own_files(root).get(name)
    return text_of(bytes_in(root, path)) if path else None, []


@use_case
def save_file(root: Path, name: str, text: str, version: str) -> tuple[bool, list[Diagnostic]]:
    """Write a file's text, errors and all, unless it has changed since that version was read.

    Return whether that made any difference.
    """
    from hatrack.edits.file_text import bytes_of
    from hatrack.edits.log_history import history_after
    from hatrack.edits.plan import bytes_in

    with transaction(root) as write:
        if (path := own_files(root).get(name)) is None:
            raise CommandError("the campaign has no such file now; it may have been moved")
        if digest(old := bytes_in(root, path)) != version:
            raise CommandError("this file has changed on the disk since you opened it")
        if (new := bytes_of(text, old)) != old:
            write({path: new, **history_after(root, {path: new})})
    return new != old, []


@use_case
def add_file(root: Path, kind: str, title: str = "") -> tuple[str, list[Diagnostic]]:
    """Write a new file of a kind that `edits/added_files.py` knows, and return its name."""
    from hatrack.edits.added_files import added_file
    from hatrack.edits.log_history import history_after

    with transaction(root) as write:
        path, data = added_file(root, kind, title)
        write({path: data, **history_after(root, {path: data})})
    return path.relative_to(root).as_posix(), []
