"""An Adventurer's numbers and traits, while their log is replayed."""

from dataclasses import dataclass, field

from hatrack.core.diagnostics import Problem
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import StoryDebt
from hatrack.games.hat_bowler.schema import TypedTrait


@dataclass
class AdventurerState:
    """All that a log entry can change."""

    ruleset: Ruleset
    hp: int
    xp: int  # earned in all
    advancements: list[str]
    traits: dict[str, TypedTrait]  # by folded name, without what other traits grant them
    spent: int = 0
    debts: list[StoryDebt] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def xp_in_hand(self) -> int:
        """The XP that they have earned, and not yet spent or lost."""
        return max(0, self.xp - self.spent)
