import json
import sys
from pathlib import Path

import pytest

from hatrack.files.campaign import load_campaign
from hatrack.model.sessions import chronicle
from helpers import NEWCOMER, codes, problems, ruleset, tree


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


def test_a_hat_can_be_given_to_a_namesake(party, write, hatrack):
    write("characters/second.yaml", NEWCOMER.replace("Fez", "Beret"))
    result = hatrack("log", "characters/nell.yaml", "--give", "Fez", "--to", "second")
    assert result.exit_code == 0
    assert "take: Fez" in Path("characters/second.yaml").read_text()


def test_it_says_what_followed(party, hatrack):
    hatrack("log", "characters/nell.yaml", "--award", 10)
    said = hatrack("log", "characters/nell.yaml", "--raise", "top hat").stdout
    for expected in (
        "Control is now 7 (was 6) and Self 5",
        "Top Hat owes 1 Control Check",
        "Top Hat owes 1 Drawback",
        f"- {ruleset('game-of-hats').kind('Top Hat').drawbacks[0]}",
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
    [[], ["--mark", "Fez"], ["--date", "May"], ["--undo", "--award", 2], ["--session", " "]],
)
def test_wrong_usage(party, hatrack, tmp_path, args):
    before = tree(tmp_path)
    assert (hatrack("log", ".", *args).exit_code, tree(tmp_path)) == (2, before)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--drawback", "Hums"], "add --hat NAME"),
        (["--mark", "Fez", "--mark", "Fez", "--cost", 1], "--cost goes with no entry"),
        (["--give", "Fez"], "add --to NAME"),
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


@pytest.mark.skipif(sys.platform == "win32", reason="its files have no such modes")
def test_permissions_are_kept(party, hatrack, tmp_path):
    file = tmp_path / "characters/nell.yaml"
    file.chmod(0o600)
    hatrack("log", file, "--mark", "Fez")
    assert (file.stat().st_mode & 0o777, "mark: Fez" in file.read_text()) == (0o600, True)


def shown(hatrack, stem):
    return json.loads(hatrack("show", f"characters/{stem}.yaml", "--json").stdout)


def log_text(tmp_path, stem="nell"):
    return (tmp_path / f"characters/{stem}.yaml").read_text().partition("log:\n")[2]


def test_several_entries_go_in_as_typed_by_name_and_by_part_of_a_hat(party, hatrack, tmp_path):
    args = "--award 7 --new-hat Lid --check passed --mark li --hat top --drawback Hums --mark cro"
    assert hatrack("log", "nell", *args.split()).exit_code == 0
    assert log_text(tmp_path) == (
        "  - award: 7\n  - new_hat: Lid\n    check: passed\n  - mark: Lid\n"
        "  - drawback: Hums\n    hat: Top Hat\n  - mark: Crown\n"
    )


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["Reyes", "--mark", "o"], 'say "Top Hat" or "Crown"'),
        (["Nel", "--mark", "Fez"], 'did you mean "Nell"?'),
        (["Nell", "--drawback", "7", "--hat", "Fez"], "has no row 7"),
        (["Nell", "--give", "Fez", "--to", "Omar"], "already have a Hat called"),
        (["Nell", "--give", "Fez", "--to", "Nell"], "theirs already"),
        (["Nell", "--rename", "Fez", "--to", "crown"], "already a Hat called"),
        (["Nell", "--mark", "Fez", "--raise", "Fez"], "costs 4 points"),
        (["Nell", "--recap", "We won."], "no session"),
        (["Nell", "--undo"], "nothing to undo"),
    ],
)
def test_a_refused_command_says_why_and_changes_no_file(party, hatrack, tmp_path, args, words):
    before = sorted(tmp_path.rglob("*")), tree(tmp_path)
    result = hatrack("log", *args)
    assert result.exit_code and words in result.stderr
    assert (sorted(tmp_path.rglob("*")), tree(tmp_path)) == before


def test_a_number_takes_that_row_of_the_hats_table(party, hatrack):
    hatrack("log", "Nell", "--drawback", 3, "--hat", "Fez")
    third = ruleset("game-of-hats").kind("Fez").drawbacks[2]
    assert shown(hatrack, "nell")["hats"][1]["drawbacks"] == [third]


