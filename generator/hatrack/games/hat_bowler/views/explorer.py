"""The lookups behind the site's odds explorer."""

from fractions import Fraction

from hatrack.core.text import signed
from hatrack.games.hat_bowler.rules.rolling import chance
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.model.explorer import ExplorerInput, ExplorerPanel, numbered

_MODIFIERS, _LEADS, _PUSHES, _LEVELS = range(-5, 11), range(6), range(4), range(1, 10)


def explorer(ruleset: Ruleset) -> tuple[ExplorerPanel, ...]:
    """Return the panel for Outcomes."""
    lookups: dict[tuple[int, ...], dict[int, tuple[Fraction, ...]]] = {
        (modifier, lead, pushes): {n: (chance(n, modifier, lead, pushes),) for n in _LEVELS}
        for modifier in _MODIFIERS
        for lead in _LEADS
        for pushes in _PUSHES[: lead + 1]
    }
    inputs = (
        ExplorerInput("modifier", "Modifiers", {m: signed(m) for m in _MODIFIERS}, 2),
        ExplorerInput("lead", "Lead in Advantage", numbered(_LEADS), 1),
        ExplorerInput("pushes", "Pushes", numbered(_PUSHES), 0),
        ExplorerInput("level", "Levels needed", numbered(_LEVELS), 3, 1),
    )
    note = "These odds assume that you don’t pay for a low die."
    forbidden = "Each Push takes a point of your lead, and your lead is too small for that many."
    return (
        ExplorerPanel(
            "Outcomes", note, inputs, "level", ("At least that many levels",), lookups, forbidden
        ),
    )
