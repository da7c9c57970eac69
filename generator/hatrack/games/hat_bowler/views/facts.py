"""Every number that the rules text and the templates print."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from hatrack.core.dice import percent
from hatrack.core.text import signed
from hatrack.games.hat_bowler.rules import currencies, rolling
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, ADDITIONALS_BY_ID
from hatrack.games.hat_bowler.rules.traits import MOST_TO_A_TRAIT, POINTS, advantage
from hatrack.games.hat_bowler.schema import MOST_STARTING_TRAITS, STARTING_HP
from hatrack.games.hat_bowler.views.trait_text import rules_of, worth

_LEVELS = range(1, 6)


@dataclass(frozen=True)
class Choice:
    """The chance of a level, keeping all the dice or Pushing once."""

    keep: Fraction
    push: Fraction

    @property
    def should_push(self) -> bool:
        """Whether Pushing is better, by enough to show in print."""
        return self.push > self.keep and percent(self.push) != percent(self.keep)


def facts(ruleset: Ruleset) -> Mapping[str, object]:
    """Return the values that templates read as `facts.NAME`."""
    return {
        "rules": ruleset.rules,
        "level": rolling.LEVEL,
        "low_die": rolling.LOW_DIE,
        "starting_hp": STARTING_HP,
        "most_traits": MOST_STARTING_TRAITS,
        "points": POINTS,
        "most_to_a_trait": MOST_TO_A_TRAIT,
        "additionals": ADDITIONALS,
        "additionals_by_id": ADDITIONALS_BY_ID,
        "xp_an_advancement": currencies.XP_AN_ADVANCEMENT,
        "draft_hp": currencies.DRAFT_HP,
        "levels": _LEVELS,
        "totals": {n: f"{n * rolling.LEVEL}–{(n + 1) * rolling.LEVEL - 1}" for n in _LEVELS},
        "outcome_odds": {
            lead: {
                signed(m): {n: rolling.chance(n, m, lead) for n in _LEVELS} for m in range(-1, 7)
            }
            for lead in range(4)
        },
        "push_odds": {
            (modifier, lead): [
                Choice(*(rolling.chance(n, modifier, lead, pushes) for pushes in (0, 1)))
                for n in _LEVELS
            ]
            for modifier in (0, 3)
            for lead in (1, 2, 3)
        },
        # For examples and tables, so that they are worked by the rules themselves.
        "of_type": ruleset.of_type,
        "origin": ruleset.origin,
        "rules_of": rules_of,
        "advantage": advantage,
        "worth": worth,
        "dice_for": rolling.dice_for,
        "kept": rolling.kept,
        "outcome": rolling.outcome,
        "low_die_price": rolling.low_die_price,
        "mean": rolling.mean,
        "after_discount": currencies.after_discount,
        "after_draft": currencies.after_draft,
        "collapses": currencies.collapses,
    }
