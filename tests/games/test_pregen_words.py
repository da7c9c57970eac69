"""The words of both games' pre-made characters: aims, `kids`, `setting`, and slips."""

import re
from functools import cache

import pytest

from adventure_helpers import book
from hatrack.core.typed_list import typed_rows
from hatrack.files.campaign import load_campaign
from hatrack.files.starter import pregen_word_lists
from hatrack.games import game_named
from hatrack.games.game_of_hats.redeal import redeal
from hatrack.model.concepts import concept_from
from hatrack.model.pregen import PregenRequest, Seat
from helpers import NEWCOMER, dumped, ruleset

HATS, HAT = "game-of-hats", "hat-bowler"
both_games = pytest.mark.parametrize("key", [HATS, HAT])
GROWN_UP = re.compile(
    r"\b(dead(?!.eye)|death|die|dying|funeral|blood|weapon|gun\w*|knife|bomb|poison\w*|hangings|riot|"
    r"taverns?|pub|the drinks|poker|wager|nightclub|pawn\w*|engaged|flashback)\b",
    re.IGNORECASE,
)


@cache
def word_lists(key, kids=False):
    return pregen_word_lists(game_named(key), kids=kids)


def lines(key, kids, *wanted):
    tables = word_lists(key, kids).words.values()
    return [line for parts in tables for part in wanted or parts for line in parts.get(part, ())]


def deal(key, count, seed=1, box=None):
    rows = box and list(typed_rows(box))
    request = PregenRequest(ruleset(key), [], [], word_lists(key), [Seat()] * count, seed, rows)
    return game_named(key).pregen(request).characters


@both_games
def test_every_motivation_has_an_aim_that_suits_any_owner(key):
    for line in lines(key, False, "motivations", "stories"):
        aim = book(key).aim_in(line.format(hat="Old Top Hat"))
        assert aim == word_lists(key).aims[line].format(hat="Old Top Hat")
        assert (aim[0].islower(), aim[-1] != ".", len(aim.split()) <= 10) == (True,) * 3, aim
        assert not re.search(r"^to |\b(my|me|their|them|they|his|her|your|\w+self)\b", aim), aim
    assert {*lines(key, True, "motivations", "stories")} <= word_lists(key).aims.keys()


@both_games
def test_every_pregen_finds_their_aim(key):
    assert all(book(key).aim_in(each.get("story") or each["motivation"]) for each in deal(key, 60))


def test_an_aim_names_the_hat_unless_the_name_is_long():
    aim_in = book(HATS).aim_in
    assert aim_in("Find the maker whose label is inside the St. Ives Cap.").endswith("St. Ives Cap")
    assert aim_in("The big old red thing with a… chose them, and it must have had a reason.") == (
        "learn how the Hat chooses its wearer"
    )
    assert aim_in("Get every overdue book back.") == ""


@both_games
def test_children_have_enough_words_and_none_is_grown_up(key):
    assert any(map(GROWN_UP.search, lines(key, False)))
    assert [line for line in lines(key, True) if GROWN_UP.search(line)] == []
    for id_, parts in word_lists(key).words.items():
        for part, whole in parts.items():
            assert len(word_lists(key, True).words[id_][part]) >= len(whole) / 2, (id_, part)
    everything = " ".join(lines(key, False) + lines(key, True))
    assert not re.search(r"kids|=>|\b(each|all|both|one) of you\b", everything)


def test_kids_changes_rows_of_the_drawback_tables_but_not_their_numbers(write, tmp_path):
    tables = {}
    for kids in (False, True):
        write("campaign.yaml", dumped({"kids": kids}))
        write("hats.yaml", "- {name: Zombie Makeup, powers: Shuffling}")
        hats = load_campaign(tmp_path)[0].ruleset.hats
        tables[kids] = [row for hat in hats for row in hat.drawbacks]
        assert len(set(tables[kids])) == 6 * len(hats)
    changed = dict(zip(tables[False], tables[True], strict=True))
    assert changed["Brings up their own funeral, and who didn’t come"].startswith("Groans")
    assert not any(map(GROWN_UP.search, tables[True]))
    assert "kids" not in str(tables)


