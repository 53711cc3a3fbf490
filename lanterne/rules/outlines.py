"""Line and Polygon: actors that are drawn through places, and that touch only where they are."""

import math
from collections.abc import Sequence
from typing import Any

from lanterne.algorithms.geometry import Point, centered
from lanterne.algorithms.polygons import bounds_of, contains
from lanterne.algorithms.rays import MISS, Span, Spot, Triple, in_box, spot_along
from lanterne.errors import phrase
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.body import Body, Target, heights_of, place_of, z_of
from lanterne.rules.boxes import Box
from lanterne.rules.rays import spot_of
from lanterne.rules.sheet import is_flat, is_on_sheet
from lanterne.rules.tweens import is_a_number
from lanterne.state.attributes import Default

MOST_CORNERS = 500
THICKNESS = 0.03  # of a Polygon in 3D: it is drawn just above what it lies on


class Outlined(Actor):
    passes_walls = True

    @Default
    def size(self) -> Any:
        return (32, 32) if is_flat_by_now(self) else (0, 0, THICKNESS)

    def build(self) -> None:
        """It is made as it is drawn, since its corners may move."""

    def xray(self, pen: Pen) -> None:
        if is_on_sheet(self):
            return
        corners, pen.altitude = self._kit_outline(), self.z
        pen.line([*corners, corners[0]], pen.BODY)
        pen.altitude = 0
        pen.shapes.append(bounds_of(corners))

    def _kit_span(self, start: Spot, way: Spot) -> Span:
        """In 3D, where a ray meets it."""
        return MISS

    def _kit_is_level_with(self, other: Body) -> bool:
        """In 3D, for one that it meets as seen from above."""
        if isinstance(other, Line) and not isinstance(self, Line):
            return other._kit_is_level_with(self)
        low, high = heights_of(other)
        return low <= self.z + THICKNESS and self.z <= high

    def _kit_box(self) -> Box:
        area, self._kit.sides = bounds_of(self._kit_outline()), None  # so it is never kept
        return *area.center, area.width, area.height


class Line(Outlined):
    """`Line((0, 0), (100, 50), color="red", width=4)`. An end may be an actor, which it follows.

    In 3D, a place may have three numbers.
    """

    @Default
    def width(self) -> float:
        return 3 if is_flat_by_now(self) else 0.1

    def __init__(self, start: Target, end: Target, *numbers: float, **attributes: Any) -> None:
        if numbers:
            raise TypeError(phrase("write {code}", "Line((0, 0), (100, 50))"))
        self.start, self.end = checked_end(start), checked_end(end)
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
                setattr(self, name, raised(place_of(end) + by, like=end))

    def _kit_spot(self, end: Any) -> Triple:
        """In 3D: an actor's middle, or a place that is raised by the line's own `z`."""
        x, y, z = spot_of(end, is_flat=False)
        return x, y, z if hasattr(end, "_kit") else z + self.z

    def _kit_is_level_with(self, other: Body) -> bool:
        start, end = self._kit_spot(self.start), self._kit_spot(self.end)
        (x, y, width, height), (low, high) = other._kit_box(), heights_of(other)
        if isinstance(other, Line):
            low, high = sorted(other._kit_spot(at)[2] for at in (other.start, other.end))
        rim = self.width / 2
        across, down = width / 2 + rim, height / 2 + rim
        corners = (x - across, y - down, low - rim), (x + across, y + down, high + rim)
        return in_box(start, spot_along(end, start, -1), *corners).distance <= 1

    def _kit_outline(self) -> list[Point]:
        start, end = place_of(self.start), place_of(self.end)
        if start == end and not is_flat_by_now(self):  # it stands upright
            return list(centered(start, self.width, self.width).corners)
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

    def _kit_span(self, start: Spot, way: Spot) -> Span:
        if not way[2]:
            return MISS
        distance = (self.z + THICKNESS - start[2]) / way[2]
        is_met = contains(self._kit_outline(), *spot_along(start, way, distance)[:2])
        return Span(distance, distance, (0, 0, -math.copysign(1, way[2]))) if is_met else MISS


def is_flat_by_now(actor: Actor) -> bool:
    return not hasattr(actor, "game") or is_flat(actor)


def checked_end(end: Any) -> Any:
    if hasattr(end, "_kit"):
        return end
    if not is_a_number(z_of(end, 0)):
        raise ValueError(phrase("{name} must be a number, not {text}", "z", repr(end[2])))
    return raised(checked(end), like=end)


def raised(place: Point, like: Any) -> Any:
    """With the height of that other place, if it has one."""
    return place if (z := z_of(like, None)) is None else (*place, z)


def checked(target: Target) -> Point:
    place = place_of(target)
    if not (is_a_number(place.x) and is_a_number(place.y)):
        raise ValueError(phrase("{name} must be a number, not {text}", "x, y", repr(target)))
    return place
