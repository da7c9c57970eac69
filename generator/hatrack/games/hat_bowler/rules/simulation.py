"""Plays a Contest many times, to estimate who wins it and how long it takes.

Everyone attacks on each turn and gives their usual answer. Nobody Pushes or uses an Ability.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import cycle

from hatrack.core.seeded_random import SeededRandom
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.contest import Contestant, Fighter, has_lost, losing_total
from hatrack.games.hat_bowler.schema import HouseRules

_TRIALS = 400
MOST_ROUNDS = 20  # a Contest that lasts this long is given up, and the party hasn't won it


@dataclass(frozen=True)
class Forecast:
    """The share of Contests that the party won, and their mean length in rounds."""

    wins: Fraction
    rounds: Fraction

    @property
    def about_percent(self) -> int:
        """The party's wins, to the nearest 5%, which is as near as the trials can tell."""
        return 5 * round(20 * self.wins)


def forecast(party: Sequence[Fighter], foes: Sequence[Fighter], rules: HouseRules) -> Forecast:
    """Return an estimate, the same every time, of how this party does against these foes."""
    return _forecast(tuple(party), tuple(foes), rules)


@lru_cache(maxsize=256)
def _forecast(party: Sequence[Fighter], foes: Sequence[Fighter], rules: HouseRules) -> Forecast:
    rng = SeededRandom(0)
    won, rounds = zip(*(play(party, foes, rules, rng) for _ in range(_TRIALS)), strict=True)
    return Forecast(Fraction(sum(won), _TRIALS), Fraction(sum(rounds), _TRIALS))


def play(
    party: Sequence[Fighter], foes: Sequence[Fighter], rules: HouseRules, rng: SeededRandom
) -> tuple[bool, int]:
    """Return whether the party won one Contest, and the round in which it ended."""
    ours, theirs = ([Contestant(each, rules) for each in side] for side in (party, foes))
    total = losing_total(len(party), rules)
    opponents = cycle(theirs)
    for round_ in range(1, MOST_ROUNDS + 1):
        for adventurer, foe in zip(ours, opponents, strict=False):
            for attacker, defender, side in ((adventurer, foe, theirs), (foe, adventurer, ours)):
                levels = _attack(attacker.fighter, defender.fighter, rng)
                answer = defender.usual_answer(levels)
                defender.defend(levels, answer)
                if answer == "hit" and has_lost(side, total):
                    return side is theirs, round_
    return False, MOST_ROUNDS


def _attack(attacker: Fighter, defender: Fighter, rng: SeededRandom) -> int:
    count = rolling.dice_for(attacker.lead_over(defender))
    dice = [1 + rng.below(rolling.SIDES) for _ in range(count)]
    return rolling.outcome(rolling.kept(dice), attacker.modifier)
