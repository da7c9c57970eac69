import io
import re
from functools import cache

import pdfplumber
import pypdf
import pytest
import weasyprint

from hatrack.render.pdf.impose import impose
from helpers import MM, holds, letters, pages, sizes_mm, smallest_points, text

GAMES = ["game-of-hats", "hat-bowler"]
book_letters = cache(letters)  # slow for a whole book, so the tests that need it share a worker


def bookmarks(pdf):
    reader = pypdf.PdfReader(pdf)
    return {
        mark.title: reader.get_destination_page_number(mark) + 1
        for mark in reader.outline
        if not isinstance(mark, list)
    }


def test_the_print_pack_holds_what_is_tagged_and_no_more(built):
    pdf = built("game-of-hats") / "print/print-sections.pdf"
    assert list(bookmarks(pdf)) == [
        "The Basics",
        "Character Creation",
        "Advanced Rules",
        "Running the Game",
        "Extras",
        "The Shop",
        "Game Summary",
    ]
    assert pages(pdf)[bookmarks(pdf)["The Shop"] - 1].count("Ring the bell") == 1
    assert not holds(pages(pdf)[bookmarks(pdf)["The Shop"] - 1], "Inventing more")
    for wanted in ("Lucky Hat", "It costs 4 points", "Drawbacks for any Hat", "What is harm?"):
        assert holds(text(pdf), wanted), wanted
    assert not any(
        holds(text(pdf), left_out)
        for left_out in ("Bobbin Lane", "Keep the Hats moving", "<PRINT>")
    )


def test_house_rules_change_the_printed_rules(write, hatrack, tmp_path):
    write(
        "campaign.yaml", "rules: {pool: 9, starting_hats: 4, max_starting_rank: 3, extras: false}"
    )
    hatrack("build", "--only", "rulebook", "--format", "html")
    rulebook = (tmp_path / "output/print/rulebook.html").read_text()
    for wanted in (
        "of 9 points",
        "Bring 4 Hats",
        "may start above Rank 3",
        "3/3/2/1 or 3/2/2/2",
        "plays without",
    ):
        assert holds(rulebook, wanted), wanted


def assert_references_are_right(pdf):
    printed, marks = pages(pdf), bookmarks(pdf)
    chapters = [title for title in marks if title != "Contents"][:-1]
    assert len(chapters) > 10
    for title in chapters:
        assert re.search(rf"{re.escape(title)} ?[. ]+{marks[title]}\b", printed[1]), title
        assert holds(printed[marks[title] - 1], title)
    assert holds(" ".join(printed[2:4]), f"Game Summary (page {marks['Game Summary']})")


@pytest.mark.parametrize("game", GAMES)
def test_contents_bookmarks_and_page_references_agree(built, game):
    assert_references_are_right(built(game) / "print/rulebook.pdf")


def test_they_agree_on_letter_too(built):
    assert_references_are_right(
        built("hat-bowler", "--paper", "letter", "--only", "rulebook") / "print/rulebook.pdf"
    )


def test_the_rulebook_holds_everything(built):
    printed = pages(built("game-of-hats") / "print/rulebook.pdf")
    for wanted in (
        "66 Bunny Ears",
        "Hides an egg",
        "Feather in the Cap",
        "Bobbin Lane",
        "Millinimancy.",
        "Brandon Schmelz",
    ):
        assert holds(" ".join(printed), wanted), wanted
    assert holds(printed[-1], "Spread 7 points")


@pytest.mark.xdist_group("book letters")
def test_the_running_head_names_the_chapter_unless_one_starts_on_the_page(built):
    pdf = built("game-of-hats") / "print/rulebook.pdf"
    reader = pypdf.PdfReader(pdf)
    chapters = (mark for mark in reader.outline if not isinstance(mark, list))
    starts = {reader.get_destination_page_number(mark): mark.title for mark in chapters}
    heads = [
        "".join(c["text"] for c in page if c["top"] < 16 * MM and c["x0"] > 105 * MM)
        for page in book_letters(pdf)
    ]
    for number in range(2, len(heads) - 1):
        title = "" if number in starts else starts[max(n for n in starts if n < number)]
        assert heads[number] == title.replace(" ", "")
    assert "TheHatCatalogue" in heads


