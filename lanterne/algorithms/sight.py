"""Who can see what, among walls."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect, angle_between, heading, touches


class Cone(NamedTuple):
    """What an eye watches."""

    eye: Point
    facing: float
    reach: float
    width: float  # the full angle, from one edge to the other


def clear_part(start: Point, end: Point, walls: Sequence[Rect]) -> float:
    """How much of the way from start to end comes before the first wall, from 0 to 1."""
    clear = 1.0
    (left, right), (top, bottom) = sorted((start.x, end.x)), sorted((start.y, end.y))
    for x, y, width, height in walls:
        if x > right or y > bottom or x + width < left or y + height < top:
            continue  # nowhere near
        # A line is in the wall while it is both between its sides and between its top and bottom.
        enter_x, leave_x = while_between(start.x, end.x, x, x + width)
        enter_y, leave_y = while_between(start.y, end.y, y, y + height)
        enter = max(enter_x, enter_y, 0)
        if enter <= min(leave_x, leave_y):
            clear = min(clear, enter)
    return clear


def while_between(start: float, end: float, low: float, high: float) -> tuple[float, float]:
    """From what part of the way to what part a number is between low and high."""
    if start == end:
        return (0, 1) if low <= start <= high else (1, 0)
    first, second = (low - start) / (end - start), (high - start) / (end - start)
    return (first, second) if first < second else (second, first)


def in_sight(eye: Point, target: Point, walls: Sequence[Rect]) -> bool:
    """Is there no wall between the two? An eye inside a wall sees nothing."""
    return clear_part(eye, target, walls) == 1


def in_cone(cone: Cone, target: Point, walls: Sequence[Rect]) -> bool:
    distance = cone.eye.distance_to(target)
    if distance > cone.reach:
        return False
    off_center = abs(angle_between(cone.facing, (target - cone.eye).angle)) if distance else 0
    return off_center <= cone.width / 2 and in_sight(cone.eye, target, walls)


def all_in_cone(cone: Cone, x: np.ndarray, y: np.ndarray, walls: np.ndarray) -> np.ndarray:
    """As `in_cone`, for many places at once. `walls` has rows of (x, y, width, height)."""
    across, along = x - cone.eye.x, y - cone.eye.y
    distance = np.hypot(across, along)
    ahead = across * math.cos(cone.facing) + along * math.sin(cone.facing)
    is_seen = (distance <= cone.reach) & (
        ahead >= distance * math.cos(min(cone.width / 2, math.pi))
    )
    ways = np.stack([across[is_seen], along[is_seen]])[:, :, None] + 1e-9
    near = (walls[:, :2] - cone.eye).T[:, None] / ways
    far = near + walls[:, 2:].T[:, None] / ways
    enter, leave = np.minimum(near, far).max(axis=0), np.maximum(near, far).min(axis=0)
    is_seen[is_seen] = ~((enter <= leave) & (enter < 1) & (leave > 0)).any(axis=1)
    return is_seen


def cone_edge(cone: Cone, walls: Sequence[Rect], rays: int = 16) -> list[Point]:
    """The far edge of a cone, cut by walls, from one side to the other."""
    near = [wall for wall in walls if touches(cone.eye, cone.reach, [wall])]
    turns = [cone.width * (i / rays - 0.5) for i in range(rays + 1)]
    # A wall's shadow starts at a corner, so look just to each side of every corner too.
    for wall in near:
        for corner in wall.corners:
            turn = angle_between(cone.facing, (corner - cone.eye).angle)
            if abs(turn) < cone.width / 2 and math.dist(corner, cone.eye) < cone.reach:
                turns += [turn - 0.001, turn + 0.001]

    edge = []
    for turn in sorted(turns):
        ray = heading(cone.facing + turn) * cone.reach
        edge.append(cone.eye + ray * clear_part(cone.eye, cone.eye + ray, near))
    return edge
