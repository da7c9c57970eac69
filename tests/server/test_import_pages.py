import re
from io import BytesIO
from pathlib import Path

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from form_filling import fill_with_pdfium
from helpers import ROOT, tree
from links import HATMANCER, character_link, report_link

pytestmark = pytest.mark.xdist_group("serve")
OURS = {"Origin": "http://localhost"}


@pytest.fixture
def token(client):
    return re.search(r'name="token" value="([^"]+)"', client.get("/").text)[1]


@pytest.fixture
def post(client, token):
    def post(path="/import", **form):
        return client.post(path, data={"token": token, **form}, headers=OURS, follow_redirects=True)

    return post


def test_a_write_needs_the_pages_own_token_and_origin(client, token):
    before, form = tree("game"), {"link": character_link(), "add": ""}
    for typed, headers in [
        ("", OURS),
        ("é" + token, OURS),
        (token, {}),
        (token, {"Origin": "null"}),
        (token, {"Origin": "http://localhost:1"}),
        (token, {"Origin": "http://elsewhere.example"}),
        (token, {"Origin": "http://elsewhere.example", "Host": "elsewhere.example"}),
    ]:
        reply = client.post("/import", data=form | {"token": typed}, headers=headers)
        assert (reply.status_code, token in reply.text) == (403, False)
    assert client.get("/import", query_string=form | {"token": token}).status_code == 404
    assert tree("game") == before


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ({"link": f"Here: {character_link(concept='<b>Bold</b>')}"}, "&lt;b&gt;Bold"),
        ({"link": report_link(({"mark": "Fez"}, 1)), "add": ""}, "- mark: Fez"),
    ],
    ids=["first page", "play page"],
)
def test_it_shows_what_it_will_do_and_does_it_once(post, form, shown):
    before = tree("game")
    page = post(**form)
    assert (shown in page.text, tree("game")) == (True, before)
    assert '<h1 dir="auto">Imported' in post(page.request.path).text
    after = tree("game")
    post(page.request.path)
    assert before != after == tree("game")
    assert "There is nothing new" in post(**form).text


@pytest.mark.parametrize(("answer", "xs"), [("Yes", 1), ("No", 2)])
def test_the_gm_is_asked_about_what_they_may_have_logged(address, page, hatrack, answer, xs):
    hatrack("log", "game/characters/nell.yaml", "--mark", "Fez")
    page.goto(address)
    page.locator("textarea").fill(report_link(({"mark": "Fez"}, 1, "a")))
    page.locator("form.import button").click()
    question = page.get_by_role("group", name="Is that the same change?")
    with page.expect_navigation():
        question.get_by_role("button", name=answer).click()
    expect(question.get_by_role("button", pressed=True)).to_have_text(answer)
    page.get_by_role("button", name="Yes, import it").click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    assert Path("game/characters/nell.yaml").read_text().count("mark: Fez") == xs


def test_a_refusal_gives_the_cause(post):
    assert "This link is cut off" in post(link=character_link()[:-5]).text
    assert "Paste a link or choose a file" in post(link=" ").text
    assert "over the limit of 50 MB" in post(files=(BytesIO(bytes(51 * 2**20)), "scan.pdf")).text


def test_a_dropped_form_is_imported_after_a_yes(address, page, tmp_path):
    values = {"name": "Zoe", **{f"hat-{n}-name": f"Cap {n}" for n in (1, 2, 3)}}
    values |= {"hat-1-rank": "3", "hat-2-rank": "2", "hat-3-rank": "2"}
    blank = ROOT / "tests/edits/imports/first_release/game-of-hats/blank.pdf"
    data = fill_with_pdfium(blank, values, tmp_path / "zoe.pdf").read_bytes()
    page.goto(address)
    assert Axe().run(page).violations_count == 0
    page.evaluate(
        """(hex) => {
          const dataTransfer = new DataTransfer();
          const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
          dataTransfer.items.add(new File([bytes], "../../zoe.pdf"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        data.hex(),
    )
    expect(page.get_by_text("name: Cap 1")).to_be_visible()
    assert not Path("game/characters/zoe.yaml").exists()
    page.get_by_role("button", name="Yes, import it").click()
    expect(page.get_by_role("link", name="Open their sheet")).to_be_visible()
    assert "name: Cap 1" in Path("game/characters/zoe.yaml").read_text()


def test_the_builder_adds_its_character_to_the_campaign(address, page):
    page.goto(f"{address}/site/make.html#{character_link().partition('#')[2]}")
    page.get_by_role("button", name="Add to campaign").click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    added = yaml.safe_load(Path("game/characters/odile.yaml").read_text())
    assert added["hats"][1].pop("kind") == "Bath Towel"
    assert added == HATMANCER | {"id": added["id"]}
