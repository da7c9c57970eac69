"""An adventure's printed pages, and its leaf of handouts."""

import pytest
import yaml

from hatrack import api
from hatrack.adventures.odds import adventure_odds
from hatrack.games import GAMES
from hatrack.model.options import Options
from hatrack.render.html_tree import parse_page
from helpers import (
    ADVENTURER,
    NEWCOMER,
    PAPERS,
    dumped,
    example,
    holds,
    numbered_words,
    pages,
    sizes_mm,
    smallest_points,
    text,
)

ADA = "name: Ada Orchard\nhats: Top Hat 4, Fez 2, Crown 1\nallow: drawback-owed\n"
SCENES_ALONE = """\
title: The <b>Tide</b> & {{ co }}
truth: It was **sold**, for <i>2 * 3</i> *pounds*.
weakness: Salt
foes: [{name: Crab}]
table: 1
scenes:
  - {title: Mud, difficulty: 8, suits: [fez, Crown], ways: {Fez: haggle}}
  - {title: Flood, rank: 4, bonus: 2, temptation: Swim., suits: [Magician's Hat]}
  - {title: Gulls, foe: gull, suits: [Top Hat]}
  - {title: Chick, foe: Gull, trait: Cheep, suits: [Top Hat]}
"""
PLACES = """\
title: Tide
pitch: The sea is late.
truth: The moon was sold.
clock: [{text: Rain falls., harder: Quay}, {text: Fog rises., harder: Bid, costs: Ada Orchard}]
choice: {text: Tell them?, tick: 2, options: [{name: Trust, easier: Bid, by: 2}, {ticks: true}]}
threads: [{who: Ada Orchard, at: Quay, plant: A gull stares., payoff: It bows.}]
scenes:
  - title: Quay
    leads_to: [Auction]
    rolls:
      - {obstacle: Wade., everyone: true, difficulty: 8, suits: Fez}
      - obstacle: Row.
        difficulty: 9
        ways: {Fez (Nell): haggle}
        modifiers: {Fez (Nell): 1}
        temptation: Faster!
        bonus: 1
        gives: {name: An oar, easier: Bid}
  - title: Auction
    lead: Lots are sold here.
    finale: true
    rolls: [{title: Bid, rank: 5, suits: Top Hat (Nell)}]
handouts:
  - title: A bill
    at: Quay
    text: "# Lot 9\\n\\n- One *moon* <script>x</script>\\n\\n<GM>It is a fake.</GM>"
if_won: {last_time: You bought it back.}
"""


@pytest.fixture
def html(hatrack, write, tmp_path):
    """The printable page of an adventure, for the characters that were written."""

    def html(adventure):
        write("adventures/tide.yaml", adventure)
        result = hatrack("build", "--only", "adventures", "--format", "html", "--jobs", 1)
        assert result.exit_code == 0, result.stderr
        return parse_page((tmp_path / "output/print/adventures/tide.html").read_text("utf-8"))

    return html


def missing(page, *wanted):
    return [each for each in wanted if not holds(page, each)]


def test_it_prints_who_is_suited_with_their_exact_odds(write, html):
    write("characters/nell.yaml", NEWCOMER + "table: 1\n")
    write("characters/ada.yaml", ADA + "table: 2\n")
    write("foes.yaml", "- {name: Gull, secret: Fears chips, traits: 'Cheep 2, Beak 5'}\n")
    page = html(SCENES_ALONE)
    assert not missing(
        page.text(),
        "The <b>Tide</b> & {{ co }}",
        "It was sold, for <i>2 * 3</i> *pounds*.",
        "Gull (Cheep 2, Beak 5)",
        "Fears chips Weakness: Salt Foe: Crab",
        "Difficulty 8 70% Nell, Fez 3: haggle 0% Nell, Crown 1 (a long shot)",
        "Rank 4 35% Nell, Top Hat 3 (83% with +2)",
        "Beak 5 Foe: gull. 17% Nell, Top Hat 3",
        "Cheep 2 Foe: Gull. 83% Nell, Top Hat 3",
    )
    assert [node.text() for node in page.css("bdi b")] == ["sold"]
    assert not any(each in page.text() for each in ("Ada", "How to run it", "Handouts"))


@pytest.mark.parametrize(
    ("other", "short"),
    [("Ada Orchard", "Ada"), ("Nell Orchard", "Nell Orchard"), ("Mr Orchard", "Mr Orchard")],
)
def test_all_who_have_a_hat_are_listed_by_the_shortest_clear_name(write, html, other, short):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/other.yaml", ADA.replace("Ada Orchard", other))
    page = html("title: Tide\nscenes: [{difficulty: 8, suits: Fez}]").text()
    assert holds(page, f"70% Nell, Fez 3; or {short}, at 42%")


