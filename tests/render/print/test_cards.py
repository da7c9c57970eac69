import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from hatrack.render.print.card_pages import POKER, place
from helpers import (
    MM,
    PAPERS,
    dumped,
    holds,
    ink_box,
    letters,
    numbered_words,
    pages,
    picture,
    ruleset,
    text,
)


def cards_with_extras(write, count):
    """Three rules cards, the seven Extras and six classic tables come to 16."""
    write("extras.yaml", dumped([{"name": f"Own{n}x", "cost": 1} for n in range(count)]))


def test_what_is_on_the_cards(built):
    cards = text(built("game-of-hats") / "print/cards.pdf")
    for wanted in (
        "Rules Control Checks",
        "Extra Strong Will",
        "Odile Fenwick Uncle's Fez",
        "Feather in the Cap Homebrew",
        "Power Overwhelming",
        "Roll again",
    ):
        assert holds(cards, wanted), wanted
    assert not holds(cards, "Winged Helmet")


@pytest.mark.parametrize("paper", PAPERS)
def test_full_pages_of_nine_add_no_blank_one_and_every_strip_keeps_its_guides(write, build, paper):
    cards_with_extras(write, 2)
    pdf = build("cards", "--paper", paper) / "cards.pdf"
    assert len(pages(pdf)) == 2
    assert holds(text(pdf), "Winged Helmet")
    page, (width, height) = picture(pdf, 1, scale=10 / MM).convert("L"), PAPERS[paper]
    left, top = (width - 3 * 63) / 2, (height - 3 * 88) / 2

    def inked(x, y):
        return ink_box(page.crop((x * 10 - 2, y * 10 - 2, x * 10 + 3, y * 10 + 3)))

    assert all(inked(left + 63 * c, top + 88 * r + 44) for c in range(4) for r in range(3))
    assert all(inked(left + 63 * c + 31, top + 88 * r) for c in range(3) for r in range(4))


def test_a_300_word_extra_goes_on_to_further_cards(write, build):
    words = numbered_words(300)
    write("extras.yaml", dumped([{"name": "Windbag", "cost": 1, "text": words}]))
    cards = text(build("cards") / "cards.pdf")
    assert re.findall(r"w\d+x", cards) == words.split()
    assert cards.count("Windbag") > 1


@pytest.mark.parametrize("count", [1, 3, 9, 10])
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS.values())
def test_each_back_is_placed_behind_its_front(count, edge, paper):
    cards = list(range(count))  # where a card lies doesn't depend on what it says
    sides = place(cards, POKER, paper, edge)
    assert len(sides) == 2 * -(-count // 9)
    for fronts, backs in zip(sides[::2], sides[1::2], strict=True):
        for front, back in zip(fronts.cards, backs.cards, strict=True):
            flipped = (
                (paper[0] - 63 - front.left, front.top)
                if edge == "long"
                else (front.left, paper[1] - 88 - front.top)
            )
            assert (back.fitted, (back.left, back.top)) == (front.fitted, pytest.approx(flipped))


def where(page, title):
    """The row and column of the card with this title. Turned text is drawn in order too."""
    at = "".join(letter["text"] for letter in page).index(title)
    return int((page[at]["top"] / MM - 16.5) // 88), int((page[at]["x0"] / MM - 10.5) // 63)


@pytest.mark.parametrize(("edge", "extras"), [("long", 3), ("short", 5)])
def test_printed_backs_land_on_their_fronts(write, build, edge, extras):
    """The last pages hold 1 and 3 cards, and the first hold 9."""
    cards_with_extras(write, extras)
    printed = letters(build("cards", "--duplex", edge) / "cards.pdf")
    assert len(printed) == 6
    for side, title in (
        (0, "Actions"),
        (0, "NinjaMask"),
        (2, "HatTrick"),
        (4, f"Own{extras - 1}x"),
    ):
        row, column = where(printed[side], title)
        assert where(printed[side + 1], title) == (
            (row, 2 - column) if edge == "long" else (2 - row, column)
        )


def test_fold_over_cards_have_each_back_beside_its_front(write, build):
    first = letters(build("cards", "--duplex", "fold") / "cards.pdf")[0]
    starts = [
        first[found.start()]
        for found in re.finditer("CowboyHat", "".join(c["text"] for c in first))
    ]
    assert sorted((c["x0"] > 105 * MM, c["top"] < (16.5 + 88) * MM) for c in starts) == [
        (False, True),
        (True, True),
    ]


def test_every_catalogue_hat_fits_one_card_with_its_table(write, hatrack, tmp_path):
    kinds = ruleset("game-of-hats").hats
    for number, kind in enumerate(kinds):
        hat = {"name": kind.name, "rank": 4, "drawbacks": max(kind.drawbacks, key=len)}
        character = {"name": f"N{number}", "hats": [hat], "allow": ["starting-hats"], "earned": 0}
        write(f"characters/{number:02}.yaml", dumped(character))
    assert hatrack("build", "--only", "cards", "--format", "html").exit_code == 0
    page = LexborHTMLParser((tmp_path / "output/print/cards.html").read_text())
    for kind, card in zip(kinds, page.css(".card"), strict=False):
        assert all(holds(card.text(), drawback) for drawback in kind.drawbacks), kind.name
        assert holds(card.css_first(".had").text(), max(kind.drawbacks, key=len))
