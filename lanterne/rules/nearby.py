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

from lanterne.algorithms.geometry import Point, Rect
from lanterne.rules.boxes import Box, may_be_solid
from lanterne.rules.neighbours import MARGIN, Neighbours
from lanterne.rules.places import Places
from lanterne.rules.traffic import Traffic
from lanterne.rules.tweens import is_a_number

FEW = 12  # to look at each of so few is quicker than to keep squares
FARTHEST = 1e15

type Entry = tuple[float, float, float, float, Any]  # left, right, top and bottom, and whose
type Boxer = Callable[[Any], Box | None]
type Home = tuple[float, float, float, float, dict[Any, Entry]]  # size, left, top, reach, entries


class Grid[Thing]:
    """Things are sorted by size first, as a large one reaches further out of its square."""

    def __init__(self) -> None:
        self.sizes: dict[float, dict[tuple[int, int], dict[Thing, Entry]]] = {}
        self.reaches: dict[float, float] = {}  # for each size: the furthest, from a thing's middle
        self.homes: dict[Thing, Home] = {}
        self.anywhere: set[Thing] = set()
        self.area = Rect(0, 0, 0, 0)  # all that it has ever held was inside this

    def put(self, thing: Thing, box: Box | None) -> None:
        """With no box, it may be anywhere."""
        x, y, width, height = box or (math.inf, 0, 0, 0)
        across, down = abs(width) * 0.5, abs(height) * 0.5
        entry = x - across, x + across, y - down, y + down, thing
        if home := self.homes.get(thing):  # most moves end in the same square
            size, left, top, reach, square = home
            if left <= x < left + size and top <= y < top + size and across <= reach >= down:
                square[thing] = entry
                return
        self.take(thing)
        if not abs(x) + abs(y) + across + down < FARTHEST:
            self.anywhere.add(thing)
            return
        size = side_for(reach := across if across > down else down)
        reach = self.reaches[size] = max(self.reaches.get(size, 0), reach)
        column, row = floor(x / size), floor(y / size)
        square = self.sizes.setdefault(size, {}).setdefault((column, row), {})
        left, top, width, height = self.area
        if not (2 * size < x - left < width - 2 * size and 2 * size < y - top < height - 2 * size):
            self.area = self.area.joined(Rect(x, y, 0, 0).grown(4 * size))
        square[thing], self.homes[thing] = entry, (size, column * size, row * size, reach, square)

    def take(self, thing: Thing) -> None:
        self.anywhere.discard(thing)
        if home := self.homes.pop(thing, None):
            size, left, top, _, square = home
            del square[thing]
            if not square:
                del self.sizes[size][floor(left / size), floor(top / size)]
                if not self.sizes[size]:
                    del self.sizes[size]

    def near(self, box: Box) -> list[Thing]:
        """All whose box touches this one, and all that may be anywhere."""
        x, y, width, height = box
        across, down = abs(width) * 0.5 + MARGIN, abs(height) * 0.5 + MARGIN
        left, right, top, bottom = x - across, x + across, y - down, y + down
        entries: list[Entry] = []
        for size, squares in self.sizes.items():
            if not (across / size + 1.0) * (down / size + 1.0) * 4.0 + 0.0 * (x + y) < len(squares):
                entries += [each for square in squares.values() for each in square.values()]
                continue
            reach = self.reaches[size]
            rows = range(floor((top - reach) / size), floor((bottom + reach) / size) + 1)
            for column in range(floor((left - reach) / size), floor((right + reach) / size) + 1):
                for row in rows:
                    if square := squares.get((column, row)):
                        entries += square.values()
        found = [
            thing
            for a, b, c, d, thing in entries
            if a <= right and left <= b and c <= bottom and top <= d
        ]
        return [*self.anywhere, *found] if self.anywhere else found


@lru_cache(1024)
def side_for(reach: float) -> float:
    """A power of two. Nothing reaches more than a third of it from its own middle."""
    return 2.0 ** math.ceil(math.log2(max(3 * reach, 1)))


def kept_box(entity: Any) -> Box | None:
    """Its box, if it will say when that changes."""
    box = entity._kit_box()
    return box if entity._kit.sides else None


def counts_as(entity: Any, kind: type) -> bool:
    """A game that asks for `Actor` itself, to clear the level say, does not mean its Player."""
    is_left_out = entity._kit_is_ready_made and "_kit_is_actor_itself" in vars(kind)
    return isinstance(entity, kind) and not is_left_out


class Selection:
    """Those of the cast that pass a test."""

    def __init__(self, test: Callable[[Any], bool], cast: list[Any], box_of: Boxer = kept_box):
        self.test, self.members, self.box_of = test, dict.fromkeys(filter(test, cast)), box_of
        self.is_of_a_class = False  # then no move makes one a member, or ends that
        self.is_followed = False
        self.grid: Grid[Any] | None = None
        self.places: Places | None = None

    def update(self, moved: Iterable[Any]) -> None:
        members, grid = self.members, self.grid
        if self.places and len(self.places.moved) > 2 * len(members):  # nobody asks any more
            self.places = None
        for entity in moved:
            if entity in members if self.is_of_a_class else self.test(entity):
                members[entity] = None
                if grid:
                    grid.put(entity, self.box_of(entity))
                if self.places:
                    self.places.moved.append(entity)
            elif entity in members:
                self.take(entity)

    def take(self, entity: Any) -> None:
        del self.members[entity]
        self.places = None
        if self.grid:
            self.grid.take(entity)

    def near(self, box: Box) -> Collection[Any]:
        grid = self.grid or self.squares()
        return grid.near(box) if grid else self.members

    def squares(self) -> Grid[Any] | None:
        if self.grid is None and len(self.members) > FEW:
            self.grid = Grid()
            for entity in self.members:
                self.grid.put(entity, self.box_of(entity))
        return self.grid

    def nearest(self, asker: Any) -> Any:
        self.places = self.places or Places(self.members)
        return self.places.nearest(asker)


