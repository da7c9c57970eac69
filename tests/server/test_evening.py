import html
import re
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from hatrack import api
from hatrack.model.outputs import Output, StepResult
from hatrack.server import preview
from hatrack.server.app import App
from hatrack.server.served import Served
from helpers import NEWCOMER, tree
from server_pages import parsed, submit

HERE = Path("games")
TONIGHT = HERE / "tonights-game"
SHEET = b"Email,Name,Table\na@example.org,Ann,1\nb@example.org,Bob,1\nc@example.org,Cy,2\n"


@pytest.fixture
def app(write, tmp_path):
    """A folder that is no campaign. No packet is started; the states that would be are noted."""
    HERE.mkdir()
    printing = preview.Printing(tmp_path)
    printing.started = []
    printing.make_ahead = printing.started.append
    return App(Served(tmp_path / HERE, printing))


@pytest.fixture
def press(client):
    """Send a page's own form, as a browser would, with some fields changed."""

    def press(page, form, /, **typed):
        page = client.get(page) if isinstance(page, str) else page
        node = parsed(page).css_first(f"form[id^='{form}']")
        pressed = {each.attrs["name"]: each.attrs["value"] for each in node.css(".quiet[name]")}
        return submit(client, page, node.id, **pressed | typed)

    return press


def texts(page, selector):
    return [" ".join(node.text().split()) for node in parsed(page).css(selector)]


def loaded(folder=TONIGHT):
    return api.load(folder).value


def test_one_click_deals_an_evening_once_and_starts_its_packet(app, client, press):
    form = client.get("/")
    page = press(form, "evening")
    campaign = loaded()
    (adventure,) = (each.adventure for each in campaign.adventures)
    assert sorted(texts(page, ".party h3")) == sorted(c.character.name for c in campaign.party)
    assert len(texts(page, ".party img[src^='data:image/svg+xml']")) == 5 * 3
    assert texts(page, ".adventure h2, .pitch") == [adventure.title, adventure.pitch]
    page.close()
    assert app.extensions["hatrack"].printing.started[-1].campaign.root.name == TONIGHT.name
    press(form, "evening")
    assert list(HERE.iterdir()) == [TONIGHT]


def test_every_choice_reaches_the_campaign_and_its_packet(press):
    choices = {"length": "short", "kids": "on", "paper": "letter", "duplex": "long"}
    page = press("/", "evening", hats="red fez\n<b>pot</b>", names="Ann\nBob", **choices)
    campaign = loaded()
    assert (campaign.paper, campaign.kids) == ("letter", True)
    assert campaign.adventures[0].adventure.length == "short"
    assert texts(page, ".party .label") == ["For Ann", "For Bob"]
    assert {"Red Fez", "<b>pot</b>"} <= set(texts(page, "figcaption b"))
    assert "Red Fez (Fez)" in page.text
    assert "`" not in texts(page, "main")[0]
    assert preview.State({}, campaign).packets[preview.PACKET].content.duplex == "long"


