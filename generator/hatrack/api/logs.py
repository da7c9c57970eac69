"""Adding to characters' logs, and taking that back."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.reading import find, load_or_raise
from hatrack.api.result import use_case
from hatrack.core.diagnostics import Diagnostic
from hatrack.files.reading import campaign_root
from hatrack.files.transaction import transaction

if TYPE_CHECKING:
    from hatrack.edits.log import Logged
    from hatrack.edits.log_history import Undone
    from hatrack.edits.session_record import SessionRecord
    from hatrack.model.campaign import Campaign
    from hatrack.model.log_verbs import Option


@use_case
def log(
    path: Path, options: Sequence[Option], absent: Sequence[str] = ()
) -> tuple[list[Logged], list[Diagnostic]]:
    """Add entries to one character's log, or to the party's, and return what followed.

    `path` may also be the name of a character in the current folder's campaign. `options` are log
    keys with their values, in order. If an entry is illegal for anyone, no file changes, and its
    fault has the path ("entries", INDEX, KEY).
    """
    from hatrack.edits.log_command import LogCommand

    command = LogCommand(find(path), options, absent)
    with transaction(campaign_root(command.path)) as write:
        files, logged = command.changes()
        write(files)
    return logged, command.warnings


@use_case
def record_session(folder: Path, record: SessionRecord) -> tuple[list[str], list[Diagnostic]]:
    """Log a table's session and awards, end its adventure, and return sentences that say so."""
    from hatrack.edits.session_record import record_session

    with transaction(root := campaign_root(folder)) as write:
        files, lines = record_session(load_or_raise(root)[0], record)
        write(files)
    return lines, []


def awarded_since_session(campaign: Campaign) -> dict[str, int]:
    """Return, by their stems, what any of the party have been awarded since their last session."""
    from hatrack.edits.session_record import awarded_since_session

    return awarded_since_session(campaign)


@use_case
def undo_log(path: Path) -> tuple[list[Undone], list[Diagnostic]]:
    """Take away what the last command logged, for the party or for one character, and return it."""
    from hatrack.edits.log_history import undo

    target = find(path)
    with transaction(root := campaign_root(target)) as write:
        files, undone = undo(root, target if target.is_file() else None)
        write(files)
    return undone, []


def with_entry_to_undo(campaign: Campaign) -> list[Path]:
    """Return the party's files for which `undo_log` would take away just the last entry."""
    from hatrack.edits.log_history import with_entry_to_undo

    return with_entry_to_undo(campaign.root, (each.path for each in campaign.party))


def breaking_save(folder: Path, problems: Sequence[Diagnostic]) -> str:
    """Return the file that `undo_log` would put back, if its change may have brought an error."""
    from hatrack.edits.log_history import breaking_save

    return breaking_save(folder, problems)
