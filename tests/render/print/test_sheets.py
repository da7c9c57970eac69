import re

import pytest

from helpers import (
    MM,
    NEWCOMER,
    PAPERS,
    dumped,
    hats,
    holds,
    letters,
    numbered_words,
    pages,
    problems,
    sizes_mm,
    text,
)

VETERAN = {"name": "Vera Long", "earned": 999, "allow": ["self-lost"]}


def test_the_hat_rack_shows_what_the_rules_work_out(built):
    (sheet,) = pages(built("game-of-hats") / "print/sheets/odile.pdf")
    for wanted in (
        "Control 7 32% to pass a check",
        "Self 5",
        "% chance 100 100 100 >99 94 79 54 14",
        "Lucky Hat. When you roll for an action and two dice show the same number, add 1",
        "Announces every action to an unseen audience",
        "2 to spend, of 10 earned",
        "Keeps a spare date stamp",
        "after session 2, Overdue (21 March)",
        "Sam",
    ):
        assert holds(sheet, wanted), wanted


def test_debts_and_waivers_are_printed(write, build):
    write("characters/a.yaml", NEWCOMER.replace("rank: 1", "rank: 4") + "allow: [pool]")
    sheet = text(build("sheets", warnings=["drawback-owed"]) / "sheets/a.pdf")
    assert holds(sheet, "Owes 1 Drawback")
    assert holds(sheet, "waived: pool")


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
@pytest.mark.parametrize("paper", PAPERS)
def test_one_page_promises(built, game, paper):
    flags = ("--paper", paper, "--only", "sheets,blank,summary") if paper != "a4" else ()
    folder = built(game, *flags) / "print"
    for pdf in (folder / "blank.pdf", folder / "summary.pdf", *folder.glob("sheets/*.pdf")):
        assert (len(pages(pdf)), sizes_mm(pdf)) == (1, {PAPERS[paper]}), pdf


@pytest.mark.parametrize(
    "settings",
    [
        "rules: {pool: 9, starting_hats: 4}",
        "rules: {pool: 30, starting_hats: 15}",
        "rules: {pool: 700, starting_hats: 30, max_starting_rank: 50}",
        "game: hat-bowler\nrules: {starting_traits: 7}",
        "game: hat-bowler\nrules: {starting_traits: 10}",
    ],
)
def test_the_blank_sheet_is_one_page_under_any_house_rules(write, build, settings):
    write("campaign.yaml", settings)
    (page,) = pages(build("blank", "--paper", "letter") / "blank.pdf")
    number = re.search(r"\d+", settings)[0]
    assert holds(page, f"Spread {number} points") or holds(page, f"Choose {number}.")


def test_every_word_of_nine_hats_is_printed_and_no_hat_is_split(write, build):
    nine = [
        {
            "name": f"Hat{h}x",
            "rank": 2,
            "drawbacks": [numbered_words(9, f"h{h}d{d}w") for d in range(6)],
        }
        for h in range(9)
    ]
    write("characters/a.yaml", dumped(VETERAN | {"hats": nine}))
    printed = pages(build("sheets") / "sheets/a.pdf")
    assert len(printed) > 2
    assert all("Vera Long" in page for page in printed)
    for hat in nine:
        (page,) = [page for page in printed if hat["name"] in page]
        assert all(holds(page, drawback) for drawback in hat["drawbacks"])


def test_the_longest_texts_run_on(write, build):
    long = {key: numbered_words(280, key[0]) for key in ("concept", "motivation", "awesome")}
    hat = {
        "name": "Tall",
        "rank": 1,
        "drawbacks": [numbered_words(250, f"d{n}w") for n in range(3)],
    }
    notes = numbered_words(2500, "n")
    write(
        "characters/a.yaml",
        dumped(VETERAN | long | {"notes": notes, "hats": hat, "allow": "starting-hats"}),
    )
    folder = build("sheets,gm")
    wanted = " ".join([*long.values(), *hat["drawbacks"], notes]).split()
    assert set(wanted) - set(text(folder / "sheets/a.pdf").split()) == set()
    assert set(" ".join(hat["drawbacks"]).split()) - set(text(folder / "gm.pdf").split()) == set()


