"""The entries of hats.yaml and extras.yaml."""

from dataclasses import dataclass
from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import Field, model_validator

from hatrack.core import limits
from hatrack.core.fields import WHOLE, Count, Many, Model, Name, Text, between, field_error, keyword

T = TypeVar("T")

Amount = Annotated[int, between(-limits.EFFECT, limits.EFFECT), WHOLE]
_D66 = [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]


class HatKind(Model):
    name: Name
    aliases: Many[Name] = Field(default=(), description="Other names that people type for it.")
    powers: Text = ""
    art: Text = Field(default="", description="An SVG, PNG or JPEG in the campaign.")
    drawbacks: Many[Text] = Field(default=(), max_length=len(_D66))


class Effect(Model):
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
        return bool(self.dice or self.add_lowest or self.bonus)


class Extra(Model):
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
        return self.cost + self.cost_step * owned

    def allows(self, count: int) -> bool:
        return self.limit is None or count <= self.limit


@dataclass(frozen=True)
class RollTable(Generic[T]):
    die: str  # "d6" or "d66"
    rows: tuple[tuple[str, T], ...]  # the faces, such as "1–2", and what they give
    again: str  # the spare faces, if any


def roll_table(items: tuple[T, ...]) -> RollTable[T]:
    """The faces are shared evenly, so that every row is as likely."""
    die, faces = ("d6", list("123456")) if len(items) <= 6 else ("d66", _D66)
    share = len(faces) // len(items)

    def span(some: list[str]) -> str:
        return "–".join(dict.fromkeys(some[:1] + some[-1:]))

    rows = tuple((span(faces[i * share : (i + 1) * share]), item) for i, item in enumerate(items))
    return RollTable(die, rows, span(faces[len(items) * share :]))
