"""Points, rectangles and angles on a flat map. Angles are in radians, and 0 points along x."""

import math
from collections.abc import Sequence
from typing import NamedTuple

new_tuple = tuple.__new__  # `new_tuple(Point, (x, y))` is `Point(x, y)`, and quicker


class Point(NamedTuple):
    """A place, or an arrow from one place to another. Add them, subtract them, scale them."""

    x: float
    y: float

    def __add__(self, other: tuple[float, float]) -> "Point":  # type: ignore[override]
        return new_tuple(Point, (self.x + other[0], self.y + other[1]))

    def __sub__(self, other: tuple[float, float]) -> "Point":
        return new_tuple(Point, (self.x - other[0], self.y - other[1]))

    def __mul__(self, factor: float) -> "Point":  # type: ignore[override]
        return new_tuple(Point, (self.x * factor, self.y * factor))

    def __rmul__(self, factor: float) -> "Point":  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> "Point":
        return new_tuple(Point, (self.x / divisor, self.y / divisor))

    def __neg__(self) -> "Point":
        return self * -1

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    @property
    def angle(self) -> float:
        return math.atan2(self.y, self.x)

    def distance_to(self, other: tuple[float, float]) -> float:
        return math.dist(self, other)

    def at_most(self, length: float) -> "Point":
        """The same arrow, shortened if it is longer than this."""
        own_length = math.hypot(self.x, self.y)
        if own_length <= length:
            return self
        return self * (length / own_length)

    def turned(self, angle: float) -> "Point":
        cos, sin = math.cos(angle), math.sin(angle)
        return new_tuple(Point, (self.x * cos - self.y * sin, self.x * sin + self.y * cos))

    def toward(self, target: "Point", distance: float) -> "Point":
        """Where we are after going this far toward the target, without passing it."""
        if (length := math.dist(self, target)) <= distance:
            return target
        (x, y), part = self, distance / length
        return new_tuple(Point, (x + (target[0] - x) * part, y + (target[1] - y) * part))


class Rect(NamedTuple):
    """An upright rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return [Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)]

    def contains(self, point: Point) -> bool:
        return self.x <= point.x <= self.right and self.y <= point.y <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def joined(self, other: "Rect") -> "Rect":
        """The smallest rectangle that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def within(self, other: "Rect") -> "Rect":
        """The part of this rectangle that is inside the other."""
        start, end = other.nearest(self.corners[0]), other.nearest(self.corners[2])
        return Rect(*start, *(end - start))

    def grown(self, margin: float) -> "Rect":
        """Larger by this much on every side, or smaller if it is negative."""
        x, y, width, height = self
        return new_tuple(Rect, (x - margin, y - margin, width + 2 * margin, height + 2 * margin))

    def nearest(self, point: Point) -> Point:
        """The point of the rectangle that is closest to this one."""
        return Point(clamp(point.x, self.x, self.right), clamp(point.y, self.y, self.bottom))

    def fit(self, width: float, height: float) -> "Rect":
        """The largest rectangle of that shape that fits in the middle of this one."""
        zoom = max(min(self.width / width, self.height / height), 1e-6)
        return centered(self.center, width * zoom, height * zoom)


def centered(center: Point, width: float, height: float) -> Rect:
    return Rect(center.x - width / 2, center.y - height / 2, width, height)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def ease_out(progress: float) -> float:
    """From 0 to 1, quickly at first and then gently."""
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    """From 0 to 1, gently at both ends."""
    return clamp(progress) ** 2 * (3 - 2 * clamp(progress))


def heading(angle: float) -> Point:
    """An arrow of length 1 at this angle."""
    return new_tuple(Point, (math.cos(angle), math.sin(angle)))


def angle_between(start: float, end: float) -> float:
    """The shorter turn from one angle to another, between -π and π."""
    return (end - start + math.pi) % math.tau - math.pi


def turn_toward(angle: float, target: float, most: float) -> float:
    return angle + clamp(angle_between(angle, target), -most, most)


def touches(center: Point, radius: float, walls: Sequence[Rect]) -> bool:
    """Does this circle overlap any of the walls?"""
    x, y = center
    for left, top, width, height in walls:
        is_near = (
            left - radius < x < left + width + radius and top - radius < y < top + height + radius
        )
        if is_near and center.distance_to(Rect(left, top, width, height).nearest(center)) < radius:
            return True
    return False


def slide(center: Point, move: Point, radius: float, walls: Sequence[Rect]) -> Point:
    """Move a circle, along x and then along y, so that one blocked way leaves the other free."""
    if not touches(center, radius + move.length, walls):
        return center + move
    hops = math.ceil(move.length / radius)  # never far enough at once to jump a thin wall
    for _ in range(hops):
        for hop in (Point(move.x / hops, 0), Point(0, move.y / hops)):
            # When the whole hop is blocked, try less of it, to end up against the wall.
            for part in (1, 0.5, 0.25, 0.125):
                if not touches(center + hop * part, radius, walls):
                    center += hop * part
                    break
    return center


def nearest_free(center: Point, radius: float, walls: Sequence[Rect], room: Rect | None) -> Point:
    """The closest place where a circle touches no wall. It is always level with some edge."""
    inside = room.grown(-radius) if room else None
    center = inside.nearest(center) if inside else center
    if not touches(center, radius, walls):
        return center
    edges = [wall.grown(radius + 0.001) for wall in walls]
    xs = {center.x, *(x for edge in edges for x in (edge.x, edge.right))}
    ys = {center.y, *(y for edge in edges for y in (edge.y, edge.bottom))}
    for place in sorted((Point(x, y) for x in xs for y in ys), key=center.distance_to):
        if (inside is None or inside.contains(place)) and not touches(place, radius, walls):
            return place
    return center


def rounded(line: Sequence[Point], is_closed: bool = False) -> list[Point]:
    """A line with each corner cut off. Do it twice or more to make a curve."""
    pairs = zip(line, [*line[1:], line[0]] if is_closed else line[1:], strict=False)
    cut = [start + (end - start) * part for start, end in pairs for part in (0.25, 0.75)]
    return cut if is_closed else [line[0], *cut, line[-1]]


def along(line: Sequence[Point], part: float) -> Point:
    """The place that is this part of the way along a line, from 0 to 1."""
    lengths = list(map(math.dist, line, line[1:]))
    left = clamp(part) * sum(lengths)
    for number, length in enumerate(lengths):
        if left <= length:
            return line[number].toward(line[number + 1], left)
        left -= length
    return line[-1]
