"""Exact dice, and how their odds are printed."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod


@cache
def sorted_rolls(dice: int, sides: int = 6) -> tuple[tuple[tuple[int, ...], int], ...]:
    """Return each roll, lowest die first, with how many of all the throws give it."""
    return tuple(
        (roll, factorial(dice) // prod(map(factorial, Counter(roll).values())))
        for roll in combinations_with_replacement(range(1, sides + 1), dice)
    )


def percent(chance: Fraction) -> str:
    """Return a whole percentage, half rounding up. Only certainty is 100, and only none is –."""
    if chance == 0:
        return "–"
    whole = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if whole == 100 and chance < 1:
        return ">99"
    return str(whole) if whole else "<1"
