"""How the ground goes on from under an actor's feet. Its box stands on a slope by one corner."""

import math
from collections.abc import Iterator

from lanterne.algorithms.geometry import Point
from lanterne.rules.boxes import Corner
from lanterne.rules.obstacles import NEAR, SLACK, Obstacle, gap_ahead, span_of, stretched

STEEPEST = 2.001  # up, for each unit along. Anything steeper is a wall
LIP = 1 / 8  # of a slope's longer side: the highest edge that is stepped over, at either end


def next_stretch(
    low: Corner, high: Corner, near: list[Obstacle], ahead: tuple[int, int], down: tuple[int, int]
) -> tuple[float, float]:
    """How far the ground keeps one tilt, and how much it rises in each unit.

    `ahead` and `down` are each an axis, and a way along it.
    """
    (back, front), feet = span_of(low, high, *ahead), -span_of(low, high, *down)[1]
    length, tilts = math.inf, list[float]()
    for start, end, tilt in ramps(near, ahead, down):
        corner = front if tilt > 0 else back
        level = start.x + (feet - start.y) / tilt  # where it is as high as the feet
        if start.x - SLACK <= corner < end.x - SLACK and abs(level - corner) * abs(tilt) <= SLACK:
            length, tilts = min(length, end.x - corner), [*tilts, tilt]
        elif level - corner > SLACK and start.x - SLACK <= level <= end.x:
            length = min(length, level - corner)
    return length, max(tilts, default=0)


def lip_ahead(low: Corner, high: Corner, near: list[Obstacle], way: int, down: int) -> float:
    """In a flat game, the height of the edge that has stopped a box, if it is a low one, or 0."""
    edges = [e for e in near if not e.is_one_way and gap_ahead(low, high, e, 0, way) <= NEAR]
    top, feet = span_of(low, high, 1, down)

    def rise_at(distance: float) -> float:
        met = [each.as_met_by(*stretched(low, high, 0, way * distance), 1) for each in edges]
        return max((feet - span_of(each.low, each.high, 1, down)[0] for each in met), default=0)

    side = max(each.high[i] - each.low[i] for each in near if each.shape for i in (0, 1))
    rise = rise_at(SLACK / 4)
    is_low = NEAR < rise <= min(LIP * side, (feet - top) / 4) + SLACK
    return rise if is_low and rise_at(NEAR) - rise <= STEEPEST * NEAR else 0


def ramps(
    near: list[Obstacle], ahead: tuple[int, int], down: tuple[int, int]
) -> Iterator[tuple[Point, Point, float]]:
    """The ends and the tilt of each edge that can be walked, with x forward and y upward."""
    for other in near:
        for edge in other.edges(ahead[0]) if ahead[0] in other.plane else []:
            start, end = sorted(Point(x * ahead[1], y * -down[1]) for x, y in edge)
            if 0 < abs(end.y - start.y) <= STEEPEST * (end.x - start.x):
                yield start, end, (end.y - start.y) / (end.x - start.x)
