from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.games.game_of_hats.rules.purchases import can_buy
from helpers import derive, hats

RICH = {"award": 500}


def replay(*log, ranks=(3, 3, 1), **rules):
    return derive("game-of-hats", {"hats": hats(*ranks), "log": list(log)}, **rules)


def test_four_points_raise_two_rank_one_hats():
    log = {"award": 4}, {"raise": "Hat 2"}, {"raise": "hat 3"}
    sheet, found = replay(*log, ranks=(3, 1, 1), pool=5)
    assert (found, [hat.rank for hat in sheet.hats], sheet.unspent) == ([], [3, 2, 2], 0)


@pytest.mark.parametrize(
    ("log", "drawbacks_owed", "checks_owed"),
    [
        ([{"raise": "Hat 1", "check": "passed"}], 1, 0),
        ([{"raise": "Hat 1", "check": "failed"}], 2, 0),
        ([{"raise": "Hat 1"}], 1, 1),
        ([{"raise": "Hat 1"}, {"check": "failed", "hat": "Hat 1"}], 2, 0),
        ([{"drawback": "Hums", "hat": "Hat 1"}, {"raise": "Hat 1", "check": "passed"}], 0, 0),
        ([{"mark": "Hat 1"}] * 3 + [{"raise": "Hat 1", "check": "passed"}], 1, 0),
        ([{"mark": "Hat 1"}] * 6 + [{"drawback": "Hums", "hat": "Hat 1"}], 1, 0),
        (
            [
                {"raise": "Hat 1", "check": "passed"},
                {"drawback": "Hums", "hat": "Hat 1"},
                {"lift": "HUMS", "hat": "Hat 1"},
            ],
            1,
            0,
        ),
    ],
)
def test_what_is_owed(log, drawbacks_owed, checks_owed):
    sheet, found = replay(RICH, *log)
    assert (sheet.hats[0].drawbacks_owed, sheet.hats[0].checks_owed) == (
        drawbacks_owed,
        checks_owed,
    )
    assert found == ["check-owed"] * checks_owed + ["drawback-owed"] * drawbacks_owed


@pytest.mark.parametrize(
    ("log", "code"),
    [
        ([{"raise": "Hat 3"}], "points"),
        ([{"award": 1}, {"award": -2}], "points"),
        ([RICH, {"raise": "Hat 3", "check": "passed"}], "no-check"),
        ([{"check": "failed", "hat": "Hat 1"}], "no-check"),
        ([{"mark": "Fez"}], "unknown-hat"),
        ([{"lose_hat": "Hat 1"}, {"mark": "Hat 1"}], "unknown-hat"),
        ([RICH, {"new_hat": "HAT 1", "check": "passed"}], "duplicate-name"),
        ([RICH, {"extra": "Lucky Cat", "hat": "Hat 1"}], "unknown-extra"),
        ([RICH, {"extra": "Lucky Hat"}], "extra-scope"),
        ([RICH, {"extra": "Strong Will", "hat": "Hat 1"}], "extra-scope"),
        ([RICH] + [{"extra": "Lucky Hat", "hat": "Hat 1"}] * 2, "extra-limit"),
        ([RICH] + [{"extra": "My Hat Know No Limit", "hat": "Hat 1"}] * 4, "extra-limit"),
        ([{"lift": "Hums", "hat": "Hat 1"}], "unknown-drawback"),
    ],
)
def test_illegal_entries(log, code):
    assert replay(*log)[1] == [code]


def test_extras_can_be_turned_off():
    sheet, found = replay(RICH, {"extra": "Strong Will"}, extras=False)
    assert found == ["extras-off"]
    assert {offer.kind for offer in can_buy(sheet)} == {"raise", "new_hat"}


def test_a_gift_costs_nothing_and_hats_stay_in_the_order_gained():
    log = {"lose_hat": "Hat 1"}, {"new_hat": "Old one", "kind": "fez", "cost": 0, "check": "passed"}
    sheet, found = replay(*log)
    assert (found, [hat.name for hat in sheet.hats]) == ([], ["Hat 2", "Hat 3", "Old one"])
    assert (sheet.hats[2].art, sheet.hats[0].drawback_kind.name) == ("art/fez.svg", "Any Hat")


def test_advice_says_what_each_purchase_is_worth():
    offers = can_buy(replay({"award": 10})[0])
    assert [offer.cost for offer in offers] == sorted(offer.cost for offer in offers)
    worth = {offer.label: (offer.cost, offer.control, offer.mean_gain) for offer in offers}
    assert worth["Hat Trick on Hat 1"] == (6, 6, Fraction(1, 12))
    assert worth["Power Overwhelming on Hat 1"] == (10, 6, Fraction(49, 24))
    assert worth["Hat 1 to Rank 4"] == (4, 7, 1)
    assert worth["Strong Will"] == (4, 5, None)


@given(st.data())
def test_replay_keeps_its_books_whatever_is_bought(data):
    log, awarded, spent, marks = [], 0, 0, 0
    for step in range(data.draw(st.integers(1, 12))):
        award = data.draw(st.integers(0, 9))
        log += [{"award": award}, {"mark": "Hat 3"}]
        awarded, marks = awarded + award, marks + 1
        before = replay(*log)[0]
        if not can_buy(before):
            continue
        offer = data.draw(st.sampled_from(can_buy(before)))
        log.append(
            {
                "raise": {"raise": offer.hat},
                "new_hat": {"new_hat": f"New {step}"},
                "extra": {"extra": offer.extra, "hat": offer.hat},
            }[offer.kind]
        )
        spent += offer.cost
        after, found = replay(*log)
        assert set(found) <= {"drawback-owed", "check-owed", "self-lost"}
        assert (after.earned, after.unspent, after.control) == (
            awarded,
            awarded - spent,
            offer.control,
        )
        assert after.hats[2].marks == marks % 3
        assert after.hats[2].drawbacks_owed >= marks // 3
        assert all(hat.drawbacks_owed for hat in after.hats if hat.rank >= 4)
        # Whatever a log can reach, a veteran can be.
        standing = [
            {
                "name": h.name,
                "rank": h.rank,
                "extras": [o.extra.name for o in h.extras for _ in range(o.count)],
            }
            for h in after.hats
        ]
        own = [o.extra.name for o in after.extras for _ in range(o.count)]
        veteran = {"hats": standing, "extras": own, "earned": awarded, "unspent": after.unspent}
        assert "points" not in derive("game-of-hats", veteran)[1]


def test_a_shortfall_is_reported_once():
    log = {"award": 1}, {"raise": "Hat 3"}, {"award": 3}, {"raise": "Hat 3"}
    assert replay(*log)[1] == ["points"]
