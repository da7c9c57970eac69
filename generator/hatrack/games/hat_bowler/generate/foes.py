"""A foe's HP, AC, Modifier and Adjectives, fitted to the party that will meet it."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction

from hatrack.games.hat_bowler.rules.contest import Fighter
from hatrack.games.hat_bowler.rules.contest_odds import contest_odds
from hatrack.games.hat_bowler.schema import HouseRules
from hatrack.model.adventure_rules import FoeOrder

# By a plot's `build`: HP and AC for each Adventurer, and the Modifier, before it is toughened.
BUILDS = {"sturdy": (1.3, 0.6, 0), "slippery": (0.2, 1.2, 1), "fierce": (0.3, 0.5, 3)}
_HP_A_STEP = 0.15  # for each Adventurer. Every second step also adds 1 to the Modifier
_STEPS = range(-6, 38)
# A foe has 1 more Advantage for each of these that the party's chance is to be under.
_DANGERS = (Fraction(9, 10), Fraction(1, 2))


def fitted_foe(order: FoeOrder, party: Sequence[Fighter], rules: HouseRules) -> Fighter:
    """Return the foe of its build that the party beats with the chance nearest to the order's."""
    hp, ac, modifier = BUILDS[order.build]
    # With more than the party's least, one thing that they carry could be worth nothing in a task.
    advantage = max(1, min(each.advantage for each in party))
    advantage += 0 if order.opposes_rolls else sum(order.chance < each for each in _DANGERS)

    def foe(step: int) -> Fighter:
        own_hp = max(1, round(len(party) * (hp + step * _HP_A_STEP)))
        return Fighter("", own_hp, max(1, round(len(party) * ac)), modifier + step // 2, advantage)

    def excess(step: int) -> Fraction:
        return order.chance - contest_odds(tuple(party), foe(step), rules).wins

    first = bisect_left(_STEPS, Fraction(), key=excess)
    return foe(min(_STEPS[max(0, first - 1) : first + 1], key=lambda step: abs(excess(step))))


def adjectives_worth(advantage: int, words: Sequence[str]) -> list[str]:
    """Return enough of some plain Adjectives for an Advantage, the first Incredible if need be."""
    first, *others = words[:advantage]
    return [first + "!" * (advantage - 1 - len(others)), *others]
