"""An adventure as it is typed. All of it but the handouts and the leads is the GM's alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar, get_args

from pydantic import BeforeValidator, Field

from hatrack.core import limits
from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.fields import (
    FORMAT,
    WHOLE,
    Format,
    LongText,
    Many,
    Model,
    Name,
    Names,
    Text,
    between,
    field_error,
    keyword,
    short_for,
)
from hatrack.core.text import match_key
from hatrack.model.characters import Opponent

Foe = TypeVar("Foe", bound=Opponent)
Outcome = Literal["won", "lost"]
Length = Literal["short", "full"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
LENGTHS: tuple[Length, ...] = get_args(Length)
EVERYONE = "everyone"  # in `costs`, in place of a character's name

_MOST_SCENES = 200
MOST_ITEMS = 100

Positive = Annotated[int, between(1, limits.NUMBER), WHOLE]
_Effect = Annotated[int, between(1, limits.EFFECT), WHOLE]
_Modifier = Annotated[int, between(-limits.EFFECT, limits.EFFECT), WHOLE]


def _by_name(value: object) -> object:
    if not isinstance(value, dict):
        raise field_error("type", "`ways` takes `NAME: what to do` lines, with no dash before them")
    return {name: way or "" for name, way in value.items()}


class Event(Model):
    """Something that happens or is gained, and what it changes. A bare text is its `text`."""

    name: Name = Field(default="", description="What the party calls it, if they carry it.")
    text: Text = ""
    easier: Name = Field(default="", description="The title of a scene or roll that it eases.")
    harder: Name = Field(default="", description="The title of one that it makes harder.")
    by: _Effect = Field(default=1, description="How much it changes that number by.")
    ticks: bool = Field(default=False, description="True if it ticks the clock.")
    costs: Name = Field(default="", description="Who pays the game's price: a name, or everyone.")

    def change_to(self, *titles: str) -> int:
        """Return what it adds to the number of a roll that goes by these titles."""
        keys = {match_key(title) for title in titles if title}
        return self.by * ((match_key(self.harder) in keys) - (match_key(self.easier) in keys))


TypedEvent = Annotated[Event, short_for("text")]


@dataclass(frozen=True)
class Challenge:
    """What a roll is made against."""

    label: str  # "Difficulty 8"
    number: int
    opposed: bool  # the other side rolls too, or resists
    modifier: int = 0  # added to that of everyone who rolls
    rounds_with: Opponent | None = None  # a foe with whom the whole party trades attacks
    opponent: str = ""  # what rolls against them otherwise, if it has a name


class Roll(Model):
    """One obstacle. Every key may be left out. Each game adds the keys for its own numbers."""

    title: Name = ""
    obstacle: Text = Field(default="", description="What the party must do.")
    everyone: bool = Field(default=False, description="True if all roll, and half must succeed.")
    foe: Name = Field(default="", description="One of this file's foes, or of foes.yaml's.")
    bonus: _Effect | None = Field(
        default=None, description="What to add to the roll, to print second odds with."
    )
    notes: Text = Field(default="", description="Any rule of its own for the roll.")
    suits: Names[Name] = Field(
        default=(), max_length=MOST_ITEMS, description="What the party has that fits."
    )
    ways: Annotated[dict[Name, Text], BeforeValidator(_by_name)] = Field(
        default={},
        max_length=MOST_ITEMS,
        description="What each could do. `NAME (Nell)` is hers alone.",
    )
    modifiers: dict[Name, _Modifier] = Field(
        default={}, max_length=MOST_ITEMS, description="What each earns for how well it fits."
    )
    temptation: Text = Field(default="", description="What tempts a player to go too far.")
    success: Text = ""
    gives: TypedEvent | None = Field(default=None, description="What a success lets them carry.")
    failure: Text = Field(default="", description="How the story moves on all the same.")
    ticks: bool = Field(default=False, description="True if a failure ticks the clock.")
    answer: Text = Field(default="", description="What succeeds with no roll, if they think of it.")
    deal: Text = Field(default="", description="How to get what it gives with no roll, for a tick.")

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

    def challenge(self, foe: Opponent | None, change: int = 0) -> Challenge | None:
        """Return what is rolled against, given its foe, once its number has changed by so much."""
        raise NotImplementedError

    def problems(self, foe: Opponent | None) -> Iterable[Problem]:
        """Return what is wrong with its numbers, given its foe if it names one that exists."""
        return ()


class Scene(Roll):
    """One scene, or place on the map. The keys of a roll that stand in it are its first roll."""

    lead: Text = Field(default="", description="What the players know of it. It is on their map.")
    picture: Name = Field(default="", description="The drawing that stands for it on the map.")
    leads_to: Names[Name] = Field(
        default=(), max_length=MOST_ITEMS, description="The scenes next to it. Paths go both ways."
    )
    finale: bool = Field(default=False, description="True if winning most of its rolls wins.")
    text: LongText = Field(default="", description="What is going on.")
    person: Text = Field(default="", description="Who is there, and what they want.")
    rolls: Many[Roll] = Field(default=(), max_length=MOST_ITEMS)
    clue: Text = Field(default="", description="What they learn there, whatever they roll.")
    then: Text = Field(default="", description="What follows either way.")
    hooks: Many[Text] = Field(default=(), description="How characters' own stories tie in.")

    def rolls_by_path(self) -> dict[KeyPath, Roll]:
        """Return its rolls by where they are typed, starting with itself if it is one."""
        roll_keys = self.model_fields_set - _SCENE_KEYS
        own: dict[KeyPath, Roll] = {(): self} if roll_keys else {}
        return own | {("rolls", index): roll for index, roll in enumerate(self.rolls)}


_SCENE_KEYS = Scene.model_fields.keys() - Roll.model_fields.keys() | {"title"}
GameScene = TypeVar("GameScene", bound=Scene, covariant=True)


class Choice(Model):
    """A decision with a price either way."""

    text: LongText = ""
    tick: Positive | None = Field(default=None, description="The tick of the clock that brings it.")
    options: Many[TypedEvent] = Field(default=(), max_length=MOST_ITEMS)


class Thread(Model):
    """One character's own part in the story."""

    who: Name
    at: Name = Field(default="", description="The scene where it is planted. Left out: on the way.")
    plant: Text = ""
    payoff: Text = Field(default="", description="What comes of it, in the finale or after.")
    number: Positive | None = Field(default=None, description="Which of its plot's threads it is.")


