"""The simulation plays by the rules, and a quick run of it meets the targets."""

from dataclasses import replace
from functools import cache
from math import ceil
from random import Random
from statistics import fmean

import pytest
import yaml

from adventure_helpers import HATS, book, fitted
from hatrack.core.dice import at_least_half
from hatrack.edits.one_shot import OneShotOptions, one_shot_campaign
from hatrack.edits.pregens import PregenOptions, new_pregens
from hatrack.files.campaign import load_campaign
from hatrack.games import GAMES
from playtest.evening import Packet
from playtest.game_of_hats import Played
from playtest.trials import dealt, margin, measured, side_of, trials

GOOSE = "the-crown-against-the-goose"


@cache
def quick_run(key):
    plots = book(key).plots
    parties = ceil(6 / len(plots))  # of each size, for each plot
    return [trial for plot in plots for trial in trials(key, plot, parties, 20)]


def goose(players):
    return Packet(fitted(HATS, GOOSE, dealt(HATS, players, 1)), frozenset())


def with_adventure(packet, **keys):
    adventure = packet.odds.adventure.model_copy(update=keys)
    return replace(packet, odds=replace(packet.odds, adventure=adventure))


@pytest.mark.xdist_group("playtest")
@pytest.mark.parametrize("key", GAMES)
def test_a_quick_run_meets_the_targets(key):
    values = {figure: measured(figure, quick_run(key)) for figure in side_of(key).FIGURES}
    # So few evenings may stray by a twentieth.
    assert {f.label: value for f, value in values.items() if margin(f, value) < -value / 20} == {}


@pytest.mark.xdist_group("playtest")
def test_no_roll_before_the_finale_shuts_out_a_rank_2_hat_or_gives_a_roller_poor_odds():
    scenes = (scene for trial in quick_run(HATS) for scene in trial.packet.scenes[:-1])
    rolls = [each for scene in scenes for each in scene.rolls]
    assert {e.challenge.number for e in rolls if not e.challenge.opposed} <= {5, 6, 7, 8, 9}
    assert min(holder.chances[0] for each in rolls for holder in each.rollers) >= 1 / 2


def test_going_straight_wins_as_often_as_the_exact_odds_say():
    packet, rng = with_adventure(goose(5), clock=()), Random(1)
    exact = at_least_half([each.chances[1] for each in packet.scenes[-1].rolls])
    wins = fmean(Played(packet, rng).play(straight=True).tally["won"] for _ in range(3000))
    assert wins == pytest.approx(exact, abs=0.025)


def test_they_keep_to_the_map_and_the_clock():
    packet, rng = goose(3), Random(1)
    adventure, finale = packet.odds.adventure, len(packet.scenes) - 1
    evenings = [Played(packet, rng).play(straight=False) for _ in range(200)]
    assert {evening.ticks for evening in evenings} == {5, 6}
    assert {index for evening in evenings for index in evening.visited} == set(range(finale))
    for evening in evenings:
        assert [e for e in evening.events if e in adventure.clock] == [
            *adventure.clock[: evening.ticks]
        ]
        for count, index in enumerate(evening.visited[1:], 1):
            known = evening.visited[:count]
            known += {finale} & adventure.next_to(known)
            assert index in adventure.next_to(known)


def test_both_of_one_players_obvious_hats_are_suggested():
    hats = [{"name": "Police Helmet", "rank": 3}, {"name": "Fez", "rank": 3}]
    plot = book(HATS).plots[GOOSE]
    first = plot.scenes[0].rolls[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(first.ways, "fez", "buy him back")
        _, roll = next(fitted(HATS, GOOSE, [{"name": "Ada", "hats": hats}]).adventure.rolls())
    assert roll.ways == {"Police Helmet": "arrest him again", "Fez": "buy him back"}


def test_only_a_one_shot_starts_with_an_x_and_it_is_on_the_best_hat(tmp_path):
    with one_shot_campaign(tmp_path, OneShotOptions(seed=3)) as made:
        logs = [yaml.safe_load(text)["log"] for text in made.pregens.files.values()]
    assert [entry["note"].startswith("Our advice") for log in logs for entry in log] == [True] * 5
    campaign, problems = load_campaign(tmp_path)
    assert list(problems) == []
    for loaded in campaign.party:
        hats = sorted(loaded.sheet.hats, key=lambda hat: -hat.rank)
        assert [hat.marks for hat in hats] == [1, 0, 0]
    later = new_pregens(tmp_path, PregenOptions(2, seed=3)).characters.values()
    assert ["log" in character for character in later] == [False, False]
