"""Exact dice, and how their odds are printed."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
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


def at_least_half(chances: Sequence[Fraction]) -> Fraction:
    """Return the chance that half or more of some independent attempts succeed."""
    return _at_least_half(tuple(chances))


@lru_cache(maxsize=4096)  # an adventure's tables ask for the same ones again and again
def _at_least_half(chances: tuple[Fraction, ...]) -> Fraction:
    exactly = [Fraction(1)]  # by the number of successes
    for chance in chances:
        pairs = zip([*exactly, Fraction()], [Fraction(), *exactly], strict=True)
        exactly = [same * (1 - chance) + one_fewer * chance for same, one_fewer in pairs]
    return sum(exactly[(len(chances) + 1) // 2 :], Fraction())
