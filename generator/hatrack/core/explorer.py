"""An odds explorer as dials and finished tables, so that the browser only looks things up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class ExplorerInput:
    name: str
    label: str
    choices: Mapping[int, str]  # with none but 0 and 1, both unnamed, it is a tick box
    start: int
    # 0: the dial picks the table. Otherwise its value, times this, is added to the row's number.
    weight: int = 0

    @property
    def is_tick(self) -> bool:
        return not any(self.choices.values())


@dataclass(frozen=True)
class ExplorerPanel:
    title: str
    note: str
    inputs: tuple[ExplorerInput, ...]
    axis: str  # the dial that the chart runs along
    series: tuple[str, ...]
    # By the values of the dials that pick, then by row; a row beyond either end reads as that end.
    tables: Mapping[tuple[int, ...], Mapping[int, tuple[Fraction, ...]]]
    no_table: str = ""  # said of a choice that the rules forbid


def numbered(values: Iterable[int]) -> dict[int, str]:
    return {value: str(value) for value in values}
