"""How the ground goes on from under an actor's feet. Its box stands on a slope by one corner."""

import math
from collections.abc import Iterator

from lanterne.algorithms.geometry import Point
from lanterne.rules.boxes import Corner
from lanterne.rules.obstacles import SLACK, Obstacle, span_of

STEEPEST = 2.001  # up, for each unit along. Anything steeper is a wall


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


def ramps(
    near: list[Obstacle], ahead: tuple[int, int], down: tuple[int, int]
) -> Iterator[tuple[Point, Point, float]]:
    """The ends and the tilt of each edge that can be walked, with x forward and y upward."""
    for other in near:
        for edge in other.edges(ahead[0]) if ahead[0] in other.plane else []:
            start, end = sorted(Point(x * ahead[1], y * -down[1]) for x, y in edge)
            if 0 < abs(end.y - start.y) <= STEEPEST * (end.x - start.x):
                yield start, end, (end.y - start.y) / (end.x - start.x)
