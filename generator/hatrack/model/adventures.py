"""An adventure as it is typed, and what a game must say about one. All of it is the GM's alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Generic, TypeVar

from pydantic import BeforeValidator, Field

from hatrack.core import limits
from hatrack.core.diagnostics import Problem
from hatrack.core.fields import (
    FORMAT,
    WHOLE,
    Format,
    LongText,
    Many,
    Model,
    Name,
    Text,
    between,
    field_error,
)
from hatrack.core.text import match_key
from hatrack.model.characters import Opponent
from hatrack.model.pregen import FileData

Ruleset = TypeVar("Ruleset")
Sheet = TypeVar("Sheet")
Foe = TypeVar("Foe", bound=Opponent)

_MOST_SCENES = 200
_MOST_SUITS = 100

Positive = Annotated[int, between(1, limits.NUMBER), WHOLE]


def _split_at_commas(value: object) -> object:
    if isinstance(value, str):
        return [name for name in value.split(",") if name.strip()]
    return value


def _by_name(value: object) -> object:
    if not isinstance(value, dict):
        raise field_error("type", "`ways` takes `NAME: what to do` lines, with no dash before them")
    return {name: way or "" for name, way in value.items()}


def _titled(value: object) -> object:
    return {"title": value} if isinstance(value, str) else value


@dataclass(frozen=True)
class Challenge:
    """What a scene's obstacle is rolled against."""

    label: str  # "Difficulty 8"
    number: int
    opposed: bool  # the other side rolls too, or resists


class Scene(Model):
    """One scene. Every key may be left out. Each game adds the keys for its own numbers."""

    title: Name = ""
    text: LongText = Field(default="", description="What is going on.")
    obstacle: Text = Field(default="", description="What the party must do.")
    foe: Name = Field(default="", description="One of this file's foes, or of foes.yaml's.")
    bonus: Annotated[int, between(1, limits.EFFECT), WHOLE] | None = Field(
        default=None, description="What to add to the roll, to print second odds with."
    )
    notes: Text = Field(default="", description="Any rule of its own for the roll.")
    suits: Annotated[Many[Name], BeforeValidator(_split_at_commas)] = Field(
        default=(),
        max_length=_MOST_SUITS,
        description="What the party has that fits.",
    )
    ways: Annotated[dict[Name, Text], BeforeValidator(_by_name)] = Field(
        default={},
        max_length=_MOST_SUITS,
        description="What each could do. `Fez (Nell)` is hers alone.",
    )
    success: Text = ""
    failure: Text = Field(default="", description="How the story moves on all the same.")
    then: Text = Field(default="", description="What follows either way, such as a clue.")
    temptation: Text = Field(default="", description="What tempts a player to go too far.")
    hooks: Many[Text] = Field(default=(), description="How characters' own stories tie in.")

    @property
    def suited(self) -> dict[str, str]:
        """Each name under `suits` or `ways`, once, with its way if it has one."""
        by_key = {match_key(name): name for name in self.ways}
        suited: dict[str, str] = {}
        for key, name in ((match_key(name), name) for name in self.suits):
            # Ways such as `Fez (Nell)`, which are for one of those who have it, stand for it.
            own = [typed for k, typed in by_key.items() if k == key or k.startswith(f"{key}(")]
            suited |= {typed: self.ways[typed] for typed in own} or {name: ""}
        return suited | self.ways

    def challenge(self, foe: Opponent | None) -> Challenge | None:
        """Return what is rolled against, given its foe if it names one that exists."""
        raise NotImplementedError

    def problems(self, foe: Opponent | None) -> Iterable[Problem]:
        """Return what is wrong with its numbers, given its foe likewise."""
        return ()


GameScene = TypeVar("GameScene", bound=Scene, covariant=True)


class Adventure(Model, Generic[GameScene, Foe]):
    """One file in adventures/."""

    format: Format = Field(default=FORMAT, description="The version of this file format.")
    title: Name
    plot: Name = Field(default="", description="The bundled plot that it was made from.")
    table: Name = Field(default="", description="The table that it is for. Left out: everyone.")
    played: bool = Field(default=False, description="True keeps its PDF, but leaves the packet.")
    opening: LongText = Field(default="", description="To read aloud.")
    truth: LongText = Field(default="", description="What is really going on.")
    weakness: Text = Field(default="", description="That of the last foe that the scenes name.")
    scenes: Many[Annotated[GameScene, BeforeValidator(_titled)]] = Field(
        min_length=1, max_length=_MOST_SCENES
    )
    foes: Many[Foe] = Field(default=(), max_length=_MOST_SCENES, description="As in foes.yaml.")
    endings: Many[Text] = ()
    notes: LongText = Field(default="", description="Anything else that the GM should have.")

    def foe_named(self, name: str, others: Iterable[Foe]) -> Foe | None:
        """Return its own foe of this name or, failing that, one of the campaign's."""
        key = match_key(name)
        return next((foe for foe in (*self.foes, *others) if match_key(foe.name) == key), None)

    def is_for(self, table: str) -> bool:
        """Return whether the characters at a table play it."""
        return not self.table or match_key(self.table) == match_key(table)


@dataclass(frozen=True)
class LoadedAdventure:
    """An adventure's file, and what is typed in it."""

    stem: str
    file: str  # as diagnostics name it
    adventure: "Adventure[Scene, Opponent]"  # quoted, or pydantic would build a model for it


@dataclass(frozen=True, eq=False)
class Aptitude:
    """One character's Hat or trait, as something that a scene can suit."""

    owner: str
    name: str
    keys: frozenset[str]  # the match keys of its name, and of its catalogue entry's names
    id: str  # of the bundled entry that it is, if any
    own_words: str  # what the campaign says that it does, where no bundled entry does
    strength: int  # its Rank, or its total Modifier
    rating: str  # that number, as it prints
    chance: Callable[[int, bool, int], Fraction]  # given `number`, `opposed` and a bonus

    @property
    def own_name(self) -> str:
        """The name that tells it from the same Hat or trait of someone else's."""
        return f"{self.name} ({self.owner})"

    def answers_to(self, name: str) -> bool:
        """Return whether a name under `suits` or `ways` means it: `Fez`, or `Fez (Nell)`."""
        owners = (self.owner, *self.owner.split())
        own = (f"{key}({match_key(owner)})" for key in self.keys for owner in owners)
        return match_key(name) in self.keys or match_key(name) in own


@dataclass(frozen=True)
class AdventureRules(Generic[Ruleset, Sheet, Foe]):
    """What one game makes of adventures."""

    model: type[Adventure[Scene, Foe]]
    noun: str  # what `suits` names: "Hat"
    odds_note: str  # what the printed odds count, and what they leave out

    aptitudes: Callable[[Ruleset, Sheet], list[Aptitude]]
    foe_numbers: Callable[[Foe], str]

    # The rest are for making new adventures.
    hooks: Callable[[Sheet], Sequence[str]]
    # The key that holds a scene's number, given whether it is opposed.
    number_key: Callable[[bool], str]
    # A foe's numbers, from its traits with the number that each must have, and whether it is the
    # villain.
    foe_data: Callable[[Mapping[str, int], bool], FileData]
