"""New entries for characters' logs, checked by the rules before any file changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hatrack.core.campaign import Campaign, LoadedCharacter
from hatrack.core.diagnostics import (
    CommandError,
    Diagnostic,
    InputError,
    KeyPath,
    Location,
    UsageError,
    has_errors,
)
from hatrack.core.text import did_you_mean, match_key, quoted
from hatrack.files.reading import decode, display_path, read_bytes
from hatrack.files.yaml.log_append import append_to_log
from hatrack.files.yaml.reader import read_yaml
from hatrack.games import not_for

Entries = Sequence[Mapping[str, object]]

_FOR_A_PARTY = ("session", "date", "award", "note")


@dataclass(frozen=True)
class Logged:
    """What followed from one character's new entries."""

    name: str
    changes: list[str]


class LogEdit:
    """The new bytes of some characters' files, each with entries added to its log."""

    def __init__(
        self, campaign: Campaign, diagnostics: Sequence[Diagnostic], entries: Mapping[Path, Entries]
    ) -> None:
        self._campaign = campaign
        self._known = {(each.location.file, each.message) for each in diagnostics}
        self._edited = [loaded for loaded in campaign.characters if loaded.path in entries]
        self._old = {loaded.file: read_bytes(loaded.path, loaded.file) for loaded in self._edited}
        self.files = {
            loaded.path: append_to_log(self._old[loaded.file], loaded.file, entries[loaded.path])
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
        describe = after.game.views().describe_changes
        assert describe
        sheets = {loaded.file: loaded.sheet for loaded in after.characters}
        return [Logged(c.character.name, describe(c.sheet, sheets[c.file])) for c in self._edited]

    def _in_entries(self, error: Diagnostic) -> Diagnostic:
        """Return a new entry's fault at the end of the old file, since it is on no line yet."""
        file = error.location.file
        if file not in self._old or (file, error.message) in self._known:
            return error
        last = len(decode(self._old[file], file).splitlines())
        old_log = read_yaml(self._old[file], file).get("log") or []
        path: KeyPath = ("entries",)
        match error.path:
            case ("log", int(index), *keys):
                path = (
                    "entries",
                    index - (len(old_log) if isinstance(old_log, list) else 1),
                    *keys,
                )
        return replace(error, location=Location(file, min(error.location.line, last), 1, path))


def recipients(
    campaign: Campaign, diagnostics: Sequence[Diagnostic], entries: Entries, absent: Sequence[str]
) -> Sequence[LoadedCharacter]:
    """Return whose logs the entries go into: the one character, or the party less the absent."""
    if campaign.game.views().describe_changes is None:
        raise not_for(campaign.game, "`log`", lambda game: game.views().describe_changes)
    if not campaign.single and any(key not in _FOR_A_PARTY for entry in entries for key in entry):
        raise UsageError("A party takes --session and --award; for more, name one's file.")
    if campaign.single and absent:
        raise UsageError("--except is for a whole party; give the campaign's folder.")
    # An award may be just what fixes a file, but one that can't be read can't be added to.
    if not all(any(_names_file(typed, file) for typed in absent) for file in campaign.unread):
        raise InputError(*diagnostics)
    return campaign.characters if campaign.single else _present(campaign, absent)


def _present(campaign: Campaign, absent: Sequence[str]) -> list[LoadedCharacter]:
    left = list(campaign.party)
    for typed in absent:
        if any(_names_file(typed, path) for path in campaign.unread):
            continue
        named = [
            m
            for m in campaign.characters
            if match_key(typed) == match_key(m.character.name) or _names_file(typed, m.path)
        ] or [m for m in campaign.party if match_key(typed) in map(match_key, _nicknames(m))]
        if len(named) != 1:
            fix = did_you_mean(typed, (m.character.name for m in named or campaign.party))
            many = "more than one character" if named else "nobody in the party"
            raise CommandError(f"--except {quoted(typed)} names {many}; {fix}")
        left = [loaded for loaded in left if loaded is not named[0]]
    if not left:
        raise CommandError("there is nobody in the party to log for")
    return left


def _names_file(typed: str, path: Path) -> bool:
    return match_key(Path(typed).name) in (match_key(path.stem), match_key(path.name))


def _nicknames(loaded: LoadedCharacter) -> tuple[str, ...]:
    return loaded.character.player, *loaded.character.name.split()
