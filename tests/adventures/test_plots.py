"""Every bundled plot has the shape of an evening, and can be fitted to any party."""

import re
from collections import Counter

import pytest

from adventure_helpers import HAT, HATS, PLOTS, book, bundled, fitted, some_party
from hatrack.adventures.casting import GOOD_ANSWER
from hatrack.core.seeded_random import SeededRandom
from hatrack.files.adventures import own_problems
from hatrack.games import GAMES
from hatrack.games.hat_bowler.generate.foes import BUILDS

every_plot = pytest.mark.parametrize(("key", "name"), PLOTS)
MOST_WORDS = 1650  # that print on the GM's four pages, beside the ways and the threads


def texts(data, key=""):
    """Each text in a plot's data, after the key that it stands under."""
    if isinstance(data, str):
        yield key, data
    elif isinstance(data, dict):
        for inner, value in data.items():
            yield from texts(value, key if key in ("ways", "handouts", "threads") else inner)
    elif isinstance(data, tuple):
        for item in data:
            yield from texts(item, key)


def test_there_are_plots_enough_of_each_kind():
    hats, hat = ([(p.tone, p.kids) for p in book(key).plots.values()] for key in (HATS, HAT))
    assert hats.count(("silly", True)) >= 6
    assert hats.count(("silly", True)) + hats.count(("silly", False)) >= 10
    assert hats.count(("straight", False)) >= 4
    assert len(hat) >= 6
    assert sum(kids for _, kids in hat) >= 2
    assert {tone for tone, _ in hat} == {"silly", "straight"}


@pytest.mark.parametrize("key", GAMES)
def test_no_two_plots_have_one_map(key):
    party = some_party(key, 1, 0)
    maps = {name: (*fitted(key, name, party).adventure.paths(),) for name in book(key).plots}
    assert [name for name, paths in maps.items() if Counter(maps.values())[paths] > 1] == []


@every_plot
def test_it_has_the_shape_of_an_evening(key, name):
    plot = book(key).plots[name]
    opening, *places, finale = plot.scenes
    assert (len(places), len(plot.clock), len(plot.complications), len(plot.threads)) == (
        5,
        6,
        6,
        6,
    )
    assert len(opening.leads_to) >= 2
    for place in places:
        assert all((place.lead, place.person, place.clue)), place.title
        assert [bool(roll.deal) for roll in place.rolls if roll.gives] == [True], place.title
    assert sum(place.tells_weakness for place in places) >= 3
    assert len({tuple((r.everyone, bool(r.answer)) for r in p.rolls) for p in places}) >= 4
    assert len(plot.choice.options) == 2
    assert len({roll.title for roll in finale.rolls if roll.title}) == 3
    things = [roll.gives for place in places for roll in place.rolls if roll.gives]
    eased = Counter(thing.easier for thing in (*things, *plot.choice.options) if thing.easier)
    assert eased == {roll.title: 2 for roll in finale.rolls}
    assert plot.clock[-1].harder in eased
    assert len({thread.at for thread in plot.threads}) == 6
    assert plot.handouts
    # A foe's trait has one number, so it can be fitted to only one roll.
    traits = [roll.trait for scene in plot.scenes for roll in scene.rolls if roll.trait]
    assert len(traits) == len(set(traits))

    short = plot.cut_to("short")
    assert (len(short.scenes), len(short.clock)) == (5, 4)
    assert any(scene.tells_weakness for scene in short.scenes)


@every_plot
def test_every_approach_is_a_way_through_two_rolls_before_the_finale(key, name):
    plot, approaches = book(key).plots[name], book(key).stems.keys()
    ways = Counter(way for scene in plot.scenes[:-1] for roll in scene.rolls for way in roll.ways)
    assert [approach for approach in approaches if ways[approach] < 2] == []
    named = {way for scene in plot.scenes for roll in scene.rolls for way in roll.ways}
    assert named - approaches - bundled(key).keys() == set()


@pytest.mark.parametrize("key", GAMES)
def test_every_bundled_hat_or_trait_has_approaches(key):
    approaches = book(key).approaches
    assert approaches.keys() == bundled(key).keys()
    assert {each for suited in approaches.values() for each in suited} <= book(key).stems.keys()


@every_plot
def test_its_words_are_whole_and_few(key, name):
    plot = book(key).plots[name]
    said = list(texts(plot.model_dump(exclude={"vary"})))
    used = {word.lower() for _, text in said for word in re.findall(r"\$([A-Za-z]+)", text)}
    assert used - {"who", "best", "aim"} == {word for group in plot.vary for word in group}
    assert {"town", "local", "job"} <= used
    assert all("$aim" in t.plant and "$aim" not in t.ask for t in plot.threads)
    assert all(re.search(r"\b[Aa]sk", thread.ask) for thread in plot.threads)
    # A party may be one player.
    assert not re.search(r"\b(each|all|one|both|any) of you\b", str(said), re.IGNORECASE)
    assert [text for part, text in said if part == "ways" and len(text) > 48] == []
    apart = ("ways", "handouts", "threads", "last_time", "returning", "leads_to", "picture")
    assert sum(len(text.split()) for part, text in said if part not in apart) <= MOST_WORDS
    assert max(len(f"{t.plant} {t.payoff}".split()) for t in plot.threads) <= 62

    versions = [plot.varied(SeededRandom(seed), (), {}) for seed in range(6)]
    assert len(set(map(str, versions))) > 3
    sentences = ("opening", "truth", "text", "success", "failure", "clue", "person", "deal", "lead")
    for version in versions:
        filled = list(texts(version.model_dump(exclude={"vary"})))
        assert [t for part, t in filled if part in sentences and re.match(r"\**[a-z]", t)] == []
        assert [t for _, t in filled if re.search(r"[a-z][.!?] [a-z]|\b(the|a) (the|a)\b", t)] == []


