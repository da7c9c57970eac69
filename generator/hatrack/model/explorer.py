"""An odds explorer as inputs and finished lookups, so that the browser only looks things up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class ExplorerInput:
    """A choice that the reader makes: a list to pick from, or a tick box."""

    name: str
    label: str
    choices: Mapping[int, str]  # with none but 0 and 1, both unnamed, it is a tick box
    start: int
    # 0: the input picks the lookup. Otherwise its value, times this, is added to the row's number.
    weight: int = 0

    @property
    def is_tick(self) -> bool:
        """Whether it is a tick box."""
        return not any(self.choices.values())


@dataclass(frozen=True)
class ExplorerPanel:
    """One kind of roll: its inputs, and the chances for every choice of them."""

    title: str
    note: str
    inputs: tuple[ExplorerInput, ...]
    axis: str  # the input that the chart runs along
    series: tuple[str, ...]
    # By the values of the inputs that pick, then by row; a row beyond either end reads as that end.
    lookups: Mapping[tuple[int, ...], Mapping[int, tuple[Fraction, ...]]]
    forbidden: str = ""  # said of a choice that the rules forbid


def numbered(values: Iterable[int]) -> dict[int, str]:
    """Return choices that are each labelled with their own number."""
    return {value: str(value) for value in values}
