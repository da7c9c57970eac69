"""What users type: house rules, Hats, Extras, a Hatmancer with their log, and a foe."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from hatrack.core import limits
from hatrack.core.fields import (
    WHOLE,
    Count,
    Fallback,
    Many,
    Model,
    Name,
    Number,
    Text,
    between,
    field_error,
    keyword,
)
from hatrack.games.game_of_hats.log_schema import VERBS
from hatrack.games.game_of_hats.rules.control import MARKS
from hatrack.games.game_of_hats.rules.roll_tables import D66
from hatrack.games.game_of_hats.shorthand import ranked
from hatrack.model.characters import Opponent, PlayerCharacter
from hatrack.model.log_verbs import Verbs
from hatrack.model.sessions import SharedLogEntry

KEY = "game-of-hats"
WAIVABLE = (
    *("starting-hats", "starting-rank", "pool", "points", "extra-limit", "extras-off"),
    *("pool-unspent", "drawback-owed", "check-owed", "self-lost"),
)

Rank = Annotated[int, between(1, limits.RANK), WHOLE]
Amount = Annotated[int, between(-limits.EFFECT, limits.EFFECT), WHOLE]


def _below_third(marks: int) -> int:
    if marks >= MARKS:
        message = "the third X becomes a Drawback and wipes the rest; type the Xs left (0 to 2)"
        raise field_error("marks", f"{message}, and add the Drawback")
    return marks


Marks = Annotated[Count, AfterValidator(_below_third)]


class HouseRules(Model):
    """The numbers that a campaign may change."""

    fallbacks: ClassVar[dict[str, Fallback]] = {
        "pool": Fallback(None, ("pool", "pool-unspent", "earned: points")),
        "max_starting_rank": Fallback(None, ("starting-rank", "earned: points")),
        "starting_hats": Fallback(None, ("starting-hats", "earned: points")),
        "extras": Fallback(None),
    }

    pool: Count = Field(default=7, description="Points to spread over the starting Hats.")
    max_starting_rank: Rank = 4
    starting_hats: Annotated[int, between(1, limits.HATS_OR_TRAITS), WHOLE] = 3
    extras: bool = Field(default=True, description="False plays without Extras.")


class HatKind(Model):
    """A sort of Hat in the catalogue."""

    names_something: ClassVar[tuple[str, ...]] = ("art",)

    name: Name
    aliases: Many[Name] = Field(default=(), description="Other names that people type for it.")
    powers: Text = ""
    art: Text = Field(default="", description="An SVG, PNG or JPEG in the campaign.")
    drawbacks: Many[Text] = Field(default=(), max_length=len(D66))


class Effect(Model):
    """What one purchase of an Extra does."""

    dice: Amount = Field(default=0, description="More d6 on actions.")
    add_lowest: bool = Field(default=False, description="The lowest die is added too.")
    bonus: Amount = Field(default=0, description="Added to actions.")
    match: Annotated[int, between(1, limits.DICE), WHOLE] = Field(
        default=1, description="The bonus needs this many dice alike."
    )
    control: Amount = Field(default=0, description="Added to Control.")
    uses: Annotated[int, between(0, limits.EFFECT), WHOLE] = Field(
        default=0, description="Tick boxes on the sheet."
    )
    per: Annotated[Literal["session", "story"], keyword("session", "story")] | None = None

    @model_validator(mode="after")
    def _whole_pairs(self) -> Self:
        if "match" in self.model_fields_set and "bonus" not in self.model_fields_set:
            raise field_error("missing", "`match` does nothing alone; add a `bonus`", "match")
        if self.uses and not self.per:
            raise field_error("missing", "`uses` needs `per: session` or `per: story`", "uses")
        if self.per and "uses" not in self.model_fields_set:
            raise field_error("missing", "`per` needs a number of `uses`", "per")
        return self

    @property
    def changes_roll(self) -> bool:
        """Whether it changes the total of an action."""
        return bool(self.dice or self.add_lowest or self.bonus)


class Extra(Model):
    """Something to buy with Advancement Points, beyond Hats and Ranks."""

    name: Name
    text: Text = Field(default="", description="What it does, as the sheet explains it.")
    cost: Count
    cost_step: Count = Field(default=0, description="Added for each earlier purchase.")
    scope: Annotated[Literal["hat", "character"], keyword("hat", "character")] = "hat"
    limit: Annotated[int, between(1, limits.NUMBER), WHOLE] | None = Field(
        default=None, description="How often it can be bought. Left out: no limit."
    )
    effect: Effect = Field(default_factory=Effect)

    def price(self, owned: int) -> int:
        """Return its cost to someone who has bought it this many times."""
        return self.cost + self.cost_step * owned

    def allows(self, count: int) -> bool:
        """Return whether it may be bought this many times."""
        return self.limit is None or count <= self.limit


NO_CHECK = (
    "only a new Hat or a Rank of 4 or more calls for a `check`; "
    "for a Control Check failed in play, log `mark: HAT`"
)


class LogEntry(SharedLogEntry):
    """One thing that happened to a Hatmancer."""

    verbs: ClassVar[Verbs] = VERBS

    award: Number | None = Field(default=None, description="Advancement Points given.")
    raise_: Name | None = Field(default=None, alias="raise", description="A Hat gains a Rank.")
    new_hat: Name | None = Field(default=None, description="A Hat is bought, at Rank 1.")
    kind: Name | None = Field(default=None, description="The Hat's catalogue entry.")
    powers: Text | None = Field(default=None, description="What the Hat can do.")
    extra: Name | None = Field(default=None, description="An Extra is bought.")
    mark: Name | None = Field(default=None, description="A Hat gets an X.")
    drawback: Text | None = Field(default=None, description="The `hat` gains this Drawback.")
    lift: Text | None = Field(default=None, description="The `hat` loses this Drawback.")
    lose_hat: Name | None = Field(default=None, description="A Hat is gone.")
    rename: Name | None = Field(default=None, description="A Hat gets a new name.")
    give: Name | None = Field(default=None, description="A Hat goes to another character.")
    to: Name | None = Field(default=None, description="The new name, or who is given the Hat.")
    take: Name | None = Field(default=None, description="A Hat comes from another character.")
    from_: Name | None = Field(default=None, alias="from", description="Who gave the Hat.")
    rank: Rank | None = Field(default=None, description="The Rank of the Hat that is taken.")
    marks: Marks = Field(default=0, description="The Xs on the Hat that is taken.")
    drawbacks: Many[Text] = Field(default=(), description="Those of the Hat that is taken.")
    extras: Many[Name] = Field(
        default=(), max_length=limits.LOG_ENTRIES, description="Those of the Hat that is taken."
    )
    drawbacks_owed: Count = Field(default=0, description="By the Hat that is taken.")
    checks_owed: Count = Field(default=0, description="By the Hat that is taken.")
    hat: Name | None = Field(default=None, description="The Hat that this entry is about.")
    check: Annotated[Literal["passed", "failed"], keyword("passed", "failed")] | None = Field(
        default=None, description="The Control Check for a purchase: passed or failed."
    )
    cost: Count | None = Field(default=None, description="A price that the Milliner set.")

    def misplaced(self, key: str) -> PydanticCustomError:
        """Return the error for a key that doesn't go with this entry's verb."""
        return field_error("no-check", NO_CHECK, key) if key == "check" else super().misplaced(key)


class TypedHat(Model):
    """One of a Hatmancer's Hats, as it stands before the log."""

    name: Name
    rank: Rank
    kind: Name = Field(default="", description="The catalogue entry, if it is not the name.")
    powers: Text = Field(default="", description="Left out, the catalogue's line prints.")
    marks: Marks = Field(default=0, description="Xs.")
    drawbacks: Many[Text] = ()
    extras: Many[Name] = Field(default=(), description="A veteran's; once for each purchase.")
    shared_with: Many[Name] = Field(
        default=(), description="The characters who use this same real hat."
    )