@every_plot
@pytest.mark.parametrize(("size", "length"), [(1, "short"), (2, "full"), (7, "full")])
def test_it_fits_any_party(key, name, size, length):
    party = some_party(key, size, name)
    odds = fitted(key, name, party, length=length)
    adventure, names = odds.adventure, [each["name"] for each in party]
    assert list(own_problems(adventure, odds.campaign)) == []
    assert not re.search(r"\$[a-zA-Z]", adventure.model_dump_json())
    assert [thread.who for thread in adventure.threads] == names
    # The page prints the weakness beside the first foe.
    assert odds.foes()[0][0] is adventure.foes[0]
    for number, thread in enumerate(adventure.threads):
        assert f"“Owes ${number} to {{them}}.”" in thread.plant

    rolls = [odds.roll(roll) for _, roll in adventure.rolls()]
    assert all(each.chances and each.chances[0] for each in rolls)
    holders = (holder for each in rolls[:-3] for suit in each.suits for holder in suit.holders)
    good = {h.aptitude for h in holders if not h.chances or h.chances[0] >= GOOD_ANSWER}
    # A Usurp does only what it says, so its one place may be among those that are cut.
    due = (each for each in odds.held if not each.is_spare and (each.is_rolled or length == "full"))
    assert [each.own_name for each in due if each not in good] == []


@pytest.mark.parametrize("name", book(HAT).plots)
def test_a_hat_plot_has_three_contests_and_a_task_for_every_aspect(name):
    plot = book(HAT).plots[name]
    opening, *places, finale = plot.scenes
    contests = [[roll for roll in scene.rolls if roll.rounds] for scene in plot.scenes]
    assert (len(contests[0]), len(contests[-1])) == (1, 1)
    assert [place.full_only for place in places for r in place.rolls if r.rounds] == [False]
    attributes = {id_ for id_, entry in bundled(HAT).items() if "attribute" in entry}
    builds = {trait: foe.build for foe in plot.foes for trait in foe.traits}
    assert {builds[roll.trait] for (roll,) in filter(None, contests)} == BUILDS.keys()
    for (roll,) in filter(None, contests):
        assert roll.everyone
        assert roll.ways.keys() == attributes
    assert {(len(foe.traits), foe.build in BUILDS) for foe in plot.foes} == {(2, True)}
    assert [roll.everyone for roll in finale.rolls if not roll.rounds] == [False, False]
    tasks = [roll for scene in (opening, *places) for roll in scene.rolls if not roll.rounds]
    aspects = {id_ for id_, entry in bundled(HAT).items() if "aspect" in entry}
    assert aspects - {way for roll in tasks for way in roll.ways} == set()


def test_the_obvious_hat_is_never_passed_over():
    passed_over = []
    for name, plot in book(HATS).plots.items():
        rolls = [roll for scene in plot.scenes for roll in scene.rolls]
        ids = sorted({way for roll in rolls for way in roll.ways} & bundled(HATS).keys())
        weakest = [{"name": bundled(HATS)[id_]["name"], "rank": 1} for id_ in ids]
        party = [
            {"name": f"Player{number}", "hats": [{"name": "Strong", "rank": 4}, hat]}
            for number, hat in enumerate(weakest)
        ]
        written = (roll for _, roll in fitted(HATS, name, party).adventure.rolls())
        for roll, cast in zip(rolls, written, strict=True):
            obvious = (way for id_, way in roll.ways.items() if id_ in ids)
            passed_over += [(name, way) for way in obvious if way.split()[0] not in str(cast.ways)]
    assert passed_over == []


def test_an_unknown_hat_is_placed_by_its_powers_or_else_left_to_its_player():
    party = [
        {"name": "Ada", "hats": [{"name": "Gizmo", "rank": 3, "powers": "Flies, and hovers"}]},
        {"name": "Bo", "hats": [{"name": "Thing", "rank": 3}]},
    ]
    _, roll = next(fitted(HATS, "the-crown-against-the-goose", party).adventure.rolls())
    assert roll.ways == {"Gizmo": "drop on him from an awning", "Thing": "the player says how"}
    assert roll.modifiers == {"Gizmo": 1}


def test_the_cast_is_not_named_after_the_party():
    plot = book(HATS).plots["the-crown-against-the-goose"]
    varied = (plot.varied(SeededRandom(seed), ["Hugo Cobb", "Ambrose"], {}) for seed in range(8))
    assert {each.foes[0].name for each in varied} == {"Sir Lucian"}
