"""The GM screen: where the party is, the odds as they stand, dice, handouts and logging."""

import shutil
from itertools import cycle
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser
from werkzeug.test import Client

from hatrack import api
from hatrack.files.history import read_history
from hatrack.server.app import App
from hatrack.server.preview import Printing
from hatrack.server.served import Served
from helpers import ADVENTURER, NEWCOMER, ROOT

FERRY = """\
title: The Ferry
opening: The last ferry is leaving.
truth: SECRET The eel is steering.
weakness: SECRET Correct change.
clock: [A bell rings., {text: Fog falls., harder: The jetty}, The ferry sails.]
complications: [Gulls attack., {text: A tip-off., easier: The jetty}, It rains.]
choice:
  tick: 2
  text: Pay or swim?
  options: [{name: Pay, easier: The wheel}, {name: Swim, harder: The wheel}]
foes: [{name: The Eel, traits: Slippery 3, secret: SECRET It is two eels.}]
scenes:
  - title: The jetty
    lead: A rope trails.
    text: SECRET The rope is alive.
    leads_to: [The inn, The wheel]
    obstacle: Get aboard.
    difficulty: 8
    suits: [Fez]
  - title: The inn
    obstacle: Find the pilot.
    gives: {name: The chart, easier: The wheel}
  - title: The wheel
    finale: true
    obstacle: Take the wheel.
    foe: The Eel
    suits: [Fez]
threads: [{who: Nell, at: The inn, plant: Her aunt is here., payoff: Her aunt waves.}]
handouts:
  - {title: The ticket, at: The inn, text: "Admit one. <GM>SECRET It is forged.</GM>"}
  - {title: The menu, text: Soup.}
endings: [The ferry runs free.]
"""
FORD = """\
title: The Ford
foes: [{name: Troll, hp: 5, ac: 2, modifier: 3, adjectives: [Huge!]}]
scenes:
  - {title: The bank, level: 2, suits: [Dexterity]}
  - {title: The bridge, foe: Troll, gives: {name: A plank, easier: The bridge}}
"""


class Screen:
    """A GM who presses the screen's own buttons, in a browser that runs no script."""

    def __init__(self, folder, path="/screen"):
        self.client = Client(App(Served(Path(folder).absolute(), Printing(Path("steps")))))
        self.open(path)

    def open(self, path):
        self._show(self.client.get(path, follow_redirects=True))

    def _show(self, reply):
        self.status, self.html = reply.status_code, LexborHTMLParser(reply.text)

    def press(self, *buttons, **typed):
        for selector in buttons:
            form = button = self.html.css_first(selector)
            while form.tag != "form":
                form = form.parent
            fields = (each.attributes for each in (*form.css("input"), button))
            data = {each["name"]: each["value"] or "" for each in fields if "name" in each}
            action, origin = form.attributes["action"], {"Origin": "http://localhost"}
            reply = self.client.post(
                action, data=data | typed, headers=origin, follow_redirects=True
            )
            self._show(reply)

    def all(self, selector):
        return [" ".join(each.text().split()) for each in self.html.css(selector)]

    def __getitem__(self, selector):
        return " ".join(self.all(selector))


@pytest.fixture
def gm(write):
    write("game/characters/nell.yaml", NEWCOMER)
    write("game/adventures/ferry.yaml", FERRY)
    return Screen("game")


@pytest.fixture
def hat_gm(write):
    write("hat/characters/wren.yaml", ADVENTURER)
    write("hat/characters/kit.yaml", ADVENTURER.replace("Wren", "Kit"))
    write("hat/adventures/ford.yaml", FORD)
    return Screen("hat")


@pytest.fixture
def dice(monkeypatch):
    def load(*faces):
        upcoming = cycle(faces)
        monkeypatch.setattr("hatrack.api.screen.randbelow", lambda _: next(upcoming) - 1)

    return load


