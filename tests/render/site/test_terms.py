import pytest

from hatrack.render.html_tree import parse_page


def page_at(path):
    return parse_page(path.read_text(encoding="utf-8"))


# Each is a section of a page, with the words that should be linked in it.
USES = {
    "A Hat has a Rank. That Hat has Drawbacks.": ["Hat", "Rank", "Drawbacks"],
    "Make a Control Check.": ["Control Check"],
    "Make a Control\nCheck, against your Control.": ["Control\nCheck", "Control"],
    "Make a Control check.": [],
    "Make a Control **Check**.": [],
    "Take a Hat Rack.": ["Hat Rack"],
    "Lucky Hat goes with Hat Trick, and with Hat-tastrophe.": [],
    "Chef’s Hats are tall, and so is my Stovepipe Hat.": [],
    "We play The Game of Hats at Mission Control.": [],
    "She wears a Rank 3 Hat.": ["Rank", "Hat"],
    "Hatters use Self-raising flour, and `Hat`.": [],
}


def test_a_term_is_linked_once_in_a_section_and_never_as_part_of_a_name(write, own_site):
    write("pages/a.md", "# A\n\n" + "".join(f"## Part\n\n{text}\n\n" for text in USES))
    paragraphs = page_at(own_site() / "pages/a.html").css("main h2 + div")
    linked = [[link.text() for link in paragraph.css("a.term")] for paragraph in paragraphs]
    assert dict(zip(USES, linked, strict=True)) == USES


@pytest.mark.parametrize(
    ("game", "term", "rule"),
    [
        ("game-of-hats", "control-check", "advanced-rules.html#control-checks"),
        ("game-of-hats", "x", "advanced-rules.html#x-marks"),
        ("game-of-hats", "modifier", "the-basics.html#the-modifier"),
        ("game-of-hats", "difficulty", "the-basics.html#static-conflicts"),
        ("hat-bowler", "push", "rolling.html#push"),
    ],
)
def test_every_definition_links_to_its_rule(site_of, game, term, rule):
    page = page_at(site_of(game) / "rules/lexicon.html")
    assert [entry.id for entry in page.css(".entry") if not entry.css(".to-rule")] == []
    assert page.css_first(f"#{term} .to-rule").attrs["href"] == f"../rules/{rule}"