@pytest.mark.parametrize(
    "awkward", ["Q" * 200, "שלום עולם " * 25], ids=["long word", "right to left"]
)
def test_awkward_text_stays_inside_its_box(write, build, awkward):
    worn = [
        {"name": name, "rank": rank, "drawbacks": awkward}
        for name, rank in ((awkward, 3), ("B", 3), ("C", 1))
    ]
    write("characters/a.yaml", dumped({"name": awkward, "concept": awkward, "hats": worn}))
    folder = build("sheets,cards,tents,gm")
    ours = [
        c
        for page in letters(folder / "sheets/a.pdf")
        for c in page
        if c["text"] == awkward[0] and c["top"] > 12 * MM
    ]
    assert len(ours) == 6 * awkward.count(awkward[0])
    # All of it is left of the dials and the odds.
    assert 12.9 * MM < min(c["x0"] for c in ours) < max(c["x1"] for c in ours) < 140 * MM


def test_accents_print_and_a_missing_glyph_is_named(write, hatrack, tmp_path):
    write(
        "characters/a.yaml",
        NEWCOMER.replace("Nell", "Kuźma Шляпа") + "concept: Writes \U00016fe1\n",
    )
    result = hatrack("build", "--only", "sheets", "--jobs", 1)
    assert problems(result) == [("characters/a.yaml", 9, 10, "warning", "missing-glyph")]
    assert '`concept` of "Kuźma Шляпа"' in result.stderr
    assert "U+16FE1" in result.stderr
    assert holds(text(tmp_path / "output/print/sheets/a.pdf"), "Kuźma Шляпа")


def test_chinese_is_printed_or_warned_of(write, hatrack, tmp_path):
    write("characters/a.yaml", NEWCOMER + "concept: 帽子\n")
    warned = hatrack("build", "--only", "sheets", "--jobs", 1).stderr
    assert "帽 (U+5E3D)" in warned or "帽子" in text(tmp_path / "output/print/sheets/a.pdf")


def test_text_that_cannot_fit_is_warned_of_by_character_and_field(write, hatrack, tmp_path):
    write("style.css", ".card .had { font-size: 30pt !important }")
    write(
        "characters/a.yaml",
        NEWCOMER + "    drawbacks: Bellows at passing strangers, at length, and at some more\n",
    )
    result = hatrack("build", "--only", "cards", "--jobs", 1, "--strict")
    assert ("characters/a.yaml", 9, 16, "warning", "overflow") in problems(result)
    assert '`drawbacks` of "Nell"' in result.stderr
    assert (result.exit_code, (tmp_path / "output").exists()) == (1, False)


def test_markup_prints_as_typed(write, build):
    typed = "<b>x</b> {{ 7*7 }} **y** &amp;"
    write("campaign.yaml", dumped({"title": f'"}} {typed}'}))
    write("characters/a.yaml", NEWCOMER + dumped({"concept": typed}))
    assert (
        "".join(text(build("sheets") / "sheets/a.pdf").split()).count(typed.replace(" ", "")) == 2
    )


@pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])
def test_wherever_a_page_ends_nothing_is_lost_or_doubled(write, build, game):
    """A longer and longer concept pushes each part of the sheet across the foot of a page."""
    write("campaign.yaml", f"game: {game}")
    prompts = {key: numbered_words(20, key[0]) for key in ("motivation", "hooks", "awesome")}
    rest = {
        "game-of-hats": {"hats": hats(2, 2, 1, 1, 1), "earned": 9} | prompts,
        "hat-bowler": {
            "traits": [{"attribute": numbered_words(6, f"t{n}w"), "modifier": 1} for n in range(9)],
            "allow": "trait-count",
        },
    }[game]
    for step in range(4):
        write(
            f"characters/{step}.yaml",
            dumped({"name": f"N{step}", "concept": numbered_words(150 + 41 * step, "c"), **rest}),
        )
    folder = build("sheets", "--paper", "letter")
    for step in range(4):
        sheet = text(folder / f"sheets/{step}.pdf")
        found = re.findall(r"\b[mha]\d+x|t\dw5x", sheet)
        assert len(found) == len(set(found)) == (60 if "hats" in rest else 9)
        assert sheet.count("X MARKS") == len(rest.get("hats", ()))
        assert sheet.count("WHEN TO CHECK") + sheet.count("WHEN ATTACKED") == 1
