"""Setting or removing one key leaves the rest of a file as it was typed."""

import pytest

from hatrack import api
from hatrack.core.diagnostics import CommandError
from hatrack.files.yaml.text_edit import with_key
from helpers import ADVENTURER, NEWCOMER


@pytest.mark.parametrize(
    ("typed", "value", "expected"),
    [
        ("", True, "kids: true\n"),
        ("# Ours", True, "# Ours\nkids: true\n"),
        ("a: 1  # one\n\n# End\n", True, "a: 1  # one\nkids: true\n\n# End\n"),
        ("a: 1\n# Log\nlog: []", True, "a: 1\nkids: true\n# Log\nlog: []"),
        ("Kids:   no  # yet\na: 1", True, "Kids: true  # yet\na: 1"),
        ("kids:  # yet\na: 1", "No: #1", 'kids: "No: #1"  # yet\na: 1'),
        ("kids: |\n  x\n\na: 1", 2, "kids: 2\n\na: 1"),
        ("  a: 1\n  kids: x\n", {"b": ["c"]}, "  a: 1\n  kids:\n    b:\n      - c\n"),
        ("kids: [a]  # all\n", ["b", "c"], "kids: [b, c]  # all\n"),
        ("{a: 1}", True, '{a: 1, "kids": "true"}'),
        ("{}", True, '{"kids": "true"}'),
        ("{kids: no, a: 1}", None, "{a: 1}"),
        ("kids: no\na: 1\n", None, "a: 1\n"),
        ("a: é\nkids:\n  - x\n# B\nb: 2", None, "a: é\n# B\nb: 2"),
        ("a: 1\n", None, "a: 1\n"),
    ],
)
def test_one_key_changes(typed, value, expected):
    assert with_key(typed.encode(), "", "kids", value).decode() == expected
    if "\n" in typed:
        old, new = (text.replace("\n", "\r\n").encode("utf-16") for text in (typed, expected))
        assert with_key(old, "", "kids", value) == new


def test_a_character_retires_and_comes_back(write, tmp_path):
    path = write("characters/nell.yaml", NEWCOMER)
    plan = api.plan_keys(path, {"retired": True}).value
    assert [(lines.old, lines.new) for lines in plan.edits[0].lines] == [([], ["retired: true"])]
    api.apply_plan(tmp_path, plan)
    assert api.load(tmp_path).value.party == ()
    api.apply_plan(tmp_path, api.plan_keys(path, {"retired": None}).value)
    assert path.read_text() == NEWCOMER


def test_settings_are_checked_and_a_new_file_keeps_the_game(write, tmp_path):
    write("characters/wren.yaml", ADVENTURER)
    refused = api.plan_keys(tmp_path, {"paper": "foolscap"})
    assert (refused.value, [each.path for each in refused.diagnostics]) == (None, [("paper",)])
    api.apply_plan(tmp_path, api.plan_keys(tmp_path, {"paper": "letter"}).value)
    assert (tmp_path / "campaign.yaml").read_text() == "game: hat-bowler\npaper: letter\n"


def test_a_fault_can_be_mended_while_others_stand(write, tmp_path):
    write("campaign.yaml", "paper: foolscap\nstyle: loud\n")
    assert api.plan_keys(tmp_path, {"paper": "a4"}).value.edits[0].lines[0].new == ["paper: a4"]
    with pytest.raises(CommandError, match="not one of the campaign's YAML files"):
        api.plan_keys(write("notes.txt", "a: 1"), {"a": 2})
