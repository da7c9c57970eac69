"""After the game: the session, the purchases, the next adventure and the pages that changed."""

from pathlib import Path

import pytest
import yaml

from after_page import After
from hatrack import api
from helpers import ADVENTURER, NEWCOMER, pages, tree

FERRY = "title: The Ferry\nscenes: [The jetty]\n"
OMAR = NEWCOMER.replace("Nell", "Omar")


def log(stem):
    return yaml.safe_load(Path(f"game/characters/{stem}.yaml").read_bytes()).get("log", [])


@pytest.fixture
def party(write):
    write("game/characters/nell.yaml", NEWCOMER)
    write("game/characters/omar.yaml", OMAR)
    write("game/adventures/ferry.yaml", FERRY)


def test_one_form_records_the_evening_once_and_one_undo_takes_it_back(party):
    before, gm = tree("game"), After()
    recap = "It <b>sank</b>.\r\nNobody minded."
    gm.press(
        "Record", date="1 May", recap=recap, outcome="lost", away="omar", **{"extra-nell": "1"}
    )
    gm.send_again()
    session = {"session": "The Ferry", "date": "1 May", "recap": recap.replace("\r", "")}
    assert (log("nell"), log("omar")) == ([session, {"award": 4}, {"award": 1}], [])
    assert After().all(".recorded > *")[1:] == [
        "Session 1: The Ferry",
        "1 May. Nell was there. The last adventure played, “The Ferry”, was lost.",
        "It <b>sank</b>. Nobody minded.",
        "To correct it, edit the end of each one’s file: Nell.",
    ]
    gm.press("Undo")
    assert (tree("game"), gm.all(".recorded")) == (before, [])


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"session": " "}, "session"),
        ({"session": "x" * 5000}, "session"),
        ({"date": "\a"}, "date"),
        ({"award": "four"}, "award"),
        ({"award": "-2"}, "award"),
        ({"extra-omar": "-9"}, "extra-omar"),
        ({"away": "omar", "extra-omar": "1"}, "extra-omar"),
        ({"outcome": ""}, ""),
        ({"away": ["nell", "omar"]}, ""),
    ],
)
def test_a_refused_session_changes_nothing_and_keeps_what_was_typed(party, typed, field):
    before, gm = tree("game"), After()
    gm.press("Record", **{"recap": "A long story.", "outcome": "won"} | typed)
    assert (gm.reply.status_code, tree("game")) == (422, before)
    assert gm.all("textarea") == ["A long story."]
    assert "".join(each.attributes["name"] for each in gm.page.css("[aria-invalid]")) == field


def test_awards_that_were_logged_in_play_are_shown_and_not_suggested_again(party):
    def shown():
        gm = After()
        return gm.all(".awarded"), gm.page.css_first("#record-award").attributes["value"] or ""

    api.log(Path("game"), [("award", 2)])
    assert shown() == (["Advancement Points already awarded: 2 to Nell and 2 to Omar."], "")
    After().press("Record", outcome="won", award="3", **{"extra-nell": "1"})
    assert shown() == ([], "4")
    api.log(Path("game/characters/nell.yaml"), [("award", 5)])
    assert shown() == (
        ["Advancement Points already awarded since the last session: 5 to Nell."],
        "",
    )


def test_a_session_keeps_a_player_who_has_changed_tables(write):
    seats = {"Al": (2, "One"), "Bo": (1, "One"), "Cy": (2, "Two"), "Di": (2, "Two")}
    for name, (table, title) in seats.items():
        text = f"{NEWCOMER.replace('Nell', name)}table: {table}\nlog: [session: {title}]"
        write(f"game/characters/{name.lower()}.yaml", text)
    assert After().all(".recorded a") == ["Bo", "Al"]
    assert After("/after/tables/2").all(".recorded a") == ["Cy", "Di"]


def test_a_second_tab_neither_awards_nor_buys_twice(party):
    first, second = After(), After()
    for gm in (first, second):
        gm.press("Record", outcome="unfinished", award="9")
    assert "already recorded" in second.all(".error")[0]
    for gm in (first, second):
        gm.press("Crown to Rank 2")
    assert second.reply.status_code == 422
    assert log("nell")[1:] == [{"award": 9}, {"raise": "Crown"}]


def test_a_purchase_asks_at_once_for_its_drawback_and_then_its_check(write):
    write("game/characters/nell.yaml", NEWCOMER + "log: [{award: 4}]\n")
    gm = After()
    assert gm.all("section > .offers .offer") == [
        "Crown to Rank 2 2 points Control stays at 6.",
        "Top Hat to Rank 4 4 points Control becomes 7. It calls for a Drawback and a check.",
        "Fez to Rank 4 4 points Control becomes 7. It calls for a Drawback and a check.",
        "A new Hat… 3 points Control stays at 6. It calls for a check.",
    ]
    gm.press("Fez to Rank 4")
    assert gm.all(".offer") == []
    table = gm.all(".answers button")
    assert [row[:2] for row in table] == ["1:", "2:", "3:", "4:", "5:", "6:"]
    gm.press(table[2])
    assert gm.all(".asked > p") == ["Fez owes 1 Control Check: the two lowest of 3d6 must reach 7."]
    gm.press("It failed")
    assert gm.all(".answers button") == table[:2] + table[3:]
    gm.press("Add a Drawback", drawback="Hums")
    assert gm.all(".asked") == []
    assert log("nell")[1:] == [
        {"raise": "Fez"},
        {"drawback": table[2][3:], "hat": "Fez"},
        {"check": "failed", "hat": "Fez"},
        {"drawback": "Hums", "hat": "Fez"},
    ]


