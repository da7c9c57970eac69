"""The typed boundary between a game and the code that both games share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from hatrack.core.diagnostics import Problem
from hatrack.core.fields import Model
from hatrack.model.adventure_rules import AdventureRules
from hatrack.model.between_games import Offer, Question, UsualAward
from hatrack.model.cards import Card
from hatrack.model.characters import CharacterSheet, Opponent, PlayerCharacter
from hatrack.model.explorer import ExplorerPanel
from hatrack.model.log_verbs import Verbs
from hatrack.model.player_pages import Builder, Lookups
from hatrack.model.pregen import PregenRequest, Pregens, Props, Words
from hatrack.model.standing import Standing
from hatrack.model.template_values import Facts, GmSummary

if TYPE_CHECKING:
    from hatrack.model.imports.importer import Importer

Character = TypeVar("Character", bound=PlayerCharacter)  # as typed in a file
Ruleset = TypeVar("Ruleset")  # a campaign's house rules and catalogues together
Sheet = TypeVar("Sheet", bound=CharacterSheet)  # a character's state, with everything derived
Foe = TypeVar("Foe", bound=Opponent)
M = TypeVar("M", bound=Model)
Entry_co = TypeVar("Entry_co", bound=Model, covariant=True)


EntryData = Mapping[str, object]  # a log entry, as its YAML should read


@dataclass(frozen=True)
class FullEntries:
    """Log entries that are ready for a file, and those that they cause in other files."""

    own: list[EntryData]
    for_others: list[tuple[str, EntryData]]  # each with the character's name


@dataclass(frozen=True)
class Catalogue(Generic[Entry_co]):
    """A list of named entries, in content/GAME/STEM.yaml and in a campaign's STEM.yaml.

    An entry's `art`, if its model has one, reaches the game as an asset name.
    """

    stem: str
    model: type[Entry_co]
    name_keys: tuple[str, ...] = ("name",)
    # The rule codes that a character may earn just because an entry can't be read.
    suppressed_codes: tuple[str, ...] = ()
    # The ids of bundled entries that a campaign's entry of the same name takes nothing from.
    never_inherited: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entries(Generic[M]):
    """A catalogue once read: the bundled entries, and the campaign's own in file order."""

    bundled: Mapping[str, M]  # by id, which never changes, whatever the entry is called
    own: tuple[M, ...] = ()  # one with a bundled name already has the fields that it left out


class RulesSource(Protocol):
    """Where a game gets a campaign's house rules and catalogues, without touching a file."""

    def house_rules(self, model: type[M]) -> M:
        """Return the `rules` of campaign.yaml, or the defaults if they can't be read."""

    def entries(self, catalogue: Catalogue[M]) -> Entries[M]:
        """Return the bundled entries of a catalogue, and the campaign's own."""


@dataclass(frozen=True)
class Views(Generic[Ruleset, Sheet, Foe]):
    """What a game says on pages, on cards and in the terminal."""

    to_json: Callable[[Sheet], Mapping[str, object]]
    describe: Callable[[Sheet], list[str]]  # plain lines for `show`
    facts: Callable[[Ruleset], Facts]
    # The party's cards. The rules cards come from content/GAME/cards.yaml.
    cards: Callable[[Ruleset, Sequence[Sheet]], list[Card]]
    # The panels on a character's name tent, side by side: four fit one tent.
    tent: Callable[[Sheet], list[Card]]
    gm_summary: Callable[[Ruleset, Sequence[Sheet], Sequence[Foe]], GmSummary]
    # The lookups behind the site's odds explorer.
    explorer: Callable[[Ruleset], tuple[ExplorerPanel, ...]]
    # What the site's builder and a character's play page look up.
    builder: Callable[[Ruleset, Words], Builder]
    play: Callable[[Ruleset, Sheet], Lookups]
    # What the GM screen shows of a character.
    standing: Callable[[Sheet], Standing]
    # A character's line in the table of `show DIR`, by column heading.
    party_row: Callable[[Sheet], Mapping[str, str]]
    # What a log field can choose among, by the field's `among`.
    log_names: Callable[[Sheet], Mapping[str, Sequence[str]]]
    # How a character stands after an award to the whole party, in a few short phrases.
    after_award: Callable[[Sheet], list[str]]
    # What followed from new log entries, given the sheet before and after.
    describe_changes: Callable[[Sheet, Sheet], list[str]]
    # Between sessions: the award to suggest, what a character can buy, and what they owe.
    usual_award: UsualAward
    earned: Callable[[Sheet], int]  # in all, in the award's unit
    offers: Callable[[Ruleset, Sheet], Sequence[Offer]]
    why_no_offers: Callable[[Sheet], str]
    questions: Callable[[Sheet], Sequence[Question]]
    # Remarks on the real things that a party has to share.
    sharing: Callable[[Sequence[Sheet]], list[str]] = field(default=lambda party: [], kw_only=True)


@dataclass(frozen=True)
class Game(Generic[Character, Ruleset, Sheet, Foe]):
    """Everything that the shared code knows of one game."""

    key: str  # names its folders in content/ and templates/
    title: str
    pitch: str  # a line for someone who is choosing a game
    to_bring: str  # what a table needs besides paper and props, to follow "Bring"
    sheet_title: str  # "Hat Rack"
    gm_title: str  # "Milliner"
    credit: str  # one sentence: the author, and that we are unofficial

    # campaign.yaml's `rules`, every field with a default.
    rules_model: type[Model]
    # Adds `game` to the shared keys, so that a file can state it.
    character_model: type[Character]
    # A key that only this game's characters have, to tell one in the wrong campaign.
    signature_key: str
    foe_model: type[Foe]
    catalogues: tuple[Catalogue[Model], ...]

    # A problem's path starts with its file's stem: ("campaign", "rules", "pool"), ("hats", 2).
    make_ruleset: Callable[[RulesSource], tuple[Ruleset, list[Problem]]]
    # Always returns a sheet, however wrong the character. Waived errors are not returned.
    derive: Callable[[Character, Ruleset], tuple[Sheet, list[Problem]]]
    # What is wrong between characters, each with the index of the one whose file shows it.
    party_problems: Callable[[Sequence[Character]], Iterable[tuple[int, Problem]]] = field(
        default=lambda characters: (), kw_only=True
    )

    # Each verb of its log, with its fields.
    log_verbs: Verbs
    # Writes out in full the entries that were typed short in a command.
    full_entries: Callable[[Character, Ruleset, Sequence[EntryData]], FullEntries] = field(
        default=lambda character, ruleset, typed: FullEntries(list(typed), []), kw_only=True
    )

    # These five import their modules when they are called, so that `check` need not wait for them.
    views: Callable[[], Views[Ruleset, Sheet, Foe]]
    adventures: Callable[[], AdventureRules[Ruleset, Sheet, Foe]]
    importer: Callable[[], "Importer[Character, Ruleset, Sheet]"]
    pregen: Callable[[PregenRequest[Ruleset, Sheet]], Pregens]
    # Makes a character for a request's one seat, who takes over this one's ties and real things.
    redeal: Callable[[PregenRequest[Ruleset, Sheet], Character], Pregens]
    props: Props | None = None  # a game that has them takes --hats and --share
    tone: str = "any"  # of its adventures, unless another is asked for


# A game as the shared code sees it: only the fields that every game's types have.
AnyGame = Game[PlayerCharacter, object, CharacterSheet, Opponent]