class Nearby:
    """It is no state: the game makes another whenever it has a new cast."""

    def __init__(self, cast: list[Any]) -> None:
        self.cast = cast
        self.order: dict[Any, int] = {}  # answers come in the order of the cast
        self.moved: set[Any] = set()
        self.terrains: list[Any] = []  # maps and rooms, which have walls of their own
        self.hills: list[Any] = []  # those of them that have heights instead
        self.has_solids = False  # most games never have, and then a move is only a sum
        self.has_solid_actors = False  # most of the others have only a map
        self.minds_turns = False  # a ray in 3D has asked, so to turn is to move
        self.traffic: Traffic | None = None
        self.selections: dict[object, Selection] = {}
        self.neighbours: dict[type, Neighbours] = {}
        self.followers: list[Selection | Neighbours] = []  # those that must hear of each move
        self.flocks: dict[type, dict[Any, None]] = {}  # those that keep apart, by their class
        self._numbers = itertools.count()
        for entity in cast:
            self.add(entity)
        self.moved.clear()

    @property
    def map_area(self) -> Rect | None:
        areas = [each.area for each in self.terrains if each._kit_limits_camera]
        return reduce(Rect.joined, areas) if areas else None

    def ground_at(self, x: float, y: float) -> float:
        """The height of the hills. Where there are none, it has no end below."""
        place = Point(x, y)
        heights = [each.height_at(place) for each in self.hills if each.area.contains(place)]
        return max(heights, default=-math.inf)

    def add(self, entity: Any) -> None:
        self.order[entity], entity._kit.nearby = next(self._numbers), self
        entity._kit.coasts = False
        self.moved.add(entity)
        if entity._kit_obstacles:
            self.terrains.append(entity)
            self.hills += [entity] if entity._kit_meets else []
            self.has_solids = True
        if entity._kit_fields and may_be_solid(entity):
            self.has_solids = self.has_solid_actors = True
        for test, selection in self.selections.items():
            if isinstance(test, type) and counts_as(entity, test):
                selection.members[entity] = None  # at once, to keep them in order
                selection.places = None
        if entity._kit_fields and is_a_number(entity.keeps_apart) and entity.keeps_apart > 0:
            kinds = [kind for kind in type(entity).__mro__ if vars(kind).get("keeps_apart")]
            self.flocks.setdefault(kinds[-1] if kinds else type(entity), {})[entity] = None

    def remove(self, entity: Any, new_cast: list[Any]) -> None:
        self.cast, entity._kit.nearby = new_cast, None
        self.order.pop(entity, None)
        self.moved.discard(entity)
        for flock in self.flocks.values():
            flock.pop(entity, None)
        if entity._kit_obstacles:
            self.terrains = [each for each in self.terrains if each is not entity]
            self.hills = [each for each in self.terrains if each._kit_meets]
        for neighbours in self.neighbours.values():
            neighbours.take(entity)
        for selection in self.selections.values():
            if entity in selection.members:
                selection.take(entity)

    def of_class(self, kind: type) -> Selection:
        """Its members are right, but its squares may be out of date."""
        if kind not in self.selections:
            self.selections[kind] = Selection(lambda each: counts_as(each, kind), self.cast)
            self.selections[kind].is_of_a_class = True
        return self.selections[kind]

    def forget_classes(self) -> None:
        """An actor has been given another."""
        self.selections = {k: each for k, each in self.selections.items() if not each.is_of_a_class}
        self.followers = [each for each in self.selections.values() if each.is_followed]
        self.neighbours = {}

    def catch_up(self) -> None:
        for follower in self.followers:
            follower.update(self.moved)
        self.moved.clear()

    def select(self, test: Any, box_of: Boxer = kept_box) -> Selection:
        """`test` is a class, or a function of an entity."""
        if self.moved:
            self.catch_up()
        found = self.selections.get(test)
        if not (found and found.is_followed):
            is_a_class = isinstance(test, type)
            found = self.of_class(test) if is_a_class else Selection(test, self.cast, box_of)
            self.selections[test], found.is_followed = found, True
            self.followers.append(found)
        return found

    def add_neighbours(self, kind: type) -> None:
        self.neighbours[kind] = Neighbours(self.of_class(kind).members, self.order)
        self.followers.append(self.neighbours[kind])

    def drop_outgrown_neighbours(self) -> None:
        """The next `touching` makes them again, to fit."""
        for kind in [kind for kind, each in self.neighbours.items() if each.is_outgrown]:
            self.followers.remove(self.neighbours.pop(kind))

    def in_order(self, entities: Collection[Any]) -> list[Any]:
        return sorted(entities, key=self.order.__getitem__)
