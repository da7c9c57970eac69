"""Choosing whose Hat or trait answers each roll of a plot, and how hard the roll is."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import nlargest
from itertools import product

from hatrack.adventures.plots import PlotBook, PlotRoll
from hatrack.core import limits
from hatrack.core.dice import at_least_half
from hatrack.core.seeded_random import SeededRandom
from hatrack.model.adventure_rules import Aptitude, Attempt
from hatrack.model.adventures import Length

GOOD_ANSWER = Fraction(1, 2)  # the chance that everything a player has should have somewhere
LEAST_IN_FINALE = Fraction(15, 100)  # for any roll, with nothing carried and no bonus
SURE = Fraction(19, 20)  # a party with a better chance than this has hardly a roll to make


@dataclass(frozen=True)
class Role:
    """A character's Hat or trait, and the way that it could take through a roll."""

    aptitude: Aptitude
    way: str  # a key of the roll's `ways`, or empty if the player must think of one
    modifier: int

    @property
    def is_obvious(self) -> bool:
        """Whether the plot names this very Hat or trait."""
        return bool(self.way) and self.way == self.aptitude.id

    @property
    def total(self) -> int:
        """Its strength with its modifier."""
        return self.aptitude.strength + self.modifier


@dataclass
class CastRoll:
    """The roles in one roll, and its difficulty, Rank or level."""

    roll: PlotRoll
    roles: list[Role]
    number: int = 1

    @property
    def rollers(self) -> list[Role]:
        """Each player's best role if everyone rolls, or else the best of all."""
        ranked = sorted(self.roles, key=lambda role: role.total, reverse=True)
        bests = {role.aptitude.owner: role for role in reversed(ranked)}
        return list(bests.values()) if self.roll.everyone else ranked[:1]

    def chance_of(self, role: Role, lowered: int = 0) -> Fraction:
        """Return one role's chance, with the number lowered by so much."""
        return role.aptitude.chance(self.number - lowered, self.roll.opposed, role.modifier)

    def drop_poor_roles(self) -> None:
        """For a roll made alone, stop suggesting anyone with under half the best chance."""
        least = 0 if self.roll.everyone else max(map(self.chance_of, self.roles)) / 2
        self.roles = [r for r in self.roles if r.is_obvious or self.chance_of(r) >= least]


