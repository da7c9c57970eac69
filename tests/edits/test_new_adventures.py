"""`hatrack adventure` chooses a plot for each party."""

import re

import yaml

from adventure_helpers import HAT, HATS, book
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
