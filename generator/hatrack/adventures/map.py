"""Where each place stands on an adventure's map, and how the paths run between them.

Places are shuffled about a grid until few straight paths would cross, then eased off it so that
they spread out. A point is a complex number: x + y * 1j, with y running down the page.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from hatrack.adventures.map_paths import Ground, Path, Shape
from hatrack.core.seeded_random import SeededRandom

WIDTH, LEAST_HEIGHT = 480, 270
WIDEST = 98  # of a place: four fit in a row
_GAP = 15  # between places, so that a path can always pass
_EDGE = 7
_COLUMNS = 7  # a place takes up two, so that rows can be staggered
_SIDE = 70  # from the edge to the first column
_STEP = (WIDTH - 2 * _SIDE) / (_COLUMNS - 1)

Join = tuple[int, int]


@dataclass(frozen=True)
class Layout:
    """A map's geometry."""

    height: int
    places: list[Shape]
    paths: list[Path]  # one for each join
    clearings: list[complex]  # spots with room for scenery


def lay_out(shapes: Sequence[Shape], joins: Sequence[Join], last: int) -> Layout:
    """Return a map with the first place at the left, and place number `last` at the right.

    Each shape is given with its picture and label centred on zero.
    """
    tallest = max(shape.label.bottom - shape.picture.top for shape in shapes)
    rows = 3 if len(shapes) <= 8 else max(4, math.ceil(len(shapes) / 3.2))
    height = max(LEAST_HEIGHT, math.ceil(rows * (tallest + _GAP) - _GAP + 2 * _EDGE))
    top = _EDGE + tallest / 2
    slots = [
        complex(_SIDE + column * _STEP, top + row * (height - 2 * top) / (rows - 1))
        for row in range(rows)
        for column in range(_COLUMNS)
    ]
    rng = SeededRandom(len(shapes))
    grid = _Grid(slots, joins)
    chosen = grid.arranged(len(shapes), last, rng)
    for _ in range(40 // len(shapes)):
        if grid.is_tangled(chosen):
            chosen = min(chosen, grid.arranged(len(shapes), last, rng), key=grid.cost)
    points = _spread([slots[slot] for slot in chosen], shapes, joins, last, height, rng)
    places = [shape.moved(at) for shape, at in zip(shapes, points, strict=True)]
    shortest_first = sorted(joins, key=lambda join: abs(points[join[0]] - points[join[1]]))
    tries = _routings(shortest_first, places, height)
    ground, paths = min(tries, key=lambda each: len(each[0].blocked))
    return Layout(height, places, [paths[join] for join in joins], ground.clearings())


def _routings(
    order: list[Join], places: Sequence[Shape], height: int
) -> Iterator[tuple[Ground, dict[Join, Path]]]:
    """Yield ways to run the paths. Any that finds its way taken goes first in the next."""
    for _ in range(3 if len(order) < 16 else 1):  # a big map is slow, and seldom flat
        ground = Ground(WIDTH, height, places)
        yield ground, {join: ground.add_path(*join) for join in order}
        if not ground.blocked:
            return
        order = sorted(order, key=lambda join: join not in ground.blocked)


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Return whether the line from a to b crosses the line from c to d."""
    ab, cd = (b - a).conjugate(), (d - c).conjugate()
    return (ab * (c - a)).imag * (ab * (d - a)).imag < -1 and (
        (cd * (a - c)).imag * (cd * (b - c)).imag < -1
    )


def _distance(point: complex, a: complex, b: complex) -> float:
    """Return how far a point is from the line between two others."""
    along = ((point - a) / (b - a)).real
    return abs(point - a - (b - a) * (0 if along < 0 else 1 if along > 1 else along))


class _Grid:
    """The slots that places may take, and what each arrangement of them costs."""

    def __init__(self, slots: list[complex], joins: Sequence[Join]) -> None:
        self._slots, self._joins = slots, joins
        self._line = cache(self._measure)
        self._lines: list[tuple[complex, complex]] = []  # those measured so far

    def _measure(self, one: int, other: int) -> tuple[float, int, int, int]:
        """Return a line's cost, its bit, and the bits of the lines and slots in its way."""
        if one > other:
            return self._line(other, one)
        a, b = self._slots[one], self._slots[other]
        crossers = sum(1 << n for n, (c, d) in enumerate(self._lines) if _cross(a, b, c, d))
        passed = sum(
            1 << n
            for n, at in enumerate(self._slots)
            if at not in (a, b) and _distance(at, a, b) < 50
        )
        self._lines.append((a, b))
        # A place just above another leaves no room to show the path between them.
        cramped = one % _COLUMNS == other % _COLUMNS and other - one == _COLUMNS
        cost = ((abs(a - b) - 130) / 100) ** 2 + 2 * cramped
        return cost, 1 << len(self._lines) - 1, crossers, passed

    def is_tangled(self, chosen: list[int]) -> bool:
        """Return whether any straight paths would cross, with places in these slots."""
        lines = [self._line(chosen[one], chosen[other]) for one, other in self._joins]
        drawn = sum(line[1] for line in lines)
        return any(line[2] & drawn for line in lines)

    def cost(self, chosen: list[int]) -> float:
        """Return how poor a map it would be, with places in these slots."""
        taken = sum(1 << slot for slot in chosen)
        lines = [self._line(chosen[one], chosen[other]) for one, other in self._joins]
        drawn = sum(line[1] for line in lines)
        return sum(
            length + 20 * (crossers & drawn).bit_count() + 6 * (passed & taken).bit_count()
            for length, _, crossers, passed in lines
        )

    def arranged(self, count: int, last: int, rng: SeededRandom) -> list[int]:
        """Return a slot for each place, by simulated annealing."""
        pinned = {last: _COLUMNS - 1, 0: 0}  # the column that each must keep to
        ends = {last: len(self._slots) - 1, 0: 0}
        free = (n for n in range(len(self._slots)) if n % _COLUMNS % 2 == 0)
        spare = [n for n in free if n not in ends.values()]
        # Places that are listed together are often joined, so they start off together.
        others = [place for place in range(count) if place not in ends]
        first = ends | {p: spare[n * len(spare) // len(others)] for n, p in enumerate(others)}
        best = chosen = [first[place] for place in range(count)]
        least = cost = self.cost(chosen)
        tries = min(20 * count**3, 900_000 // (len(self._joins) + 20))
        for attempt in range(tries):
            place = rng.below(count)
            slot = chosen[place] + rng.below(6 * _COLUMNS) - 3 * _COLUMNS  # three rows either way
            if not 0 <= slot < len(self._slots):
                continue
            # Whoever is in or beside that slot takes the one that is left.
            near = _beside(slot)
            trial = [chosen[place] if each in near else each for each in chosen]
            trial[place] = slot
            if len(set(trial)) < count or any(trial[p] % _COLUMNS != c for p, c in pinned.items()):
                continue
            if chosen[place] in trial and len(_beside(chosen[place]).intersection(trial)) > 1:
                continue
            new = self.cost(trial)
            heat = 4 * (1 - attempt / tries) ** 2
            if new < cost - heat * math.log((1 + rng.below(1000)) / 1000):
                chosen, cost = trial, new
                least, best = min((least, best), (cost, chosen))
        return best


@cache
def _beside(slot: int) -> frozenset[int]:
    """Return a slot and those on either side of it in its row."""
    return frozenset(n for n in (slot - 1, slot, slot + 1) if n // _COLUMNS == slot // _COLUMNS)


def _spread(
    points: list[complex],
    shapes: Sequence[Shape],
    joins: Sequence[Join],
    last: int,
    height: int,
    rng: SeededRandom,
) -> list[complex]:
    """Return the points nudged away from each other and from paths, with no new crossing."""
    outlines = [shape.outline for shape in shapes]
    boxes = [outline.moved(at) for outline, at in zip(outlines, points, strict=True)]

    def cost(place: int, at: complex) -> float:
        box = outlines[place].moved(at)
        margins = (box.left, box.top, WIDTH - box.right, height - box.bottom)
        gaps = [box.gap(other) for n, other in enumerate(boxes) if n != place]
        if min(margins) < _EDGE - 0.01 or min(gaps, default=_GAP) < _GAP - 0.01:
            return math.inf
        total = sum(60 / gap for gap in gaps) + sum(8 / (margin + 8) for margin in margins)
        if place in (0, last):
            total += (at.real if place == 0 else -at.real) / 15 + abs(at.imag - height / 2) / 70
        joined = [a + b - place for a, b in joins if place in (a, b)]
        total += sum(max(0, 36 - box.gap(boxes[other])) ** 2 / 60 for other in joined)
        others = [(points[a], points[b]) for a, b in joins if place not in (a, b)]
        total += sum(_crowding(at, *line) for line in others)
        for end in (points[other] for other in joined):
            total += abs(end - at) / 300 + 20 * sum(_cross(at, end, *line) for line in others)
            total += sum(
                _crowding(p, at, end) for n, p in enumerate(points) if n != place and p != end
            )
        return total

    rounds = min(8, 4000 // (len(joins) ** 2 + len(points) ** 2) + 1)
    for reach in range(rounds, 0, -1):
        for place, here in enumerate(points):
            nudges = (complex(rng.below(21) - 10, rng.below(21) - 10) for _ in range(5))
            trials = [here, *(here + nudge * (reach + 1) / 3 for nudge in nudges)]
            points[place] = min(trials, key=lambda at: cost(place, at))
            boxes[place] = outlines[place].moved(points[place])
    return points


def _crowding(point: complex, a: complex, b: complex) -> float:
    return max(0, 75 - _distance(point, a, b)) ** 2 / 400
