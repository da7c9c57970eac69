"""`pregen --players`, run again as the sign-up sheet grows."""

from pathlib import Path

import pytest

from hatrack.files.campaign import load_campaign
from helpers import NEWCOMER, tree


@pytest.fixture
def pregen(write, hatrack):
    def pregen(rows, *flags):
        write("players.csv", f"name,table\n{rows}")
        result = hatrack("pregen", "--players", "players.csv", "--seed", 1, *flags)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return pregen


def seated():
    campaign, problems = load_campaign(Path())
    assert problems == []
    return sorted((each.character.player, each.character.table) for each in campaign.party)


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_only_new_players_get_a_character(pregen, game):
    pregen("Zoë Wu,1\nBo,2\n", "--game", game)
    first = tree("characters")
    longer = "Cy,Table 2\nZOË  WU,1\nBo,2\n"
    said = pregen(longer)
    assert seated() == [("Bo", "2"), ("Cy", "2"), ("Zoë Wu", "1")]
    assert [words for words in ("skipped: ZOË WU (", "and Bo (") if words not in said] == []
    second = tree("characters")
    assert first.items() < second.items()
    assert "nothing was written" in pregen(longer)
    assert tree("characters") == second


def test_a_second_player_of_one_name_gets_their_own(pregen):
    pregen("Sam,2\n")
    assert "listed more than once" in pregen("Sam,1\nSam,2\n")
    assert seated() == [("Sam", "1"), ("Sam", "2")]


def test_a_latecomer_joins_the_smallest_table(pregen):
    pregen("Al,1\nBo,1\nCy,2\n")
    assert "joined the smallest: Di (2)" in pregen("Di,\n")


def test_a_player_who_changed_tables_is_named_and_not_moved(pregen, write):
    write("characters/nell.yaml", NEWCOMER + "player: Al\ntable: 1")
    assert "change `table` in their file: Nell (2)" in pregen("Al,2\n")
    assert seated() == [("Al", "1")]


def test_a_player_whose_character_has_retired_gets_another(pregen, write):
    write("characters/nell.yaml", NEWCOMER + "player: Al\nretired: true")
    assert "so they got a new one: Al" in pregen("Al,\n")
    assert seated() == [("Al", "")]
