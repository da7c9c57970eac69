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
def _ways(roll: Roll) -> Counter[int]:
    """How many rolls of the dice give each score. Whole numbers add far faster than fractions."""
    ways: Counter[int] = Counter()
    for dice, count in sorted_rolls(roll.dice):
        ways[roll.score(dice)] += count
    return ways


@lru_cache(maxsize=2048)
def _scores(roll: Roll) -> dict[int, Fraction]:
    return {score: Fraction(ways, 6**roll.dice) for score, ways in sorted(_ways(roll).items())}


def total_chances(rank: int) -> dict[int, Fraction]:
    """Return the chance of each total that a foe of this Rank can roll."""
    return {rank + score: chance for score, chance in _scores(PLAIN).items()}


@lru_cache(maxsize=8192)
def _ways_to_reach(roll: Roll, needed: int) -> int:
    return sum(ways for score, ways in _ways(roll).items() if succeeds(score, needed))


def static_chance(rank: int, difficulty: int, roll: Roll = PLAIN, margin: int = 0) -> Fraction:
    """Return the chance to win a Static Conflict. Count a modifier as Rank."""
    return Fraction(_ways_to_reach(roll, difficulty + margin - rank), 6**roll.dice)


def dynamic_chance(rank: int, foe_rank: int, roll: Roll = PLAIN, margin: int = 0) -> Fraction:
    """Return the chance to win a Dynamic Conflict. Count a modifier as Rank."""
    return _beats(roll, foe_rank + margin - rank)


@lru_cache(maxsize=8192)
def _beats(roll: Roll, gap: int) -> Fraction:
    wins = sum(ways * _ways_to_reach(roll, score + gap) for score, ways in _ways(PLAIN).items())
    return Fraction(wins, 6 ** (roll.dice + DICE))
