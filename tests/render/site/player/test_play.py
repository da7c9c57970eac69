import shutil

import pytest
import yaml
from playwright.sync_api import expect

from helpers import ADVENTURER, NEWCOMER, dumped, holds, text
from player_helpers import PHONE, add_x, link_of, load_dice, payload_of, press, tonight, xs

pytestmark = pytest.mark.xdist_group("play")


def log_of(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))["log"]


def test_an_evening_goes_from_the_phone_to_the_printed_sheet(
    visit, write, own_site, hatrack, build, tmp_path
):
    nell = write("characters/nell.yaml", NEWCOMER + "log: [{mark: Fez}]")
    page = visit(own_site() / "characters/nell.html", **PHONE)
    page.get_by_role("radio", name="Fez").check()
    page.get_by_label("Number to reach").select_option("9")
    load_dice(page, [2, 4, 1, 6, 1, 3, 2])
    press(page, "Roll an action")
    press(page, "Make the Control Check")
    press(page, "Mark the X")
    first = link_of(page)
    add_x(page)
    press(page, "Roll a Drawback")
    drawback = page.get_by_role("textbox", name="The new Drawback").input_value()
    press(page, "Take this Drawback")
    add_x(page)
    add_x(page)
    page.reload()
    press(page, "Undo")
    assert xs(page) == 1
    expect(page.locator(".hat:visible .drawbacks li")).to_have_text([drawback])

    second = link_of(page)
    for link in (first, first, second, first, second):
        assert hatrack("import", link, "--into", tmp_path, "--yes").exit_code == 0
    mark = {"mark": "Fez"}
    assert log_of(nell) == [mark] * 3 + [{"drawback": drawback, "hat": "Fez"}, mark]
    assert holds(text(build("sheets") / "sheets/nell.pdf"), drawback)

    add_x(page)
    own_site()
    page.reload()
    assert (xs(page), tonight(page)) == (2, ["Fez got an X."])
    expect(page.locator(".hat:visible .drawbacks li")).to_have_text([drawback])
    expect(page.locator(".owing:visible")).to_have_count(0)
    gm = visit(link_of(page))
    expect(gm.locator(".arrived li")).to_have_text(["Fez got an X."])
    assert tonight(gm) == []


def test_what_the_gm_types_by_hand_is_not_counted_twice(visit, write, own_site):
    write("characters/nell.yaml", NEWCOMER)
    page = visit(own_site() / "characters/nell.html")
    for hat, count in (("Top Hat", 2), ("Crown", 1), ("Fez", 3)):
        page.get_by_role("radio", name=hat).check()
        for _ in range(count):
            add_x(page)
    press(page, "Roll a Drawback")
    press(page, "Take this Drawback")

    typed = NEWCOMER.replace("Fez", "Fez\n    drawbacks: [In the GM's own words]")
    write("characters/nell.yaml", typed + "log: [{mark: Top Hat}, {lose_hat: Crown}]")
    own_site()
    page.reload()
    expect(page.locator(".question")).to_have_count(5)
    for _ in range(5):
        press(page, "Yes, it’s logged")
    assert (xs(page), tonight(page)) == (0, ["Top Hat got an X."])
    expect(page.locator(".hat:visible .drawbacks li")).to_have_text(["In the GM's own words"])
    page.reload()
    expect(page.locator("[data-text=lost] li")).to_have_text(["Crown got an X."])
    assert len(payload_of(link_of(page))["report"]["changes"]) == 2
    press(page, "Discard them")
    assert len(payload_of(link_of(page))["report"]["changes"]) == 1

    page.get_by_role("radio", name="Top Hat").check()
    for left in (1, 1):
        page.locator(".hat:visible .marks :checked").last.click()
        assert xs(page) == left
    expect(page.get_by_text("That X is in the log").first).to_be_visible()