def test_the_map_shows_where_they_are_and_have_been(gm):
    assert "The last ferry is leaving" in gm["#place"]
    assert "The eel is steering" in gm["#place"]
    gm.press("#start", "[data-scene='1']:is(button)")
    assert gm.all("#places button") == ["1. The jetty Visited", "2. The inn Here", "3. The wheel"]
    assert "Nell’s thread: Her aunt is here." in gm["#place"]
    gm.press("#back-from-2")
    assert gm.all("#places button") == ["1. The jetty Here", "2. The inn", "3. The wheel"]


def test_ticks_and_complications_change_the_odds_until_they_are_taken_back(gm, dice):
    def odds():
        return gm[".challenge"], gm[".chance"]

    gm.press("#start", "#tick")
    assert odds() == ("Difficulty 8", "70%")  # a 5 or a 6 among three dice
    gm.press("#tick")
    assert odds() == ("Difficulty 9", "42%")
    dice(2)
    gm.press("#clock-2", "#complicate")
    assert odds() == ("Difficulty 7", "88%")
    gm.press("#rolled .box")
    assert odds() == ("Difficulty 8", "70%")


def test_the_finale_counts_things_one_option_and_the_weakness(gm):
    gm.press("#place-2")
    ranks = [gm[".challenge"]]
    for box in ("#things .box", "#choice-1", "#choice-2", "#roll-0-weakness"):
        gm.press(box)
        ranks.append(gm[".challenge"])
    assert ranks == [f"Roll against Slippery {rank}" for rank in (3, 2, 1, 3, 2)]
    assert gm[".now b"] == gm[".chance"] == "83%"  # it wins 7,786 of the 46,656 throws
    assert "Her aunt waves. Endings The ferry runs free." in " ".join(gm.all("#place > *"))
    gm.open(gm.html.css_first("#place > p > a.button").attributes["href"])
    assert gm["h1"] == "After the game"


def test_the_hard_choice_is_due_from_its_tick_until_it_is_made(gm):
    gm.press("#tick")
    assert not gm[".due"]
    gm.press("#tick")
    assert gm[".done"] == "Tick 2: Fog falls. The jetty (1): 1 harder. The hard choice is due."
    assert "Pay or swim?" in gm[".due"]
    gm.press(".due .box", "#tick")
    assert gm.all(".due h2") == ["Time is up"]
    gm.press(".due button")
    assert gm["#place-title"] == "3. Finale: The wheel"


def test_no_complication_comes_twice(gm, dice):
    dice(1)
    gm.press(*["#complicate"] * 3)
    assert gm[".done"] == "Complication: It rains."
    assert [text[:5] for text in gm.all("#rolled :is(p, .box)")] == ["Gulls", "A tip", "It ra"]
    gm.press("#complicate")
    assert "Every complication has been rolled." in gm["[role=alert]"]


def test_their_place_outlasts_a_restart_and_edits(gm, write):
    gm.press("#start", "#place-1", "#things .box", "#clock-3")
    assert Path("game/adventures/ferry.yaml").read_text() == FERRY
    edited = FERRY.replace("scenes:\n", "scenes:\n  - {title: Lane, gives: A lamp.}\n")
    edited = edited.replace("The inn", "The Swan").replace(", The ferry sails.", "")
    write("game/adventures/ferry.yaml", edited)
    gm = Screen("game")
    assert gm.all("#places button")[:3] == ["1. Lane", "2. The jetty Visited", "3. The Swan Here"]
    assert gm["#things [aria-pressed=true]"].startswith("The chart")
    assert gm["#tick small"] == "2 of 2"
    write("game/adventures/ferry.yaml", "title: The Ferry\nscenes: [The jetty]")
    gm.press("#place-3")
    assert "The adventure has changed" in gm["[role=alert]"]
    assert gm["#place-title"] == "1. The jetty"


