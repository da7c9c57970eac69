"""Every plot is whole, and can be fitted to any party."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest
import yaml

from hatrack.adventures.writer import AdventureWriter
from hatrack.core.seeded_random import SeededRandom
from hatrack.edits.adventures import plot_book
from hatrack.games import GAMES, game_named
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.render.print.adventure_page import adventure_page
from helpers import ADVENTURER, NEWCOMER, ROOT, derive, ruleset, tree

HATS, HAT = GAMES


@cache
def book(key):
    return plot_book(game_named(key))


PLOTS = [(key, plot) for key in GAMES for plot in book(key).plots]


def bundled(key):
    """The catalogue's entries, by id."""
    stem = game_named(key).catalogues[0].stem
    entries = yaml.load((ROOT / "content" / key / f"{stem}.yaml").read_bytes(), yaml.CSafeLoader)
    return {entry["id"]: entry for entry in entries if entry["id"] != "general"}


CATALOGUES = {key: bundled(key) for key in GAMES}


def someone(key, number, rng):
    entries, name = list(CATALOGUES[key].values()), f"Player{number}"
    if key == HATS:
        ranks = rng.choice([(4, 2, 1), (3, 3, 1), (3, 2, 2), (6, 4, 2)])
        hats = [
            {"name": entry["name"], "rank": rank}
            for entry, rank in zip(rng.sample(entries, 3), ranks, strict=True)
        ]
        return {"name": name, "hats": hats, "hooks": [f"Owes ${number} to {{them}}."]}
    attributes = rng.sample([entry for entry in entries if "attribute" in entry], 2)
    traits = [
        {"attribute": entry["attribute"], "modifier": modifier, "adjectives": [adjective]}
        for entry, modifier, adjective in zip(attributes, (3, 1), ("Keen!", "Wry"), strict=True)
    ]
    for entry in rng.sample([entry for entry in entries if "attribute" not in entry], 3):
        traits.append({type_: entry[type_] for type_ in ("ability", "aspect") if type_ in entry})
    return {"name": name, "traits": traits, "story": f"Owes ${number} to {{them}}."}


def fitted(key, plot, characters, seed=1):
    """The printed page's values, for an adventure made for these characters."""
    game = game_named(key)
    party = [
        LoadedCharacter("", ROOT, "", game.character_model.model_validate(c), derive(key, c)[0])
        for c in characters
    ]
    named = [(loaded.character.name, loaded.sheet) for loaded in party]
    writer = AdventureWriter(game.adventures(), ruleset(key), book(key), named, SeededRandom(seed))
    adventure = game.adventures().model.model_validate(writer.write(plot, ""))
    campaign = Campaign(ROOT, game, ruleset(key), characters=tuple(party))
    return adventure_page(campaign, LoadedAdventure("", "", adventure))


def holders(scene):
    return [holder for suit in scene.suits for holder in suit.holders]


def best(scene):
    return max(holder.chances[0] for holder in holders(scene))


def test_there_are_plots_enough_of_each_tone():
    tones = {key: [plot.tone for plot in book(key).plots.values()] for key in GAMES}
    assert len(tones[HATS]) >= 20
    assert tones[HATS].count("straight") >= 6
    assert len(tones[HAT]) >= 8
    assert set(tones[HAT]) == {"silly", "straight"}


@pytest.mark.parametrize("key", GAMES)
def test_every_bundled_hat_or_trait_suits_an_early_scene_of_every_plot(key):
    approaches = book(key).approaches
    assert approaches.keys() == CATALOGUES[key].keys()
    known = book(key).stems.keys()
    assert {each for suited in approaches.values() for each in suited} <= known
    unsuited = []
    for name, plot in book(key).plots.items():
        assert {way for scene in plot.scenes for way in scene.ways} <= known
        ways = {way for scene in plot.scenes[:-1] for way in scene.ways}
        unsuited += [(name, id_) for id_, suited in approaches.items() if not ways & {*suited}]
    assert unsuited == []


@pytest.mark.parametrize(("key", "name"), PLOTS)
def test_a_plot_is_whole_and_varies(key, name):
    plot = book(key).plots[name]
    villain = plot.foes[0]
    assert len(plot.scenes) in (4, 5)
    assert all((villain.motivation, villain.secret, villain.weakness, len(villain.traits) > 1))
    text = plot.model_dump_json(exclude={"vary"})
    used = {word.lower() for word in re.findall(r"\$(\w+)", text)} - {"who", "hook"}
    assert used == {word for group in plot.vary for word in group}
    for scene in plot.scenes:
        assert re.search(r"\bAsk ", scene.hook)
        assert bool(scene.then) == (scene is not plot.scenes[-1])
    versions = {plot.varied(SeededRandom(seed), ()).model_dump_json() for seed in range(8)}
    assert len(versions) > 3
    starts = r'(?:"(?:opening|truth|text|success|failure|then|hook|secret)":"|[a-z][.!?] )'
    assert [
        found for each in versions for found in re.findall(starts + "[a-z]\\w* \\w+", each)
    ] == []


