"""The party, divided among the tables that they sit at."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hatrack.core.text import UniqueAnchors, file_stem, match_key
from hatrack.model.campaign import LoadedCharacter
from hatrack.model.characters import CharacterSheet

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
