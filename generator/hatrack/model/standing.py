"""How a character stands during a game, in the game's words, for the GM screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Standing:
    """What the GM needs to see of a character, beside the buttons that log."""

    summary: str
    notes: Mapping[str, str] = field(default_factory=dict)  # on each name that a button can log
    reminders: Sequence[str] = ()  # what they have to act out or do