class Handout(Model):
    """Something to cut out and hand to the players."""

    title: Name = ""
    at: Name = Field(default="", description="The scene where they get it.")
    text: LongText = Field(default="", description="In Markdown.")


class Sequel(Model):
    """What the next adventure remembers of this one."""

    last_time: Text = Field(default="", description="To read aloud.")
    returning: Text = Field(default="", description="Who comes back, and why.")


class Adventure(Model, Generic[GameScene, Foe]):
    """One file in adventures/."""

    format: Format = Field(default=FORMAT, description="The version of this file format.")
    title: Name
    pitch: Text = Field(default="", description="A line that spoils nothing.")
    plot: Name = Field(default="", description="The bundled plot that it was made from.")
    length: Annotated[Length, keyword(*LENGTHS)] = Field(
        default="full", description="The cut of that plot."
    )
    seed: Annotated[int, WHOLE] | None = Field(default=None, description="What chose its names.")
    digest: Name = Field(default="", description="Tells a refit whether it has been edited.")
    number: Positive | None = Field(default=None, description="Its place in the order of play.")
    party: Names[Name] = Field(default=(), description="Whom it was fitted to.")
    table: Name = Field(default="", description="The table that it is for. Left out: everyone.")
    played: bool = Field(default=False, description="True keeps its PDF, but leaves the packet.")
    outcome: Annotated[Outcome, keyword(*OUTCOMES)] | None = Field(
        default=None, description="How it went. The next adventure remembers it."
    )
    last_time: LongText = Field(default="", description="To read aloud before the opening.")
    returning: Text = Field(default="", description="Who comes back from an earlier adventure.")
    opening: LongText = Field(default="", description="To read aloud.")
    truth: LongText = Field(default="", description="What is really going on.")
    weakness: Text = Field(default="", description="That of the final scene's first-listed foe.")
    clock: Many[TypedEvent] = Field(
        default=(), max_length=MOST_ITEMS, description="What the villain does next, step by step."
    )
    complications: Many[TypedEvent] = Field(
        default=(), max_length=MOST_ITEMS, description="Roll a die for one."
    )
    choice: Annotated[Choice, short_for("text")] | None = None
    scenes: Many[Annotated[GameScene, short_for("title")]] = Field(
        min_length=1, max_length=_MOST_SCENES
    )
    threads: Many[Thread] = Field(default=(), max_length=MOST_ITEMS)
    foes: Many[Foe] = Field(default=(), max_length=_MOST_SCENES, description="As in foes.yaml.")
    endings: Many[Text] = ()
    handouts: Many[Annotated[Handout, short_for("text")]] = Field(default=(), max_length=MOST_ITEMS)
    if_won: Sequel | None = None
    if_lost: Sequel | None = None
    notes: LongText = Field(default="", description="Anything else that the GM should have.")

    @property
    def can_be_refitted(self) -> bool:
        """Whether it records enough to be written again from its plot."""
        return bool(self.plot) and self.seed is not None

    def foe_named(self, name: str, others: Iterable[Foe]) -> Foe | None:
        """Return its own foe of this name or, failing that, one of the campaign's."""
        key = match_key(name)
        return next((foe for foe in (*self.foes, *others) if match_key(foe.name) == key), None)

    def is_for(self, table: str) -> bool:
        """Return whether the characters at a table play it."""
        return not self.table or match_key(self.table) == match_key(table)

    def rolls(self) -> Iterator[tuple[KeyPath, Roll]]:
        """Yield every roll, after where it is typed."""
        for index, scene in enumerate(self.scenes):
            for path, roll in scene.rolls_by_path().items():
                yield ("scenes", index, *path), roll

    def events(self) -> Iterator[tuple[KeyPath, Event]]:
        """Yield everything that can change a roll, after where it is typed."""
        yield from (((*path, "gives"), roll.gives) for path, roll in self.rolls() if roll.gives)
        for index, option in enumerate(self.choice.options if self.choice else ()):
            yield ("choice", "options", index), option
        for key, events in (("clock", self.clock), ("complications", self.complications)):
            yield from (((key, index), event) for index, event in enumerate(events))

    def paths(self) -> list[tuple[int, int]]:
        """Return the map's paths, each once, as the indexes of the two scenes that it joins."""
        indexes = {match_key(s.title): i for i, s in reversed(list(enumerate(self.scenes)))}
        ends = (
            (index, indexes.get(match_key(title), index))
            for index, scene in enumerate(self.scenes)
            for title in scene.leads_to
        )
        return sorted({(min(pair), max(pair)) for pair in ends if pair[0] != pair[1]})

    def next_to(self, indexes: Iterable[int]) -> set[int]:
        """Return the indexes of the other scenes that one path joins to any of these."""
        here = set(indexes)
        return {end for path in self.paths() if here & set(path) for end in path} - here


# Quoted, or pydantic would build a model for it.
AnyAdventure: TypeAlias = "Adventure[Scene, Opponent]"


@dataclass(frozen=True)
class LoadedAdventure:
    """An adventure's file, and what is typed in it."""

    stem: str
    path: Path
    file: str  # as diagnostics name it
    adventure: AnyAdventure
