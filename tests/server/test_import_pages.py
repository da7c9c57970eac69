import ast
import re
from io import BytesIO
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from form_filling import fill_with_pdfium
from hatrack.games.game_of_hats.log_schema import VERBS
from hatrack.model.log_verbs import in_words
from hatrack.server.wording import for_a_page
from helpers import NEWCOMER, ROOT, tree
from links import HATMANCER, character_link, report_link
from server_pages import parsed, submit, words

pytestmark = pytest.mark.xdist_group("serve")
OURS = {"Origin": "http://localhost"}
X = report_link(({"mark": "Fez"}, 1, "a"))
COMMAND_LINE = re.compile(r"--(?!X)\w|hatrack \w")


@pytest.fixture
def token(client):
    return re.search(r'name="token" value="([^"]+)"', client.get("/party").text)[1]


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


def start(client, link="", **typed):
    return submit(client, client.get("/party"), "import", link=link, **typed)


def marks(stem="nell"):
    return Path(f"game/characters/{stem}.yaml").read_text().count("mark: Fez")


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ({"link": f"Here: {character_link(concept='<b>Bold</b>')}"}, "<b>Bold"),
        ({"link": report_link(({"mark": "Fez"}, 1)), "add": ""}, "Mark an X: Fez"),
    ],
    ids=["party page", "play page"],
)
def test_it_shows_what_it_will_do_does_it_once_and_can_be_undone(client, form, shown):
    before = tree("game")
    review = start(client, **form)
    assert (shown in words(review), tree("game")) == (True, before)
    done = submit(client, review, "agree")
    assert "Imported" in words(done)
    after = tree("game")
    assert "Imported" in words(submit(client, review, "agree"))
    assert "There is nothing new" in words(start(client, **form))
    assert before != after == tree("game")
    submit(client, done, "undo")
    assert tree("game") == before


def test_an_entry_is_shown_under_the_labels_of_its_own_verb():
    entry = {"hat": "Fez", "drawback": "Hums", "note": "Late"}
    assert in_words(entry, VERBS) == "Add a Drawback: Hums · Hat: Fez · Note: Late"
    assert in_words({"check": "failed", "new_hat": "Cap"}, VERBS) == (
        "Buy a Hat: Cap · Control Check: failed"
    )


@pytest.mark.parametrize(("tick", "xs"), [({}, 1), ({"yes": None}, 2)])
def test_a_tick_says_that_it_is_the_one_that_the_gm_logged(client, hatrack, tick, xs):
    hatrack("log", "game/characters/nell.yaml", "--mark", "Fez")
    review = start(client, X)
    assert "Yes, this is the one that I logged" in words(review)
    assert not re.search("`|--|Left out", words(review))
    looked = submit(client, review, "agree", look="", **tick)
    assert ("Mark an X: Fez" in words(looked), marks()) == (xs == 2, 1)
    assert bool(parsed(looked).css("[name=yes][checked]")) == (xs == 1)
    submit(client, review, "agree", **tick)
    assert marks() == xs


def test_a_yes_is_only_for_what_was_shown(client, hatrack):
    review = start(client, X)
    hatrack("log", "game/characters/nell.yaml", "--mark", "Fez")
    again = words(submit(client, review, "agree"))
    assert ("has changed since" in again, "the one that I logged" in again) == (True, True)
    assert marks() == 1


@pytest.mark.parametrize("whose", [{"name": "Zed", "stem": "zed"}, {"name": "Nellie"}])
def test_the_gm_chooses_whose_news_it_is(client, write, whose):
    write("game/characters/omar.yaml", NEWCOMER.replace("Nell", "Omar"))
    asked = start(client, report_link(({"mark": "Fez"}, 1, "a"), **whose))
    assert not re.search("`|--", words(asked))
    review = submit(client, asked, "agree", character="omar.yaml")
    assert (parsed(review).css_first("h2").text(), marks("omar")) == ("Omar", 0)
    submit(client, review, "agree")
    assert (marks("omar"), marks()) == (1, 0)


def test_a_refusal_gives_the_cause_and_keeps_the_link(client):
    refused = parsed(start(client, link := character_link()[:-5]))
    assert "This link is cut off" in refused.css_first("#import-link-notes").text()
    assert refused.css_first("#import-link").text() == link
    assert "Paste a link or choose a file" in words(start(client, " "))
    assert "over the limit of 50 MB" in words(
        start(client, files=(BytesIO(bytes(51 * 2**20)), "a"))
    )
    assert "too old" in words(client.get("/import/gone"))


def test_no_message_of_an_import_sends_the_gm_to_the_command_line():
    messages = []
    for path in (ROOT / "generator/hatrack").glob("**/imports/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.JoinedStr):
                parts = (v.value if isinstance(v, ast.Constant) else "X" for v in node.values)
                messages.append("".join(parts))
                for part in node.values:
                    part.value = None  # so that it is not taken for a whole message
            elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # a docstring
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                messages.append(node.value)
    advice = [each for each in messages if COMMAND_LINE.search(each)]
    left = [each for each in advice if COMMAND_LINE.search(for_a_page(each))]
    assert len(advice) > 10
    assert left == []


def test_a_dropped_form_is_imported_after_a_yes(address, page, tmp_path):
    values = {"name": "Zoe", **{f"hat-{n}-name": f"Cap {n}" for n in (1, 2, 3)}}
    values |= {"hat-1-rank": "3", "hat-2-rank": "2", "hat-3-rank": "2"}
    blank = ROOT / "tests/edits/imports/first_release/game-of-hats/blank.pdf"
    data = fill_with_pdfium(blank, values, tmp_path / "zoe.pdf").read_bytes()
    page.goto(f"{address}/party")
    page.evaluate(
        """(hex) => {
          const dataTransfer = new DataTransfer();
          const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
          dataTransfer.items.add(new File([bytes], "../../zoe.pdf"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        data.hex(),
    )
    expect(page.get_by_text("Hats and Ranks: Cap 1 3, Cap 2 2, Cap 3 2")).to_be_visible()
    assert not Path("game/characters/zoe.yaml").exists()
    page.get_by_role("button", name="Yes, import it").click()
    expect(page.get_by_text("Imported Zoe")).to_be_visible()
    assert "name: Cap 1" in Path("game/characters/zoe.yaml").read_text()


def test_the_builder_adds_its_character_to_the_campaign(address, page):
    page.goto(f"{address}/site/make.html#{character_link().partition('#')[2]}")
    page.get_by_role("button", name="Add to campaign").click()
    expect(page.get_by_text("Imported Odile")).to_be_visible()
    added = yaml.safe_load(Path("game/characters/odile.yaml").read_text())
    assert added["hats"][1].pop("kind") == "Bath Towel"
    assert added == HATMANCER | {"id": added["id"]}
