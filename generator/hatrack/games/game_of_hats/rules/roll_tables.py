"""A list of choices numbered as a table for one, two or three six-sided dice."""

from dataclasses import dataclass
from itertools import product
from typing import Generic, TypeVar

T = TypeVar("T")

_D6, D66, _D666 = (["".join(roll) for roll in product("123456", repeat=n)] for n in (1, 2, 3))


@dataclass(frozen=True)
class RollTable(Generic[T]):
    """A table to roll on."""

    die: str  # "d6", "d66" or "d666"
    rows: tuple[tuple[str, T], ...]  # the faces, such as "1–2", and what they give
    again: str  # the spare faces, if any


def roll_table(items: tuple[T, ...]) -> RollTable[T]:
    """Return a table whose faces are shared evenly, so that every row is as likely."""
    faces = next(faces for faces in (_D6, D66, _D666) if len(items) <= len(faces))
    share = len(faces) // len(items)

    def span(some: list[str]) -> str:
        return "–".join(dict.fromkeys(some[:1] + some[-1:]))

    rows = tuple((span(faces[i * share : (i + 1) * share]), item) for i, item in enumerate(items))
    return RollTable(f"d{faces[-1]}", rows, span(faces[len(items) * share :]))
