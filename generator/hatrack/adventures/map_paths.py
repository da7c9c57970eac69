"""A map's winding paths, which go round its places and keep off each other where they can."""

import math
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

Path = list[complex]
_CELL = 6
_CLEAR = 4  # the least room between a path and a place
_CLEAR_OF_WORDS = 7  # a path is drawn 7 wide, so this leaves white between it and a label
# What it costs to step on a cell, beside the 1 that open ground costs.
_PLACE, _PATH, _NEAR_PATH, _NEAR_PLACE, _OWN_LABEL = 100_000, 90, 4, 1.5, 1


class Box(NamedTuple):
    """A rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> complex:
        """Its middle."""
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def moved(self, by: complex) -> "Box":
        """Return it somewhere else."""
        x, y = by.real, by.imag
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def gap(self, other: "Box") -> float:
        """Return the width of the widest lane between the two. It is negative if they overlap."""
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom)

    def is_within(self, reach: float, point: complex) -> bool:
        """Return whether a point is in it, or that near."""
        return (
            self.left - reach < point.real < self.right + reach
            and self.top - reach < point.imag < self.bottom + reach
        )


class Shape(NamedTuple):
    """The room that one place takes."""

    picture: Box
    label: Box
    number: Box

    @property
    def outline(self) -> Box:
        """The smallest box that holds it."""
        lefts, tops, rights, bottoms = zip(*self, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def moved(self, by: complex) -> "Shape":
        """Return it somewhere else."""
        return Shape(*(box.moved(by) for box in self))

    def ends_path_at(self, point: complex) -> bool:
        """Return whether a path to it has arrived. A picture's corners are mostly empty."""
        radius = (self.picture.right - self.picture.left) / 2
        return abs(point - self.picture.centre) < radius or self.is_by_label(point)

    def is_by_label(self, point: complex) -> bool:
        """Return whether a path through a point would crowd its label."""
        return self.label.is_within(_CLEAR_OF_WORDS, point)