@pytest.mark.xdist_group("book letters")
@pytest.mark.parametrize(("game", "kind"), [(GAMES[0], "rulebook"), (GAMES[1], "print-sections")])
def test_no_heading_is_stranded_and_no_page_is_empty(built, game, kind):
    for page in book_letters(built(game) / f"print/{kind}.pdf"):
        body = [letter for letter in page if 18 * MM < letter["top"] < 278 * MM]
        assert len(body) > 60
        assert "Abril" not in max(body, key=lambda letter: letter["bottom"])["fontname"]


def test_the_booklet_is_laid_out_at_half_size_and_says_how_to_print_it(built):
    pdf = built("hat-bowler") / "print/booklet.pdf"
    sides = pages(pdf)
    assert (sizes_mm(pdf), len(sides) % 2) == ({(297, 210)}, 0)
    assert holds(sides[0], "flipping on the short edge")
    assert smallest_points(pdf) > 7.9


def test_five_pages_are_padded_to_eight_in_folding_order():
    html = "".join(f'<p style="break-before: page">P{number}</p>' for number in range(1, 6))
    imposed = impose(weasyprint.HTML(string=f'<html lang="en">{html}').write_pdf())
    found = [
        [
            (c["text"], "left" if c["x0"] < 210 * MM else "right")
            for c in side
            if c["text"].isdigit()
        ]
        for side in letters(io.BytesIO(imposed))
    ]
    assert found == [
        [("1", "right")],
        [("2", "left")],
        [("3", "right")],
        [("4", "left"), ("5", "right")],
    ]


@pytest.mark.parametrize("name", ["sheets/odile", "blank", "summary", "print-sections", "rulebook"])
def test_tagged_with_a_title_a_language_and_alternative_text(built, name):
    reader = pypdf.PdfReader(built("game-of-hats") / f"print/{name}.pdf")
    root = reader.root_object
    assert (root["/Lang"], root["/MarkInfo"]["/Marked"].value) == ("en", True)
    assert reader.metadata.title.endswith("The Game of Hats")
    assert b"pdfuaid" in root["/Metadata"].get_data()
    waiting = [root["/StructTreeRoot"]]
    while waiting:
        node = waiting.pop().get_object()
        if isinstance(node, dict):
            assert node.get("/S") != "/Figure" or node["/Alt"]
            waiting += node.get("/K", [])


def test_a_line_is_filled_whatever_room_is_left_for_its_last_space(write, build):
    # Each is a little longer than the last, so that one reaches the margin just before the bold.
    write(
        "pages/a.md",
        "# A\n<PRINT>\n\n"
        + "\n\n".join(f"Firstword {'wide ' * 14}{'i' * count} **bold**" for count in range(1, 50)),
    )
    with pdfplumber.open(build("print-sections") / "print-sections.pdf") as pdf:
        lines = [line["text"] for page in pdf.pages for line in page.extract_text_lines()]
    assert sum(line.startswith("Firstword wide") for line in lines) == 49
    assert "bold" in lines


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_example_pack_wastes_no_page(built, paper):
    folder = built("game-of-hats", "--only", "print-sections", "--paper", paper)
    *rules, _handout, _summary = pages(folder / "print/print-sections.pdf")
    assert (len(rules), min(map(len, rules)) > 1000) == (5, True)


def test_an_added_trait_fills_its_row_and_so_costs_the_pack_no_page(built):
    folder = built("hat-bowler", "--only", "print-sections", "--paper", "letter")
    *rules, _handout, _summary = pages(folder / "print/print-sections.pdf")
    assert (len(rules), any("Haggle" in page for page in rules)) == (5, True)
