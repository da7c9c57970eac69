"""Choosing whose Hat or trait answers each roll of a plot, and how hard the roll is."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from hatrack.adventures.plots import PlotBook, PlotRoll
from hatrack.core import limits
from hatrack.core.dice import at_least_half
from hatrack.core.seeded_random import SeededRandom
from hatrack.model.adventure_rules import Aptitude, Attempt
from hatrack.model.adventures import Length

GOOD_ANSWER = Fraction(1, 2)  # the chance that everything a player has should have somewhere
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
            fair = {n: chance for n, chance in self._chances(each, 0) if self._is_fair(each, n)}
            each.number = _nearest(fair, target, 1)[0]
            each.drop_poor_roles()
        unplaced = self.rng.shuffled(aptitude for held in self.party for aptitude in held)
        for aptitude in sorted(unplaced, key=lambda each: each.strength):
            self._place(aptitude, cast)
        return cast

    def finale(self, rolls: Sequence[PlotRoll], length: Length) -> list[CastRoll]:
        """Return the finale's rolls, so hard that a party that brings nothing usually loses."""
        cast = self._cast(rolls, in_finale=True)
        target = Fraction(self.book.targets.finale[length], 100)
        bonus = self.book.modifiers.temptation
        tables = [dict(self._chances(each, bonus * bool(each.roll.temptation))) for each in cast]

        def miss(numbers: Sequence[int]) -> Fraction:
            chances = [table[number] for table, number in zip(tables, numbers, strict=True)]
            # Rolls that are about equally hard make each thing that they carry count.
            return abs(at_least_half(chances) - target) + (max(chances) - min(chances)) / 8

        best = min(product(*(_nearest(table, target, 3) for table in tables)), key=miss)
        for each, number in zip(cast, best, strict=True):
            each.number = number
            each.drop_poor_roles()
        return cast

    def _held_with(self, aptitude: Aptitude) -> Sequence[Aptitude]:
        return next(held for held in self.party if aptitude in held)

    def _roles(self, aptitude: Aptitude, roll: PlotRoll) -> list[Role]:
        """Return each way that a Hat or trait can take through a roll, the best first."""
        modifiers, suited = self.book.modifiers, self.book.approaches_of(aptitude)
        # The modifier exists to stop a player from living in their strongest Hat.
        is_weaker = aptitude.strength < max(each.strength for each in self._held_with(aptitude))
        made_for = (aptitude.id, *suited[:2]) if is_weaker else (aptitude.id,)
        return [
            Role(aptitude, way, modifiers.made_for if way in made_for else modifiers.helps)
            for way in (aptitude.id, *suited)
            if way in roll.ways
        ] or [Role(aptitude, "", modifiers.stretch if suited else modifiers.unknown)]

    def _cast(self, rolls: Sequence[PlotRoll], in_finale: bool = False) -> list[CastRoll]:
        """Return each roll with the players' roles, taking turns at those that are made alone."""
        cast: list[CastRoll] = []
        for roll in rolls:
            roles = self._role_each(roll, [role for each in cast for role in each.roles])
            if not roll.everyone:
                turns = Counter(c.rollers[0].aptitude.owner for c in cast if not c.roll.everyone)
                rested = [role for role in roles if not turns[role.aptitude.owner]]
                roles = _one_or_two((in_finale and rested) or roles, turns)
            held = (aptitude for held in self.party for aptitude in held)
            obvious = (self._roles(each, roll)[0] for each in held if each.id in roll.ways)
            cast.append(CastRoll(roll, list(dict.fromkeys((*roles, *obvious)))))
        return cast

    def _role_each(self, roll: PlotRoll, earlier: Sequence[Role]) -> list[Role]:
        """Return a role for each player, varying what they use and the ways that they take."""
        uses, roles = Counter(role.aptitude for role in earlier), list[Role]()

        def merit(role: Role) -> tuple[bool, bool, float]:
            is_taken = any(role.way == other.way for other in roles)
            staleness = min(uses[role.aptitude], 3) / 3 + is_taken / 2
            return role.is_obvious, bool(role.way), role.total - staleness

        for held in self.rng.shuffled(self.party):
            options = (role for each in held for role in self._roles(each, roll))
            roles.append(max(self.rng.shuffled(options), key=merit))
        return roles

    def _chance(self, cast: CastRoll, number: int, bonus: int = 0) -> Fraction:
        """Return the party's chance of beating a number."""
        attempts = [(role.aptitude, role.modifier + bonus) for role in cast.rollers]
        return self.party_chance(attempts, number, cast.roll.opposed)

    def _chances(self, cast: CastRoll, bonus: int) -> Iterator[tuple[int, Fraction]]:
        """Yield 1, and each higher number that can be beaten, with the chance of beating it."""
        for number in range(1, limits.RANK + 1 if cast.roll.opposed else limits.NUMBER):
            chance = self._chance(cast, number, bonus)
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

    def _place(self, aptitude: Aptitude, cast: Sequence[CastRoll]) -> None:
        """Make a Hat or trait a good answer to one of the rolls, if it isn't yet."""
        if _good_answers(aptitude, cast):
            return

        def lowering(each: CastRoll, role: Role) -> int:
            enough = (n for n in range(each.number) if each.chance_of(role, n) >= GOOD_ANSWER)
            return next(enough, each.number - 1)

        def cost(option: tuple[CastRoll, Role]) -> tuple[bool, bool, int, bool]:
            each, role = option
            lowered, everyone = lowering(each, role), each.roll.everyone
            is_spoilt = (
                everyone and lowered > 0 and self._chance(each, each.number - lowered) > SURE
            )
            # It is only worth wearing where its owner has nothing better.
            rivals = (self._roles(rival, each.roll)[0] for rival in self._held_with(aptitude))
            is_outdone = any(rival.total > role.total for rival in rivals)
            return not role.way, is_spoilt, lowered**2 + 2 * is_outdone, not everyone

        options = ((each, self._roles(aptitude, each.roll)[0]) for each in self.rng.shuffled(cast))
        each, role = min(options, key=cost)
        each.number -= lowering(each, role)
        # It takes the place of its owner's other role there, unless that one is needed.
        others = [other for other in cast if other is not each]
        spare = [
            own
            for own in each.roles
            if own.aptitude.owner == aptitude.owner
            and (own.aptitude is aptitude or _good_answers(own.aptitude, others))
            and (own.aptitude is aptitude or not own.is_obvious)
        ]
        each.roles = [*(own for own in each.roles if own not in spare), role]


def _one_or_two(roles: Sequence[Role], turns: Counter[str]) -> list[Role]:
    """Return whom to suggest for a roll made alone: someone whose turn it is, and a second."""
    first, *others = sorted(
        roles,
        key=lambda role: (role.is_obvious, bool(role.way), -turns[role.aptitude.owner], role.total),
        reverse=True,
    )
    # The number is set for the best, so a second should be no likelier than the first.
    others.sort(key=lambda role: role.total > first.total)
    return [first, *[role for role in others if role.way][:1]]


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
