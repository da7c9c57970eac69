"""The hats that are left to deal: a box of real ones, or else the catalogue."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from hatrack.core.diagnostics import CommandError
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import counted, listed, match_key
from hatrack.games.game_of_hats.generate.hat_list import kind_of, read_hat_list
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import HatKind


@dataclass(frozen=True)
class DealtHat:
    """A hat that a character is dealt."""

    name: str
    kind: HatKind | None

    def kind_key(self, ruleset: Ruleset) -> dict[str, str]:
        """Return the `kind` line for its file, which is needed only if the name doesn't say."""
        unsaid = self.kind and ruleset.kind(self.name) is not self.kind
        return {"kind": self.kind.name} if self.kind and unsaid else {}


class HatSupply:
    """The hats that no character has yet."""

    def __init__(
        self, ruleset: Ruleset, party: Sequence[Sheet], hat_list: str | None, rng: SeededRandom
    ) -> None:
        self._ruleset, self._rng, self._endless = ruleset, rng, hat_list is None
        self._hats: dict[str, DealtHat] = {}  # by folded name
        self._left: Counter[str] = Counter()
        entries = (
            [(h.name, 1) for h in ruleset.hats]
            if hat_list is None
            else read_hat_list(hat_list, ruleset)
        )
        for name, count in entries:
            if match_key(name) not in self._hats:
                self._hats[match_key(name)] = DealtHat(name, kind_of(name, ruleset))
            self._left[match_key(name)] += count
        self._listed = self._left.total()
        self._set_aside(ruleset, party)

    def _set_aside(self, ruleset: Ruleset, party: Sequence[Sheet]) -> None:
        """The party's own hats: by name, or else where one of the two names is just the kind's."""
        unmatched = []
        for hat in (hat for sheet in party for hat in sheet.hats):
            if self._left[match_key(hat.name)] > 0:
                self._left[match_key(hat.name)] -= 1
            elif hat.kind and (self._endless or match_key(hat.name) not in self._hats):
                unmatched.append(hat)
        for hat in unmatched:
            for key, dealt in self._hats.items():
                plain = ruleset.kind(dealt.name) or ruleset.kind(hat.name)
                if dealt.kind is hat.kind and plain and self._left[key] > 0:
                    self._left[key] -= 1
                    break

    def deal(self, characters: int, each: int) -> list[list[DealtHat]]:
        """Return each new character's hats."""
        if self._endless:
            hands: list[list[DealtHat]] = [[] for _ in range(characters)]
            for hand in hands:
                while len(hand) < each and (dealt := self.draw([hat.name for hat in hand])):
                    hand.append(dealt)
            return hands
        self._refuse_shortage(characters, each)
        # Dealt round the table with like hats together, so that nobody gets two of a kind.
        pile = self._rng.shuffled(
            key for key, count in self._left.items() for _ in range(min(count, characters))
        )[: characters * each]
        self._left -= Counter(pile)
        order = {sort: place for place, sort in enumerate(map(self._sort, pile))}
        pile.sort(key=lambda key: (order[self._sort(key)], key))
        seats = (pile[seat::characters] for seat in range(characters))
        return [self._rng.shuffled(self._hats[key] for key in seat) for seat in seats]

    def _sort(self, key: str) -> str:
        kind = self._hats[key].kind
        return kind.name if kind else key

    def _refuse_shortage(self, characters: int, each: int) -> None:
        needed, free = characters * each, self._left.total()
        usable = sum(min(count, characters) for count in self._left.values())
        if usable >= needed:
            return
        reasons = [f"{self._listed - free} already in play"] if free < self._listed else []
        reasons += [f"{free - usable} that would give someone two alike"] if usable < free else []
        less = f" ({self._listed} listed, less {listed(reasons)})" if reasons else ""
        fewer = f", or use --count {usable // each}" if usable >= each and usable == free else ""
        who = counted(characters, "character needs", "characters need")
        raise CommandError(
            f"{who} {counted(needed, 'hat')}, "
            f"and the box has {usable}{less}; add {needed - usable} more{fewer}"
        )

    def draw(self, owned: Collection[str]) -> DealtHat | None:
        """Return a hat that goes by none of these names, if any is left."""
        held = set(map(match_key, owned))
        choices = [key for key, count in self._left.items() if count > 0 and key not in held]
        if not choices and self._endless:
            self._left.update(self._hats.keys())
            choices = [key for key in self._hats if key not in held]
        if not choices:
            return None
        key = self._rng.pick(choices)
        self._left[key] -= 1
        return self._hats[key]

    def remarks(self) -> list[str]:
        """Return what the user should know about how their hats were matched."""
        unknown = [hat.name for hat in self._hats.values() if hat.kind is None]
        guessed = [
            f"{hat.name} ({kind})"
            for hat in self._hats.values()
            for kind in hat.kind_key(self._ruleset).values()
        ]
        remarks = {
            "Matched to the catalogue (if wrongly, change `kind` in the file)": guessed,
            "Not in the catalogue, so using the general Drawback table": unknown,
        }
        return [f"{remark}: {listed(hats)}." for remark, hats in remarks.items() if hats]