def test_hat_s_odds_are_for_the_dice_shown(write, html):
    write("characters/wren.yaml", ADVENTURER.replace("+2", "+2\n    adjectives: Deft!"))
    page = html("title: Tide\nscenes: [{level: 3, suits: [Dexterity, Smash]}]").text()
    # 1 - 0.6 ** 3, and 6 faces in 20.
    assert holds(page, "Needs 3 levels 78% Wren, Dexterity (3d20+2) 30% Wren, Smash (1d20+0)")


def test_hat_s_dice_count_a_foe_s_adjectives_and_a_usurp_takes_none(write, html):
    traits = "[{attribute: Dexterity, modifier: 2, adjectives: Deft!}, {aspect: Elf}]"
    write("characters/wren.yaml", f"game: hat-bowler\nname: Wren\ntraits: {traits}")
    page = html(
        "title: Tide\nfoes: [{name: Crab, hp: 6, ac: 2, modifier: 3, adjectives: Sly}]\n"
        "scenes: [{level: 3, foe: Crab, suits: [Dexterity, Elf]}, {foe: Crab, suits: Dexterity}]"
    )
    task, contest = (scene.text() for scene in page.css(".scene"))
    assert holds(task, "64% Wren, Dexterity (2d20+2) No roll Wren, Elf (Usurp, 2 HP)")
    assert not missing(
        contest,
        "rounds; the party wins",
        "Crab (HP 6, AC 2, Modifier +3, Sly). A side loses at 4 levels of hits.",
        "64% Wren, Dexterity (2d20+2; foe 1d20+3)",
    )


def test_places_show_what_changes_them_and_the_finale_what_each_thing_is_worth(write, html):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/ada.yaml", ADA)
    page = html(PLACES)
    quay, finale = (scene.text() for scene in page.css(".scene"))
    assert not missing(
        quay,
        "Tick 1 onwards: each roll here is 1 harder",
        "Ada’s thread: A gull stares.",
        "1 of 2 must succeed (83%)",
        "70% Nell, Fez 3+1: haggle Offer Faster! With +1: Nell 88%.",
        "An oar. Bid (finale): 1 easier.",
    )
    assert not missing(
        finale,
        "Things −1 None One Two Three Chance 6% 17% 35% 65% 83%",
        "Trust (choice A): 2 easier An oar (1): 1 easier Tick 2: 1 harder",
    )
    assert finale.count("long shot") == 1  # once for all, and not on each line
    assert len(page.css(".step .tick")) == 2
    assert not missing(page.text(), "Control Check: Ada.", "How to run it Our advice", "It bows.")
    assert not holds(page.text(), "You bought it back")


def test_the_handouts_have_one_side_of_a_leaf_and_no_secret(write, build):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/ada.yaml", ADA)
    write("adventures/tide.yaml", PLACES + f"notes: {numbered_words(1800)}")
    pdf = build("adventures", "--duplex", "long") / "adventures/tide.pdf"
    *own, handouts, its_back = pages(pdf)
    assert ([bool(page) for page in own], its_back) == ([True, True, True, False], "")
    assert not missing(
        handouts,
        "The sea is late.",
        "Auction: Lots are sold here.",
        "Our advice If your Hat whispers and you give in, you get +1",
        "yours to invent",
        "A bill Lot 9",
        "One moon <script>x</script>",
    )
    secrets = ["w1x", "a fake", "Rain falls", "gull", "oar", "%"]
    assert (missing(handouts, *secrets), missing(" ".join(own), *secrets)) == (secrets, [])


