"""Control, Self and the Control Check."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from hatrack.core.dice import sorted_rolls

WHOLE_SELF = 12
MARKS = 3  # the X that becomes a Drawback
RISKY_RANK = 4  # from here a Hat needs a Drawback, and each Rank calls for a check
CHECK_DICE = 3


def ranks_counted(hats: int) -> int:
    """Return how many of the highest Ranks add up to Control."""
    return 2 + max(0, hats - 3) // 2


def control(ranks: Iterable[int], adjustment: int = 0) -> int:
    """Return the Control that these Ranks give."""
    highest = sorted(ranks, reverse=True)
    return max(0, sum(highest[: ranks_counted(len(highest))]) + adjustment)


def self_for(control: int) -> int:
    """Return the Self that a Control leaves."""
    return WHOLE_SELF - control


def check_total(dice: Sequence[int]) -> int:
    """Return a Control Check's total: the two lowest dice."""
    return sum(sorted(dice)[:2])


def passes(dice: Sequence[int], control: int) -> bool:
    """Return whether these dice pass a Control Check."""
    return check_total(dice) >= control


@cache
def check_chance(control: int) -> Fraction:
    """Return the chance to pass a Control Check."""
    ways = sum(count for roll, count in sorted_rolls(CHECK_DICE) if passes(roll, control))
    return Fraction(ways, 6**CHECK_DICE)
