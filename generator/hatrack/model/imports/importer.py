"""The part of the game boundary that `hatrack import` uses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from hatrack.core.diagnostics import Problem
from hatrack.core.fields import Model
from hatrack.model.imports.changes import Change
from hatrack.model.imports.form import Form
from hatrack.model.imports.submission import Submission
from hatrack.model.pregen import FileData

Character = TypeVar("Character")
Ruleset = TypeVar("Ruleset")
Sheet = TypeVar("Sheet")
Tallies = Mapping[str, int]

# The keys of every game's characters that a player may send.
SHARED_PLAYER_KEYS = frozenset({"format", "game", "id", "name", "player", "concept", "notes"})


@dataclass(frozen=True)
class Importer(Generic[Character, Ruleset, Sheet]):
    """How one game reads links and forms. Any of its functions may raise a SourceError."""

    # The name of a field that only its blank form has, and of one that only a character's has.
    blank_field: str
    sheet_field: str
    entry_model: type[Model]  # of a log entry
    # The keys that a link or a file may hold, by the key that they stand under ("" at the top).
    player_keys: Mapping[str, frozenset[str]]
    # The character on a blank form, as their file should read, and remarks for the GM.
    read_blank: Callable[[Form, Ruleset], tuple[FileData, list[str]]]
    # What to record in a character's form, so that `read_sheet` can tell what the player changed.
    snapshot: Callable[[Character, Sheet], Tallies]
    # The snapshot that a form without one would have had, or None if it doesn't fit the character.
    infer_snapshot: Callable[[Form, Character, Ruleset], Tallies | None]
    read_sheet: Callable[[Form, Tallies, Character, Sheet], Submission]
    read_report: Callable[[Sequence[Change], Character, Sheet], Submission]
    # The rules for a new character that a GM's own files are not held to.
    check_newcomer: Callable[[Character, Ruleset], list[Problem]] = lambda character, ruleset: []
    # What the GM should look over in a new character.
    describe_newcomer: Callable[[Sheet], list[str]] = lambda sheet: []
