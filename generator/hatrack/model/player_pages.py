"""What a game gives the site's character builder and play pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from hatrack.core.data import JsonValue
from hatrack.core.dice import percent
from hatrack.core.fields import Model
from hatrack.model.origins import Origin

Ideas = Mapping[str, Sequence[str]]  # texts for "Surprise me", by the part that they fill
Lookups = Mapping[str, JsonValue]  # what Python works out, so that a script need not

BUILDER_PATH = "make.html"
STRANGER = "an old friend"  # stands in for the other character of a tie


@dataclass(frozen=True)
class BuilderEntry:
    """A Hat or a trait that the builder offers."""

    name: str
    type: str
    source: Model  # the game's own entry, for the game's own template
    origin: Origin | None
    ideas: Ideas
    aliases: Sequence[str] = ()
    grants: Mapping[str, int] = field(default_factory=dict)
    fixed: bool = False  # the catalogue gives its Modifier or Adjectives, so the player doesn't


@dataclass(frozen=True)
class Builder:
    """How a character is made: so many choices, and so many points to spend on them."""

    noun: str  # for one choice
    mix: Sequence[str]  # the types that "Surprise me" picks, in order
    count: int
    pool: int
    limits: Mapping[str, tuple[int, int]]  # the fewest and the most points, by type
    scores: Sequence[str]  # what else the points may be spent on
    entries: Sequence[BuilderEntry]
    # For whatever has none of its own. A type's ideas say what an unlisted choice might do.
    ideas: Ideas
    forms: Ideas  # by the character's key, with {parts} to fill from the ideas
    rules: Lookups  # for the game's own script


def play_path(stem: str) -> str:
    """Return where a character's page is, from the root of the site."""
    return f"characters/{stem}.html"


def lookup(numbers: range, row: Callable[[int], JsonValue]) -> Lookups:
    """Return a lookup for a script. Beyond either end of it, the last row must stay true."""
    return {"first": numbers.start, "rows": [row(number) for number in numbers]}


def chance_text(chance: Fraction) -> str:
    """Return a chance as a percentage that can stand in a sentence."""
    return f"{percent(chance) if chance else 0}%"
