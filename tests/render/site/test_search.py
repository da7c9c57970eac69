import json
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from hatrack.render.html_tree import parse_fragment
from hatrack.render.site.passages import passages
from hatrack.render.site.search import vocabulary

pytestmark = pytest.mark.xdist_group("browser")
QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())
FIRST_RESULT = """async (question) => {
  const input = document.querySelector(".search input");
  input.value = question;
  input.dispatchEvent(new Event("input"));
  await new Promise((done) => setTimeout(done));
  const link = document.querySelector("[role=option]");
  return [link?.getAttribute("href"), link?.querySelector("p").textContent];
}"""


@pytest.fixture
def asker(visit):
    """Gives a function from a question to the first result's address and preview."""

    def asker(site):
        page = visit(site / "index.html")
        page.get_by_role("combobox").fill("rules")
        expect(page.get_by_role("option").first).to_be_visible()
        return lambda question: page.evaluate(FIRST_RESULT, question)

    return asker


def index_of(site):
    return json.loads((site / "assets/search-index.js").read_text().partition(" = ")[2][:-2])


@pytest.mark.parametrize("game", QUESTIONS)
def test_each_question_puts_the_right_place_first(asker, built, game):
    ask = asker(built(game) / "site")
    wanted = {question: place for place, each in QUESTIONS[game].items() for question in each}
    assert {question: ask(question)[0] for question in wanted} == wanted


@pytest.mark.parametrize("game", QUESTIONS)
def test_every_topic_is_on_the_site(built, game):
    found = {entry["url"] for entry in index_of(built(game) / "site")["entries"]}
    topics = {*vocabulary("shared").topics, *vocabulary(game).topics}
    assert topics - found <= {"chronicle.html", "make.html"}


def test_a_preview_is_the_whole_of_the_passage_that_answers(asker, site_of):
    ask = asker(site_of("game-of-hats"))
    tie = ask("tied")[1]
    assert "[Our ruling]" in tie and "wins a tie" in tie
    assert "The sum of the two lowest of 3d6 must reach your Control" in ask("control check")[1]
    assert ask("initiative")[1].startswith("[Our advice] There are no turns.")
    assert ask("fez drawback")[1].count(";") == 5


def test_a_heading_with_no_text_of_its_own_shows_how_its_first_part_opens(asker, site_of):
    preview = asker(site_of("hat-bowler"))("what do I roll")[1]
    assert preview.startswith("Outcomes: Roll a twenty-sided die")


@pytest.mark.parametrize("game", QUESTIONS)
def test_every_result_has_a_preview(site_of, game):
    entries = index_of(site_of(game))["entries"]
    assert [each["url"] for each in entries if not (each["passages"] or "opening" in each)] == []


@pytest.mark.parametrize("game", QUESTIONS)
def test_no_paragraph_of_the_rules_is_divided(site_of, game):
    texts = [text for entry in index_of(site_of(game))["entries"] for text in entry["passages"]]
    assert len(texts) > 200
    assert [text for text in texts if text.startswith("… ")] == []


def test_a_passage_keeps_what_it_needs_to_make_sense():
    html = """<p>Roll these:</p><p class="formula">Two dice</p>
    <ul><li>Never <b>add</b>:<ul><li>a Rank</li></ul></li></ul>
    <table><thead><tr><th>When</th><th>If you fail</th></tr></thead>
    <tbody><tr><td>Always</td><td>An X</td></tr></tbody></table>"""
    assert passages(parse_fragment(html)) == [
        "Roll these: Two dice",
        "Never add: a Rank",
        "When: Always · If you fail: An X",
    ]


def test_a_long_paragraph_is_divided_only_between_sentences():
    sentence = "Nobody may, e.g. by stealth, take " + "very " * 50 + "much."
    parts = passages(parse_fragment(f"<p>{' '.join([sentence] * 3)}</p>"))
    assert parts == [f"{sentence} {sentence} …", f"… {sentence}"]


def test_typing_leaves_the_page_where_it_is_and_enter_follows_the_result(visit, site_of):
    site = site_of("game-of-hats")
    page = visit(site / "rules/hats.html")
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 900))")
    page.keyboard.press("/")
    page.keyboard.type("luky hat xyzzy")
    expect(page.get_by_role("status")).to_contain_text("without “xyzzy”")
    for key in ("ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
    assert page.evaluate("scrollY") == 900
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.as_uri()}/rules/extras.html#lucky-hat")


@pytest.mark.parametrize("cut_short", [False, True])
def test_search_says_when_it_cannot_load_and_tries_again(browser, site_of, cut_short):
    with browser.new_page() as page:
        fail = {True: lambda route: route.fulfill(body="wi"), False: lambda route: route.abort()}
        page.route("**/search-index.js", fail[cut_short])
        page.goto((site_of("game-of-hats") / "index.html").as_uri())
        page.get_by_role("combobox").fill("fez")
        expect(page.get_by_role("status")).to_contain_text("couldn’t load")
        page.unroute("**/search-index.js")
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_role("option").first).to_contain_text("Fez")
