import itertools
import json
import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect

from hat_name_cases import HAT_NAMES
from hatrack.core.text import signed
from hatrack.games.hat_bowler.rules import rolling
from hatrack.model.player_pages import chance_text
from helpers import NEWCOMER, derive, dumped, example, hats, holds, pages, ruleset, text
from player_helpers import PHONE, link_of, payload_of, press, serving, token

pytestmark = pytest.mark.xdist_group("builder")
AWKWARD = 'No: "yes" #1 <img src=x onerror=alert(1)> {{ 7 }} \\n Zoë'


def dock(page):
    return page.locator(".dock [role=status]")


def test_a_newcomer_gets_from_the_builder_to_a_printed_sheet(
    visit, site_of, hatrack, write, build, tmp_path
):
    page = visit(site_of("game-of-hats") / "make.html", **PHONE)
    press(page, "Fez")
    for typed in ("BÉRET", "Gran’s tea towel"):
        page.get_by_label("Find a Hat").fill(typed)
        page.keyboard.press("Enter")
    press(page, "Crown")
    expect(dock(page)).to_have_text("You have 3 Hats already. Put one back first.")
    press(page, "Next")
    for hat in ("Fez", "Fez", "Fez", "Beret"):
        press(page, f"Raise the Rank of {hat}")
    press(page, "Next")
    expect(dock(page)).to_have_text("Give Fez a Drawback.")
    page.keyboard.type("Haggles with doors")
    page.get_by_role("textbox", name="Powers").fill("Dries anything")
    page.reload()
    press(page, "Next")
    page.locator("[name=name]").fill("Nell Quill")
    page.locator("[name=concept]").fill(AWKWARD)
    press(page, "Next")
    link = link_of(page)
    with page.expect_download() as download:
        press(page, "Download the file")
    page.pdf(path=tmp_path / "from-the-phone.pdf", format="Letter")

    assert hatrack("import", f"here she is {link} see you!", "--into", tmp_path).exit_code == 0
    for printed in (build("sheets") / "sheets/nell-quill.pdf", tmp_path / "from-the-phone.pdf"):
        (sheet,) = pages(printed)
        for words in ("Nell Quill", "Beret", "Haggles with doors", "Dries anything", "48%"):
            assert holds(sheet, words)
    assert download.value.suggested_filename == "nell-quill.yaml"
    saved = yaml.safe_load(download.value.path().read_text(encoding="utf-8"))
    assert saved == {"game": "game-of-hats", **payload_of(link)["character"]}
    assert saved["concept"] == AWKWARD

    gm = visit(link)
    expect(gm.locator(".finished .flavour").first).to_have_text(AWKWARD)
    assert link_of(gm) == link


def test_an_adventurer_gets_from_the_builder_to_a_printed_sheet(
    visit, site_of, hatrack, write, build, tmp_path
):
    page = visit(site_of("hat-bowler") / "make.html", **PHONE)
    for typed in ("dexterity", "steady", "Tumble", "elf", "Juggler"):
        page.get_by_label("Find a trait").fill(typed)
        press(page, "Add as an Ability")
    press(page, "Next")
    for name in ("Dexterity", "Dexterity", "Dexterity", "Stunt", "Elf"):
        press(page, f"Raise the points of {name}")
    page.get_by_role("textbox", name="What it does").fill("You never drop anything")
    page.get_by_role("textbox", name="Adjective").fill("Deft!!")
    expect(dock(page)).to_have_text("Keep only one “!” among your Adjectives.")
    page.get_by_role("textbox", name="Adjective").fill("Deft!")
    press(page, "Next")
    page.locator("[name=name]").fill("Wren")
    press(page, "Next")

    character = payload_of(link_of(page))["character"]
    sheet, problems = derive("hat-bowler", character)
    assert (problems, sheet.modifiers) == ([], {"Dexterity": 3, "Constitution": 2})
    numbers = {f"{name} {signed(n)}" for name, n in (sheet.modifiers | sheet.scores).items()}
    assert set(page.locator(".finished .numbers li").all_inner_texts()) == numbers
    best = page.locator(".finished .stats dd").all_inner_texts()[2:]
    assert best == ["+5", chance_text(rolling.chance(2, 5))]
    write("campaign.yaml", "game: hat-bowler")
    assert hatrack("import", link_of(page), "--into", tmp_path).exit_code == 0
    assert holds(text(build("sheets") / "sheets/wren.pdf"), "You never drop anything")


