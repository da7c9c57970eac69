"""HAT's adventures: the odds of a Contest, the foes that are fitted to a party, and Usurps."""

from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import pytest

from adventure_helpers import HAT, fitted
from hatrack.core.seeded_random import SeededRandom
from hatrack.games.hat_bowler.generate.foes import BUILDS, adjectives_worth, fitted_foe
from hatrack.games.hat_bowler.rules.contest import Fighter
from hatrack.games.hat_bowler.rules.contest_odds import contest_odds
from hatrack.games.hat_bowler.rules.simulation import play
from hatrack.games.hat_bowler.rules.traits import total_advantage
from hatrack.games.hat_bowler.schema import HouseRules
from hatrack.games.hat_bowler.views.gm_summary import gm_summary
from hatrack.model.adventure_rules import FoeOrder
from playtest.evening import Packet
from playtest.hat_bowler import Played
from playtest.trials import dealt

INN = "the-inn-that-moved"
PARTY = (Fighter("A", 5, 3, 5, 2), Fighter("B", 5, 3, 4, 1), Fighter("C", 9, 2, 3, 0))


def test_a_duel_s_odds_are_those_of_trying_every_die():
    def spread(dice, modifier):
        kept = [max(faces) for faces in product(range(1, 21), repeat=dice)]
        levels = [(die + modifier) // 5 if die > 4 else 0 for die in kept]
        return {each: levels.count(each) / len(levels) for each in set(levels)}

    def after(state, levels):
        hp, ac, hits = state
        if levels <= ac:
            return hp, ac - levels, hits
        return (hp - levels, ac, hits) if levels < hp else (hp, ac, hits + levels)

    @cache
    def wins(ours, theirs, rounds):
        if ours[2] >= 4 or not rounds:
            return 0
        total = 0
        for (out, p), (back, q) in product(attacks.items(), replies.items()):
            foe = after(theirs, out)
            total += p * q * (foe[2] >= 4 or wins(after(ours, back), foe, rounds - 1))
        return total

    attacks, replies = spread(2, 4), spread(1, 3)
    odds = contest_odds((Fighter("Bram", 5, 3, 4, 2),), Fighter("Troll", 9, 4, 3, 1), HouseRules())
    assert odds.wins == pytest.approx(wins((5, 3, 0), (9, 4, 0), 12), abs=0.001)


@pytest.mark.parametrize(
    ("foe", "rules"),
    [
        (Fighter("", 16, 3, 5, 1), HouseRules()),
        (Fighter("", 0, 8, 7, 3), HouseRules()),
        (Fighter("", 6, 6, 6, 2), HouseRules(evade_cost=2, hits_to_lose=6)),
    ],
)
def test_a_party_s_odds_are_those_of_playing_it_out(foe, rules):
    rng, odds = SeededRandom(1), contest_odds(PARTY, foe, rules)
    won, rounds = zip(*(play(PARTY, [foe], rules, rng) for _ in range(2000)), strict=True)
    assert 0.1 < odds.wins < 0.9
    assert odds.wins == pytest.approx(fmean(won), abs=0.03)
    assert odds.rounds == pytest.approx(fmean(rounds), abs=0.08)


@pytest.mark.parametrize("percent", [25, 75, 95])
def test_foes_of_each_build_are_as_hard_as_asked_in_their_own_way(percent):
    orders = [FoeOrder(("Big", "Mean"), build, Fraction(percent, 100), False) for build in BUILDS]
    sturdy, slippery, fierce = foes = [fitted_foe(order, PARTY, HouseRules()) for order in orders]
    for foe in foes:
        assert 100 * contest_odds(PARTY, foe, HouseRules()).wins == pytest.approx(percent, abs=6)
    assert sturdy.hp > max(slippery.hp, fierce.hp)
    assert slippery.ac > max(sturdy.ac, fierce.ac)
    assert fierce.modifier > max(sturdy.modifier, slippery.modifier)


@pytest.mark.parametrize("advantage", range(1, 6))
def test_a_foe_s_adjectives_are_worth_its_advantage(advantage):
    assert total_advantage(adjectives_worth(advantage, ["Big", "Mean"])) == advantage


def test_a_contest_s_numbers_are_those_of_the_gm_s_sheet():
    odds = fitted(HAT, INN, dealt(HAT, 4, 1))
    sheets = {loaded.character.name: loaded.sheet for loaded in odds.campaign.party}
    contests = [each for _, roll in odds.adventure.rolls() if (each := odds.roll(roll)).rounds]
    assert len(contests) == 3
    for each in contests:
        summary = gm_summary(
            odds.campaign.ruleset, [*sheets.values()], [each.challenge.rounds_with]
        )
        (matchup,) = summary.matchups
        assert each.rounds.limit == summary.losing_total
        assert each.chances[0] == pytest.approx(matchup.forecast.wins, abs=0.07)
        printed = {holder.aptitude.owner: holder for holder in each.rollers}
        for name, out, back in zip(sheets, matchup.by_party, matchup.by_foe, strict=True):
            assert printed[name].chances[0] == out.heavy
            assert printed[name].rating.startswith(f"({out.dice}d20")
            assert f"foe {back.dice}d20" in printed[name].rating


def test_an_ability_that_is_better_in_a_task_leaves_contests_to_its_attribute():
    traits = [{"ability": "Silver Tongue"}, {"attribute": "Charisma", "modifier": 3}]
    odds = fitted(HAT, INN, [{"name": "Ada", "scores": {"Trick": 2}, "traits": traits}])
    assert odds.adventure.scenes[0].rolls[0].ways == {"Charisma": "sing the beds to sleep instead"}


def test_only_a_foe_in_a_contest_has_hp():
    odds = fitted(HAT, "the-barrow-rent", dealt(HAT, 3, 1))
    fought = {roll.foe for _, roll in odds.adventure.rolls() if roll.level is None}
    assert {foe.name for foe, numbers in odds.foes() if "HP" in numbers} == fought
    assert [bool(numbers) for foe, numbers in odds.foes() if foe.name not in fought] == [True]


def test_a_hunger_and_a_thing_are_worth_the_same():
    odds = fitted(HAT, INN, dealt(HAT, 6, 1))
    for roll in odds.adventure.scenes[-1].rolls:
        plain, tempted = odds.roll(roll).chances
        assert plain < tempted == odds.roll(roll, -1).chances[0]


def test_no_one_thing_decides_the_finale_s_contest_for_six():
    odds = fitted(HAT, INN, dealt(HAT, 6, 6))
    _, contest, _ = odds.adventure.scenes[-1].rolls
    none, one, two = (odds.roll(contest, -things).chances[0] for things in range(3))
    assert 0.1 < none < one < two < 0.75


def test_a_usurp_is_offered_to_all_who_have_it_and_never_rolled():
    traits = [{"attribute": "Strength", "modifier": 3}, {"aspect": "Elf"}]
    odds = fitted(HAT, INN, [{"name": name, "traits": traits} for name in ("Ada", "Bo")])
    rolls = [odds.roll(roll) for _, roll in odds.adventure.rolls()]
    offers = [suit.holders for each in rolls for suit in each.suits if suit.name == "Elf"]
    assert [[(h.rating, h.chances) for h in holders] for holders in offers] == [
        [("(Usurp, 2 HP)", ())] * 2
    ] * 2
    assert {holder.aptitude.name for each in rolls for holder in each.rollers} == {"Strength"}


def test_the_simulation_s_tasks_succeed_as_often_as_the_page_says():
    packet, rng = Packet(fitted(HAT, INN, dealt(HAT, 3, 1)), frozenset()), Random(1)
    task = packet.scenes[-1].rolls[0]

    def won():
        evening = Played(packet, rng)
        evening.in_finale, evening.reserve = (
            True,
            99,
        )  # so that they take the hunger, but never Push
        return evening.attempt(task, 0)

    assert task.challenge.modifier < 0
    assert fmean(won() for _ in range(2000)) == pytest.approx(task.chances[1], abs=0.03)
