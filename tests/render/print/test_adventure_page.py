"""An adventure's printed page."""

import pytest

from hatrack import api
from hatrack.games import GAMES
from hatrack.model.options import Options
from helpers import (
    ADVENTURER,
    NEWCOMER,
    PAPERS,
    example,
    holds,
    numbered_words,
    pages,
    sizes_mm,
    smallest_points,
    text,
)

TIDE = """\
title: The <b>Tide</b> & {{ co }}
truth: It was sold.
weakness: Salt
foes: [{name: Crab}]
scenes:
  - {title: Mud, difficulty: 8, suits: [fez, Crown], ways: {Fez: haggle}}
  - {title: Flood, rank: 4, bonus: 2, suits: [Magician's Hat]}
  - {title: Gulls, foe: gull, suits: [Top Hat]}
  - {title: Chick, foe: Gull, trait: Cheep, suits: [Top Hat]}
"""


def test_it_prints_who_is_suited_with_their_exact_odds(write, build):
    write("characters/nell.yaml", NEWCOMER + "table: 1\n")
    write("characters/ada.yaml", NEWCOMER.replace("Nell", "Ada") + "table: 2\n")
    write("foes.yaml", "- {name: Gull, secret: Fears chips, traits: 'Cheep 2, Beak 5'}\n")
    write("adventures/tide.yaml", TIDE + "table: 1\n")
    (page,) = pages(build("adventures") / "adventures/tide.pdf")
    for wanted in (
        "The <b>Tide</b> & {{ co }}",
        "Gull (Cheep 2, Beak 5)",
        "Fears chips Weakness Salt Foe Crab",
        "Difficulty 8 70% Nell, Fez 3: haggle 0% Nell, Crown 1",
        "Rank 4 35/83% Nell, Top Hat 3",
        "Beak 5 17% Nell, Top Hat 3",
        "Cheep 2 83% Nell, Top Hat 3",
    ):
        assert holds(page, wanted), wanted
    assert "Ada" not in page


def test_a_hat_that_two_have_shows_both_unless_a_way_names_one(write, build):
    write("characters/nell.yaml", NEWCOMER)
    write(
        "characters/ada.yaml",
        "name: Ada Orchard\nhats: Top Hat 4, Fez 2, Crown 1\nallow: drawback-owed\n",
    )
    scenes = (
        "- {difficulty: 8, suits: Fez}\n- {difficulty: 8, suits: Fez, ways: {fez (ADA): haggle}}\n"
    )
    write("adventures/tide.yaml", f"title: Tide\nscenes:\n{scenes}")
    page = text(build("adventures") / "adventures/tide.pdf")
    assert holds(page, "70% Nell, Fez 3; or Ada Orchard, at 42%")
    assert holds(page, "2 Difficulty 8 42% Ada Orchard, Fez 2: haggle Notes")


def test_hat_s_odds_are_for_a_task_or_for_an_attack(write, build):
    write("characters/wren.yaml", ADVENTURER.replace("+2", "+2\n    adjectives: Deft!"))
    write(
        "adventures/tide.yaml",
        """\
        title: Tide
        scenes:
          - {level: 3, suits: [Dexterity, Smash]}
          - {foe: Gull, suits: [Dexterity]}
        foes: [{name: Gull, hp: 2, adjectives: [Rude]}]
        """,
    )
    page = text(build("adventures") / "adventures/tide.pdf")
    # 1 - 0.6 ** 3, and 6 faces in 20; then 1 - 0.2 ** 2, with one die lost to the Gull's Adjective.
    assert holds(page, "Needs 3 levels 78% Wren, Dexterity (3d20+2) 30% Wren, Smash (1d20+0)")
    assert holds(page, "Contest with Gull: each attack 96% Wren")


@pytest.mark.parametrize(("game", "paper"), list(zip(GAMES, ("a4", "letter"), strict=True)))
def test_a_generated_one_is_one_page_even_for_eight(hatrack, build, game, paper):
    hatrack("pregen", "--count", 8, "--game", game, "--seed", 1)
    hatrack("adventure", "--seed", 1)
    (pdf,) = (build("adventures", "--paper", paper) / "adventures").iterdir()
    assert (len(pages(pdf)), sizes_mm(pdf)) == (1, {PAPERS[paper]})


@pytest.mark.parametrize(("style", "points"), [("color", 8), ("large-print", 14)])
def test_a_long_one_loses_no_word(write, build, style, points):
    long, failure, way = map(numbered_words, (700, 200, 60), "abc")
    write("characters/nell.yaml", NEWCOMER)
    scene = f"{{text: {long}, difficulty: 7, failure: {failure}, ways: {{Fez: {way}}}}}"
    write("adventures/long.yaml", f"title: Long\nscenes:\n- Short\n- {scene}\n")
    pdf = build("adventures", "--style", style) / "adventures/long.pdf"
    assert set(f"{long} {failure} {way}".split()) <= set(text(pdf).split())
    assert round(smallest_points(pdf), 1) >= points


@pytest.mark.parametrize("game", GAMES)
def test_an_example_s_adventure_is_in_no_file_but_its_own(game):
    planned = api.plan(example(game), Options(formats=("html",))).value
    (loaded,) = planned.campaign.adventures
    secrets = [loaded.adventure.title.encode(), loaded.adventure.truth[:30].encode()]
    assert [
        output.path
        for output in planned.outputs
        if isinstance(output.content, bytes) and any(s in output.content for s in secrets)
    ] == [f"print/adventures/{loaded.stem}.html"]