def test_a_browser_prints_the_html_with_the_handouts_apart(write, html, browser, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    assert holds(html(PLACES).css_first(".bar").text(), "print on one side only")
    page = browser.new_page()
    page.goto((tmp_path / "output/print/adventures/tide.html").as_uri())
    page.pdf(path=tmp_path / "printed.pdf", prefer_css_page_size=True)
    page.close()
    *own, handouts = pages(tmp_path / "printed.pdf")
    assert (holds(own[-1], "An oar (1)"), handouts.startswith("Handouts")) == (True, True)


@pytest.mark.parametrize(
    ("game", "paper", "engine"),
    list(zip(GAMES, ("letter", "a4"), ("weasyprint", "browser"), strict=True)),
)
def test_a_generated_one_for_six_is_four_pages_and_its_handouts(
    hatrack, write, tmp_path, game, paper, engine
):
    write("campaign.yaml", f"game: {game}")
    hatrack("pregen", "--count", 6, "--seed", 1)
    hatrack("adventure", "--seed", 1)
    (file,) = tmp_path.glob("adventures/*.yaml")
    typed = yaml.safe_load(file.read_bytes())
    typed |= typed["if_lost"]
    file.write_text(dumped(typed), "utf-8")
    folder = tmp_path / "output/print/adventures"
    flags = ("--format", "pdf", "--jobs", 1, "--paper", paper, "--engine", engine, "--strict")
    assert hatrack("build", "--only", "adventures", *flags).exit_code == 0
    (pdf,) = folder.iterdir()
    *own, handouts = pages(pdf)
    assert (len(own) <= 4, holds(handouts, "Your map")) == (True, True)
    assert all(size == pytest.approx(PAPERS[paper], abs=0.5) for size in sizes_mm(pdf))
    assert round(smallest_points(pdf), 1) >= 10

    def end_of(words):
        return words.replace("**", "")[-25:]

    first = (typed["last_time"], typed["opening"], typed["truth"], typed["clock"][-1]["text"])
    assert not missing(own[0], *map(end_of, first), *(each["title"] for each in typed["scenes"]))
    assert holds(own[0], "How to run it") and holds(own[0], "Short of time?")
    for scene in typed["scenes"]:
        parts = (end_of(scene["text"]), end_of(scene["rolls"][-1]["failure"]))
        assert any(not missing(page, *parts) for page in own), scene["title"]


@pytest.mark.parametrize(("style", "points"), [("color", 10), ("large-print", 14)])
def test_a_long_one_loses_no_word(write, build, style, points):
    long, failure, step, handout = map(numbered_words, (600, 200, 450, 500), "abcd")
    write("characters/nell.yaml", NEWCOMER)
    scene = {"text": long, "difficulty": 7, "failure": failure, "suits": "Fez"}
    words = step.split()
    clock = [" ".join(words[at : at + 50]) for at in range(0, len(words), 50)]
    typed = {"scenes": ["Short", scene], "clock": clock, "handouts": [handout, "Short"]}
    write("adventures/long.yaml", dumped({"title": "Long", **typed}))
    pdf = build("adventures", "--style", style) / "adventures/long.pdf"
    assert set(f"{long} {failure} {step} {handout}".split()) <= set(text(pdf).split())
    assert round(smallest_points(pdf), 1) >= points


@pytest.mark.parametrize("game", GAMES)
def test_an_example_s_adventure_is_in_no_file_but_its_own(game):
    campaign = api.load(example(game)).value
    (loaded,) = campaign.adventures
    truth = max(loaded.adventure.truth.split("**"), key=len)
    secrets = [loaded.adventure.title.encode(), truth[:30].encode()]
    assert [
        output.path
        for output in api.plan(campaign, Options(formats=("html",)))
        if isinstance(output.content, bytes) and any(s in output.content for s in secrets)
    ] == [f"print/adventures/{loaded.stem}.html"]


@pytest.mark.parametrize("game", GAMES)
def test_an_example_s_adventure_is_fit_to_copy(built, game):
    campaign = api.load(example(game)).value
    (loaded,) = campaign.adventures
    *own, handouts = pages(built(game) / f"print/adventures/{loaded.stem}.pdf")
    assert (len(own) <= 4, holds(handouts, "Your map")) == (True, True)
    threaded = {thread.who for thread in loaded.adventure.threads}
    assert threaded == {each.character.name for each in campaign.party}
    odds = adventure_odds(campaign, loaded.adventure)
    *places, finale = (odds.scene(index) for index in range(len(loaded.adventure.scenes)))
    assert all(roll.chances[0] > 0.6 for place in places for roll in place.rolls)
    assert [0.3 < roll.chances[0] < 0.6 for roll in finale.rolls] == [True] * 3


@pytest.mark.parametrize("engine", ["weasyprint", "browser"])
def test_a_tall_map_stays_whole_on_one_page(write, build, engine):
    write("characters/nell.yaml", NEWCOMER)
    titles = [f"Room{n}x at the very far end of a long and winding lane" for n in range(26)]
    scenes = [{"title": title, "leads_to": titles[n + 1 : n + 2]} for n, title in enumerate(titles)]
    write("adventures/tall.yaml", dumped({"title": "Tall", "scenes": scenes}))
    folder = build("adventures", "--paper", "letter", "--engine", engine)
    first, *_, handouts = pages(folder / "adventures/tall.pdf")
    rooms = [title.split()[0] for title in titles]
    assert missing(first, "Tall", *rooms) + missing(handouts, "Handouts", "Your map", *rooms) == []


@pytest.mark.parametrize(("other", "short"), [("Nell", "Ada"), ("Ada Roe", "Ada Orchard")])
def test_generated_threads_and_complications_use_the_short_name(write, html, other, short):
    write("characters/other.yaml", NEWCOMER.replace("Nell", other))
    write("characters/ada.yaml", ADA)
    page = html(
        "title: Tide\nplot: tide\nscenes: Mud\ncomplications: A gull bites Ada Orchard.\n"
        "threads: {who: Ada Orchard, at: Mud, plant: Ask Ada Orchard why., payoff: Ada Orchard’s!}"
    ).text()
    assert not missing(page, f"bites {short}.", f"Ask {short} why.", f"{short}: {short}’s!")
