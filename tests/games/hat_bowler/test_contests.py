"""Contests: the rules of an attack, how long one takes, and the fight that the rules print."""

import re

import icepool
import pytest
from selectolax.lexbor import LexborHTMLParser

from hatrack.games.hat_bowler.rules import currencies, rolling
from hatrack.games.hat_bowler.rules.contest import Contestant, Fighter, has_lost, losing_total
from hatrack.games.hat_bowler.rules.simulation import forecast
from hatrack.games.hat_bowler.schema import Foe, HouseRules
from hatrack.games.hat_bowler.views.gm_summary import gm_summary
from helpers import derive, ruleset

RULES = HouseRules()
NEWCOMER = Fighter("Nell", hp=5, ac=3, modifier=4, advantage=1)


def test_evading_and_discounting_are_all_or_nothing():
    nell = Contestant(NEWCOMER, RULES)
    assert [nell.answers(n) for n in (3, 5, 6)] == [
        ["evade", "discount", "hit"],
        ["discount", "hit"],
        ["hit"],
    ]
    assert [nell.usual_answer(n) for n in (3, 4, 5)] == ["evade", "discount", "hit"]
    assert Contestant(NEWCOMER, HouseRules(evade_cost=2)).usual_answer(2) == "discount"
    with pytest.raises(ValueError, match="can't pay"):
        nell.defend(4, "evade")


def test_a_side_collapses_only_when_all_have_spent_their_last_hp():
    nell, clerk = Contestant(NEWCOMER, RULES), Contestant(Fighter("Clerk", 0, 0, 0), RULES)
    nell.defend(5, "discount")
    assert [has_lost(side, 4) for side in ([nell], [clerk], [nell, clerk])] == [True, False, False]


@pytest.mark.parametrize("size", range(1, 7))
@pytest.mark.parametrize("modifier", [3, 4, 5])
def test_an_even_contest_takes_three_to_five_rounds(size, modifier):
    side = [Fighter("Nell", 5, 3, modifier, 1)] * size
    result = forecast(side, side, RULES)
    assert 3 <= round(result.rounds) <= 5
    assert 0.45 < result.wins < 0.7  # the party strikes first


def test_the_house_rules_change_how_long_it_takes():
    def rounds(**rules):
        return forecast([NEWCOMER], [NEWCOMER], HouseRules(**rules)).rounds

    assert rounds(evade_cost=3) < rounds() < rounds(hits_to_lose=8)


def test_a_contest_that_nobody_can_win_still_ends():
    hopeless = [Fighter("Moth", 1, 1, -30)]
    assert forecast(hopeless, hopeless, RULES).wins == 0


def test_a_foes_odds_count_its_adjectives():
    strong = {"attribute": "Strength", "modifier": 3, "adjectives": "Mighty!"}
    sheet, _ = derive("hat-bowler", {"traits": [strong], "scores": {"Stunt": 1}})
    foes = [Foe(name="Ogre", hp=8, modifier=2, adjectives=a) for a in ([], ["Huge!", "Sly"])]
    plain, huge = gm_summary(ruleset("hat-bowler"), [sheet], foes).matchups
    assert [(m.by_party[0].dice, m.by_foe[0].dice) for m in (plain, huge)] == [(3, 1), (1, 2)]
    assert huge.by_foe[0].heavy == (icepool.d20.highest(2) + 2).probability(">=", 15)
    assert huge.forecast.wins < plain.forecast.wins


def test_the_printed_fight_follows_the_rules(built):
    page = LexborHTMLParser((built("hat-bowler") / "site/rules/contests.html").read_text())
    words = " ".join(page.body.text().split())
    for given in ("has 5 HP and 3 AC", "Bram adds +4", "troll adds +3", "Bram leads by 1"):
        assert given in words
    bram = Contestant(Fighter("Bram", 5, 3, 4, 2), RULES)
    troll = Contestant(Fighter("The troll", 5, 3, 3, 1), RULES)
    total = losing_total(1, RULES)
    roll = (
        r"(?:Bram Pushes, and is down to (\d) HP\. )?(Bram|The troll) rolls ([\d and]+), "
        r"for a total of (\d+) and (\d) levels(.*?)(?=The troll rolls|Round \d|The scene ends)"
    )
    attacks = re.findall(roll, words)
    assert len(attacks) == 7
    for index, (hp_after_push, name, dice, rolled, levels, story) in enumerate(attacks):
        assert not (has_lost([bram], total) or has_lost([troll], total))
        attacker, defender = (troll, bram) if index % 2 else (bram, troll)
        pushes, faces = int(bool(hp_after_push)), list(map(int, dice.split(" and ")))
        attacker.hp -= pushes
        assert (name, int(hp_after_push or attacker.hp)) == (attacker.fighter.name, attacker.hp)
        assert len(faces) == rolling.dice_for(attacker.fighter.lead_over(defender.fighter), pushes)
        die, modifier = rolling.kept(faces), attacker.fighter.modifier
        outcome = rolling.outcome(die, modifier, pushes)
        assert (int(rolled), int(levels)) == (die + modifier, outcome)
        if outcome:
            answer = re.search("Evade|Discount|(?<=takes the )hit", story)[0].lower()
            defender.defend(outcome, answer)
            left = {"evade": f" {defender.ac} AC.", "discount": f" {defender.hp} HP."}
            assert left.get(answer, f"tally is {defender.hits}") in story
    assert has_lost([troll], total)
    assert f"back to {bram.hp + currencies.DRAFT_HP} HP and 3 AC" in words
