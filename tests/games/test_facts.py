"""The facts that a game offers are the ones that its templates and rules text print."""

import re

import pytest

from hatrack.core.resources import CONTENT, TEMPLATES
from hatrack.games import GAMES, game_named
from helpers import ruleset


@pytest.mark.parametrize("key", GAMES)
def test_every_fact_is_printed_and_every_printed_fact_exists(key):
    paths = [*(TEMPLATES / key).rglob("*.html"), *(CONTENT / key).rglob("*.md")]
    paths += (CONTENT / key).glob("*.yaml")
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    facts = game_named(key).views().facts(ruleset(key))
    assert set(re.findall(r"\bfacts\.(\w+)", text)) == set(vars(facts))