@pytest.mark.parametrize(
    ("file", "text"), [(".hatrack/screen.json", "{"), ("adventures/ferry.yaml", FERRY + "seed: 2")]
)
def test_a_damaged_record_or_another_story_starts_at_the_opening(gm, write, file, text):
    gm.press("#start")
    write(f"game/{file}", text)
    gm.open("/screen")
    assert gm["#place-title"] == "The opening"


def test_starting_again_can_be_undone(gm):
    gm.press("#place-1", "#restart")
    assert gm["#place-title"] == "The opening"
    gm.press("#undo button")
    assert gm["#place-title"] == "2. The inn"


def test_a_foe_rolls_at_its_rank_as_it_stands(gm, dice):
    dice(2, 5, 1)
    gm.press("#place-2", "#things .box", "#roll-0-0")
    assert gm.all(".done p") == [
        "Slippery rolled 7, so a player needs 7 or more.",
        "The dice show 2, 5 and 1. The highest, 5, plus Rank 2 makes 7.",
    ]
    gm.press("#foe-0-0")
    assert "plus Rank 3 makes 8" in gm[".done"]


def test_a_foe_in_a_contest_attacks_with_its_lead(hat_gm, dice):
    dice(3, 12, 7)
    hat_gm.press("#place-1", "#roll-0-1")
    assert hat_gm.all(".done p") == [
        "Troll rolled 3 levels against Wren.",
        "The dice show 3, 12 and 7, and it keeps 12. With Modifier +3, that makes 15. "
        "Each full 5 is a level.",
    ]
    dice(4, 1)
    hat_gm.press("#things .box", "#roll-0-1")
    assert hat_gm["#roll-0-1"] == "Roll 2d20+3 against Wren"
    assert "rolled 0 levels" in hat_gm[".done"]
    assert "unless it pays 1 HP" in hat_gm[".done"]


def test_what_the_players_are_shown_holds_no_secret(gm):
    assert "It is forged" in gm["#handouts"]
    shown = []
    for link in gm.html.css("#handouts a"):
        gm.open(link.attributes["href"])
        assert "SECRET" not in gm.html.html
        assert "finale" not in gm.html.html.lower()
        shown.append([word for word in ("A rope", "Admit one", "Soup") if word in gm["main"]])
    assert shown == [["A rope"], ["Admit one"], ["Soup"]]
    gm.open("/screen/ferry/handout/3")
    assert gm.status == 404


def test_a_third_x_asks_for_its_drawback_and_each_click_can_be_undone(gm):
    nell = Path("game/characters/nell.yaml")
    gm.press("[name=mark][value=Fez]")
    assert gm.all(".done p") == ["Logged for Nell. Mark an X: Fez.", "Fez: Rank 3, 1 of 3 Xs."]
    gm.press("#undo button")
    assert nell.read_text() == NEWCOMER
    gm.press(*["[name=mark][value=Fez]"] * 3)
    assert "Fez owes 1 Drawback" in gm[".done"]
    drawback = gm.html.css_first(".owed button").attributes["value"]
    gm.press(".owed button")
    assert (gm[".owed"], gm["#party li"]) == ("", f"Fez: {drawback}")
    gm.press("#who-nell-drawback button", drawback="<b>Hums</b>", hat="Crown")
    assert "Crown: <b>Hums</b>" in gm.all("#party li")


def test_xp_goes_to_one_or_to_all_and_overspending_is_refused(hat_gm):
    def xp():
        return [text.split(" and ")[1] for text in hat_gm.all("#party .member > .hint")]

    hat_gm.press("#all-award-2", "#who-wren-award-1")
    assert xp() == ["2 XP in hand.", "3 XP in hand."]
    hat_gm.press("#who-kit-spend-3")
    assert "This spends 3 XP, but they have 2" in hat_gm["[role=alert]"]
    hat_gm.press("#all-award-1", "#undo button")
    assert xp() == ["2 XP in hand.", "3 XP in hand."]


