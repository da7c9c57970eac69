"""What a game works out for its own templates. Each game adds to the part that is here."""

from collections.abc import Sequence
from typing import Protocol

from hatrack.core.fields import Model
from hatrack.model.characters import Opponent
from hatrack.model.origins import house_rules


class Facts:
    """Every number that the rules text and the templates print, as `facts.NAME`."""

    def __init__(self, rules: Model) -> None:
        self.rules = rules
        self.house_rules = house_rules(rules)  # those that differ from the defaults


class Matchup(Protocol):
    """One foe against the party, with the game's own odds."""

    @property
    def foe(self) -> Opponent:
        """The foe, as the campaign describes it."""


class GmSummary(Protocol):
    """What a game's gm.html and roster need beyond the sheets."""

    @property
    def matchups(self) -> Sequence[Matchup]:
        """One for each foe."""
