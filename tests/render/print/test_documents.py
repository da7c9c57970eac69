"""The GM's sheet, name tents and the packet, and what holds for every page."""

import re
from functools import cache

import pypdf
import pytest

from helpers import (
    MM,
    NEWCOMER,
    holds,
    ink_box,
    letters,
    pages,
    picture,
    smallest_points,
    text,
    tree,
)

GAMES = ["game-of-hats", "hat-bowler"]
printed = cache(text)


def test_the_party_is_on_the_first_page_of_the_gms_sheet(built):
    first, *rest = pages(built("game-of-hats") / "print/gm.pdf")
    for wanted in (
        "Agnes",
        "Barnaby",
        "Kit",
        "Marisol",
        "Teo",
        "Control 7 · passes 32%",
        "Haggles",
        "Real hats to bring",
    ):
        assert holds(first, wanted), wanted
    # Barnaby's Rank 5 against Rank 5 is 10073/15552.
    assert holds(" ".join([first, *rest]), "Dusty Crown 5 17 65 17 17 47 35")


@pytest.mark.parametrize(
    "secret",
    ["went in willingly", "Fears cedar", "Plaster Fists", "third midnight", "Under the stockroom"],
)
def test_secrets_are_only_on_the_gms_sheet(built, secret):
    folder = built("game-of-hats")
    holders = {
        name
        for name, data in tree(folder).items()
        if holds(
            printed(folder / name) if name.endswith(".pdf") else data.decode(errors="ignore"),
            secret,
        )
    }
    assert holders == {"print/gm.html", "print/gm.pdf", "print/packet.pdf"}


def test_a_tent_faces_both_ways_in_large_letters(built):
    pdf = built("game-of-hats") / "print/tents.pdf"
    assert len(pages(pdf)) == 6
    near = [c for c in letters(pdf)[4] if c["top"] > 148.5 * MM]
    assert holds("".join(c["text"] for c in near), "Announces every action to an unseen audience")
    assert min(c["size"] for c in near) > 13.9
    far = [c for c in letters(pdf)[4] if c["top"] < 148.5 * MM]
    assert (len(far), all(c["matrix"][0] < 0 for c in far)) == (len(near), True)


def test_the_retired_keep_a_sheet_and_leave_the_party(write, build):
    write("characters/a.yaml", NEWCOMER)
    write("characters/b.yaml", NEWCOMER.replace("Nell", "Oldtimer") + "retired: yes")
    folder = build("sheets,gm,tents,cards")
    assert "Oldtimer" in text(folder / "sheets/b.pdf")
    for kind in ("gm", "tents", "cards"):
        assert (
            "Nell" in text(folder / f"{kind}.pdf"),
            "Oldtimer" in text(folder / f"{kind}.pdf"),
        ) == (True, False)


@pytest.mark.parametrize("flags", [(), ("--duplex", "long", "--only", "packet")])
def test_the_packets_cover_and_bookmarks_lead_to_each_handout(built, flags):
    pdf = built("hat-bowler", *flags) / "print/packet.pdf"
    reader, sides = pypdf.PdfReader(pdf), pages(pdf)
    starts = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    assert list(starts)[:3] + list(starts)[-3:] == [
        "Cover",
        "GM’s sheet",
        "Rules for the table",
        "Ysolde Marrow",
        "Name tents",
        "Cards",
    ]
    listed = re.findall(r"(\d+)(?:–\d+)?\s", sides[0].partition("PDF pages")[2])
    assert list(map(int, listed)) == list(starts.values())[1:]
    ysolde = starts["Ysolde Marrow"] - 1
    assert holds(sides[ysolde], "Hedge witch")
    assert holds(sides[ysolde + (2 if flags else 1)], "Should I Push?")
    assert all(start % 2 for start in starts.values()) if flags else all(sides)
    assert holds(sides[0], "flipping on the long edge" if flags else "one side")


@pytest.mark.parametrize("game", GAMES)
def test_no_ink_is_within_6_mm_of_an_edge(built, game):
    for kind in ("packet", "blank", "rulebook", "booklet"):
        pdf = built(game) / f"print/{kind}.pdf"
        for number in range(len(pages(pdf))):
            page = picture(pdf, number, scale=2 / MM)
            left, top, right, bottom = ink_box(page) or (12, 12, 0, 0)
            assert min(left, top, page.width - right, page.height - bottom) >= 12, (kind, number)


@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_under_8_pt(built, game):
    for kind in ("blank", "packet", "rulebook", "booklet"):
        assert smallest_points(built(game) / f"print/{kind}.pdf") > 7.9, kind
