"""The lookups behind the site's odds explorer."""

from fractions import Fraction
from itertools import product
from math import prod

from hatrack.core import limits
from hatrack.core.text import listed, signed
from hatrack.games.game_of_hats.rules import actions
from hatrack.games.game_of_hats.rules.control import WHOLE_SELF, check_chance
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.schema import Extra
from hatrack.model.explorer import ExplorerInput, ExplorerPanel, numbered

_RANKS, _TARGETS = range(1, 11), range(1, 21)
_MOST_COMBINATIONS = 256
_MOST_PURCHASES = 3


def explorer(ruleset: Ruleset) -> tuple[ExplorerPanel, ...]:
    """Return the panels for actions and for Control Checks."""
    checks = ExplorerPanel(
        "Control Checks",
        "You roll three dice, and the two lowest must add up to your Control or more.",
        (ExplorerInput("control", "Control", numbered(range(WHOLE_SELF + 2)), 6, 1),),
        "control",
        ("Pass",),
        {(): {level: (check_chance(level),) for level in range(WHOLE_SELF + 2)}},
    )
    return _actions(ruleset), checks


def _actions(ruleset: Ruleset) -> ExplorerPanel:
    extras = [extra for extra in ruleset.extras_on_sale if extra.effect.changes_roll]
    left_out: list[Extra] = []
    while prod(len(_counts(extra)) for extra in extras) > _MOST_COMBINATIONS:
        left_out.insert(0, extras.pop())
    lookups = {}
    for counts in product(*map(_counts, extras)):
        roll = actions.roll_with(zip((extra.effect for extra in extras), counts, strict=True))
        if roll.dice <= limits.DICE:
            lookups[0, *counts] = _lookup(roll, dynamic=False)
            lookups[1, *counts] = _lookup(roll, dynamic=True)
    note = "Rerolls are left out"
    note += f", and so are {listed(extra.name for extra in left_out)}." if left_out else "."
    inputs = (
        ExplorerInput("rank", "Hat’s Rank", numbered(_RANKS), 3, -1),
        ExplorerInput("modifier", "Modifier", {m: signed(m) for m in actions.MODIFIERS}, 0, -1),
        ExplorerInput("against", "Against", {0: "A difficulty", 1: "An opponent"}, 0),
        ExplorerInput("target", "Difficulty or opponent’s Rank", numbered(_TARGETS), 8, 1),
        *(
            ExplorerInput(f"extra-{i}", f"Extra: {extra.name}", _counts(extra), 0)
            for i, extra in enumerate(extras)
        ),
    )
    too_many = f"That would be more than {limits.DICE} dice."
    series = ("Success", "Exceptional success")
    return ExplorerPanel("Actions", note, inputs, "target", series, lookups, too_many)


def _counts(extra: Extra) -> dict[int, str]:
    most = min(extra.limit or _MOST_PURCHASES, _MOST_PURCHASES)
    return {0: "", 1: ""} if most == 1 else {n: f"×{n}" if n else "None" for n in range(most + 1)}


def _lookup(roll: actions.Roll, *, dynamic: bool) -> dict[int, tuple[Fraction, ...]]:
    """By how far the target stands above Rank and modifier, from certain to impossible."""
    chance = actions.dynamic_chance if dynamic else actions.static_chance
    easiest = min(roll.scores) - actions.EXCEPTIONAL - (6 if dynamic else 0)
    reach = _TARGETS[-1] - actions.MODIFIERS[0]
    rows = range(
        min(max(easiest, -reach), reach), max(min(max(roll.scores) + 1, reach), -reach) + 1
    )
    return {n: (chance(0, n, roll), chance(0, n, roll, actions.EXCEPTIONAL)) for n in rows}
