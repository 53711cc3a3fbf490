"""What a straight line through the air meets first. Heights are above the map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lanterne.algorithms.geometry import Point, Rect, heading
from lanterne.algorithms.sight import while_between


class Block(NamedTuple):
    """A box that stands on the ground."""

    area: Rect
    height: float


class Ray(NamedTuple):
    start: Point
    height: float
    facing: float
    slope: float  # how much it rises for each unit along the ground
    reach: float

    def at(self, distance: float) -> tuple[Point, float]:
        """Its place and its height, this far along the ground."""
        return self.start + heading(self.facing) * distance, self.height + self.slope * distance

    def distance_to_blocks(self, blocks: Sequence[Block]) -> float:
        """How far it goes before a block, the ground, or the end of its reach."""
        end, end_height = self.at(self.reach)
        clear = min(self.height / (self.height - end_height), 1) if end_height < 0 else 1
        for area, height in blocks:
            enters, leaves = zip(
                while_between(self.start.x, end.x, area.x, area.right),
                while_between(self.start.y, end.y, area.y, area.bottom),
                while_between(self.height, end_height, 0, height),
                strict=True,
            )
            if max(*enters, 0) <= min(leaves):
                clear = min(clear, max(*enters, 0))
        return clear * self.reach

    def distance_to_body(self, place: Point, radius: float, height: float) -> float:
        """How far it goes before an upright cylinder. It is infinite for a miss."""
        way, to_body = heading(self.facing), place - self.start
        ahead = way.x * to_body.x + way.y * to_body.y
        aside = way.x * to_body.y - way.y * to_body.x
        if ahead < 0 or abs(aside) > radius:
            return math.inf
        half = math.sqrt(radius**2 - aside**2)
        front, back = max(ahead - half, 0), ahead + half
        enter, leave = while_between(self.at(front)[1], self.at(back)[1], 0, height)
        return (
            front + (back - front) * max(enter, 0) if max(enter, 0) <= min(leave, 1) else math.inf
        )
