import os
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatrack import api
from hatrack.core.typed_list import typed_rows
from hatrack.files.campaign import load_campaign
from hatrack.files.starter import pregen_word_lists
from hatrack.games.game_of_hats.game import GAME
from hatrack.model.pregen import PregenRequest, Seat
from helpers import NEWCOMER, derive, problems, ruleset, run, tree

WORD_LISTS = pregen_word_lists(GAME)


def deal(players, seed=1, box=None, earned=None, share=False, **rules):
    rules = ruleset(GAME.key, **rules)
    box = None if box is None else list(typed_rows(box))
    seats = [Seat()] * players if isinstance(players, int) else players
    request = PregenRequest(rules, [], [], WORD_LISTS, seats, seed, box, earned, share)
    return GAME.pregen(request).characters


def names(character):
    return [hat["name"] for hat in character["hats"]]


def oddments(count):
    return "".join(f"Oddment {number}z\n" for number in range(count))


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
        assert each["name"] in friend["hooks"][1]


@pytest.mark.parametrize("box", [None, oddments(15), "Fez x5\nCrown x5\nBeret x5"])
def test_a_party_repeats_no_drawback_and_no_opening(box):
    for seed in range(20):
        party = deal(5, seed, box)
        for part in ("awesome", "motivation"):
            assert len({each[part].split()[0] for each in party}) == 5
        assert len({each["hats"][0]["drawbacks"][0] for each in party}) == 5


def test_veterans_in_unknown_hats_repeat_no_drawback():
    party = deal(6, box=oddments(18), earned=12)
    gained = [entry["drawback"] for each in party for entry in each["log"] if "drawback" in entry]
    drawbacks = gained + [each["hats"][0]["drawbacks"][0] for each in party]
    assert len(set(drawbacks)) == len(drawbacks) > 6


def test_the_catalogue_is_dealt_out_before_any_hat_repeats():
    assert len({name for each in deal(20) for name in names(each)}) == 60


def test_ties_and_shared_hats_stay_within_a_table():
    seats = [Seat(f"Player {number}", str(number % 24)) for number in range(120)]
    crowd = deal(seats, box=oddments(200), share=True)
    tables = {each["name"]: seat.table for each, seat in zip(crowd, seats, strict=True)}
    for each in crowd:
        friends = [name for name in tables if name in " ".join(each["hooks"])]
        sharers = [name for hat in each["hats"] for name in hat.get("shared_with", ())]
        assert len(friends) == 2
        assert {tables[name] for name in friends + sharers} == {tables[each["name"]]}
    assert len({(name, tables[each["name"]]) for each in crowd for name in names(each)}) == 200


def test_fourteen_hats_go_round_five_with_one_shared_at_a_low_rank():
    party = deal(5, box=oddments(14), share=True)
    shared = [(each, hat) for each in party for hat in each["hats"] if "shared_with" in hat]
    (one, hat), (other, same) = shared
    assert hat["name"] == same["name"]
    assert (hat["shared_with"], same["shared_with"]) == ([other["name"]], [one["name"]])
    assert hat is one["hats"][-1] and same is other["hats"][-1]


@given(st.integers(), st.integers(1, 7), st.lists(st.integers(1, 4), max_size=9), st.integers(2, 7))
def test_any_box_goes_round_and_the_files_say_who_shares(seed, count, copies, each):
    box = {f"Oddment {number}z": many for number, many in enumerate(copies)}
    text = "".join(f"{name} x{many}\n" for name, many in box.items())
    party = deal(count, seed, text, share=True, starting_hats=each)
    assert all(len(set(names(character))) == each for character in party)
    claims = Counter(
        (hat["name"], frozenset([character["name"], *hat.get("shared_with", ())]))
        for character in party
        for hat in character["hats"]
    )
    assert all(said == len(wearers) <= 3 for (_, wearers), said in claims.items())
    used = Counter(name for name, _ in claims)
    assert all(used[name] <= many for name, many in box.items())


def test_sharing_changes_nothing_when_there_are_hats_enough():
    assert deal(5, box=oddments(15), share=True) == deal(5, box=oddments(15))


def test_a_tiny_box_is_made_up_with_hats_to_improvise(write, hatrack):
    write("box.txt", "Fez\nBeret\n")
    said = hatrack("pregen", "--hats", "box.txt", "--share", "--seed", 1).stdout
    assert "so these are shared: " in said and "so improvise these: " in said
    assert hatrack("check", "--strict").exit_code == 0


def test_a_hat_that_the_party_shares_is_set_aside_once(write, hatrack):
    write("box.txt", oddments(3))
    hatrack("pregen", "--hats", "box.txt", "--share", "--count", 2, "--seed", 1)
    write("box.txt", oddments(3) * 2)
    assert hatrack("pregen", "--hats", "box.txt", "--count", 1).exit_code == 0


