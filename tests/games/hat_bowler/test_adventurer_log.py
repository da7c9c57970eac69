"""An Adventurer's log: its verbs, its mistakes and the command that writes it."""

import json

import pytest

from helpers import ADVENTURER, codes, derive, tree

TRAITS = [{"attribute": "Strength", "modifier": 2}, {"ability": "Smash"}, {"aspect": "Elf"}]
FERRY = {"debt": "Owes the ferryman a name", "rating": 2}


def replayed(*log, xp=0, **rules):
    return derive("hat-bowler", {"traits": TRAITS, "xp": xp, "log": list(log)}, **rules)


def test_spending_leaves_the_total_that_advancements_count():
    sheet, found = replayed({"award": 4}, {"spend": 9}, xp=7)
    assert (sheet.xp, sheet.xp_in_hand, sheet.advancements_owed, found) == (11, 2, 1, [])


@pytest.mark.parametrize("named", ["owes the Ferryman a name", "ferry", "2"])
def test_settling_a_story_debt_earns_its_rating(named):
    sheet, found = replayed(FERRY, {"debt": "3"}, {"pay": named})
    assert (sheet.xp, [(debt.text, debt.rating) for debt in sheet.debts]) == (2, [("", 3)])
    assert (sheet.tallies, found) == ({"award": 0, "spend": 0, "debt": 2, "pay": 1}, [])


@pytest.mark.parametrize(
    ("text", "hp", "changed"),
    [
        ("HP, Strength", 9, {"Strength": (3, ())}),
        ("+4 hp and a stronger STRENGTH", 9, {"Strength": (3, ())}),
        ("Smash, Elf", 5, {"Smash": (None, ("Practised",)), "Elf": (1, ())}),
        ("Wisdom, Wisdom", 5, {"Wisdom": (1, ())}),
        ("Added Dead Eye, and improved Elf", 5, {"Dead Eye": (None, ()), "Elf": (1, ())}),
        ("Brawl, Brawl", 5, {"Brawl": (None, ("Unrefined!",)), "Strength": (4, ())}),
    ],
)
def test_an_advancement_does_what_it_names(text, hp, changed):
    sheet, found = replayed({"advance": text}, xp=10)
    unchanged = {"Strength": (2, ()), "Smash": (None, ()), "Elf": (None, ())}
    assert {t.name: (t.modifier, t.adjectives) for t in sheet.traits} == unchanged | changed
    assert (sheet.hp, sheet.advancements_owed, found) == (hp, 0, [])


@pytest.mark.parametrize("text", ["ferryman", "Paid off: owes the ferryman a name, by Strength"])
def test_an_advancement_pays_off_a_story_debt_and_earns_nothing(text):
    sheet, found = replayed(FERRY, {"advance": text}, xp=10)
    assert (sheet.debts, sheet.xp, sheet.modifiers, found) == ((), 10, {"Strength": 2}, [])


def test_what_improving_gives_is_a_house_rule():
    sheet, _ = replayed({"advance": "Strength, Smash"}, xp=10, improvement=2)
    assert (sheet.modifiers, sheet.traits[1].adjectives) == ({"Strength": 4}, ("Practised!",))


@pytest.mark.parametrize(
    ("log", "code"),
    [
        ([{"spend": 11}], "xp"),
        ([{"spend": 6}, {"award": -5}], "xp"),
        ([{"advance": "HP, Elf"}] * 2, "advancements"),
        ([{"advance": "HP, Blitz"}], "advance-choice"),
        ([{"advance": "Elf, Elf"}], "advance-choice"),
        ([{"advance": "HP, Strenght"}], "advance-choice"),
        ([{"pay": "ferry"}], "unknown-debt"),
        ([FERRY, {"debt": "Sank a ferry"}, {"pay": "ferry"}], "unknown-debt"),
        ([{"debt": "-2"}], "log-entry"),
    ],
)
def test_an_entry_that_cannot_be_done_is_named(log, code):
    assert replayed(*log, xp=10)[1] == [code]


@pytest.mark.parametrize("entry", ["{award: 1, spend: 1}", "{award: 1, rating: 2}", "{note: Hm}"])
def test_an_entry_has_one_verb_and_only_its_keys(write, hatrack, entry):
    assert codes(hatrack("check", write("wren.yaml", f"{ADVENTURER}log: [{entry}]"))) == [
        "log-entry"
    ]


def test_the_command_logs_a_session_and_says_what_followed(write, hatrack, tmp_path):
    write("campaign.yaml", "game: hat-bowler\n")
    wren = write("characters/wren.yaml", ADVENTURER)
    assert hatrack("log", "--session", "One", "--recap", "Rain.", "--award", 11).exit_code == 0
    result = hatrack(
        "log", "Wren", "--spend", 4, "--debt", "A limp", "--rating", 2, "--advance", "HP, dexterity"
    )
    for line in ("HP is now 9", "now have Dexterity +3", "7 XP left", "Debt of 2: A limp"):
        assert line in result.stdout
    shown = json.loads(hatrack("show", wren, "--json").stdout)
    assert [shown[key] for key in ("hp", "xp", "xp_in_hand")] == [9, 11, 7]
    assert shown["debts"] == [{"text": "A limp", "rating": 2}]
    before = tree(tmp_path)
    assert (hatrack("log", "Wren", "--spend", 8).exit_code, tree(tmp_path)) == (1, before)
