"""What the Milliner's sheet adds to the players' own: chances against foes, and hats to bring."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from hatrack.core.text import match_key
from hatrack.games.game_of_hats.rules.actions import dynamic_chance
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import Foe, HatKind, Trait
from hatrack.games.game_of_hats.views.facts import drawback_tables


@dataclass(frozen=True)
class TraitOdds:
    """A foe's trait, and the party's chances against it."""

    trait: Trait
    chances: tuple[Fraction | None, ...]  # for each of the party, in their best Hat if any


@dataclass(frozen=True)
class Matchup:
    """One foe against the party."""

    foe: Foe
    traits: list[TraitOdds]


@dataclass(frozen=True)
class GmSummary:
    """The foes with their odds, and the real hats and Drawback tables that the party needs."""

    matchups: list[Matchup]
    hats_to_bring: list[tuple[str, int]]
    drawback_tables: list[tuple[HatKind, list[str]]]


def gm_summary(ruleset: Ruleset, party: Sequence[Sheet], foes: Sequence[Foe]) -> GmSummary:
    """Return what the Milliner's sheet says about one table."""

    def best(sheet: Sheet, trait: Trait) -> Fraction | None:
        return max((dynamic_chance(h.rank, trait.rank, h.roll) for h in sheet.hats), default=None)

    matchups = [
        Matchup(foe, [TraitOdds(t, tuple(best(sheet, t) for sheet in party)) for t in foe.traits])
        for foe in foes
    ]
    hats = sorted((hat for sheet in party for hat in sheet.hats), key=lambda h: match_key(h.name))
    return GmSummary(matchups, _hats_to_bring(party), drawback_tables(hats))


def _hats_to_bring(party: Sequence[Sheet]) -> list[tuple[str, int]]:
    """Each hat's name, and how many of it are needed. Those who share a hat need only one."""
    names: dict[str, str] = {}
    wearers: dict[str, list[set[str]]] = {}  # for each name, who wears each of its real hats
    for sheet in party:
        for hat in sheet.hats:
            names.setdefault(key := match_key(hat.name), hat.name)
            group = set(map(match_key, (sheet.character.name, *hat.shared_with)))
            groups = wearers.get(key, [])
            apart = [other for other in groups if other.isdisjoint(group)]
            wearers[key] = [*apart, group.union(*(other for other in groups if other & group))]
    return [(names[key], len(wearers[key])) for key in sorted(names)]
