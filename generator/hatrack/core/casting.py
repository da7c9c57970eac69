"""Choosing whose Hat or trait each scene of a plot suits, and how hard the scene is for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile, zip_longest

from hatrack.core import limits
from hatrack.core.adventures import Aptitude
from hatrack.core.plots import PlotBook, PlotScene
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key

# The chance of the best-suited character. In the finale it is below the least of these.
LEAST, MOST = Fraction(55, 100), Fraction(90, 100)
_FINALE = Fraction(35, 100)
_SLIM = Fraction(20, 100)  # the least that a finale should offer
_FAIR = Fraction(40, 100)  # the least for a second way through a scene
_IN_FINALE = 3  # how many are named as suited
_TRIES = 8
_ROLES_WEIGHED = 5  # for each character in each scene
_STRETCH = 1000  # what it costs to give a Hat a way that it doesn't suit


@dataclass(frozen=True)
class Role:
    """A character's Hat or trait, and the way that it could take through a scene."""

    aptitude: Aptitude
    approach: str
    cost: int  # how poorly they match

    @property
    def is_stretch(self) -> bool:
        """Whether nothing says that it suits this way, so that the player must say how."""
        return self.cost >= _STRETCH


@dataclass(frozen=True)
class CastScene:
    """The roles in one scene, and its difficulty, Rank or level."""

    roles: Sequence[Role]
    number: int


