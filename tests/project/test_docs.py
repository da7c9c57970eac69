"""The manual says what the product does."""

import re
import shlex

import click
import pytest

from hatrack.cli import COMMANDS, main
from hatrack.files.adventures import adventure_schema
from hatrack.files.settings import Settings
from hatrack.games import GAMES, game_named
from hatrack.model.documents import Kind
from helpers import ROOT, holds, text

DOCS = ROOT / "docs"


def test_the_guides_commands_run(write, hatrack, tmp_path, monkeypatch):
    guide = (DOCS / "guide.md").read_text()
    write("hats.txt", re.search(r"(?s)```text\n(.*?)```", guide)[1])
    for line in "".join(re.findall(r"(?s)```sh\n(.*?)```", guide)).splitlines():
        program, *args = shlex.split(line, comments=True)
        if program == "cd":
            monkeypatch.chdir(args[0])
        else:
            result = hatrack(*args)
            assert (program, result.exit_code) == ("hatrack", 0), (line, result.stderr)
    assert hatrack("check", "--strict").exit_code == 0
    assert holds(text(tmp_path / "friday/output/print/packet.pdf"), "red fez")


@pytest.mark.parametrize("name", COMMANDS)
def test_documented_options_are_the_accepted_ones(name):
    section = (
        (DOCS / "commands.md").read_text().partition(f"## hatrack {name}")[2].partition("\n## ")[0]
    )
    options = (
        o
        for p in main.get_command(None, name).params
        if isinstance(p, click.Option)
        for o in p.opts
    )
    assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", section)) == set(options)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example(hatrack, name):
    assert re.search(rf"(?is)example.*hatrack {name}\b", hatrack(name, "--help").stdout)


def test_every_kind_of_document_is_documented():
    kinds = {kind.value.id for kind in Kind}
    only = re.search(r"(?m)^\| `--only KIND.*", (DOCS / "commands.md").read_text())[0]
    assert set(re.findall(r"`([a-z-]+)`", only)) == kinds
    rows = re.findall(r"(?m)^\| `([a-z-]+)` \|", (DOCS / "printing.md").read_text())
    assert kinds - set(rows) == {"site"}


def test_every_key_is_documented():
    words = set(
        re.findall(
            r"\w+", "".join((DOCS / name).read_text() for name in ("files.md", "adventures.md"))
        )
    )
    models = [Settings]
    for game in map(game_named, GAMES):
        models += [
            game.rules_model,
            game.character_model,
            game.foe_model,
            *(c.model for c in game.catalogues),
        ]
    schemas = [model.model_json_schema() for model in models]
    schemas += (adventure_schema(game_named(key)) for key in GAMES)
    schemas += [inner for schema in schemas for inner in schema.get("$defs", {}).values()]
    assert {key for schema in schemas for key in schema["properties"]} - words == set()


def test_documented_problem_codes_are_the_ones_in_use():
    source = "".join(path.read_text() for path in (ROOT / "generator").rglob("*.py"))
    documented = set(re.findall(r"(?m)^\| `([a-z-]+)` \|", (DOCS / "problems.md").read_text()))
    makers = (
        r"\.error|\.warning|\.add_problem|field_error|Problem|LayoutWarning|UnknownKey|SourceError"
    )
    raised = rf'(?:{makers})\(\s*"([a-z-]+)"'
    assert set(re.findall(raised, source)) - documented == set()
    assert [code for code in documented if f'"{code}"' not in source] == []


def test_the_file_formats_examples_are_legal(write, hatrack):
    blocks = re.findall(r"(?s)```yaml\n# (\S+)[^\n]*\n(.*?)```", (DOCS / "files.md").read_text())
    for name, content in blocks:
        write(name, content)
    assert len(blocks) > 6
    for folder in (".", "bowler"):
        assert hatrack("check", folder, "--strict").stdout == "Checked 1 character: no problems.\n"


def test_links_between_the_docs_lead_somewhere():
    for page in (ROOT / "README.md", *DOCS.glob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text())
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), (page, target)
