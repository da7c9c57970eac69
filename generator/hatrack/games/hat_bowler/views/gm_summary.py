"""What the GM's sheet adds to the players' own: how their rolls compare with each foe's."""

from collections.abc import Sequence
from fractions import Fraction

from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import Foe


def gm_summary(
    ruleset: Ruleset, party: Sequence[Sheet], foes: Sequence[Foe]
) -> list[tuple[Foe, list[Fraction]]]:
    """Return each foe, with each Adventurer's chance to outroll them."""
    return [(foe, [outrolls(s.best_modifier, foe.modifier) for s in party]) for foe in foes]


def outrolls(modifier: int, foe_modifier: int) -> Fraction:
    """Return the chance of a higher Outcome than the foe's, on one die each."""
    theirs = rolling.outcomes(foe_modifier).items()
    return sum((p * rolling.chance(level + 1, modifier) for level, p in theirs), Fraction())
