"""Adventures follow the party, and remember one another."""

import shutil

import pytest

from adventure_helpers import HAT, HATS
from hatrack import api
from hatrack.core.diagnostics import CommandError
from helpers import ADVENTURER, NEWCOMER, ROOT, codes, tree

GOOSE = ("--plot", "the-crown-against-the-goose", "--seed", 1)


def adventures(folder):
    loaded = api.load(folder).value.adventures
    return sorted(loaded, key=lambda each: each.adventure.number or 0)


def named(name, character=NEWCOMER):
    return character.replace("Nell", name).replace("Wren", name)


@pytest.mark.parametrize("character", [NEWCOMER, ADVENTURER], ids=[HATS, HAT])
def test_check_notices_a_newcomer_and_a_refit_keeps_the_story(hatrack, write, tmp_path, character):
    write("characters/kit.yaml", named("Kit", character))
    hatrack("adventure", "--seed", 1)
    (old,) = adventures(tmp_path)
    assert "already fits" in hatrack("adventure", "--refit").stdout
    old.path.write_bytes(old.path.read_bytes().replace(b"\n", b"\r\n"))  # which is no edit
    write("characters/abe.yaml", named("Abe", character))
    checked = hatrack("check")
    assert codes(checked) == ["party-changed"]
    assert "Abe has joined; run `hatrack adventure --refit`" in checked.stderr
    hatrack("adventure", "--refit")
    new = adventures(tmp_path)[0].adventure
    assert (new.party, new.truth) == (("Abe", "Kit"), old.adventure.truth)
    assert new.threads[1] == old.adventure.threads[0]
    assert list(old.path.parent.iterdir()) == [old.path]
    assert hatrack("check", "--strict").exit_code == 0


