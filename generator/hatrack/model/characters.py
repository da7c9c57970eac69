"""What the shared pages need of any game's characters and foes. None of it is a rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Protocol, Self

from pydantic import Field

from hatrack.core.diagnostics import Problem
from hatrack.core.fields import FORMAT, Fallback, Format, LongText, Many, Model, Name, Text
from hatrack.model.sessions import Session, SharedLogEntry, sessions_in


class Person(Model):
    """The keys that characters and foes share."""

    name: Name
    concept: Text = Field(default="", description="Who this is, in a line.")
    secret: Text = Field(default="", description="Printed on the GM's sheet and nowhere else.")


class Opponent(Person):
    """The keys that every game's foes have. Foes are for the GM alone."""

    motivation: Text = Field(default="", description="What they want.")
    notes: LongText = Field(default="", description="Printed on the GM's sheet.")
    retired: bool = Field(default=False, description="True leaves them off the GM's sheet.")


class PlayerCharacter(Person):
    """The keys that every game's characters have."""

    fallbacks: ClassVar[dict[str, Fallback]] = {
        "name": Fallback("…"),
        **dict.fromkeys(("format", "game", "retired"), Fallback(None)),
    }

    names_something: ClassVar[tuple[str, ...]] = ("portrait",)

    format: Format = Field(default=FORMAT, description="The version of this file format.")
    player: Name = Field(default="", description="Who plays them. Never on the site.")
    portrait: Text = Field(default="", description="A picture's file name, from this file.")
    notes: LongText = Field(default="", description="Printed on the sheet. Never on the site.")
    retired: bool = Field(default=False, description="True keeps a sheet, but leaves the party.")
    table: Name = Field(default="", description="The table that they sit at, if there are several.")
    id: Name = Field(default="", description="Tells `import` who this is, by any name.")
    imported: Many[Name] = Field(default=(), description="The ids that `import` has dealt with.")

    @property
    def imported_ids(self) -> tuple[str, ...]:
        """Each id in `imported`, whose lines hold several."""
        return tuple(word for line in self.imported for word in line.split())

    @property
    def entries(self) -> Sequence[SharedLogEntry]:
        """Their log, for code that every game shares."""
        return ()

    @property
    def sessions(self) -> tuple[Session, ...]:
        """The game sessions in their log."""
        return sessions_in(self.entries)


@dataclass(frozen=True)
class Profile:
    """The typed words that anyone may read. It has no `secret`, `notes`, `player` or log.

    A sheet holds this and not the typed character, so no template can leak those through it.
    """

    name: str
    concept: str
    portrait: str  # an asset name
    retired: bool
    table: str
    id: str
    imported_ids: tuple[str, ...]

    @classmethod
    def of(cls, character: PlayerCharacter) -> Self:
        """Return a copy of just the fields that this class declares."""
        return cls(**{field.name: getattr(character, field.name) for field in fields(cls)})


class CharacterSheet(Protocol):
    """What every game's sheet has. All of a sheet is public."""

    @property
    def character(self) -> Profile:
        """Who it is."""

    @property
    def waived(self) -> tuple[str, ...]:
        """The codes of the errors that the GM has waived."""


def waive(problems: Iterable[Problem], allow: Sequence[str]) -> tuple[list[Problem], list[str]]:
    """Return the problems that stand, and the codes of the errors that the GM has waived."""
    problems = list(problems)
    errors = {problem.code for problem in problems if problem.severity == "error"}
    waived = [code for code in dict.fromkeys(allow) if code in errors]
    return [problem for problem in problems if problem.code not in allow], waived
