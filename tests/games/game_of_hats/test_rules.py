"""The book's worked examples, and the exact odds."""

from fractions import Fraction as F

import icepool
import pytest

from hatrack.core.dice import percent
from hatrack.games.game_of_hats.rules import actions, control
from hatrack.games.game_of_hats.rules.advancement import rank_cost, spreads
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from helpers import ruleset


def roll(*names):
    extras = {extra.name: extra for extra in ruleset("game-of-hats").extras.values()}
    return actions.roll_with((extras[name].effect, 1) for name in names)


@pytest.mark.parametrize(
    ("dice", "rank", "modifier", "against", "total", "success", "steps"),
    [
        ([2, 4, 1], 3, 0, 7, 7, True, 0),
        ([4, 1, 2], 4, 0, 4, 8, True, 1),
        ([3, 1, 2], 4, 0, actions.total([4, 1, 2], 5), 7, False, 0),
        ([4, 1, 2], 4, 1, 9, 9, True, 0),
        ([5, 1, 2], 6, -3, 9, 8, False, 0),
    ],
)
def test_worked_actions(dice, rank, modifier, against, total, success, steps):
    assert actions.total(dice, rank, modifier) == total
    assert actions.succeeds(total, against) == success
    assert actions.exceptional_steps(total, against) == steps


def test_exceptional_steps_come_at_4_7_and_10():
    steps = [actions.exceptional_steps(margin, 0) for margin in range(-1, 11)]
    assert steps == [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ((3, 3, 1), 6),
        ((3, 2, 2), 5),
        ((1, 4, 2, 2), 6),
        ((4, 3, 2, 1, 1), 9),
        ((2,) * 6, 6),
        ((1,) * 7, 4),
        ((3,), 3),
        ((), 0),
    ],
)
def test_control_and_self(ranks, expected):
    assert control.control(ranks) == expected
    assert control.self_for(expected) == 12 - expected


def test_control_never_goes_below_zero():
    assert control.control((1, 1, 1), -5) == 0


def test_worked_control_checks():
    assert (control.check_total([3, 4, 3]), control.passes([3, 4, 3], 5)) == (6, True)
    assert (control.check_total([6, 1, 3]), control.passes([6, 1, 3], 9)) == (4, False)


def test_rank_costs():
    assert [rank_cost(rank) for rank in range(2, 9)] == [2, 3, 4, 5, 7, 9, 11]


def test_full_spreads():
    assert list(spreads(7, 3, 4)) == [(4, 2, 1), (3, 3, 1), (3, 2, 2)]


def fractions(text):
    return list(map(F, text.split()))


def test_published_odds():
    assert [control.check_chance(level) for level in range(2, 14)] == fractions(
        "1 25/27 173/216 139/216 103/216 23/72 7/36 23/216 11/216 1/54 1/216 0"
    )
    assert [actions.static_chance(3, 3 + gap) for gap in range(1, 8)] == fractions(
        "1 215/216 26/27 7/8 19/27 91/216 0"
    )
    assert [actions.dynamic_chance(5 + gap, 5) for gap in range(-2, 3)] == fractions(
        "3893/23328 5479/15552 10073/15552 19435/23328 7279/7776"
    )


@pytest.mark.parametrize(
    ("extras", "mean"),
    [
        ((), "119/24"),
        (("Lucky Hat",), "389/72"),
        (("Hat Trick",), "121/24"),
        (("Lucky Hat", "Hat Trick"), "395/72"),
        (("My Hat Know No Limit",), "6797/1296"),
        (("Power Overwhelming",), "7"),
    ],
)
def test_published_means(extras, mean):
    assert roll(*extras).mean == F(mean)


def test_a_triple_contains_a_pair_and_each_fires_once():
    both = roll("Lucky Hat", "Hat Trick")
    assert [both.score(d) for d in ([2, 2, 2], [1, 1, 5], [1, 1, 5, 5], [1, 2, 3])] == [6, 6, 6, 3]


@pytest.mark.parametrize("more_dice", range(4))
@pytest.mark.parametrize("lucky", [False, True])
@pytest.mark.parametrize("trick", [False, True])
@pytest.mark.parametrize("power", [False, True])
def test_odds_agree_with_icepool(more_dice, lucky, trick, power):
    def score(dice):
        alike = max(map(dice.count, dice))
        return dice[-1] + power * dice[0] + lucky * (alike >= 2) + 3 * trick * (alike >= 3)

    theirs = icepool.d6.pool(3 + more_dice).expand().map(score, star=False)
    foe = icepool.d6.highest(3)
    names = ["My Hat Know No Limit"] * more_dice + ["Lucky Hat"] * lucky + ["Hat Trick"] * trick
    ours = roll(*names, *["Power Overwhelming"] * power)
    for target in range(1, 21):
        assert actions.static_chance(2, target, ours) == (theirs + 2).probability(">=", target)
        assert actions.dynamic_chance(2, target, ours) == (theirs + 2 - foe).probability(
            ">=", target
        )


def test_control_checks_agree_with_icepool():
    theirs = icepool.d6.lowest(3, 2)
    assert all(control.check_chance(n) == theirs.probability(">=", n) for n in range(15))


def test_only_certainty_is_100_and_only_impossibility_a_dash():
    shown = [percent(chance) for chance in fractions("1 215/216 7/8 1/8 1/216 0")]
    assert shown == ["100", ">99", "88", "13", "<1", "–"]


@pytest.mark.parametrize(
    ("rows", "die", "faces", "again"),
    [
        (1, "d6", ["1–6"], ""),
        (3, "d6", ["1–2", "3–4", "5–6"], ""),
        (4, "d6", ["1", "2", "3", "4"], "5–6"),
        (7, "d66", ["11–15", "16–24", "25–33", "34–42", "43–51", "52–56", "61–65"], "66"),
    ],
)
def test_table_rows_share_the_faces_evenly(rows, die, faces, again):
    table = roll_table(tuple(range(rows)))
    assert (table.die, [row[0] for row in table.rows], table.again) == (die, faces, again)
