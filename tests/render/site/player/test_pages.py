"""What holds for both pages: access, weight, privacy, and working without a signal."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from helpers import NEWCOMER, dumped, tree
from player_helpers import PHONE, DropsEndings, link_of, press, serving

pytestmark = pytest.mark.xdist_group("player-pages")
GAMES = ["game-of-hats", "hat-bowler"]
SMALL_TARGETS = """() => [...document.querySelectorAll("main :is(button, select, summary, label)")]
  .filter((e) => e.checkVisibility() && e.getBoundingClientRect().height < 43.5)
  .map((e) => e.outerHTML)"""


def assert_usable(page):
    options = {"preload": False, "resultTypes": ["violations"]}
    assert Axe().run(page, "main", options).generate_snapshot() == ""
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(SMALL_TARGETS) == []


@pytest.mark.parametrize(
    ("game", "stem", "scheme"), [(GAMES[0], "marisol", "dark"), (GAMES[1], "ysolde", "light")]
)
def test_every_screen_suits_a_small_phone_and_a_screen_reader(visit, site_of, game, stem, scheme):
    page = visit(site_of(game) / "make.html", color_scheme=scheme, **PHONE)
    page.evaluate("() => { Math.random = () => 0 }")
    press(page, "Do it all for me")
    for step in range(4):
        page.locator(".steps button").nth(step).press("Enter")
        assert_usable(page)
    page.goto((site_of(game) / f"characters/{stem}.html").as_uri())
    page.evaluate("document.querySelectorAll('main details').forEach((e) => { e.open = true })")
    page.locator(".marks input:visible:not(:checked), [data-action=raise-xp]").first.press("Space")
    page.locator(".rolling > p > button").first.press("Enter")
    expect(page.get_by_role("status", name="Your last roll")).to_contain_text("total")
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert_usable(page)


@pytest.mark.parametrize("game", GAMES)
def test_no_page_has_more_than_60_kb_of_script(site_of, game):
    site = site_of(game)
    for path in (site / "make.html", *site.glob("characters/*.html")):
        scripts = LexborHTMLParser(path.read_bytes()).css("script")
        files = [path.parent / s.attributes["src"] for s in scripts if "src" in s.attributes]
        inline = sum(len(script.text().encode()) for script in scripts)
        assert 30_000 < inline + sum(file.stat().st_size for file in files) <= 60_000


def test_nothing_private_or_unpublished_is_in_any_file(write, own_site):
    private = {"secret": "Zanzibar", "notes": "Zanzibar", "player": "Zanzibar"}
    log = [{"mark": "Fez", "note": "Zanzibar"}]
    write("characters/quillon.yaml", NEWCOMER + dumped({**private, "log": log}))
    assert not [path for path, data in tree(own_site()).items() if b"Zanzibar" in data]

    write("campaign.yaml", "publish_characters: false")
    with_them = tree(own_site())
    write("characters/quillon.yaml", NEWCOMER.replace("Nell", "Omar").replace("Fez", "Wig"))
    assert tree(own_site()) == with_them
    assert not [path for path, data in with_them.items() if b"quillon" in data]


def test_links_lead_to_the_published_site(visit, write, own_site):
    write("campaign.yaml", "site_url: example.org/hats")
    write("characters/Zoë 1.yaml", NEWCOMER)
    page = visit(own_site() / "characters/Zoë 1.html")
    page.get_by_role("checkbox", name="X 1").click()
    assert link_of(page).startswith(
        "https://example.org/hats/characters/Zo%C3%AB%201.html#hatrack1."
    )


def test_one_visit_works_offline_and_a_new_build_still_arrives(browser, write, own_site, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    own_site()
    with browser.new_context() as phone:
        page = phone.new_page()
        with serving(tmp_path) as port:
            site = f"http://127.0.0.1:{port}/output/site"
            page.goto(f"{site}/characters/nell.html")
            expect(page.get_by_text("will open without a signal")).to_be_visible(timeout=30_000)
        for path in ("index.html", "characters.html", ""):
            assert page.goto(f"{site}/{path}").ok
        page.goto(f"{site}/rules/the-basics.html")
        expect(page.get_by_role("heading", level=1)).to_have_text("The Basics")
        page.goto(f"{site}/characters/nell.html")
        press(page, "Roll an action")
        expect(page.locator(".die")).to_have_count(3)
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")

        write("characters/nell.yaml", NEWCOMER.replace("Nell", "Dame Nell"))
        own_site()
        with serving(tmp_path, port):
            page.reload()
            expect(page.get_by_role("heading", level=1)).to_have_text("Dame Nell")
            write("campaign.yaml", "publish_characters: false")
            own_site()
            assert page.reload().status == 404
        assert not page.evaluate("caches.match(location.href).then(Boolean)")


def test_a_page_opens_offline_by_either_address_if_the_host_drops_its_ending(
    browser, write, own_site
):
    write("characters/dr.nell.yaml", NEWCOMER)
    with browser.new_context() as phone:
        page = phone.new_page()
        with serving(own_site(), handler=DropsEndings) as port:
            site = f"http://127.0.0.1:{port}"
            page.goto(f"{site}/characters/dr.nell.html")
            expect(page).to_have_url(f"{site}/characters/dr.nell")
            expect(page.get_by_text("will open without a signal")).to_be_visible(timeout=30_000)
            assert page.goto(f"{site}/make.html").url == f"{site}/make"
        for path, heading in [("characters/dr.nell", "Nell"), ("rules/the-basics", "The Basics")]:
            for ending in ("", ".html"):
                page.goto(f"{site}/{path}{ending}")
                expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        for path in ("", "index.html", "characters"):
            assert page.goto(f"{site}/{path}").ok
