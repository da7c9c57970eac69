"""From an Adventurer's file to their sheet."""

from collections.abc import Iterator, Sequence

from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.text import counted, match_key, nearest, quoted
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT, advancements_earned
from hatrack.games.hat_bowler.rules.replay import apply_entry
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, AdventurerProfile, Sheet
from hatrack.games.hat_bowler.rules.state import AdventurerState
from hatrack.games.hat_bowler.rules.traits import SUBSTANCE, forbidden, lacking
from hatrack.games.hat_bowler.schema import Adventurer, TypedTrait
from hatrack.model.characters import waive


def derive(character: Adventurer, ruleset: Ruleset) -> tuple[Sheet, list[Problem]]:
    """Return an Adventurer's sheet, and the rules that they break."""
    state = AdventurerState(ruleset, character.hp, character.xp, list(character.advancements), {})
    for index, typed in enumerate(character.traits):
        _add_trait(state, typed, ("traits", index))
    state.problems += _scores_that_are_traits(character, state)
    for index, entry in enumerate(character.log):
        apply_entry(state, entry, index)
    found = (*_check_counts(character, state), *state.problems)
    problems, waived = waive(found, character.allow)
    scores, traits = _with_grants(character, list(state.traits.values()))
    attributes = {match_key(trait.name) for trait in ruleset.of_type("attribute")}
    attributes -= set(map(match_key, ADDITIONALS))
    rewritten = {typed.name for typed in character.traits if _is_rewritten(typed, ruleset)}
    sheet = Sheet(
        character=AdventurerProfile.of(character),
        hp=state.hp,
        ac=ruleset.rules.starting_ac if character.ac is None else character.ac,
        xp=state.xp,
        xp_in_hand=state.xp_in_hand,
        advancements=tuple(state.advancements),
        debts=tuple(state.debts),
        traits=traits,
        origins={
            trait.name: "homebrew" if trait.name in rewritten else ruleset.origin(trait.name)
            for trait in traits
        },
        all_scores=scores,
        bare_attributes=tuple(name for name in scores if match_key(name) in attributes),
        tallies=_tallies(character, state),
        session=next(reversed(character.sessions), None),
        waived=tuple(waived),
    )
    return sheet, problems


def _tallies(character: Adventurer, state: AdventurerState) -> dict[str, int]:
    debts = sum(entry.verb == "debt" for entry in character.log)
    return {
        "award": character.xp + sum(max(0, entry.award or 0) for entry in character.log),
        "spend": sum(entry.spend or 0 for entry in character.log),
        "debt": debts,
        "pay": debts - len(state.debts),
    }


def _add_trait(state: AdventurerState, typed: TypedTrait, at: KeyPath) -> None:
    trait = _filled_in(typed, state.ruleset)
    state.problems += (*forbidden(typed, at), *lacking(trait, at, _hint(typed, state.ruleset)))
    if state.traits.setdefault(match_key(trait.name), trait) is not trait:
        message = f"there is already a trait called {quoted(trait.name)}; keep only one of them"
        state.problems.append(Problem("duplicate-name", message, (*at, trait.type)))


def _scores_that_are_traits(character: Adventurer, state: AdventurerState) -> Iterator[Problem]:
    for name in character.scores:
        if (trait := state.traits.get(match_key(name))) and trait.type == "attribute":
            message = f"{quoted(name)} is already an Attribute; add this to its `modifier` instead"
            yield Problem("duplicate-name", message, ("scores", name))


def _filled_in(typed: TypedTrait, ruleset: Ruleset) -> TypedTrait:
    """What the file leaves out comes from the catalogue, bar an Attribute's Modifier."""
    listed = ruleset.entry_for(typed)
    if listed is None:
        return typed
    stated = typed.model_fields_set | ({"modifier"} if typed.type == "attribute" else set())
    keys = (key for key in ("text", *SUBSTANCE) if key not in stated)
    return typed.model_copy(update={key: getattr(listed, key) for key in keys})


def _is_rewritten(typed: TypedTrait, ruleset: Ruleset) -> bool:
    """Return whether a trait has rules of its own, beyond a Modifier and Adjectives."""
    listed = ruleset.entry_for(typed)
    stated = typed.model_fields_set.intersection(SUBSTANCE) - {"modifier", "adjectives"}
    return listed is None or any(getattr(typed, key) != getattr(listed, key) for key in stated)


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


def _check_counts(character: Adventurer, state: AdventurerState) -> Iterator[Problem]:
    taken, earned = len(character.advancements), advancements_earned(state.xp)
    if taken > earned:
        message = (
            f"{state.xp:,} XP earns {counted(earned, 'Advancement')}, but this lists {taken}; "
            f"remove some, or raise `xp` to {taken * XP_AN_ADVANCEMENT:,}"
        )
        yield Problem("advancements", message, ("advancements", earned))
    start = state.ruleset.rules.starting_traits
    if len(character.traits) > start + taken:
        message = (
            f"there are {len(character.traits)} traits, but an Adventurer starts with {start} and "
            f"this one lists {counted(taken, 'Advancement')}; remove some traits, or list the "
            "`advancements` that added them"
        )
        yield Problem("trait-count", message, ("traits", start + taken), "warning")