@pytest.mark.parametrize(("key", "plot"), PLOTS)
def test_a_plot_fits_any_party(key, plot):
    for size in (1, 3, 5, 7):
        rng = Random(f"{plot}{size}")
        party = [someone(key, number, rng) for number in range(size)]
        page = fitted(key, plot, party)
        *early, finale = page.scenes
        assert all(Fraction(55, 100) <= best(scene) <= Fraction(90, 100) for scene in early)
        assert 0 < best(finale) < min(map(best, early))
        hooks = " ".join(hook for each in page.scenes for hook in each.scene.hooks)
        temptations = " ".join(each.scene.temptation for each in early)
        for number, character in enumerate(party):
            name = character["name"]
            own_ways = [
                suit.way
                for scene in early
                for suit in scene.suits
                if name in (holder.aptitude.owner for holder in suit.holders)
            ]
            assert any("any use that" not in way for way in own_ways)
            assert name in temptations
            assert f"{name}: “Owes ${number} to {{them}}.”" in hooks
            assert name in {holder.aptitude.owner for holder in holders(finale)}
        assert not re.search(r"\$[a-zA-Z]", page.adventure.model_dump_json())


def test_an_unknown_hat_is_placed_by_its_powers_or_else_left_to_its_player():
    party = [
        {"name": "Ada", "hats": [{"name": "Sieve", "rank": 3, "powers": "Flies, and hovers"}]},
        {"name": "Bo", "hats": [{"name": "Thing", "rank": 3}]},
    ]
    early = fitted(HATS, "the-hero-of-the-hour", party).scenes[:-1]
    ways = [(suit.name, suit.way) for scene in early for suit in scene.suits]
    assert ("Sieve", "go up the drainpipe") in ways
    assert {
        way.startswith("any use that the player can find") for hat, way in ways if hat == "Thing"
    } == {True}


def test_the_cast_is_not_named_after_the_party():
    plot = book(HATS).plots["the-siege-of-the-garden-centre"]
    varied = (plot.varied(SeededRandom(seed), ["Keith Cobb", "Nigel"]) for seed in range(8))
    assert {each.foes[0].name for each in varied} == {"Baron Graham"}


def plots_in(folder):
    files = sorted((folder / "adventures").iterdir())
    return [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in files]


def test_no_plot_comes_twice_until_all_are_used(hatrack, write, tmp_path):
    write("characters/wren.yaml", ADVENTURER)
    count = len(book(HAT).plots)
    for _ in range(count):
        assert hatrack("adventure", "--seed", 1).exit_code == 0
    assert sorted(each["plot"] for each in plots_in(tmp_path)) == sorted(book(HAT).plots)
    before = tree(tmp_path)
    hatrack("adventure", "--seed", 1)
    assert before.items() < tree(tmp_path).items()
    assert hatrack("check", "--strict").exit_code == 0


def test_a_seed_gives_the_same_file_and_a_tone_is_kept(hatrack, write, tmp_path):
    for folder in "ab":
        write(f"{folder}/campaign.yaml", "title: Ours")
        write(f"{folder}/characters/nell.yaml", NEWCOMER)
        assert "--seed 7" in hatrack("adventure", folder, "--seed", 7, "--tone", "Straight").stdout
    assert tree(tmp_path / "a") == tree(tmp_path / "b")
    assert book(HATS).plots[plots_in(tmp_path / "a")[0]["plot"]].tone == "straight"


def test_each_table_gets_its_own(hatrack, write, tmp_path):
    for name, table in (("Ada", "Red"), ("Bea", "red"), ("Cyd", "2")):
        write(f"characters/{name}.yaml", NEWCOMER.replace("Nell", name) + f"table: {table}\n")
    hatrack("adventure", "--seed", 1)
    made = {each["table"]: str(each) for each in plots_in(tmp_path)}
    assert {table: set(re.findall(r"\b(Ada|Bea|Cyd)\b", text)) for table, text in made.items()} == {
        "Red": {"Ada", "Bea"},
        "2": {"Cyd"},
    }
    assert "(Red)" in hatrack("adventure", "--table", "RED").stdout
    assert len({each["plot"] for each in plots_in(tmp_path)}) == 3
    refused = hatrack("adventure", "--table", "Reds")
    assert (refused.exit_code, len(plots_in(tmp_path))) == (1, 3)
    assert 'did you mean "Red"?' in refused.stderr


def test_with_no_party_it_says_how_to_get_one(hatrack, write, tmp_path):
    write("campaign.yaml", "title: Empty")
    result = hatrack("adventure")
    assert (result.exit_code, "hatrack pregen" in result.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["campaign.yaml"]
