"""Imports point down the list of stages, and the game boundary is typed."""

import ast
import os
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from helpers import ROOT

LAYERS = ["cli", "server", "api", "build", "edits", "render", "files"]
LAYERS += ["adventures", "games", "model", "core"]
PACKAGE = ROOT / "generator" / "hatrack"
TREES = {
    path.relative_to(PACKAGE.parent).with_suffix("").as_posix().replace("/", "."): ast.parse(
        path.read_bytes()
    )
    for path in PACKAGE.rglob("*.py")
}
PURE = {"hatrack", "pydantic", "collections", "dataclasses", "fractions", "functools", "enum"}
PURE |= {"itertools", "math", "re", "typing", "unicodedata", "difflib", "string"}
PURE |= {"bisect", "contextlib", "heapq", "pydantic_core", "statistics"}


def imports(module):
    """Each module or name that it imports, inside functions too."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def within(package):
    return [module for module in TREES if f"{module}.".startswith(f"hatrack.{package}.")]


def imported_by(package):
    return {name for module in within(package) for name in imports(module)}


def layers_used_by(package):
    ours = (name.split(".")[1] for name in imported_by(package) if name.startswith("hatrack."))
    return set(ours) - {"__version__"}


@pytest.mark.parametrize("layer", LAYERS)
def test_no_layer_imports_one_above_it(layer):
    assert layers_used_by(layer) <= set(LAYERS[LAYERS.index(layer) :])


@pytest.mark.parametrize("front_end", ["cli", "server"])
def test_a_front_end_reads_and_writes_campaigns_through_the_api_alone(front_end):
    assert layers_used_by(front_end) <= {"cli", "server", "api", "model", "core"}


def test_the_api_loads_nothing_slow_until_it_is_used():
    code = "import sys, hatrack.api; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic", "yaml", "jinja2", "hatrack.edits", "hatrack.render"} & set(loaded)


def test_only_the_command_line_prints_or_exits():
    users = {module for module in TREES if {"click", "sys.exit"} & set(imports(module))}
    assert users <= set(within("cli"))


def test_no_modules_import_each_other():
    def modules(names):
        return {name if name in TREES else name.rpartition(".")[0] for name in names} & {*TREES}

    graph = {module: modules(imports(module)) for module in TREES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(TREES)


def test_weasyprint_stays_behind_the_printer():
    users = {m for m in TREES if any(name.split(".")[0] == "weasyprint" for name in imports(m))}
    assert users <= set(within("render.pdf.weasyprint"))


@pytest.mark.parametrize("game", ["game_of_hats", "hat_bowler"])
def test_a_game_is_pure_and_only_the_table_knows_it(game):
    assert {name.split(".")[0] for name in imported_by(f"games.{game}")} <= PURE
    knowers = {m for m in TREES if any(f"games.{game}" in name for name in imports(m))}
    assert knowers - set(within(f"games.{game}")) == {"hatrack.games.__init__"}


def test_nothing_at_the_game_boundary_is_untyped():
    assert "typing.Any" not in set().union(*map(imported_by, LAYERS[-4:]))


def test_every_module_class_and_public_function_says_what_it_is():
    def undocumented(node, name):
        if not ast.get_docstring(node):
            yield name
        for child in () if isinstance(node, ast.FunctionDef) else node.body:
            if isinstance(child, ast.ClassDef | ast.FunctionDef) and child.name[0] != "_":
                yield from undocumented(child, f"{name}.{child.name}")

    assert [name for module, tree in TREES.items() for name in undocumented(tree, module)] == []


def test_a_misspelt_field_or_kind_fails_the_type_checker(tmp_path):
    (tmp_path / "typos.py").write_text(
        "from hatrack.model.campaign import Campaign\n"
        "from hatrack.model.documents import Kind\n"
        "def typo(campaign: Campaign) -> object:\n"
        "    views = campaign.game.views()\n"
        "    return campaign.party[0].character.retierd, Kind.CARDZ, views.cardz\n"
    )
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "typos.py"]
    environment = os.environ | {"NO_COLOR": "1"}
    said = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True).stdout
    assert [
        typo for typo in ("retierd", "CARDZ", "cardz") if f'attribute "{typo}"' not in said
    ] == []