@both_games
def test_kids_governs_the_characters_and_the_builder(key, write, hatrack, tmp_path):
    write("campaign.yaml", dumped({"game": key, "kids": True}))
    assert hatrack("build", "--only", "site", "--format", "html").exit_code == 0
    assert hatrack("pregen", "--count", 60, "--earned", 20, "--seed", 1).exit_code == 0
    party = " ".join(str(loaded.character) for loaded in load_campaign(tmp_path)[0].party)
    assert GROWN_UP.findall(party.replace("weapon=", "")) == []
    site = " ".join(path.read_text() for path in (tmp_path / "output").rglob("*.html"))
    childs, adults = ("sleepy milk", "poker player") if key == HATS else ("pet toad", "taverns")
    assert (childs in site, adults in site) == (True, False)


@both_games
def test_the_setting_is_drawn_on_first_and_only_once(key, write, hatrack, tmp_path):
    names, jobs = ["Ines Vale", "Tom {Ash}", "Bo"], ["a lock keeper", "French {0} teacher"]
    setting = {"place": "Walla Walla", "names": names, "jobs": jobs}
    write("campaign.yaml", dumped({"game": key, "setting": setting}))

    def party_after(count):
        assert hatrack("pregen", "--count", count, "--seed", 1).exit_code == 0
        return {
            each.character.name: each.character.concept for each in load_campaign(tmp_path)[0].party
        }

    first = party_after(2)
    assert set(first) < set(names)
    assert sorted(concept[:6] for concept in first.values()) == ["French", "Lock k"]
    assert str(first).count("Walla Walla") == 1
    later = party_after(3)
    assert (len(later), set(later) > set(names), str(later).count("Lock keeper")) == (5, True, 1)


@both_games
def test_no_concept_says_a_word_twice(key):
    assert not list(concept_from("the local {role}", {"role": "local legend"}))
    box = "A x99\nB x99\nC x99" if key == HATS else None
    for each in deal(key, 99, box=box):
        assert not re.search(r"(?i)\b(\w+) \1\b", each["concept"])


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Chef's Hat", "Chef's Hat"),
        ("Dave's old thing", "Old Thing"),
        ("my mum's gardening thing", "Gardening Thing"),
        ("James' lid", "Lid"),
        ("ski goggles", "pair of Ski Goggles"),
        ("thing that I found", "Hat"),
        ("enormous " * 12 + "thing", "Hat"),
        ("enormous " * 12 + "fez", "Fez"),
    ],
)
def test_a_hats_name_fits_its_sentence(name, said):
    seats, rules = [Seat()] * 9, ruleset(HATS, starting_hats=1, pool=3)
    box = list(typed_rows(f"{name} x9"))
    request = PregenRequest(rules, [], [], word_lists(HATS), seats, 1, box)
    party = game_named(HATS).pregen(request).characters
    text = " ".join(f"{each['motivation']} {each['awesome']}" for each in party)
    assert (f"the {said}" in text, "…" in text) == (True, False)


def test_a_long_name_is_never_cut_off_in_a_tie(write, hatrack, tmp_path):
    write("characters/a.yaml", NEWCOMER.replace("Nell", "Lady " * 30 + "Nell"))
    hatrack("pregen", "--count", 1, "--seed", 1)
    (hook,) = load_campaign(tmp_path)[0].party[1].character.hooks
    assert "an old friend" in hook


@pytest.mark.parametrize("brings", [(), ("Beret",)])
def test_a_redealt_character_brings_what_the_old_one_did(brings, write, hatrack, tmp_path):
    write("list.csv", f"Name,Hats\nBo,{''.join(brings)}\n")
    hatrack("pregen", "--players", "list.csv", "--seed", 1)
    old = load_campaign(tmp_path)[0].party[0].character
    request = PregenRequest(ruleset(HATS), [], [old.name], word_lists(HATS), [Seat("Bo")], 2)
    (new,) = redeal(request, old).characters
    assert (old.brings, tuple(new.get("brings", ()))) == (brings, brings)
