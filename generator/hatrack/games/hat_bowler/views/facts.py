"""Every number that the rules text and the templates print."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from hatrack.core.dice import percent
from hatrack.core.text import counted, listed, signed
from hatrack.games.hat_bowler.rules import currencies, rolling
from hatrack.games.hat_bowler.rules.contest import Fighter
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, ADDITIONALS_BY_ID
from hatrack.games.hat_bowler.rules.simulation import forecast
from hatrack.games.hat_bowler.rules.traits import (
    FIRST_IMPROVEMENT,
    MOST_TO_A_TRAIT,
    POINTS,
    advantage,
)
from hatrack.games.hat_bowler.schema import MOST_STARTING_TRAITS, STARTING_HP
from hatrack.games.hat_bowler.views.gm_summary import outlook
from hatrack.games.hat_bowler.views.trait_text import rules_of, sentence, worth
from hatrack.model.origins import Origin, house_rules

_LEVELS = range(1, 6)
_HIT_BOXES = 10
# Foes for the rulebook to suggest, with HP, AC, Modifier and Advantage.
_SAMPLE_FOES = (
    Fighter("A nuisance", 3, 1, 1, 1),
    Fighter("A tough foe", 8, 3, 3, 2),
    Fighter("A villain", 12, 4, 4, 2),
    Fighter("A terror", 12, 4, 4, 3),
)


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
    rules, changed = ruleset.rules, house_rules(ruleset.rules)
    newcomer = Fighter("A new Adventurer", STARTING_HP, rules.starting_ac, 4, 1)

    def origin_of_rule(key: str) -> Origin:
        return "house-rule" if key in changed else "stopgap"

    return {
        "rules": rules,
        "house_rules": changed,
        "origin_of_rule": origin_of_rule,
        # The tag before a stopgap's number, and one that appears only if it has been changed.
        "mark": lambda key: f"`origin:{origin_of_rule(key)}`",
        "changed": lambda key: "`origin:house-rule`" if key in changed else "",
        "tasks": rolling.task_levels(rules.task_level),
        "task_levels": _task_sentence(rules.task_level),
        "advancement_hp": currencies.ADVANCEMENT_HP,
        "first_improvement": FIRST_IMPROVEMENT + "!" * (rules.improvement - 1),
        "hit_boxes": _HIT_BOXES,
        "outlook": outlook,
        "newcomer": newcomer,
        "sample_foes": _SAMPLE_FOES,
        "forecast": lambda size, foe: forecast([newcomer] * size, [foe], rules),
        "even_rounds": lambda n: round(forecast([newcomer] * n, [newcomer] * n, rules).rounds),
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
        "sentence": sentence,
        "worth": worth,
        "dice_for": rolling.dice_for,
        "kept": rolling.kept,
        "outcome": rolling.outcome,
        "low_die_price": rolling.low_die_price,
        "mean": rolling.mean,
        "chance": rolling.chance,
    }


def _task_sentence(ordinary: int) -> str:
    (first, least), *rest = rolling.task_levels(ordinary).items()
    others = (f"{'an' if grade == 'ordinary' else 'a'} {grade} one {n}" for grade, n in rest)
    opening = f"An {first} task needs {counted(least, 'level')}"
    return f"{listed([opening, *others])}."
