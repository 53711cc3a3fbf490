"""Finds the actors that are near a place, without looking at all the others.

The world is cut into squares, and each square lists the actors that reach into it. An actor says
when it has moved, and is put in its new squares before the next question is answered.
"""

import itertools
import math
import statistics
from collections.abc import Callable, Collection
from functools import reduce
from typing import Any

from kit.algorithms.geometry import Rect

FEW = 12  # to look at each of so few is quicker than to keep squares
MOST_SQUARES = 16  # what covers more than this is looked at every time

type Box = tuple[float, float, float, float]  # its middle, its width and its height
type Span = tuple[int, int, int, int]  # the first and the last column, and the same for rows


class Grid[Thing]:
    def __init__(self, side: float) -> None:
        self.side = side
        self.squares: dict[tuple[int, int], set[Thing]] = {}
        self.spans: dict[Thing, Span | None] = {}
        self.everywhere: set[Thing] = set()

    def put(self, thing: Thing, box: Box | None) -> None:
        """With no box, it may be anywhere."""
        span = box and self._span(box, MOST_SQUARES)
        if span != self.spans.get(thing, ()):
            self.take(thing)
            self.spans[thing] = span
            for square in squares_in(span) if span else ():
                self.squares.setdefault(square, set()).add(thing)
            if not span:
                self.everywhere.add(thing)

    def take(self, thing: Thing) -> None:
        self.everywhere.discard(thing)
        for square in squares_in(span) if (span := self.spans.pop(thing, None)) else ():
            self.squares[square].remove(thing)
            if not self.squares[square]:
                del self.squares[square]

    def near(self, box: Box) -> Collection[Thing]:
        """All that touch the box, and maybe a few more."""
        if not (span := self._span(box, len(self.spans))):
            return self.spans
        return self.everywhere.union(*filter(None, map(self.squares.get, squares_in(span))))

    def _span(self, box: Box, most: int) -> Span | None:
        x, y, side = box[0] / self.side, box[1] / self.side, 2 * self.side
        across, down = abs(box[2]) / side + 1e-4, abs(box[3]) / side + 1e-4
        if not (2 * across + 1) * (2 * down + 1) + 0 * (x + y) <= most:  # false for infinity too
            return None
        floor = math.floor
        return floor(x - across), floor(x + across), floor(y - down), floor(y + down)


def squares_in(span: Span) -> "itertools.product[tuple[int, int]]":
    return itertools.product(range(span[0], span[1] + 1), range(span[2], span[3] + 1))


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
            usual = statistics.median(max(each._kit_box()[2:]) for each in self.members)
            self.grid = Grid(2 * usual if 0 < usual < math.inf else 64)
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
