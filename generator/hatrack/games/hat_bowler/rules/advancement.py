"""What an Advancement does, given the words in which the log names its choices."""

import re

from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.text import quoted, slug
from hatrack.games.hat_bowler.rules.currencies import (
    ADVANCEMENT_HP,
    XP_AN_ADVANCEMENT,
    advancements_earned,
)
from hatrack.games.hat_bowler.rules.sheet import StoryDebt, debts_named
from hatrack.games.hat_bowler.rules.state import AdventurerState
from hatrack.games.hat_bowler.rules.traits import improved

HP = "HP"  # the choice that is no trait
_CHOICES = (
    "name HP and a trait to improve (`advance: HP, Strength`), a trait to add from the catalogue "
    "and one to improve, two traits to improve, or a Story Debt to pay off"
)


def advance(state: AdventurerState, text: str, at: KeyPath) -> None:
    """Take the Advancement that this text describes."""
    if len(state.advancements) >= advancements_earned(state.xp):
        needed = (len(state.advancements) + 1) * XP_AN_ADVANCEMENT
        message = (
            f"this Advancement needs {needed:,} XP earned in all, and they have earned "
            f"{state.xp:,}; log an `award` first"
        )
        state.problems.append(Problem("advancements", message, at))
    state.advancements.append(text)
    choices = _choices_in(text, state)
    if debt := _debt_in(text, state, bool(choices)):
        state.debts.remove(debt)
        return
    gains = {key for key in choices if key not in state.traits}
    if len(choices) > 2 or len(gains) > 1 or (len(set(choices)) < len(choices) and not gains):
        message = f"{quoted(text)} is more than one Advancement gives; {_CHOICES}"
        state.problems.append(Problem("advance-choice", message, at))
        return
    if len(choices) < 2:
        found = "only one of its two choices" if choices else "no choice, so it changes nothing"
        message = f"the Advancement {quoted(text)} names {found}; {_CHOICES}"
        state.problems.append(Problem("advance-choice", message, at, "warning"))
    for key in choices:
        _take(state, key)


def _take(state: AdventurerState, key: str) -> None:
    if key == HP:
        state.hp += ADVANCEMENT_HP
    elif key in state.traits:
        state.traits[key] = improved(state.traits[key], state.ruleset.rules.improvement)
    else:
        trait = state.ruleset.traits[key]
        is_attribute = trait.type == "attribute"
        state.traits[key] = trait.model_copy(update={"modifier": 0} if is_attribute else {})


def _choices_in(text: str, state: AdventurerState) -> list[str]:
    """Return HP and the folded names of the traits that a text names, in its order."""
    traits = {**state.ruleset.traits, **state.traits}
    keys = {slug(trait.name): key for key, trait in traits.items()} | {slug(HP): HP}
    names = "|".join(sorted(filter(None, keys), key=len, reverse=True))
    found = [keys[name] for name in re.findall(rf"\b(?:{names})\b", slug(text))]
    return [key for index, key in enumerate(found) if key != HP or HP not in found[:index]]


def _debt_in(text: str, state: AdventurerState, names_traits: bool) -> StoryDebt | None:
    """Return the Story Debt that a text holds whole or, if it names no trait, names in part."""
    whole = [debt for debt in state.debts if f"-{slug(debt.name)}-" in f"-{slug(text)}-"]
    named = whole or ([] if names_traits else debts_named(text, state.debts))
    return named[0] if len(set(named)) == 1 else None