class Casting:
    """A party, to be fitted to a plot's scenes."""

    def __init__(
        self, party: Sequence[Sequence[Aptitude]], book: PlotBook, rng: SeededRandom
    ) -> None:
        self._party = [aptitudes for aptitudes in party if aptitudes]
        self._book, self._rng = book, rng

    def cast(self, scenes: Sequence[PlotScene]) -> list[CastScene]:
        """Return the scenes cast so that everyone has a role before the finale."""
        *early, finale = scenes
        options = [[self._roles(held, scene) for scene in early] for held in self._party]
        tries = [self._deal(early, options) for _ in range(_TRIES)]
        dealt = min(tries, key=lambda each: each[0])[1]
        last, cast = self._finale(finale), []
        for scene, roles in zip(early, dealt, strict=True):
            number = self._number(
                scene, roles, last.number if scene.opposed == finale.opposed else 0
            )
            if len(roles) == 1:
                roles += self._second_role(scene, roles[0], number, dealt)
            cast.append(CastScene(roles, number))
        return [*cast, last]

    def _roles(self, held: Sequence[Aptitude], scene: PlotScene) -> list[Role]:
        """Return the best few roles that one character could have in a scene."""
        strongest = max(aptitude.strength for aptitude in held)
        roles = []
        for aptitude in held:
            suited = self._book.approaches_of(aptitude)
            weaker = min(strongest - aptitude.strength, 4)
            for approach in scene.ways:
                fit = 3 * min(suited.index(approach), 3) if approach in suited else _STRETCH
                # A Hat that we know nothing of might do anything, so it stretches best.
                fit += 8 if suited and approach not in suited else 0
                roles.append(Role(aptitude, approach, fit + weaker))
        return sorted(self._rng.shuffled(roles), key=lambda role: role.cost)[:_ROLES_WEIGHED]

    def _deal(
        self, scenes: Sequence[PlotScene], options: Sequence[Sequence[Sequence[Role]]]
    ) -> tuple[int, list[list[Role]]]:
        """Return one good way to share out the scenes, after what it costs."""
        dealt: list[list[Role]] = [[] for _ in scenes]
        total = 0

        def add_best(choices: Sequence[tuple[int, Role]]) -> int:
            costs = [
                self._cost(role, scenes[index], dealt[index], dealt) + self._rng.below(3)
                for index, role in choices
            ]
            index, role = choices[costs.index(min(costs))]
            dealt[index].append(role)
            return min(costs)

        for by_scene in self._rng.shuffled(options):
            total += add_best([(i, role) for i, roles in enumerate(by_scene) for role in roles])
        for index, roles in enumerate(dealt):
            if not roles:
                total += add_best([(index, role) for each in options for role in each[index]])
        return total, dealt

    def _cost(
        self, role: Role, scene: PlotScene, others: Sequence[Role], dealt: Sequence[Sequence[Role]]
    ) -> int:
        """Return how poor a choice it is to add a role to the others in its scene."""
        aptitude = role.aptitude
        earlier = [r.aptitude for roles in dealt for r in roles]
        cost = role.cost + 12 * len(others) ** 2
        cost += sum(2 + 3 * (each is aptitude) for each in earlier if each.owner == aptitude.owner)
        cost += sum(10 for other in others if other.approach == role.approach)
        holders = self._holders([*others, role])
        best = max(holders, key=lambda each: each.strength)
        cost += sum(15 * max(0, best.strength - r.aptitude.strength - 1) for r in (*others, role))
        # Each further holder of the same Hat takes a line of the page.
        cost += 2 * (len(holders) - len(others))
        return cost if _can_be_likely(best, scene.opposed) else cost + 2 * _STRETCH

    def _holders(self, roles: Sequence[Role]) -> list[Aptitude]:
        """Return all that the page will show as suited, since two may have the same Hat."""
        keys = {match_key(role.aptitude.name) for role in roles}
        return [each for held in self._party for each in held if keys & each.keys]

    def _number(self, scene: PlotScene, roles: Sequence[Role], finale: int) -> int:
        """Return a number that the best-suited will likely beat: below `finale`, if one is."""
        chances = _chances(self._holders(roles), scene)
        nearest = min(chances, key=lambda each: abs(each[1] - (LEAST + MOST) / 2))[0]
        numbers = [number for number, chance in chances if LEAST <= chance <= MOST] or [nearest]
        numbers = [number for number in numbers if number < finale] or numbers
        likely_for_all = [
            number
            for number in numbers
            if all(role.aptitude.chance(number, scene.opposed) >= LEAST for role in roles)
        ]
        # The harder ones come up twice as often.
        return self._rng.pick([*likely_for_all, *likely_for_all[1:]] or numbers[:1])

    def _second_role(
        self, scene: PlotScene, first: Role, number: int, dealt: Sequence[Sequence[Role]]
    ) -> list[Role]:
        """Return another player's way through a scene, if one is fair but no better."""
        most = first.aptitude.chance(number, scene.opposed)
        options = [
            role
            for held in self._party
            for role in self._roles(held, scene)
            if _goes_with(role, [first])
            and _FAIR <= role.aptitude.chance(number, scene.opposed) <= most
            and len(self._holders([first, role])) == 2
        ]
        return sorted(options, key=lambda role: self._cost(role, scene, [first], dealt))[:1]

    def _finale(self, scene: PlotScene) -> CastScene:
        """Return the last scene, with the party's strongest suited and their chances poor."""

        def can_be_hard(role: Role) -> bool:
            chances = _chances(self._holders([role]), scene)
            return any(_SLIM <= chance < LEAST for _, chance in chances)

        options = self._rng.shuffled(r for held in self._party for r in self._roles(held, scene))
        options.sort(key=lambda role: role.cost - 4 * min(role.aptitude.strength, 6))
        options = [role for role in options if can_be_hard(role)] or options
        roles = options[:1]
        for role in options:
            if _goes_with(role, roles) and len(self._holders([*roles, role])) <= _IN_FINALE:
                roles.append(role)
        chances = _chances(self._holders(roles), scene)
        number = min(chances, key=lambda each: (each[1] >= LEAST, abs(each[1] - _FINALE)))[0]
        return CastScene(roles, number)


def _goes_with(role: Role, others: Sequence[Role]) -> bool:
    """Return whether a role is a true match, and offers another player another way."""
    return not role.is_stretch and all(
        role.aptitude.owner != other.aptitude.owner
        and role.approach != other.approach
        and not role.aptitude.keys & other.aptitude.keys
        for other in others
    )


def _chances(holders: Sequence[Aptitude], scene: PlotScene) -> list[tuple[int, Fraction]]:
    """Return 1, and each higher number that can be beaten, with the best chance against it."""
    tables = (_odds(each, scene.opposed) for each in holders)
    return list(enumerate(map(max, zip_longest(*tables, fillvalue=Fraction())), 1))


@lru_cache(maxsize=1024)
def _odds(aptitude: Aptitude, opposed: bool) -> tuple[Fraction, ...]:
    numbers = range(1, limits.RANK + 1 if opposed else limits.NUMBER)
    chances = (aptitude.chance(number, opposed) for number in numbers)
    return tuple(takewhile(bool, chances)) or (Fraction(),)


@lru_cache(maxsize=1024)
def _can_be_likely(aptitude: Aptitude, opposed: bool) -> bool:
    return any(LEAST <= chance <= MOST for chance in _odds(aptitude, opposed))