def test_a_new_hat_takes_a_name_that_they_do_not_have(write):
    write("game/characters/nell.yaml", NEWCOMER + "log: [{award: 3}]\n")
    gm = After()
    gm.press("A new Hat", new_hat="Fez")
    assert "already a Hat called" in gm.all("details[open] .error")[0]
    gm.press("A new Hat", new_hat="Tea cosy, knitted")
    assert log("nell")[1:] == [{"new_hat": "Tea cosy, knitted"}]


@pytest.mark.parametrize(
    ("settings", "character", "least"),
    [
        ("title: Hats", NEWCOMER + "log: [{award: 6}]\n", 10),
        ("game: hat-bowler", ADVENTURER + "log: [{award: 10}, {debt: Owes Strength}]\n", 5),
    ],
)
def test_every_offer_is_legal_and_has_its_price(write, settings, character, least):
    write("game/campaign.yaml", settings)
    path = write("game/characters/one.yaml", character)
    campaign = api.load(Path("game")).value
    (before,), views = campaign.party, campaign.game.views()
    offers = views.offers(campaign.ruleset, before.sheet)
    assert len({offer.label for offer in offers}) == len(offers) >= least
    for offer in offers:
        write(path, character)
        filled = [blank.choices[-1][0] if blank.choices else "Wig" for blank in offer.blanks]
        result = api.log(path, offer.options(filled))
        assert {each.code for each in result.diagnostics} <= {"check-owed", "drawback-owed"}
        after, left = result.value[0].after, "unspent" if least == 10 else "advancements_owed"
        assert getattr(before.sheet, left) - getattr(after, left) == int(offer.price.split()[0])


def test_an_advancement_in_hat_takes_its_traits(write):
    write("game/campaign.yaml", "game: hat-bowler")
    write("game/characters/wren.yaml", ADVENTURER + "log:\n  - award: 5\n")
    gm = After()
    assert gm.all("section > .hint")[0].startswith("They need 5 more XP for their next")
    gm.press("Record", session="The Ford", award="5")
    assert "Strength. Use it to lift, shove and hit things hard." in gm.all(".meanings p")
    gm.press("improve another", advance="Strength", **{"advance-2": "Dexterity"})
    assert log("wren")[2:] == [{"award": 5}, {"advance": "Strength, Dexterity"}]
    assert "Dexterity +3, Smash, Strength +0" in gm.all(".standing dd")


def test_any_other_verb_has_a_form_whose_refusals_name_no_key(party):
    gm = After("/after/log/nell")
    verbs = api.load(Path("game")).value.game.log_verbs
    offered = [verb.field.label for key, verb in verbs.items() if key not in ("take", "lift")]
    assert gm.all("summary") == offered
    gm.press("Raise a Hat", **{"raise": "Crown"})
    assert "for a gift, add “Cost: 0”" in gm.all("details[open] .error")[0]
    gm.press("Rename a Hat", rename="Crown", to="Tiara")
    gm.open("/after/log/nell")
    assert gm.all("#verb-give-to option") == ["Choose…", "Omar"]
    gm.press("Give a Hat", give="Tiara", to="Omar")
    assert log("nell")[1:] == [{"give": "Tiara", "to": "Omar"}]


def test_each_table_has_its_own_session_and_next_adventure(write):
    for number, (stem, character) in enumerate((("nell", NEWCOMER), ("omar", OMAR)), 1):
        write(f"game/characters/{stem}.yaml", f"{character}table: {number}\n")
        write(f"game/adventures/{stem}.yaml", f"{FERRY}table: {number}\n")
    After().press("Record", session="One", outcome="won")
    gm = After("/after/tables/2")
    assert (gm.all(".recorded"), gm.all("section h3")) == ([], ["Omar"])
    gm.press("Record", session="Two", outcome="lost", recap="The eel got away.")
    assert gm.all(".recorded h3") == ["Session 1: Two"]
    gm.press("write the next", length="short", tone="straight", plot="high-water")
    (new,) = (a.adventure for a in api.load(Path("game")).value.adventures if a.adventure.plot)
    assert (new.table, new.length, new.plot) == ("2", "short", "high-water")
    assert gm.all("#next + .item p")[2] == (
        "Last time. The day went against you in “The Ferry”. The eel got away."
    )
    gm.press("fit it to them again")
    assert gm.all(".done p") == [f"“{new.title}” already fits the party."]
    gm.press("Deal another plot")
    (other,) = (a.adventure for a in api.load(Path("game")).value.adventures if a.adventure.plot)
    assert other.plot != new.plot
    assert (other.table, other.length, other.last_time) == ("2", "short", new.last_time)


