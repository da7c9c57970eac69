"""Choosing whose Hat or trait each scene of a plot suits, and how hard the scene is for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from itertools import takewhile, zip_longest

from hatrack.adventures.plots import PlotBook, PlotScene
from hatrack.core import limits
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key
from hatrack.model.adventures import Aptitude

# The chance of the best-suited character, before the finale.
LEAST, MOST = Fraction(55, 100), Fraction(90, 100)
_FINALE = Fraction(35, 100)  # what each should have in it, before using the weakness
_EASIEST_FINALE = Fraction(60, 100)  # for dice that can give nothing nearer
_SLIM = Fraction(15, 100)  # in the finale, less than this is hardly a part
_FAIR = Fraction(40, 100)  # the least for a second way through a scene
_TRIES = 8
_ROLES_WEIGHED = 5  # for each character in each scene
_STRETCH = 1000  # what it costs to give a Hat a way that it doesn't suit


@dataclass(frozen=True)
class Role:
    """A character's Hat or trait, and the way that it could take through a scene."""

    aptitude: Aptitude
    approach: str
    reason: str  # the power that suits it, if that needs saying
    cost: int  # how poorly they match

    def chance(self, scene: PlotScene, number: int) -> Fraction:
        """Return its chance in a scene."""
        odds = _odds(self.aptitude, scene.opposed)
        return odds[number - 1] if number <= len(odds) else Fraction()

    @property
    def is_stretch(self) -> bool:
        """Whether nothing says that it suits this way, so that the player must say how."""
        return self.cost >= _STRETCH


@dataclass(frozen=True)
class CastScene:
    """The roles in one scene, and its difficulty, Rank or level."""

    roles: Sequence[Role]
    number: int
    best: Fraction  # the chance of the best-suited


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
            number, best = self._number(scene, roles, last, scene.opposed == finale.opposed)
            if len(roles) == 1:
                roles += self._second_role(scene, roles[0], number, dealt)
            cast.append(CastScene(roles, number, best))
        return [*cast, last]

    def _roles(self, held: Sequence[Aptitude], scene: PlotScene) -> list[Role]:
        """Return the best few roles that one character could have in a scene."""
        strongest = max(aptitude.strength for aptitude in held)
        roles = []
        for aptitude in held:
            suited = self._book.approaches_of(aptitude)
            weaker = min(strongest - aptitude.strength, 4)
            for approach in scene.ways:
                fit = 3 * min(list(suited).index(approach), 3) if approach in suited else _STRETCH
                # A Hat that we know nothing of might do anything, so it stretches best.
                fit += 8 if suited and approach not in suited else 0
                roles.append(Role(aptitude, approach, suited.get(approach, ""), fit + weaker))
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
        # The number is set for whoever is best with it, so that should be one who has the role.
        cost += 30 * all(best.strength > r.aptitude.strength for r in (*others, role))
        return cost if _can_be_likely(best, scene.opposed) else cost + 2 * _STRETCH

    def _holders(self, roles: Sequence[Role]) -> list[Aptitude]:
        """Return everyone's Hats or traits of these roles' names, since any could be rolled."""
        keys = {match_key(role.aptitude.name) for role in roles}
        return [each for held in self._party for each in held if keys & each.keys]

    def _number(
        self, scene: PlotScene, roles: Sequence[Role], finale: CastScene, same_scale: bool
    ) -> tuple[int, Fraction]:
        """Return a number that the best-suited will likely beat, and their chance."""
        chances = dict(_chances(self._holders(roles), scene))
        numbers = sorted(chances, key=lambda n: abs(chances[n] - (LEAST + MOST) / 2))
        wishes: tuple[Callable[[int], bool], ...] = (
            lambda n: LEAST <= chances[n] <= MOST or n == numbers[0],
            lambda n: chances[n] > finale.best,
            lambda n: same_scale and n < finale.number,
            lambda n: all(role.chance(scene, n) >= LEAST for role in roles) or n == min(numbers),
        )
        for wish in wishes:  # the most important first
            numbers = list(filter(wish, numbers)) or numbers
        number = self._rng.pick([numbers[0], *numbers])
        return number, chances[number]

    def _second_role(
        self, scene: PlotScene, first: Role, number: int, dealt: Sequence[Sequence[Role]]
    ) -> list[Role]:
        """Return another player's way through a scene, if one is fair but no better."""
        most = first.chance(scene, number)
        options = [
            role
            for held in self._party
            for role in self._roles(held, scene)
            if _goes_with(role, [first])
            and _FAIR <= role.chance(scene, number) <= most
            and len(self._holders([first, role])) == 2
        ]
        return sorted(options, key=lambda role: self._cost(role, scene, [first], dealt))[:1]

    def _finale(self, scene: PlotScene) -> CastScene:
        """Return the last scene, with a role for everyone and all their chances poor."""
        party = self._rng.shuffled(self._party)
        options = [[r for each in held for r in self._roles([each], scene)] for held in party]
        bests = {
            role: dict(_chances(self._holders([role]), scene)) for own in options for role in own
        }

        def cast_against(number: int) -> tuple[Fraction, CastScene]:
            roles: list[Role] = []
            total = Fraction()

            def cost(role: Role, strongest: int) -> Fraction:
                too_easy = bests[role].get(number, 0) >= _EASIEST_FINALE
                return (
                    min(role.cost, 70)
                    + 100 * max(Fraction(), _FINALE - role.chance(scene, number))
                    + 60 * (role.chance(scene, number) < _SLIM)
                    + 200 * (not role.chance(scene, number))
                    + 10 * min(strongest - role.aptitude.strength, 4)
                    + 25 * sum(role.approach == other.approach for other in roles)
                    + _STRETCH * too_easy
                )

            for held, own in zip(party, options, strict=True):
                own_cost = partial(cost, strongest=max(each.strength for each in held))
                chosen = min(own, key=own_cost)
                total += own_cost(chosen)
                roles.append(chosen)
            best = max(bests[role].get(number, Fraction()) for role in roles)
            return total, CastScene(roles, number, best)

        numbers = sorted({number for chances in bests.values() for number in chances})
        return min(map(cast_against, numbers), key=lambda each: each[0])[1]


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
    chances = (aptitude.chance(number, opposed, 0) for number in numbers)
    return tuple(takewhile(bool, chances)) or (Fraction(),)


@lru_cache(maxsize=1024)
def _can_be_likely(aptitude: Aptitude, opposed: bool) -> bool:
    return any(LEAST <= chance <= MOST for chance in _odds(aptitude, opposed))
