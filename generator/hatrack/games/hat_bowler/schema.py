"""What users type: house rules, traits, an Adventurer and a foe."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from hatrack.core import limits
from hatrack.core.fields import (
    WHOLE,
    Count,
    Fallback,
    LongText,
    Many,
    Model,
    Name,
    Number,
    Text,
    between,
    field_error,
    is_empty,
    keyword,
)
from hatrack.core.text import listed
from hatrack.games.hat_bowler.log_schema import LogEntry
from hatrack.model.characters import Opponent, PlayerCharacter

KEY = "hat-bowler"
TYPES = ("attribute", "ability", "aspect")
WAIVABLE = ("advance-choice", "advancements", "trait-count", "xp")
STARTING_HP = 5
MOST_STARTING_TRAITS = 10
_STOPGAPS = (
    "starting_ac",
    "task_level",
    "evade_cost",
    "hits_to_lose",
    "conflict_xp",
    "improvement",
    "weapon_die",
)


def _filled(value: object) -> object:
    if not isinstance(value, dict):
        raise field_error("type", "this takes names and numbers, such as {Acumen: 1, Stunt: 2}")
    if any(is_empty(name) for name in value):
        raise field_error("missing", "a number here has no name; give it one, such as Acumen")
    return {name: number for name, number in value.items() if not is_empty(number)}


def _with_currency(value: object) -> object:
    if isinstance(value, str):
        raise field_error("type", "say whether this cost is in HP or AC, as in {hp: 1} or {ac: 1}")
    return value


Scores = Annotated[
    dict[Name, Number], Field(max_length=limits.HATS_OR_TRAITS), BeforeValidator(_filled)
]
Small = Annotated[int, between(1, 20), WHOLE]


class HouseRules(Model):
    """The numbers that a campaign may change."""

    fallbacks: ClassVar[dict[str, Fallback]] = {
        "starting_traits": Fallback(None, ("trait-count",)),
        **dict.fromkeys(_STOPGAPS, Fallback(None)),
    }

    starting_traits: Annotated[int, between(1, MOST_STARTING_TRAITS), WHOLE] = 5
    # The author's numbers for the rest are not known, so each default is a stopgap.
    starting_ac: Count = Field(default=3, description="The AC of an Adventurer who states none.")
    task_level: Small = Field(default=2, description="The levels that an ordinary task needs.")
    evade_cost: Small = Field(default=1, description="The AC that it costs to Evade one level.")
    hits_to_lose: Small = Field(
        default=4, description="The levels of hits that lose a Contest, for each Adventurer in it."
    )
    conflict_xp: Small = Field(
        default=1, description="The XP that each level of hits costs in a Conflict."
    )
    improvement: Small = Field(default=1, description="What improving a trait adds to it.")
    weapon_die: Small = Field(default=20, description="The sides of the die for a weapon's injury.")


class Cost(Model):
    """A price in HP, AC or both."""

    hp: Count = 0
    ac: Count = 0

    @property
    def price(self) -> str:
        """The price in words, which is empty if it is free."""
        return listed(f"{n} {currency}" for n, currency in ((self.hp, "HP"), (self.ac, "AC")) if n)


Price = Annotated[Cost, BeforeValidator(_with_currency)]


class Clause(Model):
    """A condition, and the result that it earns."""

    when: Text = Field(description="The condition.")
    earn: Text = Field(description="The result.")
    cost: Price = Field(default_factory=Cost)


class TypedTrait(Model):
    """An Attribute, an Ability or an Aspect."""

    attribute: Name | None = Field(default=None, description="Its name, if it is an Attribute.")
    ability: Name | None = Field(default=None, description="Its name, if it is an Ability.")
    aspect: Name | None = Field(default=None, description="Its name, if it is an Aspect.")
    text: Text = Field(default="", description="What it means.")
    modifier: Number | None = None
    adjectives: Many[Name] = Field(default=(), description="Each ! is worth 1 more Advantage.")
    clauses: Many[Clause] = ()
    rule: Text = Field(default="", description="An Ability's special rule.")
    usurp: Text = Field(default="", description="What an Aspect settles with no roll.")
    cost: Price = Field(default_factory=Cost, description="The Usurp's price.")
    grants: Scores = Field(default={}, description="Added to scores or Attributes.")

    @model_validator(mode="after")
    def _one_type(self) -> Self:
        types = [key for key in TYPES if getattr(self, key)]
        if len(types) != 1:
            fix = "keep only one, or start the next trait with a dash" if types else "add one"
            message = f"each trait needs one of the keys `attribute`, `ability` or `aspect`; {fix}"
            raise field_error("trait-type", message, *types[1:2])
        return self

    @property
    def type(self) -> str:
        """The key that names it: attribute, ability or aspect."""
        return next(key for key in TYPES if getattr(self, key))

    @property
    def name(self) -> str:
        """Its name."""
        return self.attribute or self.ability or self.aspect or ""


class ListedTrait(TypedTrait):
    """A trait in the catalogue."""

    ours: bool = Field(default=False, description="Hatrack's invention, not the author's.")


def _with_type(value: object) -> object:
    if isinstance(value, str):
        message = "say which type of trait this is, such as `- ability: Smash`"
        raise field_error("trait-type", message)
    return value


class Adventurer(PlayerCharacter):
    """A player's character in HAT."""

    derived: ClassVar[dict[str, str]] = {
        "advancements_owed": "this is worked out from their XP; remove this line",
        "debts": "Story Debts come from the log; add `- debt: TEXT` under `log` instead",
    }
    fallbacks: ClassVar[dict[str, Fallback]] = PlayerCharacter.fallbacks | {
        "xp": Fallback(None, ("advancements", "xp")),
        "log.award": Fallback(0, ("advancements", "xp")),
        "allow": Fallback(None, WAIVABLE),
        "traits.modifier": Fallback(0),
        **dict.fromkeys(("hp", "ac", "scores"), Fallback(None)),
    }
    in_order: ClassVar[tuple[str, ...]] = ("log",)

    game: Annotated[Literal["hat-bowler"], keyword(KEY)] = "hat-bowler"
    story: LongText = ""
    hp: Count = Field(default=STARTING_HP, description="Their Hunger Points, when full.")
    ac: Count | None = Field(default=None, description="Their full AC, if not `starting_ac`.")
    xp: Count = Field(default=0, description="All the XP that they earned before the log.")
    advancements: Many[Text] = Field(default=(), description="Those taken before the log.")
    scores: Scores = Field(default={}, description="Additionals, such as Acumen.")
    traits: Many[Annotated[TypedTrait, BeforeValidator(_with_type)]] = Field(
        min_length=1, max_length=limits.HATS_OR_TRAITS
    )
    allow: Many[Annotated[str, keyword(*WAIVABLE)]] = Field(
        default=(), description="Rule codes that the GM has waived."
    )
    log: Many[LogEntry] = Field(default=(), max_length=limits.LOG_ENTRIES)

    @property
    def entries(self) -> tuple[LogEntry, ...]:
        """Their log."""
        return self.log


class Foe(Opponent):
    """An opponent, for the GM's eyes only."""

    hp: Count = 0
    ac: Count = 0
    modifier: Number = 0
    adjectives: Many[Name] = ()