def test_a_shared_adventure_is_played_once_the_last_table_has_recorded_it(party, write):
    def waiting():
        return list(api.screens(api.load(Path("game")).value))

    write("game/characters/nell.yaml", NEWCOMER + "table: 1")
    write("game/characters/omar.yaml", OMAR + "table: 2")
    first = After()
    first.press("Record", outcome="won")
    assert (waiting(), first.all("#next + .item")) == (["ferry@2"], [])
    last = After("/after/tables/2")
    last.press("Record", outcome="lost")
    assert (waiting(), last.all(".done p")[1]) == ([], "The adventure is marked as lost.")
    last.press("Undo")
    assert waiting() == ["ferry@2"]
    first.press("Undo")
    assert waiting() == ["ferry@1", "ferry@2"]


def test_warnings_and_refusals_are_worded_for_a_page(party, write):
    for _ in range(2):
        gm = After("/after/log/nell")
        gm.press("Session", session="One")
    assert gm.all(".done p")[1].endswith("if it is now logged twice, press Undo.")
    gm.open("/after/log/nell")
    gm.press("Award points", award="-5")
    assert gm.all(".error") == ["This takes back 5 points, with 0 unspent; take back fewer."]
    gm.open("/after")
    write("game/characters/nell.yaml", NEWCOMER + "retired: true")
    write("game/characters/omar.yaml", OMAR + "retired: true")
    gm.press("write the next", plot="")
    assert gm.all("[role=alert] p")[1].endswith("nobody in it; add some on the page Party.")


def test_the_pdf_holds_what_changed_since_the_packet_even_after_a_restart(
    party, write, monkeypatch
):
    write("game/campaign.yaml", "packet: [adventures, sheets]\nduplex: long")
    gm = After()
    assert gm.all(".changes li") == ["The Ferry", "Nell", "Omar"]
    write("game/characters/packet.yaml", OMAR.replace("Omar", "Pat") + "retired: true")
    gm.open("/print/?style=ink-saver")  # in whichever style
    packet = gm.page.css_first("[data-path='print/packet.pdf']").attributes["href"]
    with monkeypatch.context() as patch:  # test_week.py reads a real packet
        patch.setattr(api, "make_output", lambda *_: api.Result(b"%PDF"))
        for other in (packet.partition("?")[0], packet.replace("packet.pdf", "sheets/packet.pdf")):
            assert gm.client.get(other).mimetype == "application/pdf"
        assert len(After().all(".changes li")) == 3
        gm.client.get(packet)
    assert After().all(".changes li") == []
    After().press("Record", outcome="won", award="", **{"extra-omar": "2"})
    assert After().all(".changes li") == ["Omar"]  # only the footer of Nell's has changed
    for path, button in (("/", "Print what changed"), ("/after", "Get that PDF again")):
        gm = After(path)
        gm.press(button)
        front, back = pages(write("changes.pdf", gm.reply.data))
        assert ("Omar" in front, back) == (True, "")
    gm.press("Get that PDF again", sides="one")
    assert len(pages(write("changes.pdf", gm.reply.data))) == 1


def test_an_empty_party_and_a_faulty_campaign_each_say_what_to_do(write):
    write("game/campaign.yaml", "title: Ours")
    assert After().all("main a") == ["Add some characters"]
    write("game/characters/nell.yaml", NEWCOMER)
    gm = After()
    write("game/characters/nell.yaml", "name: [")
    gm.press("Record", session="One")
    assert (gm.reply.status_code, gm.all("h1")) == (422, ["Something needs fixing"])
    write("game/characters/nell.yaml", NEWCOMER)
    gm.press("Send it again")
    assert log("nell")[0]["session"] == "One"


def test_pages_whose_pdf_fails_are_not_taken(party, monkeypatch):
    def fail(*_):
        raise OSError("no room")

    monkeypatch.setattr(api, "make_output", fail)
    gm = After()
    gm.press("Get the PDF")
    assert (gm.reply.status_code, After().all("#changes button")) == (500, ["Get the PDF"])


def test_a_recap_outlasts_a_purchase_a_refusal_and_a_restart(app, address, page, write):
    write("game/characters/nell.yaml", NEWCOMER + "log:\n  - session: One\n  - award: 9\n")
    page.goto(f"{address}/after")
    page.click("text=Record the next session")
    page.fill("#record-session", "One")
    page.fill("#record-recap", "A long story.")
    page.click("text=Crown to Rank 2")
    page.wait_for_selector(".done")
    page.click("button:text('Record the session')")
    page.wait_for_selector("#record-session[aria-invalid]")
    served = app.extensions["hatrack"]
    served.token, served.previews = "restarted", {}
    page.wait_for_selector("#record [value=restarted]", state="attached")
    page.click("text=Crown to Rank 3")
    page.wait_for_selector(".done")
    assert (page.is_visible("#record-recap"), log("nell")[2:]) == (True, [{"raise": "Crown"}] * 2)
    assert page.input_value("#record-recap") == "A long story."
