"""Party: seeing everyone, and adding, renaming, reseating, redealing and retiring."""

from pathlib import Path

import pytest
import yaml

from hatrack import api
from helpers import ADVENTURER, NEWCOMER, tree
from server_pages import parsed, submit, words

NELL = Path("game/characters/nell.yaml")


@pytest.fixture(params=[NEWCOMER, ADVENTURER], ids=["hats", "bowler"])
def either_game(request, client, write):
    stated = {"game": "hat-bowler"} if request.param is ADVENTURER else {}
    write(NELL, yaml.safe_dump(yaml.safe_load(request.param) | stated | {"name": "Nell"}))


def send(client, form, address="/party", **typed):
    return submit(client, client.get(address), form, **typed)


def texts(response, selector):
    return [" ".join(each.text().split()) for each in parsed(response).css(selector)]


def characters():
    return [each.character for each in api.load(Path("game")).value.characters]


def test_everyone_is_shown_by_table_with_their_sheet_and_file(client, write):
    for name, more in [("Omar", "table: 2\nplayer: <i>Sam"), ("Pia", "retired: true")]:
        write(f"game/characters/{name}.yaml", f"{NEWCOMER.replace('Nell', name)}{more}\n")
    page = client.get("/party")
    assert texts(page, "main :is(h2, h3)")[:6] == [
        *("Table 2", "Omar played by <i>Sam"),
        *("No table yet", "Nell"),
        *("Retired", "Pia"),
    ]
    assert "Fez" in texts(page, "#of-nell .standing")[0]
    sheet, file = (a.attrs["href"] for a in parsed(page).css("#of-nell a")[:2])
    assert sheet == "/print/sheets/nell.pdf"
    assert "name: Nell" in client.get(file).text


def test_a_veteran_is_dealt_once_for_a_player_and_can_be_undone(client, either_game):
    before, page = tree("game"), client.get("/party")
    for _ in range(2):
        done = submit(client, page, "add", player=" Sam  Lee ", earned="6")
    (added,) = (each for each in characters() if each.name != "Nell")
    assert (added.player, sum(entry.award or 0 for entry in added.log)) == ("Sam Lee", 6)
    assert f"{added.name} joins the party, for Sam Lee." in words(done)
    submit(client, done, "undo")
    assert tree("game") == before


def test_a_newcomer_has_their_own_hats_and_a_table_as_it_is_spelt(client, write):
    write(NELL, f"{NEWCOMER}table: 2\n")
    send(client, "add", player="Sam", table="Table 02", props="Beret, Sombrero")
    (added,) = (each for each in characters() if each.player == "Sam")
    assert added.table == "2"
    assert {"Beret", "Sombrero"} <= {hat.name for hat in added.hats}


@pytest.mark.parametrize(
    ("form", "field", "typed"),
    [
        ("add", "earned", "-1"),
        ("add", "earned", "lots"),
        ("add", "player", "S" * 2001),
        ("reseat", "table", "S" * 2001),
        ("rename", "name", "omar"),
        ("rename", "name", "Nell"),
        ("rename", "name", " "),
    ],
    ids=lambda value: value[:8],
)
def test_bad_input_is_kept_beside_what_to_fix(client, write, form, field, typed):
    write("game/characters/omar.yaml", NEWCOMER.replace("Nell", "Omar"))
    before, address = tree("game"), "/party" if form == "add" else "/party/characters/nell"
    refused = send(client, form, address, **{field: typed})
    assert parsed(refused).css_first(f"#{form}-{field}[aria-invalid]").attrs["value"] == typed
    assert (refused.status_code, "`" in words(refused), tree("game")) == (422, False, before)


def test_a_rename_shows_what_will_change_first(client, write):
    ferry = write(
        "game/adventures/ferry.yaml", "title: Ferry\npitch: Nell rows.\nscenes: [Jetty]\n"
    )
    before = tree("game")
    shown = send(client, "rename", "/party/characters/nell", name="Ines <Vale>")
    assert texts(shown, ".lines li") == ["name: Ines <Vale>", "pitch: Ines <Vale> rows."]
    assert tree("game") == before
    ferry.write_text(ferry.read_text().replace("rows", "swims"))
    again = submit(client, shown, "confirm")
    assert ("has changed since" in words(again), characters()[0].name) == (True, "Nell")
    assert "Nell is now Ines <Vale>." in words(submit(client, again, "confirm"))
    assert "Ines <Vale> swims" in ferry.read_text()


def test_a_character_changes_hands_retires_and_comes_back(client, write):
    write(NELL, text := f"# Mine\n{NEWCOMER}")
    send(client, "reseat", "/party/characters/nell", player="Sam", table="Snug")
    assert [(each.player, each.table) for each in characters()] == [("Sam", "Snug")]
    send(client, "reseat", "/party/characters/nell", player="", table="")
    assert texts(send(client, "retire-nell"), "#of-nell button") == ["Bring back"]
    assert characters()[0].retired
    send(client, "retire-nell")
    assert NELL.read_text() == text


def test_only_one_who_has_yet_to_play_is_dealt_again(client, hatrack, either_game):
    page = client.get("/party")
    done = submit(client, page, "redeal-nell")
    assert f"{characters()[0].name} takes the place of Nell" in words(done)
    assert not NELL.exists()
    page = submit(client, done, "undo")
    hatrack("log", NELL, "--award", 1)  # in play, with no session yet
    assert texts(client.get("/party"), "#of-nell button") == ["Retire"]
    assert "Nell has played" in words(submit(client, page, "redeal-nell"))
    assert NELL.exists()


def test_a_refit_is_offered_while_the_adventure_does_not_fit(client, hatrack):
    hatrack("adventure", "game", "--seed", 1)
    assert not texts(client.get("/party"), ".misfit")
    page = send(client, "add")
    assert "has joined. Refit the adventure" in texts(page, ".misfit")[0]
    assert parsed(page).css(parsed(page).css_first(".done a").attrs["href"] + ".misfit")
    done = submit(client, page, parsed(page).css_first(".misfit form").id)
    assert ("is fitted to the party" in words(done), texts(done, ".misfit")) == (True, [])


def test_a_redeal_says_where_an_edited_adventure_is_kept(client, hatrack):
    hatrack("adventure", "game", "--seed", 1)
    (file,) = Path("game/adventures").iterdir()
    data = yaml.safe_load(text := file.read_text())
    file.write_text(text.replace("\npitch: ", "\n# Mine\npitch: "))
    said = texts(send(client, "redeal-nell"), ".done")[0]
    assert f"“{data['title']}” is fitted to the party as it is now. Your edited one is kept" in said


def test_a_refit_that_is_refused_names_no_command(client, hatrack):
    hatrack("adventure", "game", "--seed", 1)
    (file,) = Path("game/adventures").iterdir()
    file.write_text(file.read_text().replace("\nplot: ", "\nplot: gone-"))
    page = send(client, "add")
    refused = submit(client, page, parsed(page).css_first(".misfit form").id)
    assert "deal another on the page After the game" in texts(refused, "[role=alert]")[0]
