"""From an Adventurer's file to their sheet."""

from collections.abc import Iterator, Sequence

from hatrack.core.characters import waive
from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.text import counted, match_key, nearest, quoted
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT, advancements_earned
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, AdventurerProfile, Sheet
from hatrack.games.hat_bowler.rules.traits import SUBSTANCE, forbidden, lacking
from hatrack.games.hat_bowler.schema import Adventurer, TypedTrait


def derive(character: Adventurer, ruleset: Ruleset) -> tuple[Sheet, list[Problem]]:
    """Return an Adventurer's sheet, and the rules that they break."""
    problems = list(_check_counts(character, ruleset))
    traits: dict[str, TypedTrait] = {}
    for index, typed in enumerate(character.traits):
        at: KeyPath = ("traits", index)
        trait = _filled_in(typed, ruleset)
        problems += (*forbidden(typed, at), *lacking(trait, at, _hint(typed, ruleset)))
        if traits.setdefault(match_key(trait.name), trait) is not trait:
            message = f"there is already a trait called {quoted(trait.name)}; keep one"
            problems.append(Problem("duplicate-name", message, (*at, trait.type)))
    attributes = {key for key, trait in traits.items() if trait.type == "attribute"}
    for name in character.scores:
        if match_key(name) in attributes:
            message = f"{quoted(name)} is already an Attribute; add this to its `modifier` instead"
            problems.append(Problem("duplicate-name", message, ("scores", name)))
    scores, granted = _with_grants(character, list(traits.values()))
    problems, waived = waive(problems, character.allow)
    ac = ruleset.rules.starting_ac if character.ac is None else character.ac
    return Sheet(AdventurerProfile.of(character), ac, scores, granted, tuple(waived)), problems


def _filled_in(typed: TypedTrait, ruleset: Ruleset) -> TypedTrait:
    """What the file leaves out comes from the catalogue, bar an Attribute's Modifier."""
    listed = ruleset.traits.get(match_key(typed.name))
    if listed is None or listed.type != typed.type:
        return typed
    stated = typed.model_fields_set | ({"modifier"} if typed.type == "attribute" else set())
    keys = (key for key in ("text", *SUBSTANCE) if key not in stated)
    return typed.model_copy(update={key: getattr(listed, key) for key in keys})


def _hint(typed: TypedTrait, ruleset: Ruleset) -> str:
    listed = ruleset.traits.get(match_key(typed.name))
    if listed:
        return "" if listed.type == typed.type else f" (or did you mean `{listed.type}`?)"
    guess = nearest(typed.name, (trait.name for trait in ruleset.of_type(typed.type)))
    return f" (or did you mean {quoted(guess)}?)" if guess and typed.type != "attribute" else ""


def _with_grants(
    character: Adventurer, traits: Sequence[TypedTrait]
) -> tuple[dict[str, int], tuple[TypedTrait, ...]]:
    names: dict[str, str] = {}
    totals: dict[str, int] = {}
    grants = [item for trait in traits for item in trait.grants.items()]
    for name, number in (*((name, 0) for name in ADDITIONALS), *character.scores.items(), *grants):
        names.setdefault(match_key(name), name)
        totals[match_key(name)] = totals.get(match_key(name), 0) + number
    granted = tuple(
        trait.model_copy(
            update={"modifier": (trait.modifier or 0) + totals.pop(match_key(trait.name), 0)}
        )
        if trait.type == "attribute"
        else trait
        for trait in traits
    )
    return {names[key]: total for key, total in totals.items()}, granted


def _check_counts(character: Adventurer, ruleset: Ruleset) -> Iterator[Problem]:
    taken, earned = len(character.advancements), advancements_earned(character.xp)
    if taken > earned:
        message = (
            f"{character.xp:,} XP earns {counted(earned, 'Advancement')}, and this lists {taken}; "
            f"remove some, or raise `xp` to {taken * XP_AN_ADVANCEMENT:,}"
        )
        yield Problem("advancements", message, ("advancements", earned))
    start = ruleset.rules.starting_traits
    if len(character.traits) > start + taken:
        message = (
            f"there are {len(character.traits)} traits, more than the {start} to start with and "
            f"{counted(taken, 'Advancement')} explain; remove some, or list the `advancements`"
        )
        yield Problem("trait-count", message, ("traits", start + taken), "warning")