def test_every_edited_version_is_kept(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    hatrack("adventure", *GOOSE)
    path = adventures(tmp_path)[0].path
    for name, ending in (("Abe", ".yaml.kept"), ("Bea", ".yaml.2.kept")):
        path.write_bytes(edited := path.read_bytes() + b"# Bring biscuits.\n")
        assert "already fits" in hatrack("adventure", "--refit").stdout
        write(f"characters/{name}.yaml", named(name))
        assert ending in hatrack("adventure", "--refit", "--name", path.stem).stdout
        assert path.with_suffix(ending).read_bytes() == edited
    assert hatrack("check", "--strict").exit_code == 0


@pytest.mark.parametrize("game", [HATS, HAT])
def test_the_releases_adventures_are_left_alone(hatrack, tmp_path, game):
    folder = tmp_path / "old"
    shutil.copytree(ROOT / "tests/frozen/saved-by-hatrack" / game / "campaign", folder)
    before = tree(folder)
    result = hatrack("adventure", folder, "--refit")
    assert (result.exit_code, tree(folder)) == (0, before)
    assert "earlier versions; edit it yourself, or move it" in result.stdout


def test_a_retired_plot_is_left_alone(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    write("adventures/old.yaml", "{title: Old, plot: gone, seed: 4, scenes: [One]}")
    before = tree(tmp_path)
    result = hatrack("adventure", "--refit", "--name", "old")
    assert (result.exit_code, tree(tmp_path)) == (1, before)
    assert "no longer has its plot" in result.stderr


def test_an_outcome_keeps_the_layout_and_needs_to_know_which(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    typed = "# Mine\ntitle: Tide\nPlayed: no  # yet\nscenes: [{foe: Gull}]\nfoes: {name: Gull}\n"
    path = write("adventures/tide.yaml", typed)
    write("adventures/spa.yaml", "title: Spa\nscenes: One")
    assert "--name spa or --name tide" in hatrack("adventure", "--played", "won").stderr
    assert 'did you mean "tide"' in hatrack("adventure", "--played", "won", "--name", "tid").stderr
    hatrack("adventure", "--played", "won", "--name", "spa")
    hatrack("adventure", "--played", "Lost")
    expected = typed.replace("no  # yet", "true  # yet\noutcome: lost\nnumber: 2")
    assert path.read_text() == expected
    hatrack("adventure")
    new = adventures(tmp_path)[-1].adventure
    assert new.last_time == "The day went against you in “Tide”."
    assert new.returning.startswith("**Gull**")


@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_the_next_adventure_remembers_the_last_at_its_table(hatrack, write, tmp_path, outcome):
    write("characters/nell.yaml", NEWCOMER + "table: 1\n")
    write("characters/kit.yaml", named("Kit") + "table: 2\n")
    hatrack("adventure", "--table", 1, *GOOSE)
    hatrack("log", "Nell", "--session", "One", "--recap", "It rained. " * 60 + "Nell was bitten.")
    hatrack("adventure", "--played", outcome)
    hatrack("adventure")
    first, *others = adventures(tmp_path)
    sequel, by_table = (
        getattr(first.adventure, f"if_{outcome}"),
        {a.adventure.table: a for a in others},
    )
    ours, theirs = by_table["1"].adventure, by_table["2"].adventure
    assert ours.last_time.startswith(f"{sequel.last_time} It rained.")
    assert ours.last_time.endswith("bitten.") and len(ours.last_time) < 500
    assert (ours.returning, theirs.returning, theirs.last_time) == (sequel.returning, "", "")

    # With no new recap, the old one is not told again.
    hatrack("adventure", "--played", "won", "--name", by_table["1"].stem)
    hatrack("adventure", "--table", 1)
    assert adventures(tmp_path)[-1].adventure.last_time == ours.if_won.last_time


def test_a_plot_that_repeats_gives_everyone_a_new_thread(hatrack, write, tmp_path):
    hatrack("pregen", "--count", 6, "--seed", 1)
    for _ in range(4):
        hatrack("adventure", *GOOSE)
    dealt = [each.adventure.threads for each in adventures(tmp_path)]
    assert len({(thread.who, thread.number) for threads in dealt for thread in threads}) == 24
    assert {len({thread.number for thread in threads}) for threads in dealt} == {6}


def test_another_plot_is_shown_and_then_applied(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER + "table: Snug\n")
    hatrack("adventure", "--length", "short", *GOOSE)
    before = tree(tmp_path)
    plan = api.plan_new_plot(tmp_path, None, api.AdventureOptions()).value
    assert ([edit.action for edit in plan.edits], tree(tmp_path)) == (["remove", "add"], before)
    assert api.plan_new_plot(tmp_path, None, api.AdventureOptions(plan.seed)).value == plan
    api.apply_plan(tmp_path, plan)
    (new,) = (each.adventure for each in adventures(tmp_path))
    assert (new.plot != GOOSE[1], new.length, new.table) == (True, "short", "Snug")
    with pytest.raises(CommandError, match="changed since this was shown"):
        api.apply_plan(tmp_path, plan)
    api.undo_log(tmp_path)
    assert tree(tmp_path) == before


def test_nobody_returns_to_their_own_plot(hatrack, write, tmp_path):
    write("characters/nell.yaml", NEWCOMER)
    hatrack("adventure", *GOOSE)
    hatrack("adventure", "--played", "lost")
    hatrack("adventure", *GOOSE)
    first, second = (each.adventure for each in adventures(tmp_path))
    assert (second.last_time, second.returning) == (first.if_lost.last_time, "")


@pytest.mark.parametrize("names", ["Ines Vale, Tom Ash", "[Ines Vale, ' ', Tom Ash]"])
def test_a_plot_has_its_own_local_once_pregens_have_every_name(hatrack, write, tmp_path, names):
    write("campaign.yaml", f"setting:\n  names: {names}\n")
    hatrack("pregen", "--count", 2, "--seed", 1)
    hatrack("adventure", *GOOSE)
    (with_setting,) = adventures(tmp_path)
    assert with_setting.adventure.party == ("Ines Vale", "Tom Ash")
    write("campaign.yaml", "title: Ours\n")
    assert "already fits" in hatrack("adventure", "--refit").stdout


def test_a_bare_setting_is_the_place(hatrack, write, tmp_path):
    write("campaign.yaml", "setting: Upper Brimley\n")
    assert "Upper Brimley" in hatrack("pregen", "--count", 1, "--seed", 1).stdout
