"""Every change counts once, and for the right character."""

import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from hatrack import api
from hatrack.cli import main
from hatrack.edits.imports import pending
from hatrack.model.imports.source import Source
from helpers import ADVENTURER, NEWCOMER, dumped, tree
from links import HATMANCER, character_link, report_link

MARK = {"mark": "Fez"}
WREN = {"name": "Wren", "stem": "wren", "game": "hat-bowler"}
# A site from the first release sends no ids.
either_site = pytest.mark.parametrize("with_ids", [True, False])


def sent(entry, reaches, change_id, with_ids):
    return (entry, reaches, change_id) if with_ids else (entry, reaches)


def edit(stem, old, new):
    file = Path(f"characters/{stem}.yaml")
    file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def nell(write):
    return write("characters/nell.yaml", NEWCOMER)


@pytest.mark.parametrize(("answers", "logged"), [("n\nn\ny\n", [0, 1]), ("y\nn\ny\n", [1])])
def test_the_gm_is_asked_about_what_they_may_have_logged(
    write, hatrack, imported, read, answers, logged
):
    write("characters/wren.yaml", ADVENTURER)
    hatrack("log", "Wren", "--award", 3, "--debt", "A horse")
    before, debt = read("wren")["log"], {"debt": "A boat", "rating": 1}
    link = report_link(({"award": 1}, 1, "a"), ({"award": 1}, 2, "b"), (debt, 1, "c"), **WREN)
    said = CliRunner().invoke(main, ["import", link], input=answers).stdout
    assert said.count("Is that the same change?") == 2
    imported(link)
    assert read("wren")["log"] == before + [({"award": 2}, debt)[each] for each in logged]


def test_yes_says_what_it_took_a_change_for(write, hatrack, imported):
    write("characters/wren.yaml", ADVENTURER)
    hatrack("log", "Wren", "--debt", "A horse")
    said = imported(report_link(({"debt": "A boat", "rating": 1}, 1, "a"), **WREN)).stdout
    assert "Left out (debt: A boat, rating: 1), since the log has gained (debt: A horse" in said


def test_questions_are_data_and_their_answers_are_passed_back(nell, hatrack, read):
    hatrack("log", "Nell", "--mark", "Fez")
    sources = [Source.pasted(report_link((MARK, 1, "a")))]
    (question,) = api.plan_import(Path(), sources).value.questions
    assert (question.kind, question.default) == ("same", True)
    api.apply_import(Path(), sources, answers={question.id: False})
    assert read("nell")["log"] == [MARK, MARK]


@either_site
@pytest.mark.parametrize("gone", [{"rename": "Fez", "to": "Old Red"}, {"lose-hat": "Fez"}])
def test_an_x_is_not_logged_again_for_a_new_hat_of_that_name(
    nell, hatrack, imported, with_ids, gone
):
    imported(link := report_link(sent(MARK, 1, "a", with_ids)))
    options = [word for key, value in gone.items() for word in (f"--{key}", value)]
    assert hatrack("log", "Nell", "--award", 20, *options, "--new-hat", "Fez").exit_code == 0
    before = tree(".")
    imported(link)
    assert tree(".") == before


def test_a_renamed_namesakes_news_waits_for_the_gm(nell, write, imported, refused, read):
    write("characters/nell-2.yaml", NEWCOMER.replace("Nell", "Eleanor"))
    link = report_link((MARK, 1, "a"), stem="nell-2")
    assert "--for" in refused("unknown-character", link)
    assert "fits no character" in refused("unknown-character", link, "--for", "Zed")
    imported(link, "--for", "Eleanor")
    imported(report_link((MARK, 1, "a"), (MARK, 2, "b"), stem="nell-2"))
    assert (read("nell-2")["log"], read("nell").get("log")) == ([MARK, MARK], None)


def test_an_id_settles_whose_news_it_is(nell, write, imported, read):
    write("characters/other.yaml", NEWCOMER.replace("Nell", "Eleanor") + "id: hers\n")
    imported(report_link((MARK, 1, "a"), id="hers"))
    assert (read("other")["log"], read("nell").get("log")) == ([MARK], None)


@pytest.mark.parametrize(("answers", "log"), [("y\ny\n", [MARK]), ("n\n", None)])
def test_a_likely_character_is_asked_about_and_never_assumed(nell, hatrack, read, answers, log):
    edit("nell", "Nell", "Omar")
    result = hatrack("import", link := report_link((MARK, 1, "a")), "--yes")
    assert (result.exit_code, "--for" in result.stderr) == (1, True)
    assert CliRunner().invoke(main, ["import", link], input=answers).exit_code == 0
    assert read("nell").get("log") == log


