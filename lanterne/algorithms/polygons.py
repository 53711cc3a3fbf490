"""Shapes with straight sides. Each is its corners, in order round it."""

import math
from collections.abc import Sequence
from typing import Any

from lanterne.algorithms.geometry import Point, Rect, clamp

type Corners = Sequence[Point]


def sides_of(corners: Corners) -> list[tuple[Point, Point]]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def bounds_of(corners: Corners) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def cross(first: Point, second: Point) -> float:
    """Above 0 if the second arrow turns one way from the first, and below 0 for the other."""
    return first.x * second.y - first.y * second.x


def contains(corners: Corners, x: Any, y: Any) -> Any:
    """From a place inside, a line to the left crosses an odd number of sides. It takes arrays."""
    is_inside: Any = False
    for start, end in sides_of(corners):
        if start.y != end.y:
            crossing = start.x + (y - start.y) * (end.x - start.x) / (end.y - start.y)
            is_inside = is_inside ^ (((start.y > y) != (end.y > y)) & (crossing < x))
    return is_inside


def distance_along(start: Point, way: Point, corners: Corners) -> float:
    """How many times `way` fits between the start and the shape. It is infinite for a miss."""
    nearest = math.inf
    for first, last in sides_of(corners):
        if turn := cross(way, side := last - first):
            distance, part = cross(first - start, side) / turn, cross(first - start, way) / turn
            nearest = min(nearest, distance) if distance >= 0 and 0 <= part <= 1 else nearest
    return 0 if contains(corners, *start) else nearest


def distance_from(place: Point, corners: Corners) -> float:
    """To the nearest part of the shape."""
    if contains(corners, *place):
        return 0
    nearest = math.inf
    for first, last in sides_of(corners):
        side, away = last - first, place - first
        part = clamp((side.x * away.x + side.y * away.y) / (side.length**2 or 1))
        nearest = min(nearest, (away - side * part).length)
    return nearest


def overlap(first: Corners, second: Corners) -> bool:
    crosses = any(distance_along(a, b - a, second) <= 1 for a, b in sides_of(first))
    return crosses or bool(contains(first, *second[0]))


def triangles_in(corners: Corners) -> list[tuple[Point, Point, Point]]:
    """Cut it into level strips at each corner, and fill each between one side and the next."""
    heights, triangles = sorted({corner.y for corner in corners}), []
    sides = [(a, b) if a.y < b.y else (b, a) for a, b in sides_of(corners)]
    for top, bottom in zip(heights, heights[1:], strict=False):  # noqa: RUF007
        cuts = [
            [Point(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y), y) for y in (top, bottom)]
            for a, b in sides
            if a.y <= top and bottom <= b.y
        ]
        cuts.sort(key=lambda cut: cut[0].x + cut[1].x)
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            triangles += [(left[0], right[0], right[1]), (left[0], right[1], left[1])]
    return triangles