def test_every_spread_shows_the_rules_cores_numbers_under_house_rules(visit, write, own_site):
    rules = {"pool": 12, "starting_hats": 5, "max_starting_rank": 6}
    write("campaign.yaml", dumped({"rules": rules}))
    write("hats.yaml", "- {name: Veil, aliases: [Bee Hat], powers: Swarms, drawbacks: [Hums]}")
    page = visit(own_site() / "make.html")
    spreads = [s for s in itertools.combinations_with_replacement(range(1, 7), 5) if sum(s) == 12]
    for spread in spreads:
        character = {"hats": hats(*spread)}
        page.evaluate(
            "hash => { location.hash = hash; return new Promise(done => { onhashchange = done }) }",
            token({"game": "game-of-hats", "character": character}),
        )
        sheet, _ = derive("game-of-hats", character, **rules)
        odds = [chance_text(hat.chance(n)) for hat in sheet.hats for n in (5, 7, 9)]
        wanted = [str(sheet.control), str(sheet.self), chance_text(sheet.check_chance), *odds]
        assert page.locator(".finished dd").all_inner_texts() == wanted

    page.get_by_role("link", name="Make your own").click()
    page.get_by_label("Find a Hat").fill("bee hat")
    expect(page.locator("[data-entry]:visible")).to_have_text(["Veil Homebrew"])
    page.keyboard.press("Enter")
    expect(dock(page)).to_have_text("Pick 4 more Hats.")
    press(page, "Surprise me")
    press(page, "Next")
    expect(dock(page)).to_have_text("Spend 7 more points.")
    expect(page.locator(".card").first).to_contain_text("Swarms")


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_every_surprise_is_a_legal_character(visit, site_of, hatrack, write, tmp_path, game):
    page = visit(site_of(game) / "make.html")
    links = page.evaluate("""() => {
      let seed = 1;
      Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
      window.confirm = () => true;
      return Array.from({ length: 25 }, () => {
        document.querySelector("[data-action=restart]").click();
        document.querySelector("[data-action=rest]").click();
        return document.querySelector(".link-box input").value;
      });
    }""")
    characters = [payload_of(link)["character"] for link in links]
    assert len({character["concept"] for character in characters}) > 20
    shutil.copytree(
        example(game),
        tmp_path / "copy",
        ignore=shutil.ignore_patterns("characters", "adventures", "pages"),
    )
    for number, character in enumerate(characters):
        assert not re.search(r"{\w+}", json.dumps(character))
        write(f"copy/characters/{number}.yaml", json.dumps({**character, "name": f"No. {number}"}))
    result = hatrack("check", tmp_path / "copy", "--strict")
    assert result.stdout == "Checked 25 characters: no problems.\n", result.stderr


def test_a_link_leaves_the_draft_alone_and_a_faulty_one_says_why(visit, site_of):
    address = (site_of("game-of-hats") / "make.html").as_uri()
    page = visit(address)
    press(page, "Fez")
    greedy = {"name": "Max 🎩", "hats": hats(3, 3, 3)}
    good = token({"game": "game-of-hats", "character": greedy})
    odd = {"name": ["x"], "hats": [None, 7, {"name": "A", "rank": "many"}], "hooks": 3}
    for fragment, said in [
        (good, "Take back 2 points."),
        (token({"game": "game-of-hats", "character": odd}), "Pick 2 more Hats."),
        (good[:-3], "cut off"),
        (good[:10], "cut off"),
        (token({"game": "hat-bowler", "character": {}}), "another game"),
        (good.replace("hatrack1", "hatrack2"), "newer version"),
    ]:
        page.goto(f"{address}#{fragment}")
        expect(page.locator(".notice:visible").first).to_contain_text(said)
    expect(page.locator(".chip")).to_have_text(["Put back Fez ×"])


def test_a_phones_back_button_goes_back_a_step(visit, site_of):
    page = visit(site_of("game-of-hats") / "make.html", **PHONE)
    press(page, "Surprise me")
    press(page, "Next")
    expect(page.get_by_role("heading", name="Spread 7 points")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("heading", name="Pick 3 Hats")).to_be_visible()


def test_a_typed_hat_keeps_its_name_and_gets_a_kind(visit, site_of):
    page = visit(site_of("game-of-hats") / "make.html", **PHONE)
    for typed in ("red fedora", "cowboy", "odd cap"):
        page.get_by_label("Find a Hat").fill(typed)
        page.keyboard.press("Enter")
    page.evaluate("document.querySelector('[data-action=rest]').click()")
    kinds = {hat["name"]: hat.get("kind") for hat in payload_of(link_of(page))["character"]["hats"]}
    assert kinds == {"red fedora": "Fedora", "cowboy": "Cowboy Hat", "odd cap": None}
    expect(page.locator(".finished img[src*=fedora]")).to_have_count(1)


def test_a_name_means_the_same_hat_as_in_a_list(visit, site_of):
    page = visit(site_of("game-of-hats") / "make.html", **PHONE)
    found, names, rules = {}, list(HAT_NAMES), ruleset("game-of-hats")
    for start in range(0, len(names), 3):
        for typed in names[start : start + 3]:
            page.get_by_label("Find a Hat").fill(typed)
            page.keyboard.press("Enter")
        page.evaluate("document.querySelector('[data-action=rest]').click()")
        for hat in payload_of(link_of(page))["character"]["hats"]:
            found[hat["name"]] = hat.get("kind") or (rules.kind(hat["name"]) or rules.general).name
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.goto("about:blank")
        page.goto((site_of("game-of-hats") / "make.html").as_uri())
    assert {name: found[name] for name in names} == HAT_NAMES