class Hatmancer(PlayerCharacter):
    """A player's character in The Game of Hats."""

    derived: ClassVar[dict[str, str]] = {
        "control": "Control is derived from the Hats' Ranks; remove this line",
        "self": "Self is derived from Control; remove this line",
        "points": "points are derived from the log's awards and purchases; remove this line, "
        "or for a veteran use `earned` and `unspent`",
    }
    fallbacks: ClassVar[dict[str, Fallback]] = PlayerCharacter.fallbacks | {
        "hats.name": Fallback("…", ("unknown-hat", "duplicate-name")),
        "hats.rank": Fallback(1, ("pool", "points", "no-check")),
        "hats.marks": Fallback(None),
        "allow": Fallback(None, WAIVABLE),
        **dict.fromkeys(("earned", "unspent", "log.award", "log.cost"), Fallback(0, ("points",))),
    }
    in_order: ClassVar[tuple[str, ...]] = ("log",)

    game: Annotated[Literal["game-of-hats"], keyword(KEY)] = "game-of-hats"
    motivation: Text = Field(default="", description="What drives you.")
    hooks: Many[Text] = Field(default=(), description="What ties you into the plot.")
    awesome: Text = Field(default="", description="What sets you apart.")
    hats: Annotated[tuple[TypedHat, ...], ranked(TypedHat)] = Field(
        min_length=1, max_length=limits.HATS_OR_TRAITS, description="As they stand before the log."
    )
    brings: Many[Name] = Field(default=(), description="The real hats that the player brings.")
    earned: Count | None = Field(default=None, description="A veteran's points, before the log.")
    unspent: Count = Field(default=0, description="Of those earned, the points left to spend.")
    extras: Many[Name] = Field(default=(), description="A veteran's, that belong to no Hat.")
    allow: Many[Annotated[str, keyword(*WAIVABLE)]] = Field(
        default=(), description="Rule codes that the Milliner has waived."
    )
    log: Many[LogEntry] = Field(default=(), max_length=limits.LOG_ENTRIES)

    @property
    def entries(self) -> tuple[LogEntry, ...]:
        """Their log."""
        return self.log

    @model_validator(mode="after")
    def _few_enough_extras(self) -> Self:
        if len(self.extras) + sum(len(hat.extras) for hat in self.hats) > limits.LOG_ENTRIES:
            message = f"the Extras are over the limit of {limits.LOG_ENTRIES:,}; remove some"
            raise field_error("limit", message, "hats")
        return self


class Trait(Model):
    """Something that a foe is good at, with its Rank."""

    name: Name
    rank: Rank


class Foe(Opponent):
    """An opponent, for the Milliner's eyes only."""

    traits: Annotated[tuple[Trait, ...], ranked(Trait)] = Field(
        default=(), max_length=limits.HATS_OR_TRAITS
    )
