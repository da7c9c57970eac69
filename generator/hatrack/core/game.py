"""The record that a game hands to the shared pipeline."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from hatrack.core.cards import Card
from hatrack.core.characters import Person, PlayerCharacter
from hatrack.core.diagnostics import Problem
from hatrack.core.explorer import ExplorerPanel
from hatrack.core.fields import Model

Ruleset = TypeVar("Ruleset")  # a campaign's house rules and catalogues together
Sheet = TypeVar("Sheet")  # a character with everything derived
Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Catalogue:
    """A list of named entries, in content/GAME/STEM.yaml and in a campaign's STEM.yaml.

    An entry's `art`, if its model has one, reaches the game as an asset name.
    """

    stem: str
    model: type[Model]
    name_keys: tuple[str, ...] = ("name",)
    # The rule codes that a character may earn just because an entry can't be read.
    suppressed_codes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entries(Generic[Entry]):
    """`own` is in file order; one with a bundled name already has the fields that it left out."""

    bundled: Mapping[str, Entry]  # by id, which never changes, whatever the entry is called
    own: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class PregenRequest(Generic[Ruleset, Sheet]):
    ruleset: Ruleset
    party: Sequence[Sheet]  # the characters already in play
    taken_names: Sequence[str]  # of every character in the campaign, retired or not
    tables: Any  # content/shared/ and content/GAME/pregen/, each STEM.yaml by stem
    count: int
    seed: int
    hat_list: str | None = None  # the text of --hats
    earned: int | None = None


@dataclass(frozen=True)
class Pregens:
    characters: Sequence[Mapping[str, Any]]  # each as its file should read, keys in order
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class Game(Generic[Ruleset, Sheet]):
    key: str  # names its folders in content/ and templates/
    title: str
    sheet_title: str  # "Hat Rack"
    gm_title: str  # "Milliner"
    credit: str  # one sentence: the author, and that we are unofficial

    # campaign.yaml's `rules`, every field with a default.
    rules_model: type[Model]
    # Adds `game` to the shared keys, so that a file can state it.
    character_model: type[PlayerCharacter]
    # A key that only this game's characters have, to tell one in the wrong campaign.
    signature_key: str
    foe_model: type[Person]
    catalogues: tuple[Catalogue, ...]

    # A problem's path starts with its file's stem: ("campaign", "rules", "pool"), ("hats", 2).
    ruleset: Callable[[Any, Mapping[str, Entries[Any]]], tuple[Ruleset, list[Problem]]]
    # Always returns a sheet, however wrong the character. Waived errors are not returned.
    derive: Callable[[Any, Ruleset], tuple[Sheet, list[Problem]]]
    to_json: Callable[[Sheet], dict[str, Any]]
    describe: Callable[[Sheet], list[str]]  # plain lines for `show`

    # The names that rules text and templates may use, as `facts.NAME`.
    facts: Callable[[Ruleset], Mapping[str, Any]]
    # The party's cards. The rules cards come from content/GAME/cards.yaml.
    cards: Callable[[Ruleset, Sequence[Sheet]], list[Card]]
    # The panels on a character's name tent, side by side: four fit one tent.
    tent: Callable[[Sheet], list[Card]]
    # What the GM's sheet needs beyond the sheets, from the party and the foes.
    gm_summary: Callable[[Ruleset, Sequence[Sheet], Sequence[Any]], Any]
    # The tables behind the site's odds explorer.
    explorer: Callable[[Ruleset], tuple[ExplorerPanel, ...]]
    pregen: Callable[[PregenRequest[Ruleset, Sheet]], Pregens]
    # Which of pregen's "--hats" and "--earned" it takes.
    pregen_options: tuple[str, ...] = ()
    # What followed from new log entries, given the sheet before and after. None: it has no log.
    describe_changes: Callable[[Sheet, Sheet], list[str]] | None = None


AnyGame = Game[Any, Any]


def on_demand(package: str, module: str, function: str) -> Callable[..., Any]:
    """A game's function that `check` never calls, and so need not wait to import."""
    return lambda *args: getattr(import_module(f"{package}.{module}"), function)(*args)
