"""What Hatrack's own commands and pages saved in format 1 must work in every later release."""

import json
import re
import shutil
from collections import Counter

import pytest
import yaml

from hatrack.render.html_tree import parse_page
from helpers import ROOT, holds, tree

pytestmark = pytest.mark.parametrize("game", ["game-of-hats", "hat-bowler"])

SAVED = ROOT / "tests/frozen/saved-by-hatrack"
IMPORTED = "characters/zoe-quill.yaml"


@pytest.fixture
def command(hatrack, write, tmp_path, game):
    """Runs a command that must succeed, in a copy of the saved campaign."""
    shutil.copytree(SAVED / game / "campaign", tmp_path, dirs_exist_ok=True)

    def command(*arguments):
        result = hatrack(*arguments)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return command


def read(path):
    return yaml.safe_load(path.read_bytes())


def as_saved(now, saved):
    """A later release may add keys, so those are left out."""
    if isinstance(saved, dict):
        return {key: as_saved(now[key], value) for key, value in saved.items()}
    if isinstance(saved, list):
        return [as_saved(*pair) for pair in zip(now, saved, strict=True)]
    return now


def assert_shows(printed, path):
    saved = json.loads(path.read_bytes())
    assert as_saved(json.loads(printed), saved) == saved


def test_the_campaign_has_the_same_numbers(command, game):
    command("check", "--strict")
    assert_shows(command("show", ".", "--json"), SAVED / game / "show.json")


@pytest.mark.parametrize("later", [0, 1], ids=["as saved", "after a later command"])
def test_its_history_is_undone_byte_for_byte(command, game, later):
    history = json.loads((SAVED / game / "campaign/.hatrack/log-history.json").read_bytes())
    if later:
        command("log", ".", "--award", 1)
    for _ in range(len(history) + later):
        command("log", ".", "--undo")
    assert tree("characters") == tree(SAVED / game / "characters-before-log")


def test_the_builders_link_gives_the_same_character(command, game, tmp_path):
    (tmp_path / IMPORTED).unlink()
    command("import", SAVED / game / "builder-link.txt")
    saved = read(SAVED / game / "characters-before-log/zoe-quill.yaml")
    assert as_saved(read(tmp_path / IMPORTED), saved) == saved


def test_the_play_pages_link_counts_once(command, game):
    for _ in range(2):
        command("import", SAVED / game / "report-link.txt", "--yes")
        assert_shows(command("show", IMPORTED, "--json"), SAVED / game / "show-after-report.json")


def values(data, key=None):
    """Each text and number in a file, with its key."""
    if isinstance(data, dict):
        return [each for name, value in data.items() for each in values(value, name)]
    if isinstance(data, list):
        return [each for item in data for each in values(item, key)]
    return [] if key in ("plot", "played") else [(key, data)]


@pytest.mark.parametrize(("folder", "count"), [("campaign", 4), ("example", 1)])
def test_every_word_and_number_of_its_adventures_is_printed(hatrack, tmp_path, game, folder, count):
    shutil.copytree(SAVED / game / folder, tmp_path, dirs_exist_ok=True)
    flags = "--only", "adventures", "--format", "html", "--jobs", 1, "--strict"
    result = hatrack("build", tmp_path, *flags)
    assert result.exit_code == 0, result.stderr
    files = list(tmp_path.glob("adventures/*.yaml"))
    assert len(files) == count
    for file in files:
        html = (tmp_path / f"output/print/adventures/{file.stem}.html").read_text("utf-8")
        page, saved = parse_page(html).text(), values(read(file))
        assert [(k, v) for k, v in saved if isinstance(v, str) and not holds(page, v)] == []
        # A number must be printed as often as the file has it, wherever the layout puts it.
        numbers = Counter(str(value) for _, value in saved if isinstance(value, int))
        spaced = parse_page(html.replace("<", " <")).text()
        assert numbers
        assert numbers - Counter(re.findall(r"\b\d+\b(?!\s*%)", spaced)) == Counter()
