"""The GM's whole week in Chromium, by keyboard alone, with axe-core run on each page."""

import re
from itertools import count
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hatrack import api
from hatrack.server.app import App
from hatrack.server.preview import Printing
from hatrack.server.served import Served
from helpers import holds, text
from links import character_link

pytestmark = pytest.mark.xdist_group("serve")
expect.set_options(timeout=20_000)
MOST_TABS = 150
# Which key leads towards a control, and the control that has the focus if something hides it.
LOOK = """target => {
  const at = document.activeElement, box = at.getClientRects()[0];
  const [x, y] = [box.x + box.width / 2, box.y + Math.min(box.height / 2, 12)];
  const hidden = at.tabIndex >= 0 && !at.contains(document.elementFromPoint(x, y));
  const isBehind = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return [at === target ? "" : isBehind ? "Shift+Tab" : "Tab", hidden ? at.outerHTML : ""];
}"""


@pytest.fixture
def app(write, tmp_path, monkeypatch):
    """An empty folder, in which the same evening is always dealt."""
    seeds = count(1)
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    for name in ("games", "steps"):
        Path(name).mkdir()
    return App(Served(tmp_path / "games", Printing(tmp_path / "steps")))


class Keyboard:
    """A GM who has no mouse."""

    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error))

    def reach(self, control):
        target = control.first.element_handle()
        for _ in range(MOST_TABS):
            key, hidden = target.evaluate(LOOK)
            assert not hidden, "the focus can't be seen"
            if not key:
                return
            self.page.keyboard.press(key)
        pytest.fail(f"Tab never reaches {control}")

    def press(self, selector, key="Enter"):
        self.reach(self.page.locator(selector))
        self.page.keyboard.press(key)

    def type(self, label, words):
        self.reach(self.page.get_by_label(label))
        self.page.keyboard.type(words)

    def sees(self, selector, words):
        expect(self.page.locator(selector).first).to_contain_text(words)
        self.page.wait_for_load_state()

    def is_at(self, selector):
        """The focus is there, or the next Tab goes there."""
        if self.page.evaluate("document.activeElement === document.body"):
            self.page.keyboard.press("Tab")
        expect(self.page.locator(f":is({selector}):focus-within")).to_be_visible()

    def audit(self, heading):
        self.sees("h1", heading)
        found = Axe().run(self.page, options={"preload": False, "resultTypes": ["violations"]})
        assert found.violations_count == 0, found.generate_report()

    def visit(self, name):
        self.press(f"header nav a:text-is('{name}')")
        self.sees("header [aria-current]", name)

    def read_pdf(self, selector):
        """It opens in the browser's viewer, which keeps the bytes to itself."""
        self.press(selector)
        self.page.wait_for_url(re.compile(r"\.pdf"), wait_until="commit", timeout=60_000)
        Path("opened.pdf").write_bytes(self.page.request.get(self.page.url).body())
        self.page.go_back()
        return text("opened.pdf")


def campaign():
    return api.load(Path("games/tonights-game")).value


def test_from_an_empty_folder_through_a_game_to_the_next_packet(address, page):
    gm = Keyboard(page)
    page.goto(address)
    deal_and_print(gm)
    run_the_game(gm)
    record_and_print_again(gm)
    visit_the_other_pages(gm)
    assert gm.errors == []


def deal_and_print(gm):
    gm.audit("New evening")
    gm.type("Which hats do you have?", "red fez\ncolander")
    gm.type("Who is playing", "Asha\nBen")
    gm.press("button:text('Deal the evening')")
    gm.sees(".lead", "Here is your evening")
    gm.press(".party li:has-text('For Ben') button", "Space")
    gm.sees(".done", "Undo")
    gm.is_at(".party li:last-child")
    gm.audit("Tonight")
    packet, dealt = gm.read_pdf("a:text('Get the packet')"), campaign()
    names = [each.character.name for each in dealt.party]
    for wanted in (*names, "Asha", "Ben", "colander", dealt.adventures[0].adventure.title):
        assert holds(packet, wanted), wanted
    gm.press("main a:text('Overview')")
    gm.sees("[aria-current=step]", "At the table")
    gm.audit("Tonight")


