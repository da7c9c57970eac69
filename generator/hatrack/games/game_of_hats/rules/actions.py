"""The Basic Rule, both kinds of Conflict, and their exact odds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from hatrack.core.dice import sorted_rolls
from hatrack.games.game_of_hats.schema import Effect

DICE = 3
EXCEPTIONAL = 4  # the margin of the first step
NEXT_STEP = 3
MODIFIERS = range(-3, 4)


@dataclass(frozen=True)
class Roll:
    """The dice's part of an action, as a Hat's Extras leave it."""

    dice: int = DICE
    lowest: int = 0  # how many times the lowest die is added
    bonuses: tuple[tuple[int, int], ...] = ()  # dice alike that are needed, and what they add

    def score(self, dice: Sequence[int]) -> int:
        """Return what these dice add to a total."""
        alike = max(map(dice.count, range(1, 7)))
        bonus = sum(bonus for needed, bonus in self.bonuses if alike >= needed)
        return max(dice) + self.lowest * min(dice) + bonus

    @property
    def scores(self) -> Mapping[int, Fraction]:
        """The chance of each score."""
        return _scores(self)

    @property
    def mean(self) -> Fraction:
        """The average score."""
        return sum((score * chance for score, chance in self.scores.items()), Fraction())


PLAIN = Roll()


def roll_with(effects: Iterable[tuple[Effect, int]]) -> Roll:
    """Return the roll that some effects give, each with how often it was bought."""
    dice, lowest = DICE, 0
    bonuses: Counter[int] = Counter()
    for effect, count in effects:
        dice += effect.dice * count
        lowest += effect.add_lowest * count
        bonuses[effect.match] += effect.bonus * count
    return Roll(max(1, dice), lowest, tuple(sorted(item for item in bonuses.items() if item[1])))


def total(dice: Sequence[int], rank: int, modifier: int = 0, roll: Roll = PLAIN) -> int:
    """Return an action's total, by the Basic Rule."""
    return roll.score(dice) + rank + modifier


def succeeds(total: int, against: int) -> bool:
    """Return whether a total beats a difficulty or an opponent's. The player wins ties."""
    return total >= against


def exceptional_steps(total: int, against: int) -> int:
    """Return how many steps of exceptional success a total earns."""
    return max(0, (total - against - EXCEPTIONAL) // NEXT_STEP + 1)


@lru_cache(maxsize=2048)
def _scores(roll: Roll) -> dict[int, Fraction]:
    ways: Counter[int] = Counter()
    for dice, count in sorted_rolls(roll.dice):
        ways[roll.score(dice)] += count
    return {score: Fraction(ways[score], 6**roll.dice) for score in sorted(ways)}


@lru_cache(maxsize=8192)
def _reaches(roll: Roll, needed: int) -> Fraction:
    return sum((p for score, p in roll.scores.items() if succeeds(score, needed)), Fraction())


def static_chance(rank: int, difficulty: int, roll: Roll = PLAIN, margin: int = 0) -> Fraction:
    """Return the chance to win a Static Conflict. Count a modifier as Rank."""
    return _reaches(roll, difficulty + margin - rank)


def dynamic_chance(rank: int, foe_rank: int, roll: Roll = PLAIN, margin: int = 0) -> Fraction:
    """Return the chance to win a Dynamic Conflict. Count a modifier as Rank."""
    return _beats(roll, foe_rank + margin - rank)


@lru_cache(maxsize=8192)
def _beats(roll: Roll, gap: int) -> Fraction:
    chances = (chance * _reaches(roll, score + gap) for score, chance in PLAIN.scores.items())
    return sum(chances, Fraction())
