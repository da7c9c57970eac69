"""A list of choices numbered as a d6 or d66 table."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

D66 = [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]


@dataclass(frozen=True)
class RollTable(Generic[T]):
    """A table to roll on."""

    die: str  # "d6" or "d66"
    rows: tuple[tuple[str, T], ...]  # the faces, such as "1–2", and what they give
    again: str  # the spare faces, if any


def roll_table(items: tuple[T, ...]) -> RollTable[T]:
    """Return a table whose faces are shared evenly, so that every row is as likely."""
    die, faces = ("d6", list("123456")) if len(items) <= 6 else ("d66", D66)
    share = len(faces) // len(items)

    def span(some: list[str]) -> str:
        return "–".join(dict.fromkeys(some[:1] + some[-1:]))

    rows = tuple((span(faces[i * share : (i + 1) * share]), item) for i, item in enumerate(items))
    return RollTable(die, rows, span(faces[len(items) * share :]))
