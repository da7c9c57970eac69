"""The printable HTML: its bar, its language, and the tags that say whose words are whose."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from helpers import NEWCOMER, dumped, example, holds, pages


@pytest.fixture
def html(hatrack, write, tmp_path):
    def html(name):
        result = hatrack("build", "--only", name.partition("/")[0], "--format", "html")
        assert result.exit_code == 0, result.stderr
        return LexborHTMLParser((tmp_path / f"output/print/{name}.html").read_text())

    return html


@pytest.mark.parametrize(
    ("game", "name"), [("game-of-hats", "barnaby"), ("hat-bowler", "ysolde")], ids=["four", "HAT"]
)
def test_a_browser_shows_the_bar_and_prints_one_page_with_the_rules_box(
    built, browser, tmp_path, game, name
):
    page = browser.new_page()
    page.goto((built(game) / f"print/sheets/{name}.html").as_uri())
    page.evaluate("document.fonts.ready.then(() => { window.print = () => window.asked = true })")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.asked")
    assert page.get_by_role("link", name="Open the PDF").get_attribute("href") == f"{name}.pdf"
    assert "A4 paper, 100% scale" in page.inner_text(".bar")
    rules_box = page.inner_text(".reminders b >> nth=0")
    page.pdf(path=tmp_path / "sheet.pdf", prefer_css_page_size=True)
    page.close()
    (printed,) = pages(tmp_path / "sheet.pdf")
    assert (holds(printed, rules_box), "Open the PDF" in printed) == (True, False)


def test_a_browser_adds_no_page_for_the_footer(hatrack, browser, tmp_path):
    folder = example("hat-bowler")
    hatrack("build", folder, "-o", tmp_path / "out", "--only", "gm", "--format", "html")
    page = browser.new_page()
    page.goto((tmp_path / "out/print/gm.html").as_uri())
    page.evaluate("document.fonts.ready")
    page.pdf(path=tmp_path / "printed.pdf", prefer_css_page_size=True)
    page.close()
    assert holds(pages(tmp_path / "printed.pdf")[-1], "for players")
    assert all(len(printed) > 500 for printed in pages(tmp_path / "printed.pdf"))


def test_only_what_was_typed_takes_the_campaigns_language(write, html):
    write("campaign.yaml", "language: fr")
    write("characters/a.yaml", NEWCOMER + "concept: Chapelière\n")
    sheet = html("sheets/a")
    assert sheet.root.attrs["lang"] == "en"
    assert [node.text() for node in sheet.css('[lang="fr"]')] == ["Nell", "Chapelière"]
    assert not sheet.css('.bar a[href$=".pdf"]')  # none was built


def test_a_hat_without_powers_gets_lines_and_a_shared_one_says_with_whom(write, html):
    write("characters/a.yaml", NEWCOMER.replace("Crown", "Odd Sock") + "    shared_with: [Bo, Cy]")
    fez, sock = html("sheets/a").css(".hat")[1:]
    assert (len(fez.css('.line[data-field*="powers"]')), "share" in fez.text()) == (0, False)
    assert len(sock.css('.line[data-field*="powers"]')) == 2
    assert "You share the real hat with Bo and Cy." in sock.text()


def test_our_words_and_the_campaigns_are_tagged_and_the_authors_are_not(write, html):
    write("campaign.yaml", "rules: {pool: 8}")
    write("extras.yaml", dumped([{"name": "Jaunty", "cost": 2}, {"name": "Hat Trick", "cost": 1}]))
    write("pages/town.md", "# Town\n\n`origin:ruling` is only text here.")
    rulebook = html("rulebook")

    def tags(selector):
        return [tag.text() for tag in rulebook.css(f"{selector} .origin")]

    assert [tags(f'[id$="-{extra}"]') for extra in ("jaunty", "hat-trick", "lucky-hat")] == [
        ["Homebrew"],
        ["Homebrew"],
        [],
    ]
    own = [chapter.css_first("h1").text() for chapter in rulebook.css(".chapter.own")]
    assert (own[0], own[1].endswith(", continued")) == ("Town", True)
    assert tags(".chapter.own > .whose") == ["Homebrew"] * 2
    assert "House rule" in tags(".of-character-creation")
    assert not rulebook.css(".rules code")
    (manners,) = (p for p in rulebook.css("p") if "no mock accents" in " ".join(p.text().split()))
    assert manners.text().startswith("Our advice")
