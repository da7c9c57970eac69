import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.core.pregen import PregenRequest
from hatrack.files.starter import pregen_tables
from hatrack.games.hat_bowler.game import GAME
from helpers import ADVENTURER, NEWCOMER, codes, derive, example, holds, pages, ruleset, text

CLAUSE = {"when": "It rains", "earn": "A level"}
TABLES = pregen_tables(GAME)


@pytest.mark.parametrize(
    ("trait", "legal"),
    [
        ({"attribute": "Luck", "modifier": -1, "adjectives": "Jammy"}, True),
        ({"attribute": "Luck", "modifier": 0}, True),
        ({"attribute": "Strength"}, False),
        ({"attribute": "Luck", "modifier": 1, "clauses": CLAUSE}, False),
        ({"attribute": "Luck", "modifier": 1, "grants": {"Trick": 1}}, False),
        (
            {"ability": "Dance", "clauses": CLAUSE, "adjectives": "Wet", "grants": {"Stunt": 1}},
            True,
        ),
        ({"ability": "smash"}, True),
        ({"ability": "Dance"}, False),
        ({"ability": "Smash", "modifier": 1}, False),
        ({"ability": "Smash", "usurp": "Wins"}, False),
        ({"aspect": "Elf", "modifier": 1}, True),
        ({"aspect": "Dwarf"}, False),
        ({"aspect": "Smash"}, False),
        ({"aspect": "Elf", "adjectives": "Tall"}, False),
    ],
)
def test_substance(trait, legal):
    assert derive(GAME.key, {"traits": [trait]})[1] == ([] if legal else ["substance"])


def test_grants_go_to_an_attribute_or_else_to_a_score():
    steady = [{"ability": "Steady"}]
    with_it = derive(GAME.key, {"traits": [*steady, {"attribute": "constitution", "modifier": 1}]})[
        0
    ]
    assert (with_it.modifiers, list(with_it.scores)) == (
        {"constitution": 3},
        ["Acumen", "Stunt", "Trick"],
    )
    without = derive(GAME.key, {"traits": steady, "scores": {"trick": 1}})[0]
    assert without.scores == {"Acumen": 0, "Stunt": 0, "Trick": 1, "Constitution": 2}


@pytest.mark.parametrize(
    ("traits", "xp", "taken", "expected", "owed"),
    [
        (5, 9, 0, [], 0),
        (6, 10, 0, ["trait-count"], 1),
        (6, 23, 1, [], 1),
        (5, 19, 2, ["advancements"], 0),
    ],
)
def test_traits_and_advancements_are_counted(traits, xp, taken, expected, owed):
    listed = [{"attribute": f"A{number}", "modifier": 0} for number in range(traits)]
    sheet, found = derive(GAME.key, {"traits": listed, "xp": xp, "advancements": ["More"] * taken})
    assert (found, sheet.advancements_owed) == (expected, owed)


def test_json(hatrack):
    shown = json.loads(
        hatrack("show", example(GAME.key) / "characters/ysolde.yaml", "--json").stdout
    )
    dexterity = shown["traits"][0]
    assert [shown[key] for key in ("hp", "ac", "xp", "advancements_owed")] == [9, 3, 23, 1]
    assert shown["scores"] == {"Acumen": 1, "Stunt": 2, "Trick": 2, "Occult": 1}
    assert dexterity["adjectives"] == [{"text": "Lightning Quick!", "advantage": 2}]
    assert dexterity["odds"]["0"] == {"1": "4/5", "2": "13/20", "3": "2/5", "4": "3/20", "5": "0"}


@pytest.mark.parametrize(
    ("game", "character"),
    [
        ("hat-bowler", NEWCOMER),
        ("game-of-hats", ADVENTURER),
        ("game-of-hats", ADVENTURER.partition("\n")[2]),
    ],
)
def test_a_character_of_the_wrong_game_gets_one_error(write, hatrack, game, character):
    write("campaign.yaml", f"game: {game}\n")
    write("characters/lost.yaml", character)
    assert codes(hatrack("check")) == ["wrong-game"]


@pytest.mark.parametrize(
    "args",
    [("log", "--award", 1), ("pregen", "--earned", 5), ("pregen", "--hats", "campaign.yaml")],
)
def test_some_things_belong_to_the_other_game(write, hatrack, args):
    write("campaign.yaml", "game: hat-bowler\n")
    result = hatrack(*args)
    assert (result.exit_code, "belongs to The Game of Hats" in result.stderr) == (1, True)


@given(st.integers(), st.integers(1, 10), st.integers(0, 9))
def test_every_pregen_is_legal(seed, traits, ac):
    rules = {"starting_traits": traits, "starting_ac": ac}
    for made in GAME.pregen(
        PregenRequest(ruleset(GAME.key, **rules), [], [], TABLES, 4, seed)
    ).characters:
        modifiers = [trait.get("modifier", 0) for trait in made["traits"]]
        assert derive(GAME.key, made, **rules)[1] == []
        assert (len(made["traits"]), made["hp"], made["ac"]) == (traits, 5, ac)
        assert (sum(modifiers) + sum(made["scores"].values()), max(modifiers) <= 3) == (5, True)


def test_pregens_in_a_new_folder_make_a_campaign(write, hatrack, tmp_path):
    assert hatrack("pregen", "new", "--game", "hat-bowler", "--count", 100).exit_code == 0
    assert hatrack("check", "new", "--strict").stdout == "Checked 100 characters: no problems.\n"
    lines = [line for path in tmp_path.rglob("*.yaml") for line in path.read_text().splitlines()]
    assert len({line for line in lines if line.startswith(("name:", "concept:"))}) == 200


def test_the_sheet_shows_worth_prices_and_odds(built):
    (sheet,) = pages(built(GAME.key) / "print/sheets/ysolde.pdf")
    for wanted in (
        "Lightning Quick! 2 Advantage",
        "When: You start in darkness. Earn, for 1 AC: One more level",
        "Usurp, for 2 HP: Knows what any herb is good for",
        "Dexterity +2 80 65 40 15 96",
        "1 Advancement to take",
    ):
        assert holds(sheet, wanted), wanted


def test_our_inventions_are_marked_and_the_summary_says_when_to_push(built):
    rulebook = text(built(GAME.key) / "print/rulebook.pdf")
    assert rulebook.count("Ours, not the author’s") == 12 + 6
    assert holds(
        text(built(GAME.key) / "print/summary.pdf"), "+0, lead of 1 96 / 80 80 / 80 51 / 55 10 / 30"
    )
