import hashlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack.core.pregen import PregenRequest
from hatrack.files.campaign import load_campaign
from hatrack.files.starter import pregen_tables
from hatrack.games.game_of_hats.game import GAME
from hatrack.games.game_of_hats.generate.hat_list import kind_of, read_hat_list
from helpers import NEWCOMER, derive, problems, ruleset, tree

TABLES = pregen_tables(GAME)


def deal(count, seed=1, box=None, earned=None, **rules):
    order = PregenRequest(ruleset(GAME.key, **rules), [], [], TABLES, count, seed, box, earned)
    return GAME.pregen(order).characters


@given(st.data(), st.integers(), st.integers(1, 6), st.none() | st.integers(0, 90), st.booleans())
def test_every_pregen_is_legal(data, seed, count, earned, extras):
    hats, highest = data.draw(st.integers(1, 6)), data.draw(st.integers(1, 7))
    pool = data.draw(st.integers(hats, hats * highest))
    rules = {"pool": pool, "starting_hats": hats, "max_starting_rank": highest, "extras": extras}
    for character in deal(count, seed, earned=earned, **rules):
        sheet, found = derive(GAME.key, character, **rules)
        forced = derive(GAME.key, {**character, "log": []}, **rules)[1]
        assert set(found) <= set(forced) <= {"self-lost"}
        assert sheet.earned == (earned or 0)
        assert max(character["hats"], key=lambda hat: hat["rank"])["drawbacks"]


@pytest.mark.parametrize(
    "box", [None, "Fez x100\nCrown x100\nBeret x100", "A x100\nB x100\nC x100"]
)
def test_among_100_no_name_or_concept_repeats(box):
    crowd = deal(100, box=box)
    assert len({each["name"] for each in crowd}) == len({each["concept"] for each in crowd}) == 100


def test_a_party_mixes_the_spreads_and_is_tied_together():
    party = deal(5)
    spreads = {tuple(hat["rank"] for hat in each["hats"]) for each in party}
    assert spreads == {(4, 2, 1), (3, 3, 1), (3, 2, 2)}
    for each, friend in zip(party, [*party[1:], party[0]], strict=True):
        assert friend["name"] in each["hooks"][0]


def test_the_catalogue_is_dealt_out_before_any_hat_repeats():
    assert len({hat["name"] for each in deal(12) for hat in each["hats"]}) == 36


def test_a_box_is_read_as_people_type_lists():
    box = """\
    My hats:

    - red fez   # from the market
    * COWBOY HAT x2
    3. Colander
    • 2 witch's hats
    # none of the good ones
    [ ] beanie (3)
    10 gallon hat
    """
    rules = ruleset(GAME.key)
    found = [
        (name, count, getattr(kind_of(name, rules), "name", None))
        for name, count in read_hat_list(box, rules)
    ]
    assert found == [
        ("red fez", 1, "Fez"),
        ("COWBOY HAT", 2, "Cowboy Hat"),
        ("Colander", 1, None),
        ("witch's hat", 2, "Witch's Hat"),
        ("beanie", 3, "Beanie"),
        ("10 gallon hat", 1, "Cowboy Hat"),
    ]


@pytest.mark.parametrize(
    ("box", "hats"),
    [
        ("2 colanders", [("colander", 2)]),
        ("1 fez\n2 beret", [("fez", 1), ("beret", 2)]),
        ("Two red berets", [("red beret", 2)]),
        ("Ten-gallon hat\nthree cornered hat", [("Ten-gallon hat", 1), ("three cornered hat", 1)]),
        ("**Hall:**\n- **Fez**", [("Fez", 1)]),
        ("Attic\n-----\nFez\n---\nCrown", [("Fez", 1), ("Crown", 1)]),
        ("Fez x 2 (dented)", [("Fez (dented)", 2)]),
        ("Fez - 2\nCrown: 3", [("Fez", 2), ("Crown", 3)]),
        ("fez, 2 berets and crown", [("fez", 1), ("beret", 2), ("crown", 1)]),
        ("fez, dented", [("fez, dented", 1)]),
    ],
)
def test_the_ways_to_count_and_head_a_list(box, hats):
    assert list(read_hat_list(box, ruleset(GAME.key))) == hats


def test_no_real_hat_is_dealt_twice(write, hatrack, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/gone.yaml", NEWCOMER.replace("Nell", "Gone") + "retired: true\n")
    write("box.txt", "Top Hat\nFez x2\nCrown\nred beret\nColander x2\nBeanie\nBandana\n")
    result = hatrack("pregen", "--hats", "box.txt", "--count", 2, "--earned", 30)
    assert "Colander" in result.stdout.splitlines()[-2]
    assert "red beret (Beret)" in result.stdout
    party = load_campaign(tmp_path)[0].party
    worn = Counter(hat.name for loaded in party for hat in loaded.sheet.hats)
    assert worn == {
        "Top Hat": 1,
        "Fez": 2,
        "Crown": 1,
        "red beret": 1,
        "Colander": 2,
        "Beanie": 1,
        "Bandana": 1,
    }
    assert hatrack("check", "--strict").exit_code == 0


def test_too_few_hats_says_how_many_are_needed(write, hatrack, tmp_path):
    write("box.txt", "Fez\nCrown\nBeret\nBeanie\n")
    result = hatrack("pregen", "new", "--hats", "box.txt")
    assert result.exit_code == 1
    assert (
        "5 characters need 15 hats, and the box has 4; add 11 more, or use --count 1"
        in result.stderr
    )
    assert not (tmp_path / "new").exists()


def test_a_bad_line_in_the_box_is_located(write, hatrack):
    write("box.txt", "Fez\nCrown x99999\n")
    assert problems(hatrack("pregen", "--hats", "box.txt")) == [("box.txt", 2, 1, "error", "limit")]


def test_a_seed_gives_the_same_files_everywhere(write, hatrack, tmp_path):
    seed = hatrack("pregen", "a", "--earned", 12).stdout.split()[-1].rstrip(".")
    hatrack("pregen", "b", "--earned", 12, "--seed", seed)
    assert tree(tmp_path / "a") == tree(tmp_path / "b")
    hatrack("pregen", "c", "--earned", 12, "--seed", 7)
    # Changes only with the word tables or the dealing, never with the machine.
    assert (
        hashlib.sha256(repr(sorted(tree(tmp_path / "c").items())).encode()).hexdigest()[:12]
        == "97766e58be99"
    )


def test_no_file_is_overwritten(write, hatrack, tmp_path):
    hatrack("pregen", "a", "--seed", 1, "--count", 1)
    (name,) = tree(tmp_path / "a")
    mine = write(f"b/{name.upper().replace('CHARACTERS', 'characters')}", NEWCOMER)
    assert hatrack("pregen", "b", "--seed", 1, "--count", 1).exit_code == 0
    assert (mine.read_text(), len(tree(tmp_path / "b"))) == (NEWCOMER, 2)
