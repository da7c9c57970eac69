"""Whom each roll of a plot suggests, with what way, and at what odds."""

from collections import Counter
from functools import cache

import pytest

from adventure_helpers import HAT, HATS, PLOTS, book, fitted
from hatrack.adventures.casting import LEAST_IN_FINALE
from playtest.trials import dealt

INN = "the-inn-that-moved"
EVENINGS = [(*plot, *party) for plot in PLOTS for party in ((2, "short"), (6, "full"))]


@cache
def party_of(key, size, seed):
    return dealt(key, size, seed)


def holders(roll):
    return [holder for suit in roll.suits for holder in suit.holders if holder.aptitude.is_rolled]


@pytest.mark.parametrize(("key", "name", "size", "length"), EVENINGS)
def test_a_plot_is_cast_fairly(key, name, size, length):
    odds = fitted(key, name, party_of(key, size, len(name) % 3), 7, length=length)
    rolls = [odds.roll(roll) for _, roll in odds.adventure.rolls()]
    plotted = [r for scene in book(key).plots[name].cut_to(length).scenes for r in scene.rolls]

    # Each Hat or trait is due a roll, which a short cut may have too few of.
    held = Counter(each.owner for each in odds.held if each.is_rolled and not each.is_spare)
    crowded = {name for name in held if held[name] > sum(not r.rounds for r in plotted[:-3])}

    for roll, source in zip(rolls, plotted, strict=True):
        ways = [suit.way for suit in roll.suits if suit.way != "the player says how"]
        assert len(ways) == len(set(ways))
        # Only a Hat or trait that the plot names may be a player's second.
        owners = [h.aptitude.owner for h in holders(roll) if h.aptitude.id not in source.ways]
        assert {name for name in owners if owners.count(name) > 1} <= crowded

    assert min(roll.chances[0] for roll in rolls[-3:]) >= LEAST_IN_FINALE
    first, second = (holders(roll) for roll in rolls[-3:] if not roll.roll.everyone)
    assert all(len({each.aptitude.owner for each in roll}) >= 2 for roll in (first, second))
    assert any(
        min(one.chances[0], other.chances[0]) >= LEAST_IN_FINALE
        for one in first
        for other in second
        if one.aptitude.owner != other.aptitude.owner
    )

    # Nobody reaches a place before the first tick.
    assert not (odds.adventure.clock[0].harder or odds.adventure.clock[0].easier)


def test_of_two_with_one_hat_the_second_has_their_own_idea():
    party = [{"name": name, "hats": [{"name": "Chef's Hat", "rank": 3}]} for name in ("Ada", "Bo")]
    _, roll = next(fitted(HATS, "the-night-sister", party).adventure.rolls())
    assert sorted(roll.ways.values()) == [
        "the player says how",
        "warm her, and keep her airway clear",
    ]


def test_an_ability_s_dice_name_its_attribute():
    traits = [{"attribute": "Wisdom", "modifier": 3}, {"ability": "Field Surgeon"}]
    wisdom, surgeon = fitted(HAT, INN, [{"name": "Ada", "traits": traits}]).held
    assert (wisdom.rating_with(0), surgeon.rating_with(0)) == ("(1d20+3)", "(Wisdom, 1d20+3)")


@pytest.mark.parametrize("name", book(HAT).plots)
def test_in_a_contest_an_ability_takes_its_attribute_s_way(name):
    odds = fitted(HAT, name, [{"name": "Ada", "traits": [{"ability": "Silver Tongue"}]}])
    plot = book(HAT).plots[name]
    (way,) = odds.adventure.scenes[0].rolls[0].ways.values()
    assert way.split()[0] == plot.scenes[0].rolls[0].ways["charisma"].split()[0]