def test_a_sign_up_sheet_outlasts_a_refusal_and_seats_its_tables(press):
    upload = (BytesIO(SHEET), "../Sign up.CSV")
    page = press("/", "evening", game="hat-bowler", hats="fez", sheet=upload, title="x" * 5000)
    assert texts(page, "#evening-title-notes .error")
    page = press(page, "evening", title="Pages")
    assert texts(page, "h2")[:2] == ["Table 1", "Table 2"]
    assert len(texts(page, ".pitch")) == 2
    assert loaded(HERE / "pages-2").game.key == "hat-bowler"
    assert b"example.org," not in b"".join(tree(HERE).values())


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"count": "0"}, "count", "Type a number from 1"),
        (
            {"names": "Ann\nBob, 2, bob@example.org"},
            "names",
            'Line 2: "2" is not just a name',
        ),
        ({"names": "Oliver, mia (8) & little Sam"}, "names", '"mia (8)" is not just a name'),
        ({"hats": "fez\nbe\x07ret"}, "hats", "Line 2: there is an invisible control character"),
        ({"title": "a\x07"}, "title", "This has a character that is not text"),
        ({"sheet": (b"PK", "list.xlsx")}, "sheet", "export it as CSV"),
        ({"sheet": (b"a" * 2**21, "list.csv")}, "sheet", "this is over the limit"),
        ({"sheet": (SHEET, "list.csv"), "names": "Ann"}, "names", "not both"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_shown_beside_its_field_and_nothing_is_written(press, typed, field, message):
    sent = {k: v if k != "sheet" else (BytesIO(v[0]), v[1]) for k, v in typed.items()}
    page = press("/", "evening", **sent)
    assert message in texts(page, f"#evening-{field}-notes .error")[0]
    shown = html.unescape(page.text).replace("\r", "")
    assert all(v in shown for k, v in typed.items() if k != "sheet")
    assert ('name="kept"' in page.text) == ("sheet" in typed and field != "sheet")
    assert list(HERE.iterdir()) == []


def test_a_hat_that_nobody_was_dealt_is_listed_as_spare(press):
    page = press("/", "evening", count="1", hats="fez\nberet\ncrown\nbunny ears")
    (spare,) = {"Fez", "Beret", "Crown", "Bunny Ears"} - set(texts(page, "figcaption b"))
    assert f"Nobody was dealt these, so they are spare: {spare}." in texts(page, "main p")


def test_a_character_and_the_plot_are_dealt_again_and_the_evening_is_undone(press):
    page = press("/", "evening", count="2", tone="straight")
    names, old = set(texts(page, ".party h3")), loaded().adventures[0].adventure.plot
    page = press(page, "redeal-")
    assert len(names & set(texts(page, ".party h3"))) == 1
    assert texts(page, ".done p")[0].startswith(*{*texts(page, ".party h3")} - names)
    page = press(page, "plot-")
    tones = {plot.id: plot.tone for plot in api.plots(TONIGHT).value}
    assert loaded().adventures[0].adventure.plot != old
    assert tones[loaded().adventures[0].adventure.plot] == "straight"
    page = press(page, "plot-", plot="behind-you")
    assert [each.adventure.plot for each in loaded().adventures] == ["behind-you"]
    page, before = press(page, "undo"), tree(HERE)
    api.take_pages(loaded(), packet=True)
    page = press(page, "discard")
    assert list(HERE.iterdir()) == []
    assert re.search(r'name="count"[^>]* value="2"', page.text)
    press(page, "undo")
    assert tree(HERE) == before


@pytest.mark.parametrize("form", ["redeal-", "plot-"])
def test_dealing_again_says_where_an_edited_adventure_is_kept(press, form):
    page = press("/", "evening", count="1")
    (file,) = (TONIGHT / "adventures").iterdir()
    file.write_text(file.read_text() + "notes: Mine\n")
    said = " ".join(texts(press(page, form), ".done p"))
    assert said.endswith(f"Your edited one is kept as {file}.kept.")
    assert said.count(".yaml") == 1


@pytest.mark.parametrize("name", ["Game #2", "Who?", "Ночь 100%25"])
def test_any_folders_name_stays_whole_in_its_addresses(client, press, write, name):
    write(HERE / name / "characters/nell.yaml", NEWCOMER)
    party = f"/campaigns/{quote(name)}/party"
    assert parsed(client.get(party)).css("nav a")[1].attrs["href"] == party
    page = press(press(party, "retire-"), "undo")
    assert (texts(page, "h1"), texts(page, ".done p")) == (["Party"], ["That has been undone."])


def test_an_evening_with_a_title_in_any_alphabet_is_undone(press):
    press(press("/", "evening", count="1", title="Ночь"), "discard")
    assert list(HERE.iterdir()) == []


def test_who_shares_a_hat_is_still_said_after_one_of_them_is_dealt_again(press):
    page = press("/", "evening", names="Al and Bo", hats="fez, wig and a wok", style="ink-saver")
    page = press(page, "redeal-")
    (said,) = (text for text in texts(page, "main p") if "these are shared" in text)
    assert [said.count(name) for name in texts(page, ".party h3")] == [3, 3]
    assert loaded().style == "ink-saver"
    assert texts(press("/new", "evening", count="0"), "h1, .campaigns") == ["New evening"]


def test_an_evening_with_the_gms_own_work_in_it_is_kept(press, write):
    page = press("/", "evening", count="1")
    write(TONIGHT / "pages/notes.md", "# Mine")
    before = tree(HERE)
    assert "You have saved notes.md" in press(page, "discard").text
    assert tree(HERE) == before


def test_the_folders_campaigns_are_listed_even_with_errors(client, press, write):
    press("/", "evening", count="1", title="../<Café> #1")
    write(HERE / "Tonights-Game/campaign.yaml", "titel: x")
    press("/", "evening", count="1")
    page, campaign = client.get("/"), loaded(HERE / "cafe-1")
    first, broken, _ = texts(page, ".campaigns li")
    name, adventure = campaign.party[0].character.name, campaign.adventures[0].adventure.title
    assert first == f"../<Café> #1 The Game of Hats, in cafe-1 {name} Next: {adventure}"
    assert "needs fixing" in broken
    assert (HERE / "tonights-game-2").is_dir()
    assert client.get("/campaigns/nowhere/").status_code == 404


def test_the_overview_follows_the_week(client, press, write, monkeypatch):
    def step():
        return texts(client.get("/campaigns/tonights-game/"), "[aria-current=step] h3")

    monkeypatch.setattr(api, "make_output", lambda *_: api.Result(b"%PDF"))
    press("/", "evening", count="1")
    assert step() == ["Before the game Next"]
    client.get(parsed(client.get("/campaigns/tonights-game/")).css_first(".week a").attrs["href"])
    assert step() == ["At the table Next"]
    api.apply_plan(TONIGHT, api.plan_rename(TONIGHT, loaded().party[0].stem, "Zed").value)
    assert step() == ["Before the game Next"]
    assert "Print what changed" in client.get("/campaigns/tonights-game/").text
    (screen,) = api.screens(loaded()).values()
    finales = [scene.finale for scene in screen.loaded.adventure.scenes]
    for is_finale, wanted in ((False, "At the table Next"), (True, "Afterwards Next")):
        api.make_move(TONIGHT, screen, f"go-{finales.index(is_finale)}")
        assert step() == [wanted]
    api.apply_plan(TONIGHT, api.plan_played(TONIGHT, "won").value)
    assert step() == ["Afterwards Next"]
    assert client.get("/campaigns/tonights-game/evening").location == "/campaigns/tonights-game/"
    write(HERE / "empty/campaign.yaml", "title: Empty")
    assert "Nobody is in the party" in client.get("/campaigns/empty/").text
    assert "Nobody is in the party" in client.get("/campaigns/empty/evening").text


def test_a_packet_made_ahead_is_dropped_and_its_finished_steps_are_kept(
    write, tmp_path, monkeypatch
):
    printing, ran = preview.Printing(tmp_path), []

    def step(key, *inputs):
        def run(*_):
            ran.append(key)
            printing.make_ahead(None)
            return StepResult(key.encode())

        return SimpleNamespace(key=key, inputs=inputs, needs_printer=False, weight=1, run=run)

    def at_once(target, args, daemon):
        return SimpleNamespace(start=lambda: target(*args))

    write("game/characters/nell.yaml", NEWCOMER)
    state = preview.State({}, loaded(Path("game")))
    packet = state.__dict__["packets"] = {preview.PACKET: Output("", step("all", step("part")))}
    monkeypatch.setattr(preview, "Thread", at_once)
    printing.make_ahead(state)
    assert ran == ["part"]
    assert printing.make(state.campaign, packet[preview.PACKET]).value == b"all"
    assert ran == ["part", "all"]
