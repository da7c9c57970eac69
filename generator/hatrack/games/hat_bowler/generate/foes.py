"""A foe's HP, AC, Modifier and Adjectives, fitted to the party that will meet it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from statistics import median_high

from hatrack.games.hat_bowler.rules.contest import Fighter
from hatrack.games.hat_bowler.rules.contest_odds import contest_odds
from hatrack.games.hat_bowler.schema import HouseRules
from hatrack.model.adventure_rules import FoeOrder

# By a plot's `build`: what each step of toughness adds to its HP and AC for each Adventurer, and
# to its Modifier.
BUILDS = {
    "sturdy": (0.12, 0.02, 0.14),
    "slippery": (0.03, 0.1, 0.18),
    "fierce": (0.055, 0.025, 0.22),
}
_STEPS = range(64)
# A foe's lead in a Contest, if the party's chance is to be under each of these. Each thing that
# they carry takes one die off it, so the longer the lead, the gentler the steps in their odds.
_LEADS = {Fraction(1, 2): 3, Fraction(9, 10): 1}


def fitted_foe(order: FoeOrder, party: Sequence[Fighter], rules: HouseRules) -> Fighter:
    """Return the foe of its build that the party beats with the chance nearest to the order's."""
    hp, ac, modifier = BUILDS[order.build]
    theirs = [each.advantage for each in party]
    lead = next((lead for chance, lead in _LEADS.items() if order.chance < chance), 0)
    # With more than the party's least, one thing that they carry could be worth nothing in a task.
    advantage = max(1, min(theirs) if order.opposes_rolls else median_high(theirs) + lead)
    ours = tuple(replace(each, advantage=each.advantage + order.bonus) for each in party)

    def foe(step: int) -> Fighter:
        own_hp, own_ac = (max(1, round(len(party) * step * each)) for each in (hp, ac))
        return Fighter("", own_hp, own_ac, round(step * modifier), advantage)

    def excess(step: int) -> Fraction:
        return order.chance - contest_odds(ours, foe(step), rules).wins

    first = bisect_left(_STEPS, Fraction(), key=excess)
    step = min(_STEPS[max(0, first - 1) : first + 1], key=lambda step: abs(excess(step)))
    while step and order.least and contest_odds(tuple(party), foe(step), rules).wins < order.least:
        step -= 1
    return foe(step)


def adjectives_worth(advantage: int, words: Sequence[str]) -> list[str]:
    """Return enough of some plain Adjectives for an Advantage, the first Incredible if need be."""
    first, *others = words[:advantage]
    return [first + "!" * (advantage - 1 - len(others)), *others]
