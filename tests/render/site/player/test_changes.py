"""When a phone keeps a change, when it drops one, and whose it is."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from helpers import ADVENTURER, NEWCOMER, dumped
from links import report_link
from player_helpers import PHONE, add_x, link_of, payload_of, press, tonight, xs

pytestmark = pytest.mark.xdist_group("changes")

X = "Top Hat got an X."


@pytest.fixture
def publish(write, own_site):
    """Publishes one character's file with more keys, and gives the page's path."""

    def publish(character=NEWCOMER, **keys):
        write("characters/mine.yaml", character + (dumped(keys) if keys else ""))
        return own_site() / "characters/mine.html"

    return publish


def report(page):
    return payload_of(link_of(page))["report"]


def ids(page, key="changes"):
    return [change["id"] for change in report(page).get(key, [])]


def after_import(hatrack, link):
    assert hatrack("import", link, "--yes").exit_code == 0
    data = yaml.safe_load(Path("characters/mine.yaml").read_bytes())
    return {key: data[key] for key in ("imported", "log")}


def shown(page, name):
    return page.locator(f".notice [data-text={name}] li:visible").all_inner_texts()


def take_drawback(page, words):
    page.locator(".hat:visible .drawback-table summary").click()
    page.get_by_role("textbox", name="The new Drawback").fill(words)
    press(page, "Take this Drawback")


def test_unsent_changes_outlast_what_the_gm_logs_by_hand(visit, publish):
    page = visit(publish(ADVENTURER), **PHONE)
    for _ in range(2):
        press(page, "Raise XP")
    page.get_by_text("Take a Story Debt").click()
    page.get_by_label("What you owe").fill("A boat")
    press(page, "Add it")
    mine, before = ["You earned 2 XP.", "You took a Story Debt of 1: A boat"], ids(page)

    log = [{"award": 3}, {"debt": "A horse", "rating": 2}]
    publish(ADVENTURER, log=log)
    page.reload()
    assert page.locator(".question [data-text=change]").all_inner_texts() == mine
    assert (tonight(page), page.locator("[data-text=xp]").inner_text()) == (mine, "5")
    for _ in mine:
        press(page, "No, mine is another")
    page.reload()
    expect(page.locator(".question")).to_have_count(0)
    assert ids(page) == before
    assert [change["reaches"] for change in report(page)["changes"]] == [4, 5, 2]

    publish(ADVENTURER, log=[*log, {"award": 1}], imported=before[:1])
    page.reload()
    assert ids(page) == before[1:]
    page.get_by_text("Discard a change").click()
    press(page, "Discard")
    assert ids(page) == before[2:]


def test_a_change_that_was_sent_and_then_undone(visit, publish, hatrack):
    page = visit(publish())
    take_drawback(page, "Wrong")
    [wrong] = ids(page)
    press(page, "Send to the GM")
    press(page, "Undo")
    expect(page.get_by_text("You took these back after sending them")).to_be_visible()
    take_drawback(page, "Right")
    [right] = ids(page)
    assert ids(page, "undone") == [wrong] != [right]

    # The GM begins a new session, and only then imports the first link.
    log = [{"session": "The next night"}]
    publish(log=log)
    page.reload()
    publish(log=[*log, {"drawback": "Wrong", "hat": "Top Hat"}], imported=[wrong])
    page.reload()
    assert shown(page, "wronglyLogged") == ["Top Hat got a Drawback: Wrong"]
    assert (ids(page), ids(page, "undone")) == ([right], [wrong])
    expect(page.locator(".question")).to_have_count(0)

    both = after_import(hatrack, link_of(page))
    assert both["log"][-1] == {"drawback": "Right", "hat": "Top Hat"}
    publish(
        log=log, imported=[each for each in " ".join(both["imported"]).split() if each != right]
    )
    page.reload()
    assert (shown(page, "wronglyLogged"), ids(page, "undone")) == ([], [])
    assert tonight(page) == ["Top Hat got a Drawback: Right"]


def test_settling_the_second_of_two_debts_with_the_same_words(visit, publish):
    debts = [{"debt": "A favour", "rating": rating} for rating in (1, 3)]
    page = visit(publish(ADVENTURER, log=debts))
    page.get_by_role("button", name="Settle").last.click()
    expect(page.locator(".debts li")).to_contain_text(["(rating 1)"])
    expect(page.locator("[data-text=xp]")).to_have_text("3")
    assert report(page)["changes"][0]["entry"] == {"pay": "A favour", "rating": 3}


def test_storage_whose_changes_have_no_ids(visit, publish, hatrack):
    page = visit(publish(ADVENTURER))
    changes = [{"entry": {"award": 1}, "reaches": reaches} for reaches in (1, 2)]
    changes.append({"entry": {"debt": "Cafe\u0301 ☕", "rating": 2}, "reaches": 1})
    saved = {
        "published": '{"award":0,"spend":0,"debt":0,"pay":0}',
        "steps": [{"said": "You spent 1 HP.", "values": {"hp": 1, "ac": 0}}, *changes],
    }
    page.evaluate(
        """(saved) => {
          const key = Object.keys(localStorage).find((key) => key.endsWith('"characters/mine"]'));
          localStorage.clear();
          localStorage.setItem(key, JSON.stringify(saved));
        }""",
        saved,
    )
    page.reload()
    assert report(page)["changes"] == changes
    expect(page.locator("[data-text=hp]")).to_have_text("4")

    # An old site's link adds its XP up. The phone and `import` must work out the same ids.
    old = ({"award": 2}, 2), ({"debt": "Cafe\u0301  ☕", "rating": 2}, 1)
    page.get_by_role("button", name="Raise XP").click()
    [later] = [change for change in report(page)["changes"] if "id" in change]
    link = report_link(*old, name="Wren", stem="mine", game="hat-bowler")
    publish(ADVENTURER, **after_import(hatrack, link))
    page.reload()
    assert report(page)["changes"] == [later]


def test_changes_never_pass_to_another_character(visit, publish):
    page = visit(publish())
    add_x(page)
    publish(id="first")
    page.reload()
    assert (tonight(page), report(page)["id"]) == ([X], "first")

    publish(id="second")
    page.reload()
    assert (xs(page), shown(page, "unclaimed")) == (0, [])

    publish(NEWCOMER.replace("Nell", "Omar"))
    page.reload()
    assert (xs(page), shown(page, "unclaimed")) == (0, [X])
    press(page, "No, someone else")
    page.reload()
    assert (xs(page), shown(page, "unclaimed")) == (0, [])

    publish(NEWCOMER.replace("Nell", "Eleanor"), id="first")
    page.reload()
    assert tonight(page) == [X]


def test_a_renamed_character_without_an_id_can_claim_their_changes(visit, publish):
    page = visit(publish())
    add_x(page)
    before = ids(page)
    publish(NEWCOMER.replace("Nell", "Eleanor"))
    page.reload()
    with page.expect_navigation():
        press(page, "Yes, count them")
    assert (ids(page), xs(page), shown(page, "unclaimed")) == (before, 1, [])
