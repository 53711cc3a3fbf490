"""What stops an actor, and the sums that say how far away it is."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.rays import Triple
from lanterne.rules.boxes import Corner

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

SLACK = 1e-6  # boxes that overlap by less than this only touch
NEAR = 1e-3  # how far one looks for what it is resting against


class Obstacle(NamedTuple):
    """A box, from its lowest corner to its highest. A slope fills only a part of its box."""

    low: Corner
    high: Corner
    is_one_way: bool = False  # it stops only what comes down on it
    actor: "Actor | None" = None
    is_ladder: bool = False  # the top of one, which a climber goes down through
    shape: tuple[Point, ...] = ()  # the corners of that part, which has no dent
    plane: tuple[int, int] = (0, 1)  # the two axes that those corners are along

    @property
    def outline(self) -> list[Point]:
        """Its corners in a flat game, in order round it."""
        (left, top, _), (right, bottom, _) = self.low, self.high
        box = [Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)]
        return list(self.shape) or box

    def edges(self, axis: int) -> list[tuple[Point, Point]]:
        """Those of its shape. The first number of each end is along this axis."""
        ends = [each if axis == self.plane[0] else Point(each.y, each.x) for each in self.shape]
        return list(zip(ends, ends[1:] + ends[:1], strict=True))

    def faces(self) -> Iterator[tuple[Triple, Triple]]:
        """Those of its shape: a spot on each, and the arrow of length 1 that points out of it."""
        middle = sum(self.shape, Point(0, 0)) / len(self.shape)
        for start, end in self.edges(self.plane[0]):
            out = Point(end.y - start.y, start.x - end.x) / (start.distance_to(end) or 1)
            out = out if out.x * (start - middle).x + out.y * (start - middle).y > 0 else -out
            yield self._in_space(start), self._in_space(out)

    def _in_space(self, point: Point) -> Triple:
        parts = dict(zip(self.plane, point, strict=True))
        return parts.get(0, 0), parts.get(1, 0), parts.get(2, 0)

    def as_met_by(self, low: Corner, high: Corner, axis: int) -> "Obstacle":
        """The box that stops another as its shape would, when that one moves along this axis."""
        axis = axis if axis in self.plane else self.plane[1]
        side = sum(self.plane) - axis
        reached = [
            start.y + (end.y - start.y) * (at - start.x) / (end.x - start.x)
            for start, end in map(sorted, self.edges(side))
            if start.x < end.x and start.x <= high[side] and low[side] <= end.x
            for at in (max(start.x, low[side]), min(end.x, high[side]))
        ]
        first, last = list(self.low), list(self.high)
        if reached:
            first[axis], last[axis] = min(reached), max(reached)
        return Obstacle(first, last, self.is_one_way)


def stretched(low: Corner, high: Corner, axis: int, distance: float) -> tuple[Corner, Corner]:
    """The room that a box passes through."""
    low, high = list(low), list(high)
    (high if distance > 0 else low)[axis] += distance
    return low, high


def around(low: Corner, high: Corner, by: Corner) -> tuple[Corner, Corner]:
    """The room for a whole move, and a little more."""
    x, y, z = by
    (left, top, under), (right, bottom, over) = low, high
    left, right = (left + x, right) if x < 0 else (left, right + x)
    top, bottom = (top + y, bottom) if y < 0 else (top, bottom + y)
    under, over = (under + z, over) if z < 0 else (under, over + z)
    return (left - NEAR, top - NEAR, under), (right + NEAR, bottom + NEAR, over)


def depths(low: Corner, high: Corner, other: Obstacle) -> list[float]:
    """How far two boxes overlap along each axis. Below 0, that is the gap between them."""
    return [min(high[i] - other.low[i], other.high[i] - low[i]) for i in (0, 1, 2)]


def gap_ahead(low: Corner, high: Corner, other: Obstacle, axis: int, way: float) -> float:
    """How far a box can go before it meets another. Below 0, it is already inside it."""
    start, end = other.low, other.high
    for side in (axis - 1, axis - 2):
        if high[side] - start[side] <= SLACK or end[side] - low[side] <= SLACK:
            return math.inf
    if other.shape:
        return gap_ahead(low, high, other.as_met_by(low, high, axis), axis, way)
    ahead, behind = start[axis] - high[axis], low[axis] - end[axis]
    ahead, behind = (ahead, behind) if way > 0 else (behind, ahead)
    return ahead if ahead > behind else math.inf


def span_of(low: Corner, high: Corner, axis: int, way: float) -> tuple[float, float]:
    """A box's back and its front, counted so that forward is more."""
    return (low[axis], high[axis]) if way > 0 else (-high[axis], -low[axis])


def is_edge_ahead(low: Corner, high: Corner, near: list[Obstacle], axis: int, way: float) -> bool:
    """Is there something that a box would slide onto, and not run into?"""
    for each in near:
        gap = each.low[axis] - high[axis] if way > 0 else low[axis] - each.high[axis]
        if gap >= -SLACK:
            for side in (axis - 1, axis - 2):
                depth = min(high[side] - each.low[side], each.high[side] - low[side])
                if -SLACK <= depth <= SLACK:
                    return True
    return False


def is_walking(low: Corner, high: Corner, by: Corner, near: list[Obstacle]) -> bool:
    """The commonest move of all: only level ground is near, and one piece holds it all the way."""
    left, right = (low[0] + by[0], high[0]) if by[0] > 0 else (low[0], high[0] + by[0])
    is_held = False
    for each in near:
        if each.actor or each.shape or not -SLACK / 2 <= each.low[1] - high[1] <= 0:
            return False
        is_held = is_held or each.high[0] - left > NEAR < right - each.low[0]
    return is_held and by[1] > 0


def way_to_hole(
    low: Corner, high: Corner, surface: list[Obstacle], axis: int, distance: float
) -> float:
    """How far a box slides along a surface before it would skim over a hole that it fits."""
    back, front = span_of(low, high, axis, distance)
    spans = sorted(span_of(each.low, each.high, axis, distance) for each in surface)
    covered = spans[0][1] if spans else 0
    for start, end in spans[1:]:
        if start - covered >= front - back - SLACK and start >= front - SLACK:
            return max(start - front, 0)
        covered = max(covered, end)
    return math.inf
