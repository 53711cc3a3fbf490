"""What a level places, and where each of its numbers is written."""

import ast
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.algorithms.search import Cell
from lanterne.app.editor.source import Source

TURN = "rotation_z"

type Path = tuple[str | int, ...]  # from a name in the game's files, as in a Fault


class Written(NamedTuple):
    """One number. With no node, it is a default that `call` leaves out."""

    value: float
    source: Source
    node: ast.expr | None
    is_locked: bool = False  # it is computed, or shared with other things
    call: ast.Call | None = None
    named_at: "Written | None" = None  # where it is used, if it is written under a name
    is_in_degrees: bool = False  # the 90 of `radians(90)`. Its value is in radians all the same

    def as_used(self) -> "Written":
        return self.named_at or self


def is_an_angle(name: str, written: Written) -> bool:
    """Then it is shown and typed in degrees."""
    return name == "cone" or written.is_in_degrees


class Shape(NamedTuple):
    points: tuple[Point, ...]
    numbers: dict[str, float]  # `width`, `depth`, `radius`, `reach`, `cone` and any others

    def moved(self, by: Point) -> "Shape":
        return Shape(tuple(tidy(point + by) for point in self.points), self.numbers)

    def but(self, **numbers: float) -> "Shape":
        return Shape(self.points, self.numbers | {n: round(numbers[n], 3) for n in numbers})


@dataclass(eq=False)
class Slot:
    """A list that things can be added to, or the statement that they can be added after."""

    path: Path
    name: str
    source: Source
    node: Any
    key: Path = ()  # the same for this list in every level
    field: str = ""  # if the list is not written yet: `node` is then what will hold it
    has_an_ending: bool = False  # its last item stays the last


@dataclass(eq=False)
class Thing:
    path: Path
    name: str
    kind: Literal["place", "area", "route"]
    shape: Shape
    source: Source
    line: int
    node: Any = None  # all of it: an item of a list, or a statement
    xy: list[tuple[Written, Written]] = field(default_factory=list)  # of each point
    written: dict[str, Written] = field(default_factory=dict)  # of each number
    slot: Slot | None = None  # None if it can be neither copied nor deleted
    stops: Slot | None = None  # of a route, if their number can change
    is_closed: bool = False  # a route that goes back to its first stop
    is_centered: bool = False  # an area whose point is its middle, and not its corner
    sides: tuple[str, str] = ("width", "height")  # the names of an area's two numbers
    size: Point = Point(0, 0)  # of the actor at a place
    cell: Cell | None = None  # for an actor of a text map, or the corner of some tiles
    tiles: dict[Cell, str] = field(default_factory=dict)  # those, with their letters
    is_here: bool = True  # or else it is in another level

    @property
    def is_locked(self) -> bool:
        numbers = [number for pair in self.xy for number in pair]
        return not self.cell and (not numbers or any(number.is_locked for number in numbers))

    @property
    def turns_freely(self) -> bool:
        """An area that is given by its corner lies along the map, so it turns by quarters."""
        return TURN in self.shape.numbers and (self.kind != "area" or self.is_centered)

    def area(self, shape: Shape | None = None) -> Rect:
        """The box round it."""
        points, numbers = shape or self.shape
        if self.kind == "area":
            width, height = (numbers[side] for side in self.sides)
            return (centered if self.is_centered else corner_at)(points[0], width, height)
        if self.kind == "place":
            return centered(points[0], *self.size)
        xs, ys = zip(*points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def with_area(self, area: Rect) -> Shape:
        place = area.center if self.is_centered else Point(area.x, area.y)
        return Shape((tidy(place),), self.shape.numbers).but(
            **dict(zip(self.sides, area[2:], strict=True))
        )


def turned(thing: Thing, about: Point) -> Shape:
    """A quarter of a turn, clockwise on the map."""

    def round_it(point: Point) -> Point:
        return tidy(about + (about.y - point.y, point.x - about.x))

    points, numbers = thing.shape
    shape = Shape(tuple(map(round_it, points)), numbers)
    if thing.kind == "area" and not thing.turns_freely:
        area = thing.area()
        shape = thing.with_area(centered(round_it(area.center), area.height, area.width))
    return shape.but(**{TURN: (numbers[TURN] + 90) % 360}) if TURN in numbers else shape


def corner_at(corner: Point, width: float, height: float) -> Rect:
    return Rect(*corner, width, height)


def tidy(point: Point) -> Point:
    """Without the tail of digits that adding floats leaves."""
    return Point(round(point.x, 3), round(point.y, 3))