def test_a_surprise_at_the_points_writes_the_adjectives_too(visit, site_of):
    page = visit(site_of("hat-bowler") / "make.html", **PHONE)
    for typed in ("Dexterity", "Grit", "Nerve", "Wit", "Poise"):
        page.get_by_label("Find a trait").fill(typed)
        press(page, "Add as an Attribute")
    press(page, "Next")
    adjectives = page.get_by_role("textbox", name="Adjective")
    adjectives.first.fill("Deft")
    page.locator("[data-action=surprise]:visible").click()
    expect(dock(page)).to_have_text("This step is done.")
    expect(adjectives.first).to_have_value("Deft")
    expect(adjectives.last).not_to_have_value("")


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_every_surprise_can_be_undone_until_the_player_changes_something(visit, site_of, game):
    page = visit(site_of(game) / "make.html", **PHONE)
    undo = page.get_by_role("button", name="Undo")
    press(page, "Do it all for me")
    press(page, "3 Name")
    page.locator("[name=name]").fill("Nell")
    press(page, "4 Send")
    finished = link_of(page)

    for step in range(3):
        page.locator(".steps button").nth(step).click()
        surprises = page.get_by_role("button", name="Surprise me")
        surprises.last.click()
        surprises.first.click()
        page.reload()
        for _ in range(2):
            undo.click()
        expect(undo).to_have_count(0)
        press(page, "4 Send")
        assert link_of(page) == finished

    press(page, "3 Name")
    press(page, "Surprise me : Concept")
    page.locator("[name=name]").fill("Nell Gwyn")
    expect(undo).to_have_count(0)


@pytest.mark.parametrize("asleep", [False, True])
def test_two_tabs_share_one_draft(browser, write, own_site, asleep):
    write("characters/nell.yaml", NEWCOMER)
    with browser.new_context(service_workers="block") as phone, serving(own_site()) as port:
        first, second = phone.new_page(), phone.new_page()
        if asleep:
            second.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
        for tab in (first, second):
            tab.goto(f"http://127.0.0.1:{port}/make.html")
        press(first, "Fez")
        press(first, "Crown")
        if asleep:
            second.wait_for_function("Object.values(localStorage).join().includes('Crown')")
            second.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(second.locator(".chip")).to_have_count(2)
        press(second, "Beret")
        expect(first.locator(".chip bdi")).to_have_text(["Fez", "Crown", "Beret"])
        first.reload()
        expect(first.locator(".chip")).to_have_count(3)


def test_a_draft_keeps_one_id_even_if_it_was_stored_without_one(visit, site_of):
    page = visit(address := (site_of("game-of-hats") / "make.html").as_uri())
    page.on("dialog", lambda dialog: dialog.accept())
    choices = [
        {"name": name, "type": "hat", "points": points, "text": "", "phrase": ""}
        for name, points in [("Fez", 2), ("Crown", 3), ("Beret", 2)]
    ]
    released = {"draft": {"words": {"name": "Nell"}, "choices": choices, "scores": []}, "step": 3}
    page.evaluate(
        """(text) => localStorage.setItem(
          Object.keys(localStorage).find((key) => key.includes("make.html")), text)""",
        json.dumps(released),
    )

    def character():
        return payload_of(link_of(page))["character"]

    page.reload()
    nell = character()
    assert re.fullmatch("[a-z2-7]{10}", nell["id"])
    assert (nell["name"], [hat["rank"] for hat in nell["hats"]]) == ("Nell", [2, 3, 2])
    page.reload()
    assert character() == nell

    ids = {nell.pop("id")}
    page.goto(f"{address}#{token({'game': 'game-of-hats', 'character': nell})}")
    expect(page.get_by_role("heading", name="A character from a link")).to_be_visible()
    assert character() == nell
    for button in ("Change a copy", "Start again"):
        press(page, button)
        press(page, "Do it all for me")
        ids.add(character()["id"])
    assert len(ids) == 3


def test_a_draft_that_becomes_another_character_gets_another_id(visit, site_of):
    page = visit(site_of("game-of-hats") / "make.html")

    def id_when_called(name):
        page.locator("[data-action=step][data-to='2']").first.click()
        page.locator("[name=name]").fill(name)
        press(page, "Next")
        page.reload()
        return payload_of(link_of(page))["character"]["id"]

    for hat in ("Fez", "Crown", "Beret"):
        press(page, hat)
    press(page, "Do it all for me")
    first = payload_of(link_of(page))["character"]["id"]
    assert id_when_called("Nell") == first

    press(page, "Make changes")
    for hat in ("Fez", "Top Hat"):
        press(page, hat)
    press(page, "Do it all for me")
    assert id_when_called("Omar") != first
