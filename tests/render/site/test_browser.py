import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hatrack.core.dice import percent
from hatrack.games.game_of_hats.rules import actions, control
from hatrack.games.hat_bowler.rules import rolling
from helpers import NEWCOMER, dumped, holds, pages

pytestmark = pytest.mark.xdist_group("browser")
PHONE = {"width": 320, "height": 740}


def axe(page):
    # Its preloading of stylesheets is refused on file://, and logs errors of its own.
    return Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})


@pytest.fixture
def site(site_of):
    return site_of("game-of-hats")


def test_search_by_keyboard_under_a_sub_path(visit, site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        base = f"http://127.0.0.1:{server.server_port}/{site.parent.name}/site"
        page = visit(f"{base}/", viewport=PHONE)
        page.get_by_role("combobox").fill("drawbacks")
        expect(page.locator("[role=option] p mark").first).to_have_text("Drawback")
        assert axe(page).violations_count == 0
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{base}/rules/lexicon.html#drawback")
        page.wait_for_load_state("networkidle")
        server.shutdown()


def shown(*chances):
    return [f"{percent(chance) if chance else 0}%" for chance in chances]


def test_the_explorer_agrees_with_the_rules_core(visit, site):
    page = visit(site / "explorer.html")
    form = page.get_by_role("form", name="Actions")
    for rank, modifier, against, target, lucky, dice in (
        (3, 0, 0, 7, False, 0),
        (1, -3, 0, 20, True, 0),
        (10, 3, 0, 1, False, 3),
        (4, 1, 0, 7, True, 2),
        (3, 0, 1, 3, False, 0),
        (6, -2, 1, 1, True, 1),
        (1, 0, 1, 7, True, 0),
        (10, 3, 1, 1, False, 0),
    ):
        for name, value in {
            "rank": rank,
            "modifier": modifier,
            "against": against,
            "target": target,
        }.items():
            form.locator(f"[name={name}]").select_option(value=str(value))
        form.get_by_label("My Hat Know No Limit").select_option(value=str(dice))
        form.get_by_label("Lucky Hat").set_checked(lucky)
        roll = actions.Roll(3 + dice, 0, ((2, 1),) * lucky)
        chance = actions.dynamic_chance if against else actions.static_chance
        expect(form.locator("dd")).to_have_text(
            shown(*(chance(rank + modifier, target, roll, m) for m in (0, 4)))
        )
    checks = page.get_by_role("form", name="Control Checks")
    for level in (0, 7, 12, 13):
        checks.locator("select").select_option(value=str(level))
        expect(checks.locator("dd")).to_have_text(shown(control.check_chance(level)))
    expect(checks.locator(".column.chosen b")).to_have_text("13")


def test_hats_explorer_agrees_too(visit, site_of):
    page = visit(site_of("hat-bowler") / "explorer.html")
    for choice in ((3, 0, 0, 0), (4, -2, 3, 2), (9, 10, 5, 3), (2, 0, 0, 1)):
        for name, value in zip(("level", "modifier", "lead", "pushes"), choice, strict=True):
            page.locator(f"[name={name}]").select_option(value=str(value))
        if choice[3] <= choice[2]:
            expect(page.locator("dd")).to_have_text(shown(rolling.chance(*choice)))
    expect(page.locator(".forbidden")).to_be_visible()


def test_roll_one_picks_a_real_row(visit, site):
    veil = visit(site / "rules/hats.html").locator("#beekeepers-veil")
    veil.page.evaluate("Math.random = () => 0.999")
    veil.get_by_role("button", name="Roll on this table").click()
    expect(veil.locator(".rolled td")).to_have_text("Asks to speak to the queen")


# Links within a sentence or a heading are left out, as they are in the accessibility guidelines.
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ".bar a:not(.skip), nav a, .tiles a, .button, button, select, .search input, .check"
  )].filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return width && Math.min(width, height) < 43.5;
  }).map((each) => each.outerHTML)"""


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_every_page_fits_a_phone_and_a_finger_and_is_light(visit, site_of, game):
    folder = site_of(game)
    page, fetched = visit(folder / "index.html", viewport=PHONE), set()
    page.on(
        "request",
        lambda request: fetched.add(Path(url2pathname(request.url.removeprefix("file://")))),
    )
    for path in folder.rglob("*.html"):
        fetched.clear()
        page.goto(path.as_uri())
        width = "document.fonts.ready.then(() => document.documentElement.scrollWidth)"
        assert page.evaluate(width) == PHONE["width"], path
        page.evaluate("document.querySelector('button.open-menu').click()")
        assert page.evaluate(SMALL_TARGETS) == [], path
        sizes = {file: file.stat().st_size for file in fetched}
        assert sum(sizes.values()) < 400_000, path
        assert sum(size for file, size in sizes.items() if file.suffix == ".js") <= 60_000, path


@pytest.mark.parametrize("opened", ["menu", "search"])
def test_a_tap_on_the_backdrop_closes_it_and_presses_nothing(visit, site, opened):
    page = visit(site / "index.html", viewport=PHONE, has_touch=True)
    behind = page.get_by_role("link", name="Learn to play").bounding_box()
    if opened == "menu":
        page.get_by_role("button", name="Menu").tap()
    else:
        page.get_by_role("combobox").fill("xyzzy")
    expect(page.locator(".backdrop:visible")).to_have_count(1)
    page.touchscreen.tap(behind["x"] + 20, behind["y"] + 20)
    expect(page.locator(".backdrop:visible, .menu:visible, .found:visible")).to_have_count(0)
    assert page.url == (site / "index.html").as_uri()


@pytest.mark.parametrize("file", ["explorer-data.js", "explorer.js"])
def test_the_explorer_says_when_it_cannot_load_and_tries_again(browser, site, file):
    with browser.new_page() as page:
        page.route(f"**/{file}", lambda route: route.abort())
        page.goto((site / "explorer.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("couldn’t load")
        page.unroute(f"**/{file}")
        page.get_by_role("link", name="try again").click()
        expect(page.locator("dd").first).to_contain_text("%")
        expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("system", "then"), [("light", "rgb(29, 25, 33)"), ("dark", "rgb(255, 253, 249)")]
)
def test_the_other_colours_can_be_chosen_and_are_remembered(visit, site, system, then):
    page = visit(site / "index.html", color_scheme=system)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator(".bar")).to_have_css("background-color", then)


@pytest.mark.parametrize(
    ("scheme", "viewport"), [("light", {"width": 1300, "height": 800}), ("dark", PHONE)]
)
@pytest.mark.parametrize(
    ("game", "names"),
    [
        (
            "game-of-hats",
            "index explorer rules/advanced-rules rules/lexicon characters/odile",
        ),
        ("hat-bowler", "rules/catalogue characters/ysolde"),
    ],
)
def test_no_accessibility_violations(visit, site_of, scheme, viewport, game, names):
    page = visit("about:blank", color_scheme=scheme, viewport=viewport)
    for name in names.split():
        page.goto((site_of(game) / f"{name}.html").as_uri())
        results = axe(page)
        assert results.violations_count == 0, f"{name}: {results.generate_report()}"


def test_it_reads_without_javascript(visit, site):
    page = visit(site / "index.html", java_script_enabled=False, viewport=PHONE)
    page.get_by_role("link", name="Menu").click()
    page.get_by_role("navigation", name="Site").get_by_role("link", name="The Basics").click()
    expect(page.get_by_role("heading", name="Ties")).to_be_visible()
    expect(page.get_by_role("combobox")).to_be_hidden()


def test_users_text_stays_text(visit, write, hatrack, tmp_path):
    evil = "zq</script><img src=x onerror=window.hit=1>\"' onfocus=window.hit=1 " + "W" * 200
    write("campaign.yaml", dumped({"title": evil}))
    write(
        "characters/a.yaml",
        NEWCOMER.replace("name: Nell\n", dumped({"name": evil, "concept": evil})),
    )
    write("extras.yaml", dumped([{"name": evil, "text": evil, "cost": 1, "effect": {"bonus": 1}}]))
    write("hats.yaml", dumped([{"name": evil, "aliases": evil + "2", "drawbacks": evil}]))
    write("pages/a.md", f"# {evil}\n\n{evil}\n\n| {evil} |\n|---|\n| a |")
    assert hatrack("build", "--only", "site", "--format", "html", "--jobs", 1).exit_code == 0
    page = visit("about:blank", viewport=PHONE)
    for name in ("index", "explorer", "characters/a", "pages/a", "rules/hats", "rules/extras"):
        page.goto((tmp_path / f"output/site/{name}.html").as_uri())
        page.get_by_role("combobox", name="Search").fill("zq")
        expect(page.get_by_role("option").first).to_contain_text("</script><img src=x")
        assert page.evaluate("[window.hit, document.documentElement.scrollWidth]") == [None, 320], (
            name
        )


@pytest.mark.parametrize(
    "name", ["print/sheets/odile.html", "print/summary.html", "site/rules/summary.html"]
)
def test_a_browser_in_dark_mode_prints_dark_on_white(visit, built, tmp_path, name):
    page = visit(built("game-of-hats") / name, color_scheme="dark")
    page.emulate_media(media="print")
    lightest = page.evaluate(
        """Math.max(...[...document.querySelectorAll("main *")]
           .filter((e) => e.checkVisibility() && e.innerText)
           .map((e) => Math.min(...getComputedStyle(e).color.match(/\\d+/g).slice(0, 3))))"""
    )
    assert lightest < 110
    page.pdf(path=tmp_path / "page.pdf", prefer_css_page_size=True, print_background=False)
    printed = pages(tmp_path / "page.pdf")
    assert holds(printed[0], "Control")
    assert not holds(printed[0], "Skip to the page")
    assert len(printed) == 1 or name.startswith("site")


def test_a_browser_prints_four_hats_on_one_page_of_letter(visit, built, tmp_path):
    folder = built("game-of-hats", "--only", "sheets", "--format", "html", "--paper", "letter")
    page = visit(folder / "print/sheets/barnaby.html")
    page.pdf(path=tmp_path / "page.pdf", prefer_css_page_size=True)
    assert [holds(side, "Santa Hat") for side in pages(tmp_path / "page.pdf")] == [True]
