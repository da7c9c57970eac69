"""The substance that each type of trait must, may and may not have."""

import re
import unicodedata
from collections.abc import Iterator

from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.text import quoted
from hatrack.games.hat_bowler.schema import TypedTrait

POINTS = 5  # for a new Adventurer's Additionals and Modifiers
MOST_TO_A_TRAIT = 3
SUBSTANCE = ("modifier", "adjectives", "clauses", "usurp", "cost", "grants")
_MAY = {
    "attribute": ("modifier", "adjectives"),
    "ability": ("clauses", "adjectives", "grants"),
    "aspect": ("usurp", "cost", "modifier", "grants"),
}
_MUST = {
    "attribute": ("modifier", "a Modifier; add one, such as `modifier: +1`"),
    "ability": ("clauses", "a Clause; add `clauses`, each with `when` and `earn`"),
    "aspect": ("usurp", "a Usurp; add `usurp`, saying what it settles with no roll"),
}
_INSTEAD = {
    ("ability", "modifier"): "to add to another score, use `grants`",
    ("ability", "cost"): "move it into the Clause that it pays for",
}


def advantage(adjective: str) -> int:
    """Return what an Adjective is worth: 1, and 1 more for each closing exclamation mark."""
    ending = re.match(r"[!\s]*", unicodedata.normalize("NFKC", adjective)[::-1])
    return 1 + (ending[0].count("!") if ending else 0)


def forbidden(trait: TypedTrait, at: KeyPath) -> Iterator[Problem]:
    """Yield a problem for each key that a trait's type may not have."""
    for key in SUBSTANCE:
        if key in trait.model_fields_set and key not in _MAY[trait.type]:
            fix = _INSTEAD.get((trait.type, key), "remove it, or change the trait's type")
            message = f"{_is_a(trait)}, which can't have `{key}`; {fix}"
            yield Problem("substance", message, (*at, key))


def lacking(trait: TypedTrait, at: KeyPath, hint: str = "") -> Iterator[Problem]:
    """Yield a problem if a trait lacks what its type must have."""
    key, needed = _MUST[trait.type]
    if getattr(trait, key) in (None, "", ()):
        yield Problem("substance", f"{_is_a(trait)}, so needs {needed}{hint}", (*at, trait.type))


def _is_a(trait: TypedTrait) -> str:
    return f"{quoted(trait.name)} is an {trait.type.capitalize()}"
