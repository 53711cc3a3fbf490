"""A Trip: walking to a goal that may move, and thinking again only when that is needed."""

import math
from dataclasses import dataclass, field

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.ground import Ground

GOAL_MAY_MOVE = 0.25  # by this part of its distance, before the way is worked out again
MOST_TICKS_STUCK = 10


@dataclass
class Trip:
    """Plain data, to be kept in a state."""

    goal: Point | None = None  # as it was when the way was worked out
    way: list[Point] = field(default_factory=list)  # the corners still to come
    stuck: int = 0  # ticks
    ground: int = 0  # the fingerprint of the ground that the way is for: an edit may change it

    def step(
        self, place: Point, goal: Point, stride: float, radius: float, ground: Ground
    ) -> Point:
        """Where one more stride toward the goal ends."""
        moved = math.inf if self.goal is None else math.dist(self.goal, goal)
        has_moved = moved > radius and moved > math.dist(place, goal) * GOAL_MAY_MOVE
        is_stale = self.stuck > MOST_TICKS_STUCK or self.ground != ground.fingerprint
        if has_moved or is_stale or (not self.way and goal != self.goal):
            self.goal, self.way, self.stuck = goal, ground.path(place, goal, radius), 0
            self.ground = ground.fingerprint
        if not self.way:
            return place
        after = ground.slide(place, (self.way[0] - place).at_most(stride), radius)
        if (left := math.dist(after, self.way[0])) <= stride / 2 + 0.03:
            self.way = self.way[1:]
        elif left > math.dist(place, self.way[0]) - stride / 4:
            self.stuck += 1
        return after
