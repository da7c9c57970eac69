"""Seeded choices that come out the same on every machine.

Of the random module, only `Random.random()` is promised never to change.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import Generic, TypeVar

from hatrack.core.text import match_key

T = TypeVar("T")


class SeededRandom:
    """A source of random choices that one seed always repeats."""

    def __init__(self, seed: int) -> None:
        self._random = Random(str(seed))  # as a number, -1 and 1 would be one seed

    def below(self, count: int) -> int:
        """Return a whole number from 0 up to, but not including, `count`."""
        return int(self._random.random() * count)

    def pick(self, items: Sequence[T]) -> T:
        """Return one of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in a random order."""
        return sorted(items, key=lambda _: self._random.random())

    def roll(self, dice: int) -> list[int]:
        """Return the faces of some six-sided dice."""
        return [1 + self.below(6) for _ in range(dice)]


class NoRepeatPicker(Generic[T]):
    """A picker that gives every item once before any comes round again."""

    def __init__(self, rng: SeededRandom, items: Iterable[T]) -> None:
        self._rng = rng
        self._items = list(items)
        self._left: list[T] = []

    def draw(self) -> T:
        """Return the next item."""
        self._left = self._left or self._rng.shuffled(self._items)
        return self._left.pop()

    def draw_other_than(self, held: Sequence[T]) -> T | None:
        """Return the next item that is not held, or None if all are."""
        drawn = (self.draw() for _ in range(2 * len(self._items)))
        return next((item for item in drawn if item not in held), None)


class UniqueTexts:
    """Texts that no other character has."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(map(match_key, taken))

    def first(self, candidates: Iterable[str]) -> str:
        """Return the first candidate that is not taken, or else the last."""
        text = ""
        for text in candidates:
            if match_key(text) not in self._taken:
                break
        self._taken.add(match_key(text))
        return text


class NameGenerator:
    """A source of names: no two alike, and no part repeated until its list runs out."""

    def __init__(
        self,
        rng: SeededRandom,
        given: Sequence[str],
        family: Sequence[str],
        taken: Sequence[str],
        first: Sequence[str] = (),
    ) -> None:
        parts = {match_key(part) for name in (*taken, *first) for part in name.split()}

        def picker(names: Sequence[str]) -> NoRepeatPicker[str]:
            fresh = [name for name in names if match_key(name) not in parts]
            return NoRepeatPicker(rng, fresh if len(fresh) > len(names) * 0.8 else names)

        self._given, self._family, self._unique = picker(given), picker(family), UniqueTexts(taken)
        self._first = iter(rng.shuffled(first))

    def draw(self) -> str:
        """Return a new name: one of those to be used first, while any is free."""
        made_up = (f"{self._given.draw()} {self._family.draw()}" for _ in range(1000))
        return self._unique.first(chain(self._first, made_up))
