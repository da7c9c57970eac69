"""The substance that each type of trait must, may and may not have."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.text import quoted
from hatrack.games.hat_bowler.schema import TypedTrait

POINTS = 5  # for a new Adventurer's Additionals and Modifiers
MOST_TO_A_TRAIT = 3
FIRST_IMPROVEMENT = "Practised"  # the Adjective that an Ability with none gains
SUBSTANCE = ("modifier", "adjectives", "clauses", "rule", "usurp", "cost", "grants")
_MAY = {
    "attribute": ("modifier", "adjectives"),
    "ability": ("clauses", "adjectives", "rule", "grants"),
    "aspect": ("usurp", "cost", "modifier", "grants"),
}
# A trait must have at least one of these keys.
_MUST = {
    "attribute": (("modifier",), "a Modifier; add one, such as `modifier: +1`"),
    "ability": (
        _MAY["ability"],
        "something to do; add `clauses` (each with `when` and `earn`), `adjectives` or a `rule`",
    ),
    "aspect": (("usurp",), "a Usurp; add `usurp`, and say what it settles without a roll"),
}
_INSTEAD = {
    ("ability", "modifier"): "to add to another score, use `grants`",
    ("ability", "cost"): "move it into the Clause that it pays for",
}


def advantage(adjective: str) -> int:
    """Return what an Adjective is worth: 1, and 1 more for each closing exclamation mark."""
    ending = re.match(r"[!\s]*", unicodedata.normalize("NFKC", adjective)[::-1])
    return 1 + (ending[0].count("!") if ending else 0)


def total_advantage(adjectives: Iterable[str]) -> int:
    """Return what some Adjectives are worth together."""
    return sum(map(advantage, adjectives))


def improved(trait: TypedTrait, by: int) -> TypedTrait:
    """Return a trait with a higher Modifier or, if it is an Ability, a better Adjective."""
    if trait.type != "ability":
        return trait.model_copy(update={"modifier": (trait.modifier or 0) + by})
    first = trait.adjectives[0] + "!" if trait.adjectives else FIRST_IMPROVEMENT
    return trait.model_copy(update={"adjectives": (first + "!" * (by - 1), *trait.adjectives[1:])})


def forbidden(trait: TypedTrait, at: KeyPath) -> Iterator[Problem]:
    """Yield a problem for each key that a trait's type may not have."""
    for key in SUBSTANCE:
        if key in trait.model_fields_set and key not in _MAY[trait.type]:
            fix = _INSTEAD.get((trait.type, key), "remove it, or change the trait's type")
            message = f"{_is_a(trait)}, which can't have `{key}`; {fix}"
            yield Problem("substance", message, (*at, key))


def lacking(trait: TypedTrait, at: KeyPath, hint: str = "") -> Iterator[Problem]:
    """Yield a problem if a trait lacks what its type must have."""
    keys, needed = _MUST[trait.type]
    if all(getattr(trait, key) in (None, "", (), {}) for key in keys):
        yield Problem("substance", f"{_is_a(trait)}, so it needs {needed}{hint}", (*at, trait.type))


def _is_a(trait: TypedTrait) -> str:
    return f"{quoted(trait.name)} is an {trait.type.capitalize()}"
