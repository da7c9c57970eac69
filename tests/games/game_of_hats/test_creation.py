from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.games.game_of_hats.rules.advancement import cheapest_route
from hatrack.games.game_of_hats.schema import HouseRules
from helpers import derive, hats

GAME = "game-of-hats"


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ((3, 3, 1), []),
        ((3, 2, 2), []),
        ((4, 2, 1), ["drawback-owed"]),
        ((3, 3, 2), ["pool"]),
        ((3, 2, 1), ["pool-unspent"]),
        ((5, 1, 1), ["drawback-owed", "starting-rank"]),
        ((2, 2, 2, 1), ["starting-hats"]),
    ],
)
def test_a_new_hatmancer(ranks, expected):
    assert derive(GAME, {"hats": hats(*ranks)})[1] == expected


def test_house_rules_change_the_checks():
    assert derive(GAME, {"hats": hats(3, 3, 2, 1)}, pool=9, starting_hats=4)[1] == []
    assert derive(GAME, {"hats": hats(3, 3, 1)}, pool=6, max_starting_rank=2)[1] == [
        "pool",
        "starting-rank",
        "starting-rank",
    ]


def test_only_errors_that_happened_are_listed_as_waived():
    sheet, found = derive(GAME, {"hats": hats(3, 3, 3), "allow": ["Pool", "points"]})
    assert (found, sheet.waived) == ([], ("pool",))


def test_extras_need_earned_points():
    assert derive(GAME, {"hats": hats(3, 3, 1), "extras": ["Strong Will"]})[1] == ["points"]


@pytest.mark.parametrize(
    ("earned", "unspent", "expected"),
    [(17, 0, []), (16, 0, ["points"]), (20, 3, []), (20, 4, ["points"])],
)
def test_a_veteran_must_afford_what_they_have(earned, unspent, expected):
    # From 3/3/1: a Rank 2 for 2, a new Hat for 3, and Strong Will for 4 and then 8.
    veteran = {"hats": hats(3, 3, 2, 1), "extras": ["Strong Will"] * 2}
    sheet, found = derive(GAME, veteran | {"earned": earned, "unspent": unspent})
    assert (found, sheet.control, sheet.self, sheet.unspent) == (expected, 4, 8, unspent)


def test_self_at_zero_is_legal_but_flagged():
    big = [hat | {"drawbacks": "Looms"} for hat in hats(6, 6, 1)]
    sheet, found = derive(GAME, {"hats": big, "earned": 99})
    assert (found, sheet.self, sheet.check_chance.denominator) == (["self-lost"], 0, 216)


@given(st.data())
def test_the_cheapest_route_is_the_cheapest_of_all_routes(data):
    count, highest = data.draw(st.integers(1, 3)), data.draw(st.integers(1, 7))
    pool = data.draw(st.integers(count, count * highest))
    ranks = data.draw(st.lists(st.integers(1, 9), min_size=count, max_size=5))
    price = [0, 0, 2, 3, 4, 5, 7, 9, 11, 13]
    costs = []
    for first in permutations(range(len(ranks)), count):
        for start in product(*(range(1, min(ranks[i], highest) + 1) for i in first)):
            if sum(start) <= pool:
                begins = dict(zip(first, start, strict=True))
                raises = sum(sum(price[begins.get(i, 1) + 1 : r + 1]) for i, r in enumerate(ranks))
                costs.append(raises + 3 * (len(ranks) - count))
    rules = HouseRules(pool=pool, starting_hats=count, max_starting_rank=highest)
    assert cheapest_route(ranks, rules) == min(costs)
