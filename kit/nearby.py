"""Finds the actors that are near a place, without looking at all the others.

The world is cut into squares, and each square lists the actors whose middle is in it. An actor says
when it has moved, and is put in its new square before the next question is answered.
"""

import itertools
import math
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, reduce
from math import floor
from typing import Any

from kit.algorithms.geometry import Rect

FEW = 12  # to look at each of so few is quicker than to keep squares
MARGIN = 1e-4  # what is as near as this may be touching
FARTHEST = 1e15

type Box = tuple[float, float, float, float]  # its middle, its width and its height
type Edges = tuple[float, float, float, float]  # left, right, top and bottom


class Grid[Thing]:
    """Things are sorted by size first, as a large one reaches further out of its square."""

    def __init__(self) -> None:
        self.sizes: dict[float, dict[tuple[int, int], dict[Thing, Edges]]] = {}
        self.homes: dict[Thing, tuple[float, tuple[int, int]]] = {}  # its size and its square
        self.anywhere: set[Thing] = set()

    def put(self, thing: Thing, box: Box | None) -> None:
        """With no box, it may be anywhere."""
        x, y, width, height = box or (math.inf, 0, 0, 0)
        across, down = abs(width) / 2, abs(height) / 2
        if not abs(x) + abs(y) + across + down < FARTHEST:
            self.take(thing)
            self.anywhere.add(thing)
            return
        size = side_for(across if across > down else down)
        home = size, (floor(x / size), floor(y / size))
        if home != self.homes.get(thing):
            self.take(thing)
            self.homes[thing] = home
            self.sizes.setdefault(size, {}).setdefault(home[1], {})
        self.sizes[size][home[1]][thing] = x - across, x + across, y - down, y + down

    def take(self, thing: Thing) -> None:
        self.anywhere.discard(thing)
        if home := self.homes.pop(thing, None):
            squares, square = self.sizes[home[0]], home[1]
            del squares[square][thing]
            if not squares[square]:
                del squares[square]
                if not squares:
                    del self.sizes[home[0]]

    def near(self, box: Box) -> list[Thing]:
        """All whose box touches this one, and all that may be anywhere."""
        x, y, across, down = box[0], box[1], abs(box[2]) / 2 + MARGIN, abs(box[3]) / 2 + MARGIN
        left, right, top, bottom = x - across, x + across, y - down, y + down
        found = list(self.anywhere)
        for size, squares in self.sizes.items():
            looked_at: Iterable[dict[Thing, Edges]] = squares.values()
            if (2 * across / size + 2) * (2 * down / size + 2) + 0 * (x + y) < len(squares):
                rows = range(floor(top / size - 0.25), floor(bottom / size + 1.25))
                looked_at = [
                    square
                    for column in range(floor(left / size - 0.25), floor(right / size + 1.25))
                    for row in rows
                    if (square := squares.get((column, row)))
                ]
            for square in looked_at:
                for thing, (a, b, c, d) in square.items():
                    if a <= right and left <= b and c <= bottom and top <= d:
                        found.append(thing)
        return found


@lru_cache(1024)
def side_for(reach: float) -> float:
    """A power of two. Nothing reaches more than a quarter of it from its own middle."""
    return 2.0 ** math.ceil(math.log2(max(4 * reach, 1)))


class Selection:
    """Those of the cast that pass a test."""

    def __init__(self, test: Callable[[Any], bool], cast: list[Any]) -> None:
        self.test, self.members = test, dict.fromkeys(filter(test, cast))
        self.grid: Grid[Any] | None = None

    def update(self, entity: Any) -> None:
        if self.test(entity):
            self.members[entity] = None
            if self.grid:
                self.grid.put(entity, entity._kit_filed_box())
        elif entity in self.members:
            self.take(entity)

    def take(self, entity: Any) -> None:
        del self.members[entity]
        if self.grid:
            self.grid.take(entity)

    def near(self, box: Box) -> Collection[Any]:
        if self.grid is None and len(self.members) > FEW:
            self.grid = Grid()
            for entity in self.members:
                self.grid.put(entity, entity._kit_filed_box())
        return self.grid.near(box) if self.grid else self.members


class Nearby:
    """It is no state: the game makes another whenever it has a new cast."""

    def __init__(self, cast: list[Any]) -> None:
        self.cast = cast
        self.order: dict[Any, int] = {}  # answers come in the order of the cast
        self.moved: set[Any] = set()
        self.terrains: list[Any] = []  # maps and rooms, which have walls of their own
        self.has_solids = False  # most games never have, and then a move is only a sum
        self.selections: dict[object, Selection] = {}
        self._numbers = itertools.count()
        for entity in cast:
            self.add(entity)
        self.moved.clear()

    @property
    def map_area(self) -> Rect | None:
        areas = [each.area for each in self.terrains if each._kit_limits_camera]
        return reduce(Rect.joined, areas) if areas else None

    def add(self, entity: Any) -> None:
        self.order[entity], entity._kit.nearby = next(self._numbers), self
        self.moved.add(entity)
        if entity._kit_obstacles:
            self.terrains.append(entity)
        if entity._kit_obstacles or (entity._kit_fields and entity._kit_may_be_solid()):
            self.has_solids = True
        for test, selection in self.selections.items():
            if isinstance(test, type) and isinstance(entity, test):
                selection.members[entity] = None  # at once, to keep them in order

    def remove(self, entity: Any, new_cast: list[Any]) -> None:
        self.cast, entity._kit.nearby = new_cast, None
        self.order.pop(entity, None)
        self.moved.discard(entity)
        self.terrains = [each for each in self.terrains if each is not entity]
        for selection in self.selections.values():
            if entity in selection.members:
                selection.take(entity)

    def of_class(self, kind: type) -> Selection:
        """Its members are right, but its squares may be out of date."""
        if kind not in self.selections:
            self.selections[kind] = Selection(lambda each: isinstance(each, kind), self.cast)
        return self.selections[kind]

    def select(self, test: Any) -> Selection:
        """`test` is a class, or a function of an entity."""
        if self.moved:
            for selection in self.selections.values():
                for entity in self.moved:
                    selection.update(entity)
            self.moved.clear()
        if test not in self.selections and not isinstance(test, type):
            self.selections[test] = Selection(test, self.cast)
        return self.selections.get(test) or self.of_class(test)

    def in_order(self, entities: Collection[Any]) -> list[Any]:
        return sorted(entities, key=self.order.__getitem__)
