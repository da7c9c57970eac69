"""Drawbacks for a party of pre-made characters, with none given twice."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from hatrack.core.seeded_random import SeededRandom
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.schema import HatKind


class DrawbackPicker:
    """A picker that repeats a Drawback in one party only when every table has run out."""

    def __init__(
        self, ruleset: Ruleset, spares: Sequence[str], in_play: Iterable[str], rng: SeededRandom
    ) -> None:
        self._ruleset, self._spares, self._rng = ruleset, spares, rng
        self._uses = Counter(in_play)

    def pick(self, kind: HatKind | None, held: Collection[str] = ()) -> str:
        """Return a Drawback that a Hat doesn't have yet, from its own table if possible."""
        ruleset = self._ruleset
        tables = (ruleset.drawback_kind(kind).drawbacks, ruleset.general.drawbacks, self._spares)
        choices = [row for table in tables for row in self._rng.shuffled(table) if row not in held]
        last_resort = f"As before, but more so ({len(held) + 1})"
        drawback = min(choices, key=self._uses.__getitem__, default=last_resort)
        self._uses[drawback] += 1
        return drawback
