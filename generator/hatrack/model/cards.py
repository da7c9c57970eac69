"""What a card says. It is plain data, so that it can be measured and split before any HTML."""

from dataclasses import dataclass
from typing import Literal

from hatrack.model.origins import Origin


@dataclass(frozen=True)
class Line:
    """A paragraph. `lead` opens it in bold; `label` hangs in the margin, as a die's face does."""

    text: str
    lead: str = ""
    label: str = ""
    style: Literal["text", "flavour", "heading"] = "text"
    origin: Origin | None = None  # tagged before the text, and after any lead
    ticked: bool | None = None  # a tick box in the margin, after any label. None: no box
    optional: bool = False  # left out, with the drawing, if that keeps the card whole

    @property
    def margin(self) -> float:
        """The width, in ems, of the margin that holds its label and tick box."""
        label = 0.5 * len(self.label) + 0.4 if self.label else 0
        return round(label + (0 if self.ticked is None else 1.4), 2)


@dataclass(frozen=True)
class Ticks:
    """A labelled row of tick boxes."""

    label: str
    count: int
    ticked: int = 0

    @property
    def beside(self) -> bool:
        """Whether they share a line with their label."""
        return self.count <= 3 and len(self.label) <= 13


@dataclass(frozen=True)
class Grid:
    """A table of short cells, eight across at most. The first row and column are its headings."""

    rows: tuple[tuple[str, ...], ...]


Block = Line | Ticks | Grid


@dataclass(frozen=True)
class Card:
    """One card, or one row of a name tent, which prints its lines one after another."""

    kicker: str  # the small line at the top: what kind of card, or whose
    title: str
    blocks: tuple[Block, ...]
    art: str = ""  # an asset name
    badge: tuple[str, str] | None = None  # a label and a number: ("Rank", "4")
    ruled: bool = False  # fill what room is left with pencil lines
    origin: Origin | None = None  # of the whole card
    spare: bool = False  # not in play, so it is in cards.pdf but not in the packet
