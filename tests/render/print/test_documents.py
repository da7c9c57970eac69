"""The GM's sheet, name tents and the packet, and what holds for every page."""

from functools import cache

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
        "Get the bees a decent night's sleep",
        "Owes Odile eleven years of library fines",
        "Commands swarms",
    ):
        assert holds(first, wanted), wanted
    assert holds(" ".join(rest), "Beekeeper's Veil Homebrew 1 Hums while thinking 2 Moves slowly")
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
    for_the_gm = {name for name in holders if name.startswith("print/adventures/")}
    assert holders - for_the_gm == {"print/gm.html", "print/gm.pdf", "print/packet.pdf"}


def test_tents_go_two_to_a_page_and_face_both_ways_in_large_letters(built):
    pdf = built("game-of-hats") / "print/tents.pdf"
    *_, page = printed_letters = letters(pdf)
    far, near, *_ = ([c for c in page if c["top"] // (74.25 * MM) == n] for n in range(4))
    assert len(printed_letters) == 3
    assert holds("".join(c["text"] for c in near), "Announces every action to an unseen audience")
    assert holds(pages(pdf)[-1], "Teo Lindqvist")
    assert min(c["size"] for c in near) > 13.9
    assert max(c["size"] for c in near) > 48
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


@pytest.mark.parametrize(("players", "paper"), [(3, "a4"), (6, "letter")])
def test_a_one_shot_s_drawback_tables_stay_together_on_page_two(
    hatrack, write, build, players, paper
):
    write("campaign.yaml", "game: game-of-hats")
    hatrack("pregen", "--count", players, "--seed", 1)
    _, second = pages(build("gm", "--paper", paper) / "gm.pdf")
    assert holds(second, "Drawback tables")
