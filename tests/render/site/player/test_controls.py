"""The play page's buttons and fields, under taps, reloads and Undo."""

import pytest
from playwright.sync_api import expect

from helpers import ADVENTURER, NEWCOMER, dumped
from player_helpers import PHONE, add_x, load_dice, press, tonight, xs

pytestmark = pytest.mark.xdist_group("controls")


@pytest.fixture
def play(visit, write, own_site):
    """Opens the page of a character with a log."""

    def play(character, *log, **settings):
        write("characters/mine.yaml", character + dumped({"log": list(log)}))
        return visit(own_site() / "characters/mine.html", **PHONE, **settings)

    return play


def double_tap(page, control):
    """Tap twice, a tenth of a second apart by the taps' own clock, however slow the machine is."""
    control.evaluate("(control) => control.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for step, points in enumerate([[point], [], [point], []]):
        touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        browser.send("Input.dispatchTouchEvent", touch | {"timestamp": now + step / 20})


def test_a_check_that_is_owed_for_a_purchase_gives_a_drawback(play):
    page = play(NEWCOMER, {"award": 9}, {"raise": "Fez"})
    page.get_by_role("radio", name="Fez").check()
    for button in ("Roll it", "Control Check"):
        expect(page.locator(".owing:visible")).to_contain_text("1 Drawback.")
        load_dice(page, [1] * 4)
        press(page, button)
        expect(page.get_by_text("so the Hat gets a Drawback")).to_be_visible()
        expect(page.get_by_role("button", name="Mark the X")).to_have_count(0)
        press(page, "Record the failure")
        assert (xs(page), tonight(page)) == (0, ["The Control Check that Fez owed was failed."])
        expect(page.locator(".owing:visible")).to_contain_text("2 Drawbacks")
        press(page, "Undo")


def test_a_roll_outlasts_a_reload_and_its_x_can_be_marked_again_after_undo(play):
    page = play(NEWCOMER, has_touch=True)
    load_dice(page, [1, 2, 1, 1])
    press(page, "Control Check")
    roll = page.locator(".result").inner_text()
    press(page, "Mark the X")
    page.reload()
    expect(page.get_by_text("The X is marked.")).to_be_visible()
    press(page, "Undo")
    assert (xs(page), page.locator(".result").inner_text()) == (0, roll)
    double_tap(page, page.get_by_role("button", name="Mark the X"))
    expect(page.locator(".tonight li")).to_have_text(["Top Hat got an X."])

    page.reload()
    double_tap(page, page.locator(".hat:visible .marks input").nth(1))
    expect(page.locator(".hat:visible .marks :checked")).to_have_count(2)


def test_a_double_tap_settles_one_debt_but_counts_twice_on_a_stepper(play):
    page = play(ADVENTURER, *[{"debt": name, "rating": 1} for name in "ABCD"], has_touch=True)
    settle = page.get_by_role("button", name="Settle").first
    settle.dblclick()
    expect(page.locator(".debts li")).to_have_count(3)
    page.reload()
    double_tap(page, settle)
    expect(page.locator(".debts li")).to_have_count(2)
    double_tap(page, page.get_by_role("button", name="Raise XP"))
    expect(page.locator("[data-text=xp]")).to_have_text("4")


def test_a_drawback_is_kept_while_it_is_typed_and_may_be_a_rows_number(play):
    page = play(NEWCOMER)
    page.locator(".hat:visible .drawback-table summary").click()
    field = page.get_by_role("textbox", name="The new Drawback")
    field.fill("Bows to lamp")
    page.reload()
    expect(field).to_have_value("Bows to lamp")

    field.fill("99")
    press(page, "Take this Drawback")
    expect(page.locator(".hat:visible").get_by_text("No row of this table")).to_be_visible()
    third = page.locator(".hat:visible .offer span").nth(2).inner_text()
    field.fill("3")
    press(page, "Take this Drawback")
    assert tonight(page) == [f"Top Hat got a Drawback: {third}"]


def test_undo_takes_back_a_rescue(play):
    page = play(ADVENTURER)
    page.get_by_label("Attribute").select_option("2")
    load_dice(page, [4], sides=20)
    press(page, "Roll 1d20")
    for _ in range(2):
        press(page, "Pay 1 HP to rescue it")
        expect(page.locator(".verdict b")).to_have_text(
            "Your Outcome is 1 level.", use_inner_text=True
        )
        press(page, "Undo")
        expect(page.locator(".verdict b")).to_have_text(
            "Your Outcome is 0 levels.", use_inner_text=True
        )


def test_undo_stops_at_an_earlier_evening_or_session(play, write, own_site):
    page = play(NEWCOMER)
    add_x(page)
    write("characters/mine.yaml", NEWCOMER + "log: [{session: The next night}]")
    own_site()
    page.reload()
    expect(page.locator(".dock")).to_contain_text("There is nothing to undo.")
    add_x(page)
    expect(page.locator(".dock")).to_contain_text("Top Hat got an X.")
    page.add_init_script("{ const later = Date.now() + 24 * 3600e3; Date.now = () => later; }")
    page.reload()
    expect(page.locator(".dock")).to_contain_text("There is nothing to undo.")
    assert xs(page) == 2