@dataclass(frozen=True)
class Casting:
    """A party, to be fitted to a plot's rolls."""

    party: Sequence[Sequence[Aptitude]]
    book: PlotBook
    party_chance: Callable[[Sequence[Attempt], int, bool], Fraction]
    rng: SeededRandom

    def before_finale(self, rolls: Sequence[PlotRoll]) -> list[CastRoll]:
        """Return the rolls cast so that everything a player has is a good answer to one."""
        cast, targets = self._cast(rolls), self.book.targets
        for each in cast:
            target = Fraction(targets.everyone if each.roll.everyone else targets.alone, 100)
            fair = {n: chance for n, chance in self._chances(each) if self._is_fair(each, n)}
            each.number = _nearest(fair, target, 1)[0]
            each.drop_poor_roles()
        unplaced = self.rng.shuffled(aptitude for held in self.party for aptitude in held)
        unplaced.sort(key=lambda each: each.strength, reverse=True)
        while unplaced:
            self._place(unplaced.pop(), cast, unplaced)
        return cast

    def finale(self, rolls: Sequence[PlotRoll], length: Length) -> list[CastRoll]:
        """Return the finale's rolls, so hard that a party that brings nothing usually loses."""
        cast = self._cast(rolls, in_finale=True)
        target = Fraction(self.book.targets.finale[length], 100)
        tables = list(map(self._finale_chances, _shared_out(cast)))

        def miss(numbers: Sequence[int]) -> Fraction:
            chances = [table[number] for table, number in zip(tables, numbers, strict=True)]
            # Rolls that are about equally hard make each thing that they carry count.
            return abs(at_least_half(chances) - target) + (max(chances) - min(chances)) / 8

        best = min(product(*(_nearest(table, target, 3) for table in tables)), key=miss)
        for each, number in zip(cast, best, strict=True):
            each.number = number
        return cast

    def in_rounds(self, roll: PlotRoll, chosen: Sequence[Aptitude]) -> CastRoll:
        """Return a roll in which each player attacks with what they have chosen."""
        roles: list[Role] = []
        for aptitude in chosen:
            roles.append(Role(aptitude, self._roles(aptitude, roll, roles)[0].way, 0))
        return CastRoll(roll, roles)

    def _held_with(self, aptitude: Aptitude) -> Sequence[Aptitude]:
        return next((held for held in self.party if aptitude in held), [aptitude])

    def _roles(self, aptitude: Aptitude, roll: PlotRoll, beside: Sequence[Role] = ()) -> list[Role]:
        """Return each way through a roll that suits a Hat or trait and is free, the best first."""
        modifiers, suited = self.book.modifiers, self.book.approaches_of(aptitude)
        # The modifier exists to stop a player from living in their strongest Hat.
        is_weaker = aptitude.strength < max(each.strength for each in self._held_with(aptitude))
        made_for = (aptitude.id, *suited[:2]) if is_weaker else (aptitude.id,)
        return [
            Role(aptitude, way, modifiers.made_for if way in made_for else modifiers.helps)
            for way in (aptitude.id, *suited)
            if way in roll.ways and all(way != other.way for other in beside)
        ] or [Role(aptitude, "", 0)]

    def _cast(self, rolls: Sequence[PlotRoll], in_finale: bool = False) -> list[CastRoll]:
        """Return each roll with the players' roles, and with every obvious Hat or trait."""
        cast: list[CastRoll] = []
        for roll in rolls:
            roles: list[Role] = []
            if roll.everyone:
                for held in self.rng.shuffled(self.party):
                    roles.append(self._best_role(held, roll, roles, cast))
            else:
                roles = self._one_or_two(roll, cast, in_finale)
            for aptitude in (aptitude for held in self.party for aptitude in held):
                if (role := self._roles(aptitude, roll, roles)[0]).is_obvious:
                    roles.append(role)
            cast.append(CastRoll(roll, roles))
        return cast

    def _best_role(
        self,
        held: Sequence[Aptitude],
        roll: PlotRoll,
        beside: Sequence[Role],
        earlier: Sequence[CastRoll],
    ) -> Role:
        """Return one player's role, varying what they use."""
        uses = Counter(role.aptitude for each in earlier for role in each.roles)

        def merit(role: Role) -> tuple[bool, float]:
            staleness = min(uses[role.aptitude], 3) / 3
            return role.is_obvious, role.total + self.book.targets.worth_of_a_way * bool(
                role.way
            ) - staleness

        options = (role for each in held for role in self._roles(each, roll, beside))
        return max(self.rng.shuffled(options), key=merit)

    def _one_or_two(
        self, roll: PlotRoll, earlier: Sequence[CastRoll], in_finale: bool
    ) -> list[Role]:
        """Return whom to suggest for a roll made alone: someone whose turn it is, and a second."""
        turns = Counter(c.rollers[0].aptitude.owner for c in earlier if not c.roll.everyone)
        party = self.rng.shuffled(self.party)
        rested = [held for held in party if in_finale and not turns[held[0].owner]]
        first = max(
            (self._best_role(held, roll, (), earlier) for held in rested or party),
            key=lambda r: (r.is_obvious, bool(r.way), -turns[r.aptitude.owner], r.total),
        )

        def merit(role: Role) -> tuple[int, ...]:
            # The number is set for the best, so a second should be close, and no likelier.
            gap, has_way = first.total - role.total, bool(role.way)
            fit = (-abs(gap), has_way) if in_finale else (-turns[role.aptitude.owner], -abs(gap))
            return role.is_obvious, gap >= 0, *fit

        others = (each for held in party if first.aptitude not in held for each in held)
        seconds = (self._roles(each, roll, [first])[0] for each in others)
        # The finale's are shared out, so each needs a second even if they have no way.
        return [first, *nlargest(1, (role for role in seconds if role.way or in_finale), merit)]

    def _finale_chances(self, cast: CastRoll) -> dict[int, Fraction]:
        """Return the numbers that leave the party some hope, with their chances."""
        bonus = self.book.modifiers.temptation * bool(cast.roll.temptation)
        return {
            number: self._chance(cast, number, bonus)
            for number, chance in self._chances(cast)
            if number == 1 or chance >= LEAST_IN_FINALE
        }

    def _chance(self, cast: CastRoll, number: int, bonus: int = 0) -> Fraction:
        """Return the party's chance of beating a number."""
        attempts = [(role.aptitude, role.modifier + bonus) for role in cast.rollers]
        return self.party_chance(attempts, number, cast.roll.opposed)

    def _chances(self, cast: CastRoll) -> Iterator[tuple[int, Fraction]]:
        """Yield 1, and each higher number that can be beaten, with the chance of beating it."""
        for number in range(1, limits.RANK + 1 if cast.roll.opposed else limits.NUMBER):
            chance = self._chance(cast, number)
            if number > 1 and not chance:
                return
            yield number, chance

    def _is_fair(self, cast: CastRoll, number: int) -> bool:
        """Return whether a number shuts out few of the party's Hats or traits, and no roller."""
        targets, opposed = self.book.targets, cast.roll.opposed
        chances = (role.aptitude.chance(number, opposed, role.modifier) for role in cast.rollers)
        helps = self.book.modifiers.helps
        can_win = [bool(a.chance(number, opposed, helps)) for held in self.party for a in held]
        is_open = 100 * sum(can_win) >= targets.open_to * len(can_win)
        return number == 1 or (is_open and 100 * min(chances) >= targets.each)

    def _place(
        self, aptitude: Aptitude, cast: Sequence[CastRoll], later: Sequence[Aptitude]
    ) -> None:
        """Make a Hat or trait a good answer to one of the rolls, if it isn't yet."""
        if _good_answers(aptitude, cast):
            return

        def lowering(each: CastRoll, role: Role) -> int:
            enough = (n for n in range(each.number) if each.chance_of(role, n) >= GOOD_ANSWER)
            return next(enough, each.number - 1)

        def kept(each: CastRoll) -> list[Role]:
            """Return the roles that stay. Its owner's gives way, unless that one is needed."""
            others = [other for other in cast if other is not each]
            return [
                role
                for role in each.roles
                if role.aptitude is not aptitude
                and (
                    role.aptitude.owner != aptitude.owner
                    or role.is_obvious
                    or not (role.aptitude in later or _good_answers(role.aptitude, others))
                )
            ]

        def cost(option: tuple[CastRoll, Role]) -> tuple[bool, bool, int, int]:
            each, role = option
            is_twice = any(other.aptitude.owner == aptitude.owner for other in kept(each))
            lowered, everyone = lowering(each, role), each.roll.everyone
            is_spoilt = (
                everyone and lowered > 0 and self._chance(each, each.number - lowered) > SURE
            )
            # It is only worth wearing where its owner has nothing better.
            rivals = (self._roles(rival, each.roll)[0] for rival in self._held_with(aptitude))
            is_outdone = any(rival.total > role.total for rival in rivals)
            faults = lowered**2 + 2 * is_outdone + 4 * (not role.way) + 6 * is_spoilt
            is_poor = each.chance_of(role, lowered) < GOOD_ANSWER
            return is_poor, is_twice, faults, 0 if everyone else len(each.roles)

        options = ((c, self._roles(aptitude, c.roll, kept(c))[0]) for c in self.rng.shuffled(cast))
        each, role = min(options, key=cost)
        each.roles = [*kept(each), role]
        each.number -= lowering(each, role)


def _shared_out(cast: Sequence[CastRoll]) -> Iterator[CastRoll]:
    """Yield each roll. One that is made alone leaves out whoever is best at an earlier one."""
    busy: set[str] = set()
    for each in cast:
        if not each.roll.everyone:
            free = [role for role in each.roles if role.aptitude.owner not in busy]
            each = CastRoll(each.roll, free or each.roles)
            busy.add(each.rollers[0].aptitude.owner)
        yield each


def _good_answers(aptitude: Aptitude, cast: Sequence[CastRoll]) -> int:
    """Return how many of the rolls a Hat or trait is a good answer to."""
    return sum(
        role.aptitude is aptitude and each.chance_of(role) >= GOOD_ANSWER
        for each in cast
        for role in each.roles
    )


def _nearest(chances: dict[int, Fraction], target: Fraction, count: int) -> list[int]:
    """Return the numbers whose chances are nearest to a target."""
    return sorted(chances, key=lambda number: abs(chances[number] - target))[:count]
