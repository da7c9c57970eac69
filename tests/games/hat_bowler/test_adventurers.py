import json

import pytest

from hatrack.games.hat_bowler.game import GAME
from helpers import ADVENTURER, NEWCOMER, codes, derive, example, holds, pages, text

CLAUSE = {"when": "It rains", "earn": "A level"}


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
        ({"ability": "Dance", "adjectives": "Light"}, True),
        ({"ability": "Dance", "rule": "You never slip"}, True),
        ({"aspect": "Elf", "rule": "You never slip"}, False),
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
    assert without.scores == {"Acumen": 0, "Stunt": 0, "Trick": 1}
    assert without.modifiers == {"Constitution": 2}


def test_show_lists_a_granted_attribute_as_one_and_its_json_is_as_released(write, hatrack):
    wren = write("wren.yaml", ADVENTURER.replace("Smash", "Steady"))
    lines = hatrack("show", wren).stdout.splitlines()
    assert "Attributes: Dexterity +2, Constitution +2" in lines
    assert "Additionals: Acumen +0, Stunt +0, Trick +0" in lines
    assert json.loads(hatrack("show", wren, "--json").stdout)["scores"]["Constitution"] == 2


def test_a_campaigns_own_ability_takes_nothing_from_a_later_namesake(write, hatrack):
    write("campaign.yaml", "game: hat-bowler\n")
    write("traits.yaml", "- {ability: Brawl, clauses: {when: It rains, earn: A level}}\n")
    wren = write("characters/wren.yaml", ADVENTURER.replace("Smash", "Brawl"))
    shown = json.loads(hatrack("show", wren, "--json").stdout)
    assert (list(shown["scores"]), shown["traits"][1]["adjectives"]) == (
        ["Acumen", "Stunt", "Trick"],
        [],
    )


def test_a_characters_own_ability_takes_nothing_from_a_later_namesake():
    own, _ = derive(GAME.key, {"traits": [{"ability": "Brawl", "clauses": CLAUSE}]})
    assert (own.modifiers, own.traits[0].adjectives, own.origins) == ({}, (), {"Brawl": "homebrew"})
    ours, _ = derive(GAME.key, {"traits": [{"ability": "Brawl"}, {"ability": "Rally"}]})
    assert (ours.modifiers, ours.origins) == ({"Strength": 2}, {"Brawl": None, "Rally": "ideas"})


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


def test_a_list_of_hats_belongs_to_the_other_game(write, hatrack):
    write("campaign.yaml", "game: hat-bowler\n")
    result = hatrack("pregen", "--hats", "campaign.yaml")
    assert (result.exit_code, "belongs to The Game of Hats" in result.stderr) == (1, True)


def test_the_sheet_shows_worth_prices_and_odds(built):
    (sheet,) = pages(built(GAME.key) / "print/sheets/ysolde.pdf")
    for wanted in (
        "Lightning Quick! gives 2 Advantage",
        "When: You start in darkness. Then, if you pay 1 AC: A roll to move gains one more level",
        "Usurp, if you pay 2 HP: You know what any herb is good for",
        "Dexterity +2 80 65 40 15 96",
        "1 Advancement to take",
    ):
        assert holds(sheet, wanted), wanted


def test_our_inventions_are_marked_and_the_summary_says_when_to_push(built):
    rulebook = text(built(GAME.key) / "print/rulebook.pdf")
    for tagged in ("Ambush Our ideas When", "Haggle Homebrew", "Smash When"):
        assert holds(rulebook, tagged)
    (summary,) = pages(built(GAME.key) / "print/summary.pdf")
    assert holds(summary, "+0, lead of 1 96 / 80 80 / 80 51 / 55 10 / 30")
