"""Pre-made Adventurers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.files.starter import pregen_word_lists
from hatrack.games.hat_bowler.game import GAME
from hatrack.model.pregen import PregenRequest, Seat
from helpers import derive, ruleset

WORD_LISTS = pregen_word_lists(GAME)


def pregens(players, seed=1, earned=None, **rules):
    seats = [Seat()] * players if isinstance(players, int) else players
    request = PregenRequest(
        ruleset(GAME.key, **rules), [], [], WORD_LISTS, seats, seed, earned=earned
    )
    return GAME.pregen(request).characters


@given(st.integers(), st.integers(1, 10), st.integers(0, 9))
def test_every_pregen_is_legal(seed, traits, ac):
    rules = {"starting_traits": traits, "starting_ac": ac}
    for made in pregens(4, seed, **rules):
        modifiers = [trait.get("modifier", 0) for trait in made["traits"]]
        assert derive(GAME.key, made, **rules)[1] == []
        assert (len(made["traits"]), made["hp"], made["ac"]) == (traits, 5, ac)
        assert (sum(modifiers) + sum(made["scores"].values()), max(modifiers) <= 3) == (5, True)


@pytest.mark.parametrize("seed", range(5))
def test_a_party_varies_and_is_tied_together(seed):
    party = pregens(5, seed)
    sheets = [derive(GAME.key, made)[0] for made in party]
    assert len({tuple(trait.type for trait in sheet.traits) for sheet in sheets}) == 5
    assert len({sheet.traits[0].name for sheet in sheets}) == 5
    special = [t.name for sheet in sheets for t in sheet.traits if t.type != "attribute"]
    assert len(set(special)) == len(special)
    for made, sheet in zip(party, sheets, strict=True):
        assert sum(text.endswith("!") for t in sheet.traits for text in t.adjectives) == 1
        friends = [other for other in party if other is not made and other["name"] in made["story"]]
        assert friends
        assert made["story"].count(made["name"]) == 1
        assert all(made["name"] in friend["story"] for friend in friends)


def test_ties_stay_within_a_table():
    tables = "ABABCBA"
    party = pregens([Seat(table=table) for table in tables])
    for made, table in zip(party, tables, strict=True):
        tied = {
            at for other, at in zip(party, tables, strict=True) if other["name"] in made["story"]
        }
        assert tied == {table} - {"C"}


@pytest.mark.parametrize(("earned", "traits"), [(7, 5), (35, 5), (60, 1), (60, 10), (9999, 5)])
def test_veterans_have_taken_every_advancement(earned, traits):
    for made in pregens(2, earned=earned, starting_traits=traits):
        sheet, found = derive(GAME.key, made, starting_traits=traits)
        assert (sheet.xp, len(sheet.advancements), found) == (earned, earned // 10, [])


def test_the_word_tables_name_real_traits():
    ids = set(ruleset(GAME.key).ids.values())
    assert set(WORD_LISTS.words) == ids | {"general"}
    assert {id_ for parts in WORD_LISTS.words.values() for id_ in parts.get("abilities", ())} <= ids


def test_pregens_in_a_new_folder_make_a_campaign(write, hatrack, tmp_path):
    made = hatrack("pregen", "new", "--game", "hat-bowler", "--count", 100, "--earned", 20)
    assert made.exit_code == 0
    assert hatrack("check", "new", "--strict").stdout == "Checked 100 characters: no problems.\n"
    lines = [line for path in tmp_path.rglob("*.yaml") for line in path.read_text().splitlines()]
    assert len({line for line in lines if line.startswith(("name:", "concept:"))}) == 200
