"""What an attack does in a Contest, and when a side has lost."""

from dataclasses import dataclass
from typing import Literal

from hatrack.games.hat_bowler.schema import HouseRules

Answer = Literal["evade", "discount", "hit"]
HEAVY = 3  # the levels of the attack whose odds are printed


@dataclass(frozen=True)
class Fighter:
    """The numbers with which an Adventurer or a foe enters a Contest."""

    name: str
    hp: int
    ac: int
    modifier: int  # all that they add to an attack
    advantage: int = 0

    def lead_over(self, opponent: "Fighter") -> int:
        """Return the lead with which they attack this opponent."""
        return max(0, self.advantage - opponent.advantage)


class Contestant:
    """A fighter during a Contest: what they have left, and the levels of hits they have taken."""

    def __init__(self, fighter: Fighter, rules: HouseRules) -> None:
        self.fighter = fighter
        self.hp, self.ac, self.hits = fighter.hp, fighter.ac, 0
        self._evade_cost = rules.evade_cost

    @property
    def collapsed(self) -> bool:
        """Whether they have spent their last HP. One who began with none has spent nothing."""
        return self.hp == 0 < self.fighter.hp

    def answers(self, levels: int) -> list[Answer]:
        """Return the answers to an attack of these levels that they can pay for in full."""
        affordable: dict[Answer, bool] = {
            "evade": levels * self._evade_cost <= self.ac,
            "discount": levels <= self.hp,
            "hit": True,
        }
        return [answer for answer, can_pay in affordable.items() if can_pay]

    def usual_answer(self, levels: int) -> Answer:
        """Return the first answer that they can pay for without Collapsing."""
        return next(a for a in self.answers(levels) if a != "discount" or levels < self.hp)

    def defend(self, levels: int, answer: Answer) -> None:
        """Pay for this answer to an attack, or take its levels as a hit."""
        if answer not in self.answers(levels):
            raise ValueError(f"{self.fighter.name} can't pay to {answer} {levels} levels")
        if answer == "evade":
            self.ac -= levels * self._evade_cost
        elif answer == "discount":
            self.hp -= levels
        else:
            self.hits += levels


def losing_total(adventurers: int, rules: HouseRules) -> int:
    """Return the levels of hits at which either side loses a Contest of so many Adventurers."""
    return adventurers * rules.hits_to_lose


def has_lost(side: list[Contestant], total: int) -> bool:
    """Return whether a side has taken the losing total of hits, or has wholly Collapsed."""
    return sum(each.hits for each in side) >= total or all(each.collapsed for each in side)
