import pytest
import zxingcpp

from helpers import ADVENTURER, NEWCOMER, pages, picture

SITE = "https://someone.example.org/the-haunted-haberdashery/"


def scanned(pdf):
    """What a camera reads from the sheet, which must be one page."""
    assert len(pages(pdf)) == 1
    return [code.text for code in zxingcpp.read_barcodes(picture(pdf, scale=2))]


@pytest.mark.parametrize(
    ("game", "character"), [("game-of-hats", NEWCOMER), ("hat-bowler", ADVENTURER)], ids=["", "HAT"]
)
def test_sheets_lead_to_their_pages_and_the_blank_to_the_builder(write, build, game, character):
    write("campaign.yaml", f"game: {game}\npaper: letter\nsite_url: {SITE}")
    write("characters/Zoë #1.yaml", character)
    printed = build("sheets,blank")
    assert scanned(printed / "sheets/Zoë #1.pdf") == [f"{SITE}characters/Zo%C3%AB%20%231.html"]
    assert scanned(printed / "blank.pdf") == [f"{SITE}make.html"]


@pytest.mark.parametrize("settings", ["", f"site_url: {SITE}\npublish_characters: false"])
def test_a_character_with_no_published_page_has_no_code(write, build, settings):
    write("campaign.yaml", settings)
    write("characters/nell.yaml", NEWCOMER)
    assert scanned(build("sheets") / "sheets/nell.pdf") == []
