"""An Adventurer with everything worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from hatrack.core.text import match_key
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT, advancements_earned
from hatrack.games.hat_bowler.schema import TypedTrait
from hatrack.model.characters import Profile
from hatrack.model.origins import Origin
from hatrack.model.sessions import Session

ADDITIONALS_BY_ID = {"acumen": "Acumen", "stunt": "Stunt", "trick": "Trick"}
ADDITIONALS = tuple(ADDITIONALS_BY_ID.values())
_LEVELS_SHOWN = 5


@dataclass(frozen=True)
class AdventurerProfile(Profile):
    """An Adventurer's public words, as typed."""

    story: str


@dataclass(frozen=True)
class StoryDebt:
    """What an Adventurer still owes from a Conflict."""

    text: str  # empty if only its rating was logged
    rating: int

    @property
    def name(self) -> str:
        """Its words or, if it has none, what it is."""
        return self.text or "Story Debt"


def debts_named(
    typed: str, debts: Sequence[StoryDebt], rating: int | None = None
) -> list[StoryDebt]:
    """Return the different Story Debts that a text is all of, else the rating of, else part of."""
    key = match_key(typed)
    distinct = [debt for debt in dict.fromkeys(debts) if rating in (None, debt.rating)]
    return (
        [debt for debt in distinct if key == match_key(debt.text)][:1]
        or [debt for debt in distinct if key == str(debt.rating)]
        or [debt for debt in distinct if key in match_key(debt.name)]
    )


@dataclass(frozen=True)
class Sheet:
    """An Adventurer as they now stand, with their log replayed."""

    character: AdventurerProfile
    hp: int
    ac: int
    xp: int  # earned in all
    xp_in_hand: int
    advancements: tuple[str, ...]
    debts: tuple[StoryDebt, ...]
    traits: tuple[TypedTrait, ...]  # with the catalogue's substance, and grants in each Modifier
    origins: Mapping[str, Origin | None]  # whose each trait is, by name; None is the author's
    # Every score that is no trait's Modifier, with grants: the Additionals and `bare_attributes`.
    all_scores: Mapping[str, int]
    bare_attributes: tuple[str, ...]  # those that they have a score in, but not as a trait
    # Running counts of each verb, against which a report from a phone is matched.
    tallies: Mapping[str, int]
    session: Session | None = None  # the last in their log
    waived: tuple[str, ...] = ()

    @property
    def scores(self) -> dict[str, int]:
        """Each Additional's score, by name."""
        return {name: n for name, n in self.all_scores.items() if name not in self.bare_attributes}

    def of_type(self, type_: str) -> list[TypedTrait]:
        """Return their Attributes, Abilities or Aspects."""
        return [trait for trait in self.traits if trait.type == type_]

    @property
    def advancements_owed(self) -> int:
        """How many Advancements they have earned and not yet taken."""
        return max(0, advancements_earned(self.xp) - len(self.advancements))

    @property
    def xp_toward_next(self) -> int:
        """The XP earned since their last Advancement."""
        return self.xp % XP_AN_ADVANCEMENT

    @property
    def modifiers(self) -> dict[str, int]:
        """Each Attribute's Modifier, by name."""
        held = {trait.name: trait.modifier or 0 for trait in self.of_type("attribute")}
        return held | {name: self.all_scores[name] for name in self.bare_attributes}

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
