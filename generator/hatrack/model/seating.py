"""The party, divided among the tables that they sit at, and the sessions that they shared."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hatrack.core.text import UniqueAnchors, file_stem, match_key
from hatrack.model.campaign import LoadedCharacter
from hatrack.model.characters import CharacterSheet
from hatrack.model.sessions import Session, is_made_up

_LONGEST_LABEL = 2  # a name this short, such as "2" or "B", needs the word "Table" before it


@dataclass(frozen=True)
class Table:
    """The characters who play together."""

    name: str  # as typed, and empty for those who name no table
    title: str  # as printed, and empty if nobody names one
    stem: str  # a safe name for its files
    characters: tuple[LoadedCharacter, ...]

    @property
    def sheets(self) -> tuple[CharacterSheet, ...]:
        """The characters' sheets, which hold nothing private."""
        return tuple(loaded.sheet for loaded in self.characters)


def tables_of(party: Sequence[LoadedCharacter]) -> list[Table]:
    """Return the tables in order, with 2 before 10. There is always at least one."""
    groups: dict[str, list[LoadedCharacter]] = {}
    for loaded in party:
        groups.setdefault(match_key(loaded.character.table), []).append(loaded)
    if not any(groups):
        return [Table("", "", "", tuple(party))]
    tables, unique = [], UniqueAnchors()
    for key in sorted(groups, key=_order):
        name = groups[key][0].character.table
        stem = unique(file_stem(name) if name else "no-table")
        tables.append(Table(name, table_title(name) or "No table yet", stem, tuple(groups[key])))
    return tables


def _order(key: str) -> tuple[bool, str, str]:
    return not key, re.sub(r"\d+", lambda digits: digits[0].zfill(12), key), key


def table_title(name: str) -> str:
    """Return a table's name as it is printed: "Table 2", but "The Snug"."""
    return f"Table {name}" if name.isdigit() or 0 < len(name) <= _LONGEST_LABEL else name


def party_sessions(party: Sequence[LoadedCharacter]) -> dict[Path, tuple[Session, ...]]:
    """Return each one's sessions, bar those of a veteran who brought a log of their own."""
    logs = {c.path: sessions for c in party if (sessions := c.character.sessions)}
    logs = {path: log for path, log in logs.items() if not is_made_up(log)} or logs
    played = Counter(title for log in logs.values() for title in {match_key(s.title) for s in log})
    shared = {
        path: log for path, log in logs.items() if any(played[match_key(s.title)] > 1 for s in log)
    }
    return shared or logs


def at_last_session(party: Sequence[LoadedCharacter]) -> list[LoadedCharacter]:
    """Return those who played the latest session, if there has been one."""
    if not (last := {path: log[-1] for path, log in party_sessions(party).items()}):
        return []
    # Someone who has changed tables may bring a session of the same number.
    counts = Counter(last.values())
    latest = max(counts, key=lambda session: (session.number, counts[session]))
    return [
        c for c in party if c.path in last and last[c.path].is_called(latest.title, latest.date)
    ]


def moved_since(session: Session, others: Iterable[Table]) -> Iterator[LoadedCharacter]:
    """Yield those at other tables who played a session, unless that table had one just like it."""
    for table in others:
        played = [c for c in table.characters if session in c.character.sessions]
        if 2 * len(played) <= len(table.characters):
            yield from played