def test_uses_and_owed_checks(visit, write, own_site, hatrack, tmp_path):
    log = [{"award": 9}, {"extra": "Second Chance", "hat": "Top Hat"}, {"raise": "Top Hat"}]
    nell = write("characters/nell.yaml", NEWCOMER + dumped({"log": log}))
    page = visit(own_site() / "characters/nell.html")
    used = page.locator("[data-uses] :checked")
    page.get_by_label("Second Chance, use 1").click()
    expect(page.locator(".wearing .owed:visible")).to_have_text(
        "Owes 1 Drawback and 1 Control Check"
    )
    press(page, "I failed")
    page.reload()
    expect(used).to_have_count(1)
    expect(page.locator(".owing:visible")).to_contain_text("2 Drawbacks")
    assert hatrack("import", link_of(page), "--into", tmp_path, "--yes").exit_code == 0
    assert log_of(nell) == [*log, {"check": "failed", "hat": "Top Hat"}]

    assert hatrack("log", nell, "--session", "The next night").exit_code == 0
    own_site()
    page.reload()
    expect(used).to_have_count(0)
    expect(page.locator(".owing:visible")).to_contain_text("2 Drawbacks")


def test_characters_and_campaigns_are_kept_apart_and_tabs_together(visit, write, own_site):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/omar.yaml", NEWCOMER.replace("Nell", "Omar"))
    site = own_site()
    page = visit(site / "characters/nell.html")
    tab = page.context.new_page()
    tab.goto(page.url)
    add_x(page)
    expect(tab.locator(".tonight li")).to_have_count(1)
    tab.close()

    elsewhere = shutil.copytree(site, site.with_name("elsewhere"))
    write("campaign.yaml", "title: Another campaign, in the same place")
    for path, count in ((site, 1), (elsewhere, 0)):
        for stem in ("omar", "nell"):
            page.goto((path / f"characters/{stem}.html").as_uri())
            assert xs(page) == (count if stem == "nell" else 0)
    page.goto((own_site() / "characters/nell.html").as_uri())
    assert xs(page) == 0


def test_a_browser_that_saves_nothing_still_plays(visit, site_of):
    page = visit(site_of("game-of-hats") / "characters/kit.html")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('refused') }")
    page.reload()
    add_x(page)
    assert len(tonight(page)) == 1
    expect(page.get_by_text("won’t let the page save")).to_be_visible()


def test_an_adventurers_evening(visit, write, own_site, hatrack, tmp_path):
    wren = write("characters/wren.yaml", ADVENTURER + "xp: 7\nlog: [{debt: 2}]")
    page = visit(own_site() / "characters/wren.html", **PHONE)

    def numbers():
        return [
            int(each) for each in page.locator(".stats output, [data-text=xp]").all_inner_texts()
        ]

    for name in ["Pay 1 HP for Smash", "Lower AC", *["Lower HP"] * 4]:
        press(page, name)
    expect(page.get_by_text("You have Collapsed")).to_be_visible()
    for name in ("Take a Draft", "Raise XP", "Raise XP", "Raise XP", "Lower XP", "Settle"):
        press(page, name)
    page.get_by_text("Take a Story Debt").click()
    page.get_by_label("What you owe").fill("Owes the ferryman: a name")
    press(page, "Add it")
    page.reload()
    assert numbers() == [2, 3, 11, 12]
    expect(page.get_by_text("1 Advancement")).to_be_visible()
    debt = {"debt": "Owes the ferryman: a name", "rating": 1}
    entries = [change["entry"] for change in payload_of(link_of(page))["report"]["changes"]]
    assert entries == [*[{"award": 1}] * 3, {"spend": 1}, {"pay": "2", "rating": 2}, debt]

    assert hatrack("log", wren, "--award", 2).exit_code == 0
    own_site()
    page.reload()
    expect(page.locator(".question")).to_contain_text("You earned 2 XP.")
    press(page, "Yes, it’s logged")
    assert (numbers(), tonight(page)[0]) == ([2, 3, 11, 12], "You earned 1 XP.")
    assert hatrack("import", link_of(page), "--into", tmp_path, "--yes").exit_code == 0
    own_site()
    page.reload()
    assert (numbers(), tonight(page)) == ([2, 3, 11, 12], [])
    expect(page.locator(".debts li")).to_contain_text([debt["debt"]])


def test_a_hatmancer_with_no_hats_left_still_has_a_page(visit, write, own_site):
    log = [{"lose_hat": name} for name in ("Top Hat", "Fez", "Crown")]
    write("characters/nell.yaml", NEWCOMER + dumped({"log": log}))
    page = visit(own_site() / "characters/nell.html")
    expect(page.locator(".dock")).to_contain_text("There is nothing to undo.")
    expect(page.locator(".rolling")).to_be_hidden()
