"""Outcomes, Advantage and Push, and their exact odds. The odds assume no payment for a low die."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

SIDES = 20
LEVEL = 5
LOW_DIE = 4
_TASK_STEPS = {"easy": -1, "ordinary": 0, "hard": 1, "heroic": 2}


def dice_for(lead: int, pushes: int = 0) -> int:
    """Return how many dice to roll. Trailing costs nothing, and a Push comes out of the lead."""
    if pushes > max(0, lead):
        raise ValueError("a Push needs a point of the lead")
    return 1 + max(0, lead) - pushes


def kept(dice: Sequence[int]) -> int:
    """Return the die that counts."""
    return max(dice)


def levels(total: int, pushes: int = 0) -> int:
    """Return the levels that a total earns."""
    return total // LEVEL + pushes if total >= LEVEL else 0


def low_die_price(die: int, modifier: int, pushes: int = 0) -> int:
    """Return the HP that it costs to keep all of a low die's levels."""
    return levels(die + modifier, pushes) if die <= LOW_DIE else 0


def outcome(die: int, modifier: int, pushes: int = 0, *, paid: bool = False) -> int:
    """Return the Outcome of a kept die."""
    return levels(die + modifier, pushes) if paid or die > LOW_DIE else 0


@lru_cache(maxsize=4096)
def outcomes(modifier: int, lead: int = 0, pushes: int = 0) -> Mapping[int, Fraction]:
    """Return the chance of each Outcome."""
    dice = dice_for(lead, pushes)
    ways: Counter[int] = Counter()
    for die in range(1, SIDES + 1):
        ways[outcome(die, modifier, pushes)] += die**dice - (die - 1) ** dice
    return {level: Fraction(count, SIDES**dice) for level, count in ways.items()}


def chance(level: int, modifier: int, lead: int = 0, pushes: int = 0) -> Fraction:
    """Return the chance of this Outcome or a better one."""
    spread = outcomes(modifier, lead, pushes)
    return sum((p for each, p in spread.items() if each >= level), Fraction())


def mean(modifier: int, lead: int = 0, pushes: int = 0) -> Fraction:
    """Return the average Outcome."""
    return sum((each * p for each, p in outcomes(modifier, lead, pushes).items()), Fraction())


def best(modifier: int) -> int:
    """Return the highest Outcome that a Modifier can reach without a Push."""
    return outcome(SIDES, modifier)


def task_levels(ordinary: int) -> dict[str, int]:
    """Return the levels that each grade of task needs. A grade that would need none is left out."""
    return {grade: ordinary + step for grade, step in _TASK_STEPS.items() if ordinary + step > 0}
