"""A Hatmancer with everything worked out."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from hatrack.core.text import counted, match_key
from hatrack.games.game_of_hats.rules import control
from hatrack.games.game_of_hats.rules.actions import Roll, static_chance
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.schema import Extra, HatKind
from hatrack.model.characters import Profile
from hatrack.model.sessions import Session

_EASIEST_SHOWN = 4


@dataclass(frozen=True)
class Owned:
    """An Extra, and how many times it was bought."""

    extra: Extra
    count: int

    @property
    def title(self) -> str:
        """Its name, with the count if that is more than one."""
        return self.extra.name + (f" ×{self.count}" if self.count > 1 else "")

    @property
    def uses(self) -> int:
        """How many uses it gives in all."""
        return self.extra.effect.uses * self.count


@dataclass(frozen=True)
class Hat:
    """One of a Hatmancer's Hats, as it now stands."""

    name: str
    kind: HatKind | None
    rank: int
    powers: str
    art: str
    drawback_kind: HatKind  # whose Drawbacks it draws on
    marks: int
    drawbacks: tuple[str, ...]
    drawbacks_owed: int
    checks_owed: int
    extras: tuple[Owned, ...]
    roll: Roll
    shared_with: tuple[str, ...] = ()  # the characters who use the same real hat

    @property
    def best_total(self) -> int:
        """The highest total that it can roll."""
        return self.rank + max(self.roll.scores)

    def chance(self, difficulty: int) -> Fraction:
        """Return its chance against a difficulty."""
        return static_chance(self.rank, difficulty, self.roll)

    @property
    def odds(self) -> dict[int, Fraction]:
        """Its chances, from difficulty 1 to the first impossible one."""
        return {d: self.chance(d) for d in range(1, max(0, self.best_total) + 2)}

    def odds_shown(self, columns: int) -> dict[int, Fraction]:
        """Return its chances at the usual difficulties, or higher if it outgrows those."""
        likely = (s for s in self.roll.scores if self.chance(self.rank + s) >= Fraction(1, 200))
        first = max(_EASIEST_SHOWN, self.rank + max(likely) - columns + 1)
        return {d: self.chance(d) for d in range(first, first + columns)}

    @property
    def owed(self) -> list[str]:
        """What it still owes, in words."""
        debts = ((self.drawbacks_owed, "Drawback"), (self.checks_owed, "Control Check"))
        return [counted(count, noun) for count, noun in debts if count]

    @property
    def suggestions(self) -> list[str]:
        """Drawbacks from its table that it doesn't have yet."""
        taken = set(map(match_key, self.drawbacks))
        return [text for text in self.drawback_kind.drawbacks if match_key(text) not in taken]


@dataclass(frozen=True)
class HatmancerProfile(Profile):
    """A Hatmancer's public words: the Subjective Element."""

    motivation: str
    hooks: tuple[str, ...]
    awesome: str


@dataclass(frozen=True)
class Sheet:
    """A Hatmancer as they now stand."""

    character: HatmancerProfile
    ruleset: Ruleset
    hats: tuple[Hat, ...]  # in the order gained
    extras: tuple[Owned, ...]  # those that belong to no Hat
    earned: int
    unspent: int
    session: Session | None  # the last
    tallies: Mapping[str, int]  # each Hat's Xs, Drawbacks and checks ever, such as "mark:Fez"
    waived: tuple[str, ...] = ()

    @cached_property
    def control_adjustment(self) -> int:
        """What their Extras add to Control."""
        owned = (*self.extras, *(extra for hat in self.hats for extra in hat.extras))
        return sum(each.extra.effect.control * each.count for each in owned)

    @cached_property
    def control(self) -> int:
        """Their Control."""
        return control.control((hat.rank for hat in self.hats), self.control_adjustment)

    @property
    def self(self) -> int:
        """Their Self."""
        return control.self_for(self.control)

    @property
    def check_chance(self) -> Fraction:
        """Their chance to pass a Control Check."""
        return control.check_chance(self.control)
