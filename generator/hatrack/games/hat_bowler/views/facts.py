"""Every number that the rules text and the templates print."""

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
from hatrack.model.origins import Origin
from hatrack.model.template_values import Facts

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


class HatBowlerFacts(Facts):
    """The numbers of HAT, under one campaign's house rules."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(ruleset.rules)
        rules, changed = ruleset.rules, self.house_rules
        newcomer = Fighter("A new Adventurer", STARTING_HP, rules.starting_ac, 4, 1)

        def origin_of_rule(key: str) -> Origin:
            return "house-rule" if key in changed else "stopgap"

        self.origin_of_rule = origin_of_rule
        # The tag before a stopgap's number, and one that appears only if it has been changed.
        self.mark = lambda key: f"`origin:{origin_of_rule(key)}`"
        self.changed = lambda key: "`origin:house-rule`" if key in changed else ""
        self.tasks = rolling.task_levels(rules.task_level)
        self.task_levels = _task_sentence(rules.task_level)
        self.advancement_hp = currencies.ADVANCEMENT_HP
        self.first_improvement = FIRST_IMPROVEMENT + "!" * (rules.improvement - 1)
        self.hit_boxes = _HIT_BOXES
        self.outlook = outlook
        self.newcomer = newcomer
        self.sample_foes = _SAMPLE_FOES
        self.forecast = lambda size, foe: forecast([newcomer] * size, [foe], rules)
        self.even_rounds = lambda n: round(forecast([newcomer] * n, [newcomer] * n, rules).rounds)
        self.level = rolling.LEVEL
        self.low_die = rolling.LOW_DIE
        self.starting_hp = STARTING_HP
        self.most_traits = MOST_STARTING_TRAITS
        self.points = POINTS
        self.most_to_a_trait = MOST_TO_A_TRAIT
        self.additionals = ADDITIONALS
        self.additionals_by_id = ADDITIONALS_BY_ID
        self.xp_an_advancement = currencies.XP_AN_ADVANCEMENT
        self.draft_hp = currencies.DRAFT_HP
        self.levels = _LEVELS
        self.totals = {n: f"{n * rolling.LEVEL}–{(n + 1) * rolling.LEVEL - 1}" for n in _LEVELS}
        self.outcome_odds = {
            lead: {
                signed(m): {n: rolling.chance(n, m, lead) for n in _LEVELS} for m in range(-1, 7)
            }
            for lead in range(4)
        }
        self.push_odds = {
            (modifier, lead): [
                Choice(*(rolling.chance(n, modifier, lead, pushes) for pushes in (0, 1)))
                for n in _LEVELS
            ]
            for modifier in (0, 3)
            for lead in (1, 2, 3)
        }
        # For examples and tables, so that they are worked by the rules themselves.
        self.of_type = ruleset.of_type
        self.origin = ruleset.origin
        self.added_traits = {ruleset.traits[key].name for key in ruleset.own - ruleset.ids.keys()}
        self.rules_of = rules_of
        self.advantage = advantage
        self.sentence = sentence
        self.worth = worth
        self.dice_for = rolling.dice_for
        self.kept = rolling.kept
        self.outcome = rolling.outcome
        self.low_die_price = rolling.low_die_price
        self.mean = rolling.mean
        self.chance = rolling.chance


def _task_sentence(ordinary: int) -> str:
    (first, least), *rest = rolling.task_levels(ordinary).items()
    others = (f"{'an' if grade == 'ordinary' else 'a'} {grade} one {n}" for grade, n in rest)
    opening = f"An {first} task needs {counted(least, 'level')}"
    return f"{listed([opening, *others])}."
