"""Cuts any polygon into pieces that have no dent, as the walls of a map must be."""

from itertools import pairwise

from lanterne.algorithms.geometry import Point
from lanterne.assets.maps import Shape


def pieces_of(corners: list[Point], is_closed: bool = True) -> list[Shape]:
    """A line that is not closed is a thin wall along each of its parts."""
    if not is_closed:
        return [(start, end) for start, end in pairwise(corners) if start != end]
    edges = list(pairwise([*corners, *corners[:1]]))
    pieces = []
    for left, right in pairwise(sorted({corner.x for corner in corners})):
        across = [
            (at(start, end, left), at(start, end, right))
            for start, end in map(sorted, edges)
            if start.x <= left and right <= end.x
        ]
        across.sort(key=lambda edge: edge[0].y + edge[1].y)
        for top, bottom in zip(across[::2], across[1::2], strict=True):
            pieces.append(tuple(dict.fromkeys([*top, *reversed(bottom)])))
    return pieces


def at(start: Point, end: Point, x: float) -> Point:
    return Point(x, round(start.y + (end.y - start.y) * (x - start.x) / (end.x - start.x), 9))