def test_xp_for_everyone_leaves_the_other_tables_out(hat_gm, write):
    other = write("hat/characters/pip.yaml", text := ADVENTURER.replace("Wren", "Pip") + "table: 2")
    hat_gm.open("/screen/ford")
    hat_gm.press("#all-award-2")
    assert hat_gm["#party"].count("2 XP in hand") == 2
    assert other.read_text() == text


def test_each_table_has_its_own_party_and_place(gm, write):
    write("game/characters/nell.yaml", NEWCOMER + "table: 1")
    write("game/characters/otto.yaml", NEWCOMER.replace("Nell", "Otto") + "table: 2")
    write("game/adventures/own.yaml", "title: Own\ntable: 2\nscenes: [A]")
    write("game/adventures/old.yaml", "title: Old\nplayed: true\nscenes: [A]")
    gm.open("/screen/old")
    assert gm.all(".choices :is(.label, h2)") == [
        *("Table 1", "The Ferry", "Table 2", "The Ferry", "Table 2", "Own")
    ]
    gm.open(gm.html.css(".choices a")[1].attributes["href"])
    gm.press("#start")
    assert (gm["#party h3"], gm[".hanging"]) == ("Otto", "70% Otto, Fez 3")
    gm.open("/screen")
    assert [text.split(":")[0] for text in gm.all(".choices a")] == ["Run it", "Carry on", "Run it"]


def test_the_place_is_kept_as_tables_come_and_go(gm, write):
    gm.press("#start")
    for nell, otto, started in (("", 2, [False, True]), (1, 2, [True, False]), (1, 1, [True])):
        write("game/characters/nell.yaml", NEWCOMER + f"table: '{nell}'" * bool(nell))
        write("game/characters/otto.yaml", NEWCOMER.replace("Nell", "Otto") + f"table: {otto}")
        screens = api.screens(api.load(Path("game")).value).values()
        assert [bool(screen.here) for screen in screens] == started


def test_one_tables_undo_leaves_what_another_has_done_since(gm, write):
    nell = write("game/characters/nell.yaml", text := NEWCOMER + "table: 1\n")
    otto = write("game/characters/otto.yaml", NEWCOMER.replace("Nell", "Otto") + "table: 2\n")
    gm.open("/screen/ferry@1")
    other = Screen("game", "/screen/ferry@2")
    for each in (gm, other):
        each.press("[name=mark][value=Fez]")
    gm.press("#undo button")
    assert (nell.read_text(), "mark: Fez" in otto.read_text()) == (text, True)
    assert [[change.file for change in each] for each in read_history(Path("game"))] == [
        ["characters/otto.yaml"]
    ]
    gm.press("#start", "[value=restart]")
    other.press("#start")
    gm.press("#undo button")
    assert all(screen.here for screen in api.screens(api.load(Path("game")).value).values())


def test_it_works_with_no_adventure_or_no_party_and_waits_for_errors(gm, write):
    Path("game/adventures/ferry.yaml").unlink()
    gm.open("/screen")
    gm.press("[name=mark][value=Fez]")
    assert "1 of 3 Xs" in gm[".done"]
    write("game/adventures/ferry.yaml", FERRY)
    write("game/characters/nell.yaml", NEWCOMER + "retired: true")
    gm.open("/screen")
    gm.press("#place-2", "#roll-0-0")
    assert "Nobody is at this table" in gm["#party"]
    write("game/characters/nell.yaml", "name: [")
    gm.press("#tick")
    assert gm["h1"] == "Something needs fixing"


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_an_adventure_saved_by_the_release_runs_to_its_end(write, game):
    shutil.copytree(ROOT / "tests/frozen/saved-by-hatrack" / game / "example", "old")
    gm = Screen("old")
    for _ in gm.all("#places button"):
        gm.press("#onward button")
    assert (gm["#tick"], gm.all("#places small")[-1]) == ("", "Here")
    assert "Go on to After the game" in gm["#place"]