def run_the_game(gm):
    page, adventure = gm.page, campaign().adventures[0].adventure
    gm.press("a:text('Run the GM screen')")
    gm.sees("#place-title", "The opening")
    gm.press("#start")
    gm.sees("#place-title", adventure.scenes[0].title)
    gm.is_at("#place")
    gm.press("#place-1", "Space")
    gm.sees("#place-title", adventure.scenes[1].title)
    gm.is_at("#place-1")
    gm.press("#tick")
    gm.sees(".news", "Tick 1")
    gm.is_at("#tick")
    gm.press(".news .close")
    gm.is_at("#tick")

    before = [each.path.read_text() for each in campaign().party]
    gm.reach(mark := page.locator("[name=mark]").first)
    top = mark.bounding_box()["y"]
    page.evaluate("window.stayed = true")
    page.keyboard.press("Enter")
    gm.sees(".done", "Mark an X")
    gm.is_at("[name=mark]")
    assert campaign().party[0].path.read_text().count("mark:") == before[0].count("mark:") + 1
    gm.audit(adventure.title)
    assert (mark.bounding_box()["y"], page.evaluate("stayed")) == (pytest.approx(top, abs=1), True)
    gm.press("#undo button")
    gm.sees(".done", "That has been undone")
    gm.is_at("[name=mark]")
    assert [each.path.read_text() for each in campaign().party] == before

    gm.press("#handouts a:has-text('Show “')")
    gm.audit("For the players")
    gm.sees("main", adventure.handouts[0].title)
    gm.press("#back")
    gm.sees("h1", adventure.title)
    gm.is_at("#handouts")
    page.reload()
    gm.sees("#place-title", adventure.scenes[1].title)
    gm.sees("#tick", "1 of")
    for tick in range(2, len(adventure.clock) + 1):
        gm.press("#tick")
        gm.sees(".news", f"Tick {tick}")
    gm.is_at("#ticking")  # the button is spent
    gm.press("#fold-ending summary")
    gm.press("#fold-ending a")


def record_and_print_again(gm):
    gm.audit("After the game")
    gm.type("What happened", "The colander saved the day.")
    gm.press("[name=outcome][value=won]", "Space")
    gm.type("for everyone who played", "9\n")
    gm.sees(".done", "The adventure is marked as won")
    gm.is_at("#spend ~ section")
    buyer = campaign().party[0]
    gm.press(f"#of-{buyer.stem} button.offer:visible")
    gm.sees(".done", f"{buyer.character.name} spent")
    gm.is_at(f"#of-{buyer.stem}")
    assert len(campaign().party[0].character.log) > len(buyer.character.log)
    gm.audit("After the game")
    gm.press("#undo button")
    gm.sees(".done", "That has been undone")
    gm.is_at(f"#of-{buyer.stem}")
    gm.press("button:text('Write the next adventure')")
    gm.sees(".done", "The next adventure is")
    gm.is_at("#next ~ *")
    changed = gm.read_pdf("button:text('Get the PDF')")
    (coming,) = campaign().unplayed
    for wanted in (buyer.character.name, coming.adventure.title, "The colander saved the day"):
        assert holds(changed, wanted), wanted
    gm.sees("#changes", "Get that PDF again")
    gm.is_at("#changes")


def visit_the_other_pages(gm):
    gm.visit("Party")
    gm.audit("Party")
    gm.reach(gm.page.get_by_label("Paste a link"))
    gm.page.keyboard.insert_text(character_link())
    gm.press("#import button")
    gm.audit("Import this?")
    gm.press("button:text('Yes, import it')")
    gm.sees(".done", "Imported Odile")
    gm.is_at("#of-odile")
    gm.visit("Print and publish")
    gm.audit("Print and publish")
    gm.type("Style", "Large")
    sheet = gm.page.get_by_role("link", name="Odile, PDF")
    large = re.compile("/as/a4_large-print_one_plain/print/sheets/odile.pdf$")
    expect(sheet).to_have_attribute("href", large)
    gm.page.reload()
    expect(sheet).to_have_attribute("href", large)
    gm.is_at("#choices-style")
    gm.type("Your town", "Ely\n")
    gm.sees(".done", "Undo")
    assert campaign().setting.place == "Ely"
    gm.visit("Files")
    gm.audit("Files")
