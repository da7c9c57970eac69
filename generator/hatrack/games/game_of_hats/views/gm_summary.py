"""What the Milliner's sheet adds to the players' own: chances against foes, and hats to bring."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from hatrack.core.text import match_key
from hatrack.games.game_of_hats.rules.actions import dynamic_chance
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import Foe, Trait


@dataclass(frozen=True)
class Matchup:
    """A foe's trait, and the party's chances against it."""

    trait: Trait
    chances: tuple[Fraction | None, ...]  # for each of the party, in their best Hat if any


@dataclass(frozen=True)
class GmSummary:
    """The foes with their odds, and the real hats that the party needs."""

    foes: list[tuple[Foe, list[Matchup]]]
    hats_to_bring: list[tuple[str, int]]


def gm_summary(ruleset: Ruleset, party: Sequence[Sheet], foes: Sequence[Foe]) -> GmSummary:
    """Return what the Milliner's sheet says about one table."""

    def best(sheet: Sheet, trait: Trait) -> Fraction | None:
        return max((dynamic_chance(h.rank, trait.rank, h.roll) for h in sheet.hats), default=None)

    matchups = [
        (foe, [Matchup(t, tuple(best(sheet, t) for sheet in party)) for t in foe.traits])
        for foe in foes
    ]
    names = sorted((hat.name for sheet in party for hat in sheet.hats), key=match_key)
    alike = (list(group) for _, group in groupby(names, match_key))
    return GmSummary(matchups, [(group[0], len(group)) for group in alike])