class Ground:
    """A map cut into cells, each with a cost to walk over."""

    def __init__(self, width: int, height: int, places: Sequence[Shape]) -> None:
        self._places = places
        self.blocked: list[tuple[int, int]] = []  # the ends of each path that runs into another
        self._across, self._down = width // _CELL + 1, height // _CELL + 1
        self._points = [
            complex(x, y) * _CELL for y in range(self._down) for x in range(self._across)
        ]
        # Nothing steps on the outermost cells, so nothing steps off the map.
        self._costs = [math.inf] * len(self._points)
        for cell in self._cells(Box(0, 0, width - 1, height - _CELL + 1), 0):
            self._costs[cell] = 1
        for cell in set(range(len(self._points))) - {*self._cells(Box(0, 0, width, height), -14)}:
            self._costs[cell] += _NEAR_PLACE
        for place in places:
            self._charge(self._costs, place.picture, 1)
            self._charge(self._costs, place.number, 1)
            self._charge(self._costs, place.label, 1, _CLEAR_OF_WORDS)
        self._steps = [
            (x + y * self._across, math.hypot(x, y))
            for x in (-1, 0, 1)
            for y in (-1, 0, 1)
            if x or y
        ]

    def _cells(self, box: Box, reach: float) -> Iterator[int]:
        """Yield the cells that are in a box, or that near."""

        def span(low: float, high: float, count: int) -> range:
            first = math.floor((low - reach) / _CELL) + 1
            return range(max(0, first), min(count, math.ceil((high + reach) / _CELL)))

        columns = span(box.left, box.right, self._across)
        return (
            y * self._across + x for y in span(box.top, box.bottom, self._down) for x in columns
        )

    def _cell_at(self, point: complex) -> int:
        return round(point.imag / _CELL) * self._across + round(point.real / _CELL)

    def _charge(self, costs: list[float], box: Box, sign: int, clear: int = _CLEAR) -> None:
        for reach, cost in ((clear, _PLACE), (14, _NEAR_PLACE)):
            for cell in self._cells(box, reach):
                costs[cell] += sign * cost

    def add_path(self, one: int, other: int) -> Path:
        """Return a path from the edge of one place to the edge of another, and keep it clear."""
        here, there = self._places[one], self._places[other]
        round_labels = self._costs.copy()
        for place in (here, there):
            self._charge(round_labels, place.picture, -1)
        to_labels = round_labels.copy()
        for place in (here, there):
            self._charge(to_labels, place.label, -1, _CLEAR_OF_WORDS)
            for cell in self._cells(place.label, _CLEAR_OF_WORDS):
                to_labels[cell] += _OWN_LABEL
        path = self._walk(to_labels, here, there)
        if len(path) < 4:  # too short to see
            path = self._walk(round_labels, here, there)
        if any(to_labels[self._cell_at(point)] > _PATH for point in path):
            self.blocked.append((one, other))
        path = self._wound(path, round_labels, one + other)
        self._keep_off(path)
        return path

    def _walk(self, costs: list[float], here: Shape, there: Shape) -> Path:
        """Return the part of the cheapest walk between two pictures that is outside both places."""
        start, end = self._cell_at(here.picture.centre), self._cell_at(there.picture.centre)
        path = [self._points[cell] for cell in self._cheapest(costs, start, end)]
        leaves = max(n for n, point in enumerate(path) if here.ends_path_at(point))
        arrives = next(n for n in range(leaves, len(path)) if there.ends_path_at(path[n]))
        return path[leaves + 1 : arrives]

    def _cheapest(self, costs: list[float], start: int, end: int) -> list[int]:
        """Return the cells of the cheapest walk, by A* search."""
        points, goal = self._points, self._points[end]
        spent, came_from = {start: 0.0}, {start: start}
        queue = [(0.0, 0.0, start)]
        while (first := heappop(queue))[2] != end:
            _, so_far, cell = first
            for step, length in self._steps if so_far == spent[cell] else ():
                onto = cell + step
                total = so_far + costs[onto] * length
                if total < spent.get(onto, math.inf):
                    spent[onto], came_from[onto] = total, cell
                    heappush(queue, (total + abs(goal - points[onto]) / _CELL, total, onto))
        cells = [end]
        while cells[-1] != start:
            cells.append(came_from[cells[-1]])
        return cells[::-1]

    def _wound(self, path: Path, costs: list[float], phase: int) -> Path:
        """Return a walk over cells as a smooth, gently winding line."""

        def move(index: int, to: complex) -> None:
            now = costs[self._cell_at(path[index])]
            limit = min(_PLACE, max(_NEAR_PATH + 2 * _NEAR_PLACE, now + 2))
            # Its neighbours must stay near, or the line between them could cut a corner.
            stretch = max(abs(to - path[index - 1]), abs(to - path[index + 1]))
            is_open = costs[self._cell_at(to)] < limit and stretch < 1.6 * _CELL
            if is_open and not any(place.is_by_label(to) for place in self._places):
                path[index] = to

        def smooth(times: int) -> None:
            for index in [*range(1, len(path) - 1)] * times:
                move(index, (path[index - 1] + 2 * path[index] + path[index + 1]) / 4)

        smooth(10)
        plain, bends = path.copy(), 1 + len(path) // 9
        for index in range(1, len(path) - 1):
            heading = plain[index + 1] - plain[index - 1]
            swing = math.sin(math.pi * (phase + bends * index / (len(path) - 1)))
            sideways = heading * 1j / (abs(heading) or 1)
            move(index, plain[index] + sideways * swing * min(5.5, len(path) / 2))
        smooth(3)
        return path

    def _keep_off(self, path: Path) -> None:
        for reach, cost in ((_CELL, _PATH), (14, _NEAR_PATH)):
            spots = (Box(at.real, at.imag, at.real, at.imag) for at in path)
            for cell in {cell for spot in spots for cell in self._cells(spot, reach)}:
                self._costs[cell] += cost

    def clearings(self) -> list[complex]:
        """Return some spots, well apart, that have room for a little scenery."""
        found: list[complex] = []
        # A stride that shares no factor with the grid's size visits each cell, in no visible order.
        for cell in (n * 7919 % len(self._points) for n in range(len(self._points))):
            at = self._points[cell]
            if self._costs[cell] == 1 and all(abs(at - other) > 62 for other in found):
                around = self._cells(Box(at.real, at.imag, at.real, at.imag), 7)
                found += [at] * all(self._costs[each] == 1 for each in around)
        return found
