"""What HAT's own printouts say."""

from selectolax.lexbor import LexborHTMLParser

from helpers import ADVENTURER, holds, pages, text


def test_the_gms_sheet_has_boxes_stories_and_odds_on_one_page(built):
    (sheet,) = pages(built("hat-bowler") / "print/gm.pdf")
    for wanted in (
        "Has come back for the drummer. Story Debt of 2: Promised the bridge",
        "which makes 16 if all take part",
        "with 3 Advantage from Exacting! and Patient",
        "The Adventurer attacks 2 dice, 75%",  # Dunstan's 4 Advantage against the foe's 3
    ):
        assert holds(sheet, wanted), wanted
    page = LexborHTMLParser((built("hat-bowler") / "print/gm.html").read_text())
    boxes = [(track.css_first("b").text(), len(track.css(".tick"))) for track in page.css(".track")]
    assert {("HP 5", 5), ("HP 9", 9), ("AC 3", 3), ("HP 16", 16), ("AC 5", 5)} <= set(boxes)


def test_a_changed_stopgap_prints_as_a_house_rule(write, build):
    write("campaign.yaml", "game: hat-bowler\nrules: {evade_cost: 2, task_level: 1}\n")
    write("characters/wren.yaml", ADVENTURER)
    printed = build("summary,sheets")
    summary = text(printed / "summary.pdf")
    assert holds(summary, "House rule Pay 2 AC for every level")
    assert holds(
        summary, "House rule An ordinary task needs 1 level, a hard one 2 and a heroic one 3"
    )
    assert holds(summary, "Our stopgap Each side loses at 4 levels")
    assert holds(text(printed / "sheets/wren.pdf"), "House rule Evading costs 2 AC")