def test_players_wear_their_own_hats_and_the_box_makes_up_the_rest():
    seats = [
        Seat("Ann", props="a fez, wig and colander, crown"),
        Seat("Bo", props="Fez"),
        Seat("Cy"),
    ]
    ann, bo, cy = map(names, deal(seats, box="Fez\n" + oddments(4)))
    assert (ann, bo[0]) == (["Fez", "Wig", "Colander"], "Fez")
    assert sorted(bo[1:] + cy) == ["Fez", *oddments(4).splitlines()]


def test_no_real_hat_is_dealt_twice(write, hatrack, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/gone.yaml", NEWCOMER.replace("Nell", "Gone") + "retired: true\n")
    write("box.txt", "Top Hat\nFez x2\nCrown\nred beret\nWellington x2\nBeanie\nBandana\n")
    result = hatrack("pregen", "--hats", "box.txt", "--count", 2, "--earned", 30)
    assert "Wellington" in result.stdout.splitlines()[-2]
    assert "Red Beret (Beret)" in result.stdout
    party = load_campaign(tmp_path)[0].party
    worn = Counter(hat.name for loaded in party for hat in loaded.sheet.hats)
    assert worn == {
        "Top Hat": 1,
        "Fez": 2,
        "Crown": 1,
        "Red Beret": 1,
        "Wellington": 2,
        "Beanie": 1,
        "Bandana": 1,
    }
    assert hatrack("check", "--strict").exit_code == 0


def test_a_newcomer_joins_in_a_tables_sharing_and_is_told_what_nobody_has(write, hatrack, tmp_path):
    def add(seat):
        made = api.pregen(tmp_path, api.PregenOptions(seat)).value
        return *made.characters.values(), made.remarks

    write("box.txt", oddments(5))
    hatrack("pregen", "--hats", "box.txt", "--count", 2, "--share")
    sam, (*_, shared) = add(Seat("Sam", props="fez"))
    assert {*names(sam)[1:]} < {*oddments(5).splitlines()}
    assert [len(hat.get("shared_with", ())) for hat in sam["hats"]] == [0, 1, 1]
    assert shared.count(sam["name"]) == 2
    campaign = load_campaign(tmp_path)[0]
    summary = GAME.views().gm_summary(campaign.ruleset, [c.sheet for c in campaign.party], [])
    assert sum(count for _, count in summary.hats_to_bring) == 6
    jo, remarks = add(Seat("Jo", "another table", props="crown, wig"))
    assert remarks == [f"Someone has to find and bring these: {names(jo)[2]} (for Jo)."]


def test_too_few_hats_says_how_many_are_needed(write, hatrack, tmp_path):
    write("box.txt", "Fez\nCrown\nBeret\nBeanie\n")
    result = hatrack("pregen", "new", "--hats", "box.txt")
    assert result.exit_code == 1
    assert (
        "5 characters need 15 hats, and the box has 4; add 11 more, or use --count 1, "
        "or use --share" in result.stderr
    )
    assert not (tmp_path / "new").exists()


def test_a_bad_line_in_the_box_is_located(write, hatrack):
    write("box.txt", "Fez\nCrown x99999\n")
    assert problems(hatrack("pregen", "--hats", "box.txt")) == [("box.txt", 2, 1, "error", "limit")]


def test_a_seed_gives_the_same_files_everywhere(write, hatrack, tmp_path):
    box = write("box.txt", oddments(4))
    seed = hatrack("pregen", "a", "--earned", 12).stdout.split()[-1].rstrip(".")
    hatrack("pregen", "b", "--earned", 12, "--seed", seed)
    assert tree(tmp_path / "a") == tree(tmp_path / "b")
    # Python orders a set differently in each process.
    for folder in "cd":
        settings = os.environ | {"PYTHONHASHSEED": str(ord(folder))}
        run("pregen", folder, "--hats", box, "--share", "--earned", 12, "--seed", 7, env=settings)
    assert tree(tmp_path / "c") == tree(tmp_path / "d") != {}


def test_no_file_is_overwritten(write, hatrack, tmp_path):
    hatrack("pregen", "a", "--seed", 1, "--count", 1)
    (name,) = tree(tmp_path / "a")
    mine = write(f"b/{name.upper().replace('CHARACTERS', 'characters')}", NEWCOMER)
    assert hatrack("pregen", "b", "--seed", 1, "--count", 1).exit_code == 0
    assert (mine.read_text(), len(tree(tmp_path / "b"))) == (NEWCOMER, 2)
