"""The hats that are left to deal: a box of real ones, or else the catalogue."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, zip_longest

from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key
from hatrack.games.game_of_hats.generate.hat_list import ListedHat, printed_name
from hatrack.games.game_of_hats.generate.hat_names import kind_of
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import HatKind


@dataclass(frozen=True, eq=False)
class DealtHat:
    """One real hat. Characters who share it hold this same object."""

    name: str
    kind: HatKind | None
    powers: str = ""

    def file_keys(self, ruleset: Ruleset) -> dict[str, str]:
        """Return its `kind` and `powers`, each only if the name doesn't say it already."""
        unsaid = self.kind and ruleset.kind(self.name) is not self.kind
        keys = {"kind": self.kind.name if self.kind and unsaid else "", "powers": self.powers}
        return {key: value for key, value in keys.items() if value}


Hand = list[DealtHat]  # a character's hats, best first


def holds(hand: Hand, name: str) -> bool:
    """Return whether a character has a hat of this name."""
    return any(match_key(hat.name) == match_key(name) for hat in hand)


class HatSupply:
    """The hats that no character has yet."""

    def __init__(
        self,
        ruleset: Ruleset,
        party: Sequence[Sheet],
        box: Iterable[ListedHat] | None,
        rng: SeededRandom,
    ) -> None:
        self._ruleset, self._rng, self._endless = ruleset, rng, box is None
        self._hats: dict[str, DealtHat] = {}  # by match key
        self._left: Counter[str] = Counter()
        powers: dict[str, list[str]] = {}
        for row in [ListedHat(hat.name) for hat in ruleset.hats] if box is None else box:
            name = row.name if box is None else printed_name(row.name)
            if (key := match_key(name)) not in self._hats:
                self._hats[key] = DealtHat(name, kind_of(name, ruleset))
            self._left[key] += row.count
            powers.setdefault(key, []).extend([row.powers] if row.powers else [])
        # Hats of one name that were listed with different powers take turns.
        self._powers = {key: cycle(lines or [""]) for key, lines in powers.items()}
        self.listed = self._left.total()
        self._set_aside(ruleset, party)
        self.free = self._left.total()

    @property
    def hats(self) -> list[DealtHat]:
        """One hat of each name, whether or not any is left."""
        return list(self._hats.values())

    @property
    def spare(self) -> list[str]:
        """The name of each real hat that is left, as many times as it is left."""
        return [] if self._endless else [self._hats[key].name for key in self._left.elements()]

    def _set_aside(self, ruleset: Ruleset, party: Sequence[Sheet]) -> None:
        """The party's own hats: by name, or else where one of the two names is just the kind's."""
        unmatched = []
        for hat in _real_hats(party):
            if self._left[key := match_key(printed_name(hat.name))] > 0:
                self._left[key] -= 1
            elif hat.kind and (self._endless or key not in self._hats):
                unmatched.append(hat)
        for hat in unmatched:
            for key, dealt in self._hats.items():
                plain = ruleset.kind(dealt.name) or ruleset.kind(hat.name)
                if dealt.kind is hat.kind and plain and self._left[key] > 0:
                    self._left[key] -= 1
                    break

    def deal(self, parties: Sequence[Sequence[Hand]], each: int) -> None:
        """Fill every hand up to `each` hats, as far as the supply goes."""
        if not self._endless:
            # One from each party in turn, so that like hats, and any shortage, are spread out.
            in_turn = [hand for row in zip_longest(*parties) for hand in row if hand is not None]
            self._deal_round(in_turn, each)
        for party in parties:
            for hand in party:
                while len(hand) < each and (hat := self._draw_for(hand, party)):
                    hand.append(hat)

    def _deal_round(self, hands: Sequence[Hand], each: int) -> None:
        """Like hats are dealt together, to the emptiest hands, so nobody gets two of a kind."""
        pile = self._rng.shuffled(
            key for key, count in self._left.items() for _ in range(min(count, len(hands)))
        )[: sum(each - len(hand) for hand in hands)]
        order = {kind: place for place, kind in enumerate(map(self._kind_name, pile))}
        # By how many hats they hold, and then by who has waited longest.
        queues = [[hand for hand in hands if len(hand) == size] for size in range(each + 1)]
        for key in sorted(pile, key=lambda key: (order[self._kind_name(key)], key)):
            waiting = ((queue, i) for queue in queues[:each] for i in range(len(queue)))
            if found := next(((q, i) for q, i in waiting if not holds(q[i], key)), None):
                hand = found[0].pop(found[1])
                hand.append(self._take(key))
                queues[len(hand)].append(hand)

    def _kind_name(self, key: str) -> str:
        kind = self._hats[key].kind
        return kind.name if kind else key

    def _draw_for(self, hand: Hand, party: Sequence[Hand]) -> DealtHat | None:
        in_party = [hat.name for other in party for hat in other]
        return self.draw(in_party) or self.draw([hat.name for hat in hand])

    def draw(self, owned: Collection[str]) -> DealtHat | None:
        """Return a hat that goes by none of these names, if any is left."""
        held = set(map(match_key, owned))
        choices = [key for key, count in self._left.items() if count > 0 and key not in held]
        if not choices and self._endless:
            choices = [key for key in self._hats if key not in held]
            self._left.update(self._hats.keys() if choices else ())
        return self._take(self._rng.pick(choices)) if choices else None

    def _take(self, key: str) -> DealtHat:
        self._left[key] -= 1
        return replace(self._hats[key], powers=next(self._powers[key]))


def _real_hats(party: Sequence[Sheet]) -> Iterator[Hat]:
    """A shared hat is counted once."""
    counted: set[tuple[str, str]] = set()
    for sheet in party:
        for hat in sheet.hats:
            if (match_key(sheet.character.name), match_key(hat.name)) not in counted:
                counted.update((match_key(name), match_key(hat.name)) for name in hat.shared_with)
                yield hat
