"""Imports point down the list of stages, and the games stay pure."""

import ast

import pytest

from helpers import ROOT

LAYERS = ["cli", "server", "build", "render", "files", "games", "core"]
PACKAGE = ROOT / "generator" / "hatrack"
PURE = {"hatrack", "pydantic", "collections", "dataclasses", "fractions", "functools", "importlib"}
PURE |= {"itertools", "math", "re", "typing", "unicodedata"}


def imports(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")


@pytest.mark.parametrize("layer", LAYERS)
def test_no_layer_imports_one_above_it(layer):
    used = {parts[1] for parts in imports(layer) if parts[0] == "hatrack" and parts[1:]}
    assert used <= set(LAYERS[LAYERS.index(layer) :])


@pytest.mark.parametrize("game", ["game_of_hats", "hat_bowler"])
def test_a_game_is_pure_and_only_the_table_knows_it(game):
    assert {parts[0] for parts in imports(f"games/{game}")} <= PURE
    knowers = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if game not in path.parts and game in path.read_text().replace("-", "_")
    }
    assert knowers == {"games/__init__.py"}
