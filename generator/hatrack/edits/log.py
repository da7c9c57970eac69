"""New entries for characters' logs, checked by the rules before any file changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hatrack.core.diagnostics import (
    Diagnostic,
    InputError,
    KeyPath,
    Location,
    has_errors,
)
from hatrack.core.text import match_key
from hatrack.files.reading import decode, display_path, read_bytes
from hatrack.files.yaml.log_edit import add_to_entry, append_to_log, log_of
from hatrack.model.campaign import Campaign
from hatrack.model.characters import CharacterSheet
from hatrack.model.game import AnyGame

Entries = Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class Logged:
    """One character's new entries, and their sheet before and after, for the game's views."""

    game: AnyGame
    file: str
    entries: Entries
    before: CharacterSheet
    after: CharacterSheet


class LogEdit:
    """The new bytes of some characters' files, each with entries added to its log."""

    def __init__(
        self,
        campaign: Campaign,
        diagnostics: Sequence[Diagnostic],
        entries: Mapping[Path, Entries],
        recap: str = "",
    ) -> None:
        """A `recap` goes into each character's last session."""
        self._campaign, self._entries = campaign, entries
        self._known = {(each.location.file, each.message) for each in diagnostics}
        self._edited = [loaded for loaded in campaign.characters if loaded.path in entries]
        self._old = {loaded.file: read_bytes(loaded.path, loaded.file) for loaded in self._edited}
        self.files = {
            loaded.path: _edited(self._old[loaded.file], loaded.file, entries[loaded.path], recap)
            for loaded in self._edited
        }

    def judge(self, diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
        """Return the edited files' warnings, or raise the errors that forbid the edit."""
        campaign = self._campaign
        others = {*map(display_path, campaign.unread), *(c.file for c in campaign.characters)}
        relevant = [
            each
            for each in diagnostics
            if each.location.file in self._old
            or (each.severity == "error" and each.location.file not in others)
        ]
        if has_errors(relevant):
            raise InputError(*(self._in_entries(e) for e in relevant if e.severity == "error"))
        return relevant

    def outcomes(self, after: Campaign) -> list[Logged]:
        """Return what changed for each character, given the campaign with the edit made."""
        sheets = {c.file: c.sheet for c in after.characters}
        return [
            Logged(after.game, c.file, self._entries[c.path], c.sheet, sheets[c.file])
            for c in self._edited
        ]

    def _in_entries(self, error: Diagnostic) -> Diagnostic:
        """Return a new entry's fault at the end of the old file, since it is on no line yet."""
        file = error.location.file
        if file not in self._old or (file, error.message) in self._known:
            return error
        last = len(decode(self._old[file], file).splitlines())
        old_log = log_of(self._old[file], file)
        path: KeyPath = ("entries",)
        match error.path:
            case ("log", int(index), *keys):
                path = (
                    "entries",
                    index - len(old_log),
                    *keys,
                )
        return replace(error, location=Location(file, min(error.location.line, last), 1, path))


def _edited(data: bytes, file: str, entries: Entries, recap: str) -> bytes:
    if recap:
        log = enumerate(log_of(data, file))
        last = max(index for index, entry in log if "session" in map(match_key, entry))
        data = add_to_entry(data, file, last, "recap", recap)
    return append_to_log(data, file, entries) if entries else data
