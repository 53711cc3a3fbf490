"""Line and Polygon: actors that are drawn through places, and that touch only where they are."""

import math
from collections.abc import Sequence
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.polygons import bounds_of
from lanterne.errors import phrase
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.body import Target, place_of
from lanterne.rules.boxes import Box
from lanterne.rules.tweens import is_a_number

MOST_CORNERS = 500


class Outlined(Actor):
    passes_walls = True

    def build(self) -> None:
        """It is made as it is drawn, since its corners may move."""

    def xray(self, pen: Pen) -> None:
        corners = self._kit_outline()
        pen.line([*corners, corners[0]], pen.BODY)
        pen.shapes.append(bounds_of(corners))

    def _kit_box(self) -> Box:
        area, self._kit.sides = bounds_of(self._kit_outline()), None  # so it is never kept
        return *area.center, area.width, area.height


class Line(Outlined):
    """`Line((0, 0), (100, 50), color="red", width=4)`. An end may be an actor, which it follows."""

    width: float = 3

    def __init__(self, start: Target, end: Target, *numbers: float, **attributes: Any) -> None:
        if numbers:
            raise TypeError(phrase("write {code}", "Line((0, 0), (100, 50))"))
        self.start, self.end = (at if hasattr(at, "_kit") else checked(at) for at in (start, end))
        super().__init__(**attributes)
        if not is_a_number(self.width):
            raise ValueError(
                phrase("{name} must be a number, not {text}", "width", repr(self.width))
            )

    @property
    def x(self) -> float:
        """Its middle. To change that moves each end that is a place."""
        return (place_of(self.start).x + place_of(self.end).x) / 2

    @x.setter
    def x(self, x: float) -> None:
        self._kit_shift(Point(x - self.x, 0))

    @property
    def y(self) -> float:
        return (place_of(self.start).y + place_of(self.end).y) / 2

    @y.setter
    def y(self, y: float) -> None:
        self._kit_shift(Point(0, y - self.y))

    def _kit_shift(self, by: Point) -> None:
        for name in ("start", "end") if by.length else ():
            if not hasattr(end := getattr(self, name), "_kit"):
                setattr(self, name, place_of(end) + by)

    def _kit_outline(self) -> list[Point]:
        start, end = place_of(self.start), place_of(self.end)
        x, y = (end - start) * (self.width / 2 / (start.distance_to(end) or 1))
        aside = Point(-y, x)
        return [start + aside, end + aside, end - aside, start - aside]


class Polygon(Outlined):
    """`Polygon([(100, 100), (200, 100), (150, 20)], color="gold")`. It turns about its middle."""

    def __init__(self, points: Sequence[Target], **attributes: Any) -> None:
        self.points = points
        super().__init__(**attributes)

    @property
    def points(self) -> Sequence[Any]:
        """Its corners, where they are now. To change one, give it a whole new list."""
        return tuple(self._kit_outline())

    @points.setter
    def points(self, points: Sequence[Target]) -> None:
        corners = [checked(point) for point in points]
        if not 3 <= len(corners) <= MOST_CORNERS:
            raise ValueError(
                phrase(
                    "a polygon has from 3 to {most} points, not {count}", MOST_CORNERS, len(corners)
                )
            )
        self.place = middle = bounds_of(corners).center
        self.corners = tuple(corner - middle for corner in corners)  # before it is turned or scaled

    def _kit_outline(self) -> list[Point]:
        across = self.scale * self.scale_x * (-1 if self.flip_x else 1)
        down = self.scale * self.scale_y * (-1 if self.flip_y else 1)
        turn, middle = math.radians(self.rotation_z), self.place
        return [Point(x * across, y * down).turned(turn) + middle for x, y in self.corners]


def checked(target: Target) -> Point:
    place = place_of(target)
    if not (is_a_number(place.x) and is_a_number(place.y)):
        raise ValueError(phrase("{name} must be a number, not {text}", "x, y", repr(target)))
    return place
