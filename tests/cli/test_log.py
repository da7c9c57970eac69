from pathlib import Path

import pytest

from helpers import NEWCOMER, codes, problems, tree


@pytest.fixture
def party(write):
    write("characters/nell.yaml", NEWCOMER)
    write("characters/omar.yaml", NEWCOMER.replace("Nell", "Omar Reyes") + "log:\n  - award: 2\n")
    write("characters/old.yaml", NEWCOMER.replace("Nell", "Old") + "retired: true\n")


def test_an_award_reaches_the_party_less_the_absent(party, hatrack, tmp_path):
    before = tree(tmp_path)
    result = hatrack(
        "log", ".", "--session", "One: #1", "--date", "3 May", "--award", 4, "--except", "omar"
    )
    assert "4 points to spend" in result.stdout
    added = b'log:\n  - session: "One: #1"\n    date: 3 May\n  - award: 4\n'
    assert tree(tmp_path) == before | {"characters/nell.yaml": NEWCOMER.encode() + added}


def test_it_says_what_followed(party, hatrack):
    hatrack("log", "characters/nell.yaml", "--award", 10)
    said = hatrack("log", "characters/nell.yaml", "--raise", "top hat").stdout
    for expected in (
        "Control is now 7 (was 6) and Self 5",
        "Top Hat owes 1 Control Check",
        "Top Hat owes 1 Drawback",
        "- Announces every action to an unseen audience",
        "6 points to spend",
    ):
        assert expected in said
    assert ["6", "7", "+0.08"] in [line.split()[-3:] for line in said.splitlines()]


def test_an_entry_that_is_illegal_for_anyone_changes_nothing(party, hatrack, tmp_path):
    before = tree(tmp_path)
    result = hatrack("log", ".", "--award", -1)
    assert (result.exit_code, codes(result), tree(tmp_path)) == (1, ["points"], before)


@pytest.mark.parametrize(
    "args",
    [[], ["--mark", "Fez"], ["--date", "May"], ["--award", 1, "--award", 2], ["--session", " "]],
)
def test_wrong_usage(party, hatrack, tmp_path, args):
    before = tree(tmp_path)
    assert (hatrack("log", ".", *args).exit_code, tree(tmp_path)) == (2, before)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--drawback", "Hums"], "add --hat NAME"),
        (["--mark", "Fez", "--raise", "Fez"], "--raise and --mark"),
        (["--award", 1, "--hat", "Fez"], "--hat goes with"),
        (["--raise", "Fez", "--check", "pased"], 'did you mean "passed"?'),
        (["--session", "\x1b[1m"], "not text"),
    ],
)
def test_a_mistake_in_the_flags_is_put_as_flags(party, hatrack, args, words):
    result = hatrack("log", "characters/nell.yaml", *args)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_refused_entry_points_to_a_line_that_exists(party, hatrack):
    result = hatrack("log", "characters/nell.yaml", "--raise", "Crown")
    assert problems(result) == [("characters/nell.yaml", 8, 1, "error", "points")]
    assert "add --cost 0" in result.stderr


def test_the_faults_of_the_absent_do_not_hold_up_the_party(party, write, hatrack):
    write("characters/old.yaml", NEWCOMER.replace("1", "2") + "retired: true\n")
    write("characters/draft.yaml", "name: [")
    assert hatrack("log", ".", "--award", 1).exit_code == 1
    result = hatrack("log", ".", "--award", 1, "--except", "draft")
    assert (result.exit_code, result.stdout.count("Logged for")) == (0, 2)


def test_a_misspelt_absentee_is_not_awarded_by_mistake(party, hatrack):
    result = hatrack("log", ".", "--award", 1, "--except", "Nel")
    assert (result.exit_code, 'did you mean "Nell"?' in result.stderr) == (1, True)


def test_an_interrupted_write_leaves_every_file_as_it_was(party, hatrack, tmp_path, monkeypatch):
    before, replace = tree(tmp_path), Path.replace

    def interrupt_on_omar(staged, target):
        if target.name == "omar.yaml":
            raise KeyboardInterrupt
        return replace(staged, target)

    monkeypatch.setattr(Path, "replace", interrupt_on_omar)
    assert (hatrack("log", ".", "--award", 1).exit_code, tree(tmp_path)) == (130, before)


def test_permissions_are_kept(party, hatrack, tmp_path):
    file = tmp_path / "characters/nell.yaml"
    file.chmod(0o600)
    hatrack("log", file, "--mark", "Fez")
    assert (file.stat().st_mode & 0o777, "mark: Fez" in file.read_text()) == (0o600, True)
