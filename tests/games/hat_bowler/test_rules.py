"""The worked examples, and the exact odds."""

from fractions import Fraction as F

import icepool
import pytest

from hatrack.games.hat_bowler.rules import currencies, rolling
from hatrack.games.hat_bowler.rules.traits import advantage


def test_each_closing_exclamation_mark_is_one_more_advantage():
    endings = ("", "!", "!!", " ! !", "‼", "！", "! Really")
    assert [advantage(f"Lightning Quick{ending}") for ending in endings] == [1, 2, 3, 3, 3, 2, 1]


def test_the_highest_die_is_kept():
    assert rolling.kept([3, 14, 11]) == 14


def test_a_level_for_each_full_five_and_never_below_zero():
    assert [rolling.levels(total) for total in (17, 11, 5, 4, -7)] == [3, 2, 1, 0, 0]


def test_a_low_die_earns_nothing_unless_paid_for():
    assert (rolling.outcome(4, 6), rolling.outcome(4, 6, paid=True)) == (0, 2)
    assert [
        rolling.low_die_price(4, 6),
        rolling.low_die_price(4, 6, 1),
        rolling.low_die_price(5, 6),
    ] == [2, 3, 0]


def test_a_push_needs_a_total_of_five_and_a_point_of_the_lead():
    assert (rolling.outcome(7, -3, pushes=2), rolling.outcome(8, -3, pushes=2)) == (0, 3)
    assert [rolling.dice_for(3, 2), rolling.dice_for(-2)] == [2, 1]
    with pytest.raises(ValueError, match="lead"):
        rolling.dice_for(1, 2)


def test_published_means():
    assert [rolling.mean(0, lead) for lead in range(3)] == [F(17, 10), F(473, 200), F(5401, 2000)]


def test_currencies():
    assert [currencies.advancements_earned(xp) for xp in (9, 10, 23)] == [0, 1, 2]


def reference(modifier, lead=0, pushes=0):
    kept = icepool.d20.highest(1 + lead - pushes)
    return kept.map(lambda d: (d + modifier) // 5 + pushes if d > 4 and d + modifier >= 5 else 0)


@pytest.mark.parametrize("modifier", [-6, -1, 0, 2, 6])
def test_odds_agree_with_icepool(modifier):
    for lead in range(4):
        for pushes in range(lead + 1):
            theirs = reference(modifier, lead, pushes)
            for level in range(1, 10):
                assert rolling.chance(level, modifier, lead, pushes) == theirs.probability(
                    ">=", level
                )
