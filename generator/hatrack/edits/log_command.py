"""What one `hatrack log` asks for: which entries go into whose logs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from hatrack.core.diagnostics import CommandError, Diagnostic, InputError, Location, UsageError
from hatrack.core.text import listed, match_key, quoted
from hatrack.edits.character_names import character_named, names_file
from hatrack.edits.log import LogEdit, Logged
from hatrack.edits.log_history import history_after
from hatrack.edits.log_options import Entry, entries_from
from hatrack.files.campaign import load_campaign
from hatrack.files.reading import campaign_root
from hatrack.files.transaction import Changes
from hatrack.games import not_for
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.game import EntryData
from hatrack.model.log_verbs import Option, Verb, flag
from hatrack.model.seating import at_last_session, party_sessions
from hatrack.model.sessions import Session


@dataclass
class LogCommand:
    """One command's options, for one character's file or for a campaign's folder."""

    path: Path
    options: Sequence[Option]
    absent: Sequence[str] = ()
    further: Mapping[Path, Sequence[Entry]] = field(default_factory=dict)  # for some alone
    warnings: list[Diagnostic] = field(default_factory=list)

    def changes(self, along_with: Changes | None = None) -> tuple[Changes, list[Logged]]:
        """Return the files to write, history included, and what follows for each character."""
        files = dict(along_with or {})
        logged: list[Logged] = []
        edits = self._edits()
        for target, edit in edits.items():
            after, diagnostics = load_campaign(target, edit.files)
            self.warnings += edit.judge(diagnostics)
            files |= edit.files
            logged += edit.outcomes(after)
        history = history_after(campaign_root(self.path), files, linked=len(edits) > 1)
        return files | history, logged

    def _edits(self) -> dict[Path, LogEdit]:
        """Return the edits, each by the path that is to be loaded again to check it."""
        campaign, diagnostics = load_campaign(self.path)
        entries, recap = self._entries(campaign)
        # An award may be just what fixes a file, but one that can't be read can't be added to.
        if not all(any(names_file(name, file) for name in self.absent) for file in campaign.unread):
            raise InputError(*diagnostics)
        characters = campaign.characters if campaign.single else self._present(campaign)
        if recap:
            characters = _to_be_recapped(characters)
        own: dict[Path, Sequence[EntryData]] = {}
        others: dict[Path, list[EntryData]] = {}
        for loaded in characters:
            numbered = [*self._numbered(entries, loaded), *self.further.get(loaded.path, ())]
            full = campaign.game.full_entries(loaded.character, campaign.ruleset, numbered)
            own[loaded.path] = full.own
            for name, entry in full.for_others:
                others.setdefault(self._receivers[name], []).append(entry)
        edits = {self.path: LogEdit(campaign, diagnostics, own, recap)}
        return edits | {
            path: LogEdit(*load_campaign(path), {path: added}) for path, added in others.items()
        }

    def _entries(self, campaign: Campaign) -> tuple[list[Entry], str]:
        game = campaign.game
        verbs, keys = game.log_verbs, [key for key, _ in self.options]
        if foreign := [key for key in keys if key not in _keys_of(verbs.values())]:
            first = foreign[0]
            raise not_for(game, flag(first), lambda g: first in _keys_of(g.log_verbs.values()))
        entries, recap = entries_from(self.options, verbs)
        shared = {key: verb for key, verb in verbs.items() if verb.for_party}
        if not campaign.single and not _keys_of(shared.values()).issuperset(keys):
            flags = listed(map(flag, dict.fromkeys(["session", "recap", *shared])))
            raise UsageError(f"A party takes {flags}; for more, name one character.")
        if campaign.single and self.absent:
            raise UsageError("--except is for a whole party; give the campaign's folder.")
        self._receivers: dict[str, Path] = {}
        for entry in entries:
            fields = next(verb for key, verb in verbs.items() if key in entry).fields
            for key in entry.keys() & {each.key for each in fields if each.kind == "character"}:
                receiver = character_named(self._whole, str(entry[key]))
                if receiver.path.samefile(self.path):
                    fix = f"name another character with {flag(key)}"
                    raise CommandError(f"that is theirs already; {fix}")
                entry[key] = receiver.character.name
                self._receivers[receiver.character.name] = receiver.path
        return entries, recap

    @cached_property
    def _whole(self) -> Campaign:
        return load_campaign(campaign_root(self.path))[0]

    def _present(self, campaign: Campaign) -> list[LoadedCharacter]:
        self._whole = campaign
        readable = (
            n for n in self.absent if not any(names_file(n, file) for file in campaign.unread)
        )
        away = {character_named(campaign, name).path for name in readable}
        if not (present := [loaded for loaded in campaign.party if loaded.path not in away]):
            raise CommandError("there is nobody in the party to log for")
        return present

    def _numbered(self, entries: Sequence[Entry], loaded: LoadedCharacter) -> Iterator[Entry]:
        """Yield the entries, with the party's number on a session where their own would differ."""
        if not any("session" in entry for entry in entries):
            yield from entries  # with no need to read the rest of the party
            return
        logged, new = loaded.character.sessions, 0
        own = logged[-1].number if logged else 0
        # Sessions that the party never played don't push the party's numbers up.
        least = own + 1 if logged in self._party_logs.values() or loaded.character.retired else 1
        for entry in entries:
            if "session" in entry:
                title, date = str(entry["session"]), str(entry.get("date", ""))
                repeated = any(session.is_called(title, date) for session in logged)
                if repeated:
                    message = (
                        f"{loaded.character.name} already had a session called {quoted(title)}; "
                        "if it is now logged twice, run this again with just --undo"
                    )
                    self.warnings.append(Location(loaded.file).warning("session-twice", message))
                new += 1
                same = (
                    [] if repeated else [s.number for s in self._latest if s.is_called(title, date)]
                )
                same = same or self._at_other_tables(loaded, date)
                number = max(least, max(same, default=self._last_number + new))
                entry = entry if number == own + 1 else {**entry, "number": number}
                own, least = number, number + 1
            yield entry

    def _at_other_tables(self, loaded: LoadedCharacter, date: str) -> list[int]:
        """Return the numbers of the sessions that other tables played on the same club night."""
        table, logs = match_key(loaded.character.table), self._party_logs
        others = (c.path for c in self._whole.party if match_key(c.character.table) != table)
        latest = (logs[path][-1] for path in others if path in logs)
        return [each.number for each in latest if date and match_key(each.date) == match_key(date)]

    @cached_property
    def _party_logs(self) -> dict[Path, tuple[Session, ...]]:
        return party_sessions(self._whole.party)

    @cached_property
    def _latest(self) -> list[Session]:
        return [log[-1] for log in self._party_logs.values()]

    @cached_property
    def _last_number(self) -> int:
        return max((session.number for session in self._latest), default=0)


def _keys_of(verbs: Iterable[Verb]) -> set[str]:
    return {"note", *(key for verb in verbs for key in (verb.field.key, *verb.detail_keys))}


def _to_be_recapped(characters: Sequence[LoadedCharacter]) -> list[LoadedCharacter]:
    """Return those who played the latest session, which is the one that a recap is for."""
    if not (there := at_last_session(characters)):
        raise CommandError("there is no session to add the recap to; start one with --session")
    if written := [c for c in there if c.character.sessions[-1].recap]:
        title, files = written[0].character.sessions[-1].title, listed(c.file for c in written)
        raise CommandError(f"{quoted(title)} already has a recap; change it in {files}")
    return there
