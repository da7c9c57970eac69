"""Problems as the GM's pages tell them, and the ways back from a mistake."""

from pathlib import Path

from helpers import NEWCOMER
from server_pages import parsed, submit, words

NELL = Path("game/characters/nell.yaml")


def told(client, address):
    found = parsed(client.get(address)).css(".problem, #-warnings p")
    return [(" ".join(each.text().split()), each.css_first("a").attrs["href"]) for each in found]


def save(client, name, text):
    return submit(client, client.get(f"/files/{name}"), "editor", text=text)


def test_what_is_owed_leads_to_its_button_and_an_error_comes_before_it(client, write):
    write(NELL, NEWCOMER + "log: [{mark: Fez}, {mark: Fez}, {mark: Fez}]")
    for address in ("/", "/print/", "/files", "/site/index.html"):
        ((text, link),) = told(client, address)
        assert text.startswith("Nell’s") and text.endswith(". Settle it now")
        assert ("drawback" in text, link) == (False, "/after#of-nell")
    assert parsed(client.get("/after")).css("#of-nell .asked")
    write("game/characters/omar.yaml", NEWCOMER.replace("Nell", "Omar") + "concpet: x")
    page = parsed(client.get("/"))
    assert [each.attrs["class"] for each in page.css(".problem")] == [
        "problem grave",
        "problem warning",
    ]
    assert page.css_first(".grave a").text() == "characters/omar.yaml, line 9"


def test_each_page_says_when_the_adventure_no_longer_fits(client, hatrack, write):
    hatrack("adventure", "game", "--length", "short")
    write("game/characters/omar.yaml", NEWCOMER.replace("Nell", "Omar") + "log: [{award: 4}]")
    party = client.get("/party")
    assert "The others have earned 0 to 4." in words(party)
    for address in ("/", client.get("/screen").location):
        ((text, link),) = told(client, address)
        assert text.endswith("since Omar has joined. Refit it")
        assert parsed(party).css(link.removeprefix("/party") + " button")
    after = client.get("/after")
    assert "Omar has joined" in words(after).partition("Before you print")[2]
    form = parsed(after).css_first("form.warning")
    done = submit(client, after, form.id, adventure=form.css_first("button").attrs["value"])
    assert not parsed(done).css(".problem")


def test_saves_that_broke_the_campaign_can_be_undone_from_any_page(client):
    before = NELL.read_bytes()
    for typo in ("concpet: x", "concetp: x"):
        assert "but there is an error" in words(
            save(client, "characters/nell.yaml", NEWCOMER + typo)
        )
    once = submit(client, client.get("/party"), "undo-save")
    assert "concpet" in NELL.read_text()
    assert not parsed(submit(client, once, "undo-save")).css(".problem")
    assert NELL.read_bytes() == before


def test_a_save_is_blamed_for_another_files_error_only_if_it_brought_it(client, write):
    write("game/campaign.yaml", "title: Ours")
    save(client, "campaign.yaml", "rules: {pool: 4}")
    offered = client.get("/")
    assert "characters/nell.yaml, line" in words(offered)
    submit(client, offered, "undo-save")
    save(client, "campaign.yaml", "title: Theirs")
    write(NELL, NEWCOMER + "concpet: x")
    assert not parsed(client.get("/")).css("#undo-save")


def test_the_screen_takes_back_a_characters_last_entry_after_other_clicks(client, write):
    def marked():
        return submit(client, client.get("/screen/ferry"), "who-nell-mark", mark="Fez")

    write("game/adventures/ferry.yaml", "title: The Ferry\nscenes: [The jetty]\nclock: [A, B]")
    typed = write(NELL, NEWCOMER + "log:\n  - mark: Fez\n").read_bytes()
    assert "Take it back" not in words(client.get("/screen/ferry"))
    stale = marked()
    ticked = submit(client, marked(), "ticking", move="clock-1")
    assert submit(client, stale, "who-nell-unlog", entry="nell/2").status_code == 422
    undone = submit(client, ticked, "who-nell-unlog", entry="nell/3")
    assert "Undone for Nell. Mark an X: Fez." in words(undone)
    submit(client, undone, "who-nell-unlog", entry="nell/2")
    assert NELL.read_bytes() == typed