def test_a_hat_changes_hands_with_all_that_it_has(party, hatrack, tmp_path):
    career = "--award 9 --extra lucky --hat fez --drawback Hums --hat fez --rename fez --to Lid"
    hatrack("log", "Nell", *career.split(), *["--mark", "Lid"] * 4)
    lid, before = shown(hatrack, "nell")["hats"][1], tree(tmp_path)
    assert hatrack("log", "Nell", "--give", "lid", "--to", "omar").exit_code == 0
    assert (lid["marks"], lid["drawbacks_owed"], lid["extras"]) == (1, 1, {"Lucky Hat": 1})
    assert "kind: Fez" in log_text(tmp_path, "omar")
    assert [hat["name"] for hat in shown(hatrack, "nell")["hats"]] == ["Top Hat", "Crown"]
    assert shown(hatrack, "omar")["hats"][-1] == lid
    hatrack("log", "Omar", "--undo")
    assert tree(tmp_path) == before


@pytest.mark.parametrize("ending", ["", "log: []  # none\n", "log: ~", "log: {award: 1}\n"])
def test_undo_shows_what_it_removes_and_restores_every_byte(
    party, write, hatrack, tmp_path, ending
):
    write("characters/nell.yaml", (NEWCOMER + ending).replace("\n", "\r\n").encode("utf-8-sig"))
    states = []
    for args in (
        [".", "--session", "One", "--award", 4],
        [".", "--recap", "Fun"],
        ["Nell", "--mark", "Fez"],
    ):
        states.append(tree(tmp_path))
        assert hatrack("log", *args).exit_code == 0
    for removed in ("- mark: Fez", "recap: Fun", "- session: One\n  - award: 4"):
        assert removed in hatrack("log", ".", "--undo").stdout
        assert tree(tmp_path) == states.pop()


def test_undo_keeps_a_later_edit_and_takes_back_an_entry_typed_by_hand(party, hatrack, tmp_path):
    file = tmp_path / "characters/omar.yaml"
    before = file.read_text()
    hatrack("log", "Omar", "--mark", "Fez", "--mark", "Crown")
    file.write_text("# Mine\n" + file.read_text())
    hatrack("log", "Omar", "--undo")
    assert file.read_text() == "# Mine\n" + before
    assert "award: 2" in hatrack("log", "Omar", "--undo").stdout
    assert file.read_text() == "# Mine\n" + before.partition("log:")[0]


def test_whoever_was_away_gets_the_partys_session_number(party, write, hatrack, tmp_path):
    hatrack("log", ".", "--session", "One")
    hatrack("log", ".", "--session", "Two", "--except", "Nell")
    write(
        "characters/late.yaml", NEWCOMER.replace("Nell", "Late") + "log: [{session: X, number: 9}]"
    )
    hatrack("log", "Omar", "--session", "Three")
    hatrack("log", "Nell", "--session", "Three")
    hatrack("log", ".", "--session", "Four", "--except", "Late")
    numbers = [[s.number for s in c.character.sessions] for c in load_campaign(tmp_path)[0].party]
    assert numbers == [[9], [1, 3, 4], [1, 2, 3, 4]]


@pytest.mark.parametrize("saved", [False, True])
def test_a_veteran_who_joins_leaves_the_sessions_numbers_alone(write, hatrack, tmp_path, saved):
    write("characters/nell.yaml", NEWCOMER)
    hatrack("log", ".", "--session", "One", "--recap", "We met")
    if saved:  # as the first release wrote a veteran
        log = "log: [{session: Adventure 1}, {session: Adventure 2}]"
        write("characters/vet.yaml", NEWCOMER.replace("Nell", "Vet") + log)
    else:
        assert hatrack("pregen", ".", "--count", 2, "--earned", 12, "--seed", 1).exit_code == 0
    hatrack("log", ".", "--session", "Two", "--recap", "We won")
    told = chronicle(c.character.sessions for c in load_campaign(tmp_path)[0].party)
    assert [(session.number, session.title) for session in told] == [(1, "One"), (2, "Two")]


def test_a_session_that_is_logged_twice_is_warned_of(party, hatrack):
    assert codes(hatrack("log", ".", "--session", "Friday", "--date", "1 May")) == []
    assert codes(hatrack("log", ".", "--session", "Friday", "--date", "8 May")) == []
    assert codes(hatrack("log", "Nell", "--session", "friday")) == ["session-twice"]


def test_a_partys_award_is_one_line_each_and_show_lists_the_party(party, hatrack):
    assert hatrack("log", ".", "--award", 30).stdout.splitlines() == [
        "Logged for Nell:        30 points to spend  30 earned",
        "Logged for Omar Reyes:  32 points to spend  32 earned",
    ]
    assert hatrack("show", ".").stdout.splitlines() == [
        "Name        Control  Self  To spend  Hats and Ranks",
        "Nell        6        6     30        Top Hat 3, Fez 3, Crown 1",
        "Omar Reyes  6        6     32        Top Hat 3, Fez 3, Crown 1",
    ]
    listed = json.loads(hatrack("show", ".", "--json").stdout)
    assert listed == [shown(hatrack, "nell"), shown(hatrack, "omar")]
