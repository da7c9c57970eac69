"""Seeded choices that come out the same on every machine.

Of the random module, only `Random.random()` is promised never to change.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Generic, TypeVar

from hatrack.core.text import match_key

T = TypeVar("T")


class SeededRandom:
    def __init__(self, seed: int) -> None:
        self._random = Random(str(seed))  # as a number, -1 and 1 would be one seed

    def below(self, count: int) -> int:
        return int(self._random.random() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())

    def roll(self, dice: int) -> list[int]:
        return [1 + self.below(6) for _ in range(dice)]


class NoRepeatPicker(Generic[T]):
    """Deals every item before any comes round again."""

    def __init__(self, rng: SeededRandom, items: Iterable[T]) -> None:
        self._rng = rng
        self._items = list(items)
        self._left: list[T] = []

    def draw(self) -> T:
        self._left = self._left or self._rng.shuffled(self._items)
        return self._left.pop()

    def draw_other_than(self, held: Sequence[T]) -> T | None:
        """None, if all are held."""
        drawn = (self.draw() for _ in range(2 * len(self._items)))
        return next((item for item in drawn if item not in held), None)


class UniqueTexts:
    """Texts that no other character has."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(map(match_key, taken))

    def first(self, candidates: Iterable[str]) -> str:
        """The last one, if all are taken."""
        text = ""
        for text in candidates:
            if match_key(text) not in self._taken:
                break
        self._taken.add(match_key(text))
        return text


class NameGenerator:
    """No two whole names alike, and no part repeated until its list runs out."""

    def __init__(
        self, rng: SeededRandom, given: Sequence[str], family: Sequence[str], taken: Sequence[str]
    ) -> None:
        parts = {match_key(part) for name in taken for part in name.split()}

        def picker(names: Sequence[str]) -> NoRepeatPicker[str]:
            fresh = [name for name in names if match_key(name) not in parts]
            return NoRepeatPicker(rng, fresh if len(fresh) > len(names) * 0.8 else names)

        self._given, self._family, self._unique = picker(given), picker(family), UniqueTexts(taken)

    def draw(self) -> str:
        return self._unique.first(
            f"{self._given.draw()} {self._family.draw()}" for _ in range(1000)
        )
