"""What users type: house rules, a Hatmancer and a foe."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hatrack.core import limits
from hatrack.core.characters import Person, PlayerCharacter
from hatrack.core.fields import (
    WHOLE,
    Count,
    Fallback,
    Many,
    Model,
    Name,
    Text,
    between,
    field_error,
    keyword,
)
from hatrack.games.game_of_hats.log_schema import LogEntry
from hatrack.games.game_of_hats.rules.control import MARKS

KEY = "game-of-hats"
WAIVABLE = (
    *("starting-hats", "starting-rank", "pool", "points", "extra-limit", "extras-off"),
    *("pool-unspent", "drawback-owed", "check-owed", "self-lost"),
)

Rank = Annotated[int, between(1, limits.RANK), WHOLE]


class HouseRules(Model):
    pool: Count = Field(default=7, description="Points to spread over the starting Hats.")
    max_starting_rank: Rank = 4
    starting_hats: Annotated[int, between(1, limits.HATS_OR_TRAITS), WHOLE] = 3
    extras: bool = Field(default=True, description="False plays without Extras.")


def _below_third(marks: int) -> int:
    if marks >= MARKS:
        message = "the third X becomes a Drawback and wipes the rest; type the Xs left (0 to 2)"
        raise field_error("marks", f"{message}, and add the Drawback")
    return marks


def _with_rank(value: Any) -> Any:
    if isinstance(value, str):
        message = "this needs a name and a rank, on two lines: `- name: ...`, then `rank: 2`"
        raise field_error("type", message)
    return value


class TypedHat(Model):
    name: Name
    rank: Rank
    kind: Name = Field(default="", description="The catalogue entry, if it is not the name.")
    powers: Text = Field(default="", description="Left out, the catalogue's line prints.")
    marks: Annotated[Count, AfterValidator(_below_third)] = Field(default=0, description="Xs.")
    drawbacks: Many[Text] = ()
    extras: Many[Name] = Field(default=(), description="A veteran's; once for each purchase.")


class Hatmancer(PlayerCharacter):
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
    hats: Many[Annotated[TypedHat, BeforeValidator(_with_rank)]] = Field(
        min_length=1, max_length=limits.HATS_OR_TRAITS, description="As they stand before the log."
    )
    earned: Count | None = Field(default=None, description="A veteran's points, before the log.")
    unspent: Count = Field(default=0, description="Of those earned, the points left to spend.")
    extras: Many[Name] = Field(default=(), description="A veteran's, that belong to no Hat.")
    allow: Many[Annotated[str, keyword(*WAIVABLE)]] = Field(
        default=(), description="Rule codes that the Milliner has waived."
    )
    log: Many[LogEntry] = Field(default=(), max_length=limits.LOG_ENTRIES)

    @model_validator(mode="after")
    def _few_enough_extras(self) -> Self:
        if len(self.extras) + sum(len(hat.extras) for hat in self.hats) > limits.LOG_ENTRIES:
            message = f"the Extras are over the limit of {limits.LOG_ENTRIES:,}; remove some"
            raise field_error("limit", message, "hats")
        return self


class Trait(Model):
    name: Name
    rank: Rank


class Foe(Person):
    traits: Many[Annotated[Trait, BeforeValidator(_with_rank)]] = Field(
        default=(), max_length=limits.HATS_OR_TRAITS
    )
