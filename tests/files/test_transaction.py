"""Nothing that is logged is lost, and nothing is logged by halves."""

import json
import subprocess
import sys

import pytest

from hatrack.build import run
from helpers import COMMAND, NEWCOMER, codes, tree

KILLED_AT_OMAR = """
import os, pathlib
replace = pathlib.Path.replace
pathlib.Path.replace = lambda old, new: os._exit(9) if new.stem == "omar" else replace(old, new)
from hatrack.cli import main
main()
"""
KILLED_WHILE_PRINTING = """
import os
from hatrack.build import run
run.build = lambda *_: os._exit(9)
from hatrack.cli import main
main()
"""


def earned(hatrack):
    return [each["points"]["earned"] for each in json.loads(hatrack("show", ".", "--json").stdout)]


def test_commands_at_the_same_moment_all_count(write, hatrack):
    file = write("characters/nell.yaml", NEWCOMER)
    command = [*COMMAND, "log", file, "--award", "1"]
    running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(6)]
    assert ([process.wait() for process in running], earned(hatrack)) == ([0] * 6, [6])


@pytest.mark.parametrize(("then", "points"), [(["check"], 0), (["log", ".", "--award", 4], 4)])
def test_the_next_command_undoes_a_killed_award(write, hatrack, tmp_path, then, points):
    for name in ("nell", "omar", "pia"):
        write(f"characters/{name}.yaml", NEWCOMER.replace("Nell", name))
    before = tree(tmp_path)
    subprocess.run([sys.executable, "-c", KILLED_AT_OMAR, "log", ".", "--award", "4"], check=False)
    assert "award" in (tmp_path / "characters/nell.yaml").read_text()
    result = hatrack(*then)
    assert (result.exit_code, codes(result), earned(hatrack)) == (0, ["interrupted"], [points] * 3)
    assert tree(tmp_path).keys() == before.keys()


@pytest.fixture
def killed(write):
    """Nell's file, which has an award that was killed before it reached Omar's."""
    write("characters/omar.yaml", NEWCOMER.replace("Nell", "Omar"))
    nell = write("characters/nell.yaml", NEWCOMER)
    subprocess.run([sys.executable, "-c", KILLED_AT_OMAR, "log", ".", "--award", "4"], check=False)
    assert "award" in nell.read_text()
    return nell


@pytest.mark.parametrize("then", [["Omar", "--mark", "Fez"], [".", "--undo"]])
def test_a_rollback_is_told_of_by_a_command_that_takes_a_name_or_fails(killed, hatrack, then):
    assert codes(hatrack("log", *then)) == ["interrupted"]
    assert killed.read_text() == NEWCOMER


def test_a_rollback_names_a_file_that_was_edited_since_and_leaves_it(killed, hatrack):
    killed.write_text(edited := "# Mine\n" + killed.read_text())
    assert "nell.yaml" in hatrack("check").stderr
    assert killed.read_text() == edited


def test_a_killed_one_shot_can_be_run_again(write, hatrack, tmp_path, monkeypatch):
    command = ["one-shot", "tonight", "--players", "2", "--seed", "1"]
    subprocess.run([sys.executable, "-c", KILLED_WHILE_PRINTING, *command], check=False)
    assert (tmp_path / "tonight/campaign.yaml").exists()
    monkeypatch.setattr(run, "build", lambda *_: (None, []))
    result = hatrack(*command)
    assert (result.exit_code, codes(result)) == (0, ["interrupted"])
    assert hatrack("check", "tonight", "--strict").exit_code == 0


def test_a_strangers_journal_reaches_nothing_outside_the_campaign(write, hatrack, tmp_path):
    write("game/.hatrack-journal", json.dumps([{"file": "../a.yaml", "old": "41", "new": None}]))
    assert (hatrack("check", "game").exit_code, tree(tmp_path)) == (0, {})
