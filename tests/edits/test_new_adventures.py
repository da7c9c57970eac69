"""`hatrack adventure` chooses a plot for each party."""

import re

import pytest
import yaml

from adventure_helpers import HAT, HATS, book
from hatrack import api
from helpers import ADVENTURER, NEWCOMER, tree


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


@pytest.mark.parametrize(
    ("options", "tones"), [((), {"silly"}), (("--tone", "any"), {"silly", "straight"})]
)
def test_the_game_of_hats_is_silly_unless_asked(hatrack, write, tmp_path, options, tones):
    for table in range(len(book(HATS).plots)):
        write(f"characters/{table}.yaml", f"{NEWCOMER}table: {table}".replace("Nell", f"N{table}"))
    hatrack("adventure", *options)
    assert {book(HATS).plots[each["plot"]].tone for each in plots_in(tmp_path)} == tones


@pytest.mark.parametrize(("game", "character"), [(HATS, NEWCOMER), (HAT, ADVENTURER)])
def test_kids_is_saved_and_limits_later_plots(hatrack, write, tmp_path, game, character):
    write("characters/one.yaml", character)
    for options in (["--kids"], [], []):
        assert hatrack("adventure", "--length", "short", *options).exit_code == 0
    campaign = api.check(tmp_path, strict=True).value
    assert (campaign.kids, campaign.game.key) == (True, game)
    made = plots_in(tmp_path)
    assert {(book(game).plots[a["plot"]].kids, a["length"]) for a in made} == {(True, "short")}


def test_a_plot_by_name_and_what_rules_it_out(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    id_ = next(i for i, p in book(HATS).plots.items() if p.tone == "straight" and not p.kids)
    before = tree(tmp_path)
    for options, said in [
        ([id_[:-1]], f'did you mean "{id_}"?'),
        ([id_, "--kids"], "is not a plot that suits children"),
        ([id_, "--tone", "silly"], "is not a plot that is silly"),
        ([id_, "--refit"], "--plot doesn't go with --refit"),
    ]:
        assert said in hatrack("adventure", "--plot", *options).stderr
    assert tree(tmp_path) == before
    hatrack("adventure", "--plot", id_.upper())
    listing = hatrack("adventure", "--list").stdout
    assert re.findall(r"(?m)^(\S+) \(straight, had already\)", listing) == [id_]
    assert (listing.count("\n"), "$" in listing) == (2 * len(book(HATS).plots), False)


def test_the_setting_gives_the_town_and_someone_who_is_not_in_the_party(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    write("campaign.yaml", "setting: {place: Brim$ley, names: [Nell Ash, Ines Vale], jobs: cooper}")
    hatrack("adventure", "--plot", "the-crown-against-the-goose")
    made = str(plots_in(tmp_path))
    wanted = ("Brim$ley", "Ines Vale", "cooper", "Nell Ash")
    assert [word in made for word in wanted] == [True, True, True, False]


def test_a_one_shot_can_be_dealt_without_building_it(tmp_path):
    plot = "the-crown-against-the-goose"
    api.deal_one_shot(tmp_path, api.OneShotOptions(2, length="short", kids=True, plot=plot))
    campaign = api.check(tmp_path, strict=True).value
    made = campaign.adventures[0].adventure
    assert (campaign.kids, made.plot, made.length, len(made.party)) == (True, plot, "short", 2)
    assert not (tmp_path / "output").exists()
