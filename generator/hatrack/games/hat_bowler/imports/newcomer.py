"""The limits on a new Adventurer. A GM's own files state what was agreed, so they have none."""

from hatrack.core.diagnostics import Problem
from hatrack.core.text import match_key, quoted
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.traits import MOST_TO_A_TRAIT, POINTS
from hatrack.games.hat_bowler.schema import Adventurer, TypedTrait


def check_newcomer(character: Adventurer, ruleset: Ruleset) -> list[Problem]:
    """Return a problem for each way in which they have more than a new Adventurer may."""
    points = {trait.name: _points_in(trait, ruleset) for trait in character.traits}
    messages = [
        f"{quoted(name)} has {spent} points in its Modifier, and the most is {MOST_TO_A_TRAIT}"
        for name, spent in points.items()
        if spent > MOST_TO_A_TRAIT
    ]
    total = sum(points.values()) + sum(max(0, score) for score in character.scores.values())
    if total > POINTS:
        messages.append(f"the Modifiers and Additionals take {total} points, of {POINTS} to spend")
    if len(character.traits) > (most := ruleset.rules.starting_traits):
        messages.append(f"there are {len(character.traits)} traits, and the most is {most}")
    return [Problem("new-adventurer", message, ("traits",)) for message in messages]


def _points_in(trait: TypedTrait, ruleset: Ruleset) -> int:
    listed = ruleset.traits.get(match_key(trait.name))
    free = listed.modifier if listed and listed.type == trait.type == "aspect" else 0
    return max(0, (trait.modifier or 0) - (free or 0))
