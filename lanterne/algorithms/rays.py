"""Where a straight line is inside a shape. A spot is (x, y, height), and so is a line's way."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lanterne.algorithms.geometry import Point, Rect, heading

type Spot = Sequence[float]
type Triple = tuple[float, float, float]

SIDES: tuple[tuple[Triple, Triple], ...] = (  # of a box, along each axis: the low one, the high one
    ((-1, 0, 0), (1, 0, 0)),
    ((0, -1, 0), (0, 1, 0)),
    ((0, 0, -1), (0, 0, 1)),
)


class Arrow(NamedTuple):
    """As a Point, with a height: add them, subtract them, scale them."""

    x: float
    y: float
    z: float

    def __add__(self, other: Spot) -> "Arrow":  # type: ignore[override]
        return Arrow(*spot_along(self, (*other, 0), 1))

    def __sub__(self, other: Spot) -> "Arrow":
        return Arrow(*spot_along(self, (*other, 0), -1))

    def __mul__(self, factor: float) -> "Arrow":  # type: ignore[override]
        return Arrow(self.x * factor, self.y * factor, self.z * factor)

    def __radd__(self, other: Spot) -> "Arrow":
        return self + other

    def __rmul__(self, factor: float) -> "Arrow":  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> "Arrow":
        return self * (1 / divisor)

    def __neg__(self) -> "Arrow":
        return self * -1


class Span(NamedTuple):
    """A part of a line, in lengths of its way. `side` points out of the face that it comes by."""

    enter: float = -math.inf
    leave: float = math.inf
    side: Triple = (0, 0, 1)

    def within(self, other: "Span") -> "Span":
        later = self if self.enter >= other.enter else other
        return Span(later.enter, min(self.leave, other.leave), later.side)

    @property
    def distance(self) -> float:
        """From the line's start. It is infinite for a miss."""
        return max(self.enter, 0) if max(self.enter, 0) <= self.leave else math.inf


MISS = Span(math.inf, -math.inf)


def spot_along(start: Spot, way: Spot, distance: float) -> Triple:
    return start[0] + way[0] * distance, start[1] + way[1] * distance, start[2] + way[2] * distance


def dot(first: Spot, second: Spot) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def in_box(start: Spot, way: Spot, low: Spot, high: Spot) -> Span:
    """It is inside while it is between each pair of sides. A level line may skim the top."""
    enter, leave, side = Span()
    for axis in (2, 0, 1):
        at, speed = start[axis], way[axis]
        if not speed:
            if not low[axis] <= at <= high[axis] or (axis == 2 and at == high[2]):
                return MISS
            continue
        first, last = (low[axis] - at) / speed, (high[axis] - at) / speed
        first, last = (first, last) if speed > 0 else (last, first)
        if first > enter:
            enter, side = first, SIDES[axis][speed < 0]
        if last < leave:
            leave = last
        if enter > leave:
            return MISS
    return Span(enter, leave, side)


def behind_face(start: Spot, way: Spot, on_face: Spot, side: Triple) -> Span:
    """The face is flat and has no end, and `side` points out of it."""
    gap, speed = dot(side, start) - dot(side, on_face), dot(side, way)
    if not speed:
        return Span() if gap <= 0 else MISS
    return Span(-gap / speed, math.inf, side) if speed < 0 else Span(-math.inf, -gap / speed)


def in_ball(start: Spot, way: Spot, middle: Spot, radii: Spot) -> Span:
    """It may be squashed. With a height that has no end, it is an upright tube."""
    if min(radii) <= 0:
        return MISS
    at = [(start[axis] - middle[axis]) / radii[axis] for axis in (0, 1, 2)]
    speed = [way[axis] / radii[axis] for axis in (0, 1, 2)]
    if not (square := dot(speed, speed)):
        return Span() if dot(at, at) <= 1 else MISS
    closest = -dot(at, speed) / square
    spot = spot_along(at, speed, closest)
    if dot(spot, spot) > 1:
        return MISS
    half = math.sqrt((1 - dot(spot, spot)) / square)
    x, y, z = spot_along(at, speed, closest - half)
    return Span(closest - half, closest + half, (x / radii[0], y / radii[1], z / radii[2]))


def in_pillar(start: Spot, way: Spot, place: Point, radius: float, height: float) -> Span:
    """An upright cylinder, which stands on the ground."""
    slab = in_box(start, way, (-math.inf, -math.inf, 0), (math.inf, math.inf, height))
    return slab.within(in_ball(start, way, (*place, 0), (radius, radius, math.inf)))


class Block(NamedTuple):
    """A box that stands on the ground."""

    area: Rect
    height: float

    @property
    def corners(self) -> tuple[Triple, Triple]:
        return (self.area.x, self.area.y, 0), (self.area.right, self.area.bottom, self.height)


class Ray(NamedTuple):
    """For plans that need no game, which has `ray`. Its distances are along the ground."""

    start: Point
    height: float
    facing: float
    slope: float  # how much it rises for each unit along the ground
    reach: float

    def at(self, distance: float) -> tuple[Point, float]:
        """Its place and its height, this far along the ground."""
        return self.start + heading(self.facing) * distance, self.height + self.slope * distance

    @property
    def line(self) -> tuple[Triple, Triple]:
        return (*self.start, self.height), (*heading(self.facing), self.slope)

    def distance_to_blocks(self, blocks: Sequence[Block]) -> float:
        """How far it goes before a block, the ground, or the end of its reach."""
        start, way = self.line
        ground = -self.height / self.slope if self.slope < 0 else math.inf
        end = self.at(min(self.reach, 1e9))[0]
        (left, right), (top, bottom) = sorted((start[0], end.x)), sorted((start[1], end.y))
        near = [
            block
            for block in blocks
            for x, y, width, depth in [block.area]
            if left - width - 0.01 <= x <= right + 0.01 and top - depth - 0.01 <= y <= bottom + 0.01
        ]
        return min(self.reach, ground, *(in_box(start, way, *b.corners).distance for b in near))

    def distance_to_body(self, place: Point, radius: float, height: float) -> float:
        """How far it goes before an upright cylinder. It is infinite for a miss."""
        return in_pillar(*self.line, place, radius, height).distance