@either_site
def test_the_right_drawback_follows_a_wrong_one_that_was_undone(nell, imported, read, with_ids):
    wrong, right = ({"drawback": words, "hat": "Fez"} for words in ("Wrong", "Right"))
    imported(report_link(first := sent(wrong, 1, "a", with_ids)))
    said = imported(report_link(sent(right, 1, "b", with_ids), undone=[first] * with_ids)).stdout
    assert "has undone (drawback: Wrong, hat: Fez)" in said
    assert read("nell")["log"] == [wrong, right]


def test_what_a_later_link_takes_back_is_never_logged(nell, imported, read):
    first = report_link(wrong := ({"mark": "Crown"}, 1, "a"))
    imported(first, report_link((MARK, 1, "b"), undone=[wrong]))
    imported(first)
    assert read("nell")["log"] == [MARK]


def test_settling_the_second_of_two_debts_with_the_same_words(write, imported):
    debts = [{"debt": "A favour", "rating": rating} for rating in (1, 3)]
    write("characters/wren.yaml", ADVENTURER + dumped({"log": debts}))
    imported(report_link(({"pay": "A favour", "rating": 3}, 1, "a"), **WREN))
    (wren,) = api.load(Path()).value.characters
    assert [debt.rating for debt in wren.sheet.debts] == [1]


def test_a_chat_brings_a_character_and_her_news_once_however_she_is_edited(imported, read):
    report = report_link(({"mark": "Crown"}, 1, "a"), name="Odile", stem="odile")
    chat = character_link(), character_link(concept="A second thought"), report
    imported(*chat)
    assert read("odile")["log"] == [{"mark": "Crown"}]
    edit("odile", "Fez", "Beret")
    edit("odile", "Odile", "Odette")
    before = tree(".")
    imported(*chat)
    assert tree(".") == before


def test_an_old_builder_link_does_not_block_a_chat(nell, imported, read):
    said = imported(character_link(name="Nell"), report_link((MARK, 1))).stdout
    assert ("A link is left out" in said, read("nell")["log"]) == (True, [MARK])


@pytest.mark.parametrize("edited", [False, True])
def test_an_import_that_is_undone_can_be_made_again(nell, hatrack, imported, read, edited):
    imported(*(chat := (character_link(), report_link((MARK, 1, "a")))))
    edit("nell", "name: Nell", "name: Nell" + "\nplayer: Sam" * edited)
    assert hatrack("log", "--undo").exit_code == 0
    assert (list(Path("characters").iterdir()), "imported" in nell.read_text()) == (
        [Path("characters/nell.yaml")],
        False,
    )
    imported(*chat)
    assert (read("nell")["log"], read("odile")) == ([MARK], HATMANCER)


def test_a_file_is_read_back_once_however_many_links_it_gains(nell, imported, read, monkeypatch):
    calls, real = [], pending.read_character
    monkeypatch.setattr(pending, "read_character", lambda *args: calls.append(1) or real(*args))
    sources = [Source.pasted(" ".join(report_link((MARK, n, f"x{n}")) for n in range(1, 21)))]
    api.apply_import(Path(), sources)
    assert (len(calls), read("nell")["log"]) == (1, [MARK] * 20)


def test_the_longest_ids_fit_in_the_file(nell, imported, read):
    imported(report_link(*((MARK, n, f"{n:040}") for n in range(1, 10))))
    assert read("nell")["log"] == [MARK] * 9


def test_a_link_with_too_many_changes_is_told_the_limit(nell, refused):
    assert "limit of 1,000 changes" in refused("limit", report_link(*[(MARK, 1)] * 1001))


@pytest.mark.parametrize(
    "saved",
    [
        NEWCOMER.rstrip().encode(),
        f"{NEWCOMER}# Sessions\nLog:\n- mark: Crown\n".replace("\n", "\r\n").encode("utf-8-sig"),
        f"{NEWCOMER}imported: old\nlog: []\n".encode("utf-16"),
        f"---\nimported:\n{NEWCOMER}...\n".encode(),
        json.dumps(yaml.safe_load(NEWCOMER)).encode(),
    ],
    ids=["no last line end", "Notepad", "UTF-16", "markers", "JSON"],
)
def test_ids_are_recorded_and_forgotten_however_the_file_is_saved(write, hatrack, imported, saved):
    file = write("characters/nell.yaml", saved)
    imported(report_link((MARK, 1, "2345672345")))
    (nell,) = api.load(Path()).value.characters
    assert (nell.character.imported_ids[-1], nell.sheet.tallies["mark:Fez"]) == ("2345672345", 1)
    hatrack("log", "--undo")
    assert file.read_bytes() == saved
