"""An Adventurer with everything worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from hatrack.core.characters import Profile
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT, advancements_earned
from hatrack.games.hat_bowler.schema import TypedTrait

ADDITIONALS_BY_ID = {"acumen": "Acumen", "stunt": "Stunt", "trick": "Trick"}
ADDITIONALS = tuple(ADDITIONALS_BY_ID.values())
_LEVELS_SHOWN = 5


@dataclass(frozen=True)
class AdventurerProfile(Profile):
    """An Adventurer's public words and numbers, as typed."""

    story: str
    hp: int
    xp: int
    advancements: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """An Adventurer as they now stand."""

    character: AdventurerProfile
    ac: int
    scores: Mapping[str, int]  # with grants
    traits: tuple[TypedTrait, ...]  # with the catalogue's substance, and grants in each Modifier
    waived: tuple[str, ...] = ()

    def of_type(self, type_: str) -> list[TypedTrait]:
        """Return their Attributes, Abilities or Aspects."""
        return [trait for trait in self.traits if trait.type == type_]

    @property
    def advancements_owed(self) -> int:
        """How many Advancements they have earned and not yet taken."""
        return max(0, advancements_earned(self.character.xp) - len(self.character.advancements))

    @property
    def xp_toward_next(self) -> int:
        """The XP earned since their last Advancement."""
        return self.character.xp % XP_AN_ADVANCEMENT

    @property
    def modifiers(self) -> dict[str, int]:
        """Each Attribute's Modifier, by name."""
        return {trait.name: trait.modifier or 0 for trait in self.of_type("attribute")}

    @property
    def best_modifier(self) -> int:
        """Their highest Attribute's Modifier."""
        return max(self.modifiers.values(), default=0)

    @property
    def levels_shown(self) -> Sequence[int]:
        """The Outcomes that their odds are printed for."""
        last = rolling.best(max(0, self.best_modifier))
        return range(max(1, last - _LEVELS_SHOWN + 1), last + 1)

    def odds(self, modifier: int, lead: int) -> dict[int, Fraction]:
        """Return the chance of at least each of those Outcomes."""
        return {level: rolling.chance(level, modifier, lead) for level in self.levels_shown}
