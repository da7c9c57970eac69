"""Hats listed as people list them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from hatrack.files.campaign import load_campaign
from hatrack.games.game_of_hats.schema import Foe, Hatmancer
from helpers import NEWCOMER


@pytest.mark.parametrize(
    "hats",
    [
        " Top Hat 3, Fez 3, Crown 1",
        " Top Hat (3); Fez - 3 and Crown, rank 1.",
        " [Top Hat 3, Fez 3, Crown 1]",
        "\n  Top Hat 3\n  Fez 3\n  Crown 1",
        "\n  -Top Hat 3\n  -Fez 3\n  -Crown 1",
        " {Top Hat: 3, Fez: 3, Crown: 1}",
        "\n  Top Hat: 3\n  Fez: 3\n  Crown: 1",
        "\n  - Top Hat: 3\n  - Fez (3)\n  - {name: Crown, rank: 1}",
        "\n  - Top Hat (Rank 3)\n  - Fez, 3\n  - 1 Crown",
        "\n  - Top Hat 3, Fez 3\n  - Crown:\n      rank: 1",
        "\n  - Top Hat: 3\n    marks: 0\n  - Fez [3]\n  - Crown = 1",
        " |\n  Top Hat 3\n  Fez 3\n  Crown 1",
    ],
)
def test_every_short_form_is_the_same_character(write, hatrack, hats):
    write("long.yaml", NEWCOMER)
    write("short.yaml", f"name: Nell\nhats:{hats}\n")
    short, long = (hatrack("show", f"{name}.yaml", "--json") for name in ("short", "long"))
    assert (short.stderr, json.loads(short.stdout)) == ("", json.loads(long.stdout))


@pytest.mark.parametrize(
    ("typed", "name", "rank"),
    [
        ("10 Gallon Hat 3", "10 Gallon Hat", 3),
        ("10-Gallon Hat (2)", "10-Gallon Hat", 2),
        ("Fez 2 (dented)", "Fez (dented)", 2),
        ("Fez, dented 2", "Fez, dented", 2),
        ("R2-D2 Helmet 4", "R2-D2 Helmet", 4),
        ("Box 3", "Box", 3),
    ],
)
def test_the_last_whole_number_is_the_rank(typed, name, rank):
    (trait,) = Foe.model_validate({"name": "A", "traits": [typed]}).traits
    assert (trait.name, trait.rank) == (name, rank)


@pytest.mark.parametrize("typed", ["Fez", "10-Gallon Hat", "Fez 2.5", "Fez -1", "1920s Cloche"])
def test_a_hat_with_no_whole_number_needs_a_rank(typed):
    with pytest.raises(ValidationError, match="needs a Rank"):
        Hatmancer.model_validate({"name": "A", "hats": typed})


TEXT = st.lists(st.sampled_from([*"Fez12(),;:- .\n", " and ", "rank"])).map("".join)


@given(st.recursive(TEXT | st.none(), lambda each: st.lists(each) | st.dictionaries(TEXT, each)))
def test_any_list_gives_named_and_ranked_hats_or_an_error(hats):
    try:
        read = Hatmancer.model_validate({"name": "A", "hats": hats}).hats
    except ValidationError as error:
        assert {each["loc"][0] for each in error.errors()} == {"hats"}
    else:
        assert all(hat.name and hat.rank >= 1 for hat in read)


def test_yaml_words_for_nothing_are_as_if_left_out(write, tmp_path):
    write("campaign.yaml", "game: ~\npaper: null\nrules: ~")
    write("foes.yaml", "~")
    write(
        "characters/a.yaml", NEWCOMER + "    marks: ~\nlog: ~\nhooks: null\nportrait: ~\nearned: ~"
    )
    campaign, problems = load_campaign(tmp_path)
    assert (problems, campaign.characters[0].character.hooks) == ([], ())
