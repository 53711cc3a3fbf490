"""A hit box that is flipped, scaled or changed goes to its new place as a move would.

So a wall stops it, and it is the actor that gives way.
"""

from typing import TYPE_CHECKING

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.rules import solids
from lanterne.rules.boxes import corners_of, extent_of, has_hit_box, offset_of, reach_of
from lanterne.rules.obstacles import NEAR, SLACK, gap_ahead, stretched
from lanterne.rules.slopes import STEEPEST

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

DOT = (0, 0, NEAR, NEAR)  # before its first move, all that is known to be free is its middle


def refit(actor: "Actor", x: float, y: float) -> tuple[float, float]:
    """It was at (x, y) before its `step`. Returns where it would have been, with its new box."""
    was, stride = actor._kit_last_box, actor.place - (x, y)
    if not (was or actor.gravity or actor.vx or actor.vy or any(stride)):
        return x, y
    offset = offset_of(actor) if has_hit_box(actor) else (0, 0)
    if (now := (*offset, *extent_of(actor)[:2])) == was:
        return x, y
    actor._kit_last_box = now
    if actor.passes_walls or actor.parallax != 1 or max(map(abs, stride)) > reach_of(actor) + SLACK:
        return x, y
    there, actor.place = actor.place, (x, y)
    if was or solids.walls_inside(actor, *corners_of(actor)):
        across, down, width, height = was or DOT
        come_from(actor, centered(Point(x + across, y + down), width, height), Point(*offset))
    if actor.distance_to((x, y)) > SLACK:
        x, y, there = actor.x, actor.y, actor.place + stride
    actor.place = there
    return x, y


def come_from(actor: "Actor", old: Rect, offset: Point) -> None:
    """Its box takes its new size where the old one was, and then goes as far as it can."""
    goal, (first, last) = actor.place, corners_of(actor)
    low, high = [old.x, old.y, first[2]], [old.right, old.bottom, last[2]]
    if solids.walls_inside(actor, low, high):
        return
    resize(actor, low, high, 1, last[1] - first[1])
    growth = last[0] - first[0] - old.width
    if sum(room_beside(actor, low, high, 0, way * growth) for way in (-1, 1)) < growth:
        up = -solids.down_of(actor)[1]  # there may be more room further up a slope
        lift = up * room_beside(actor, low, high, 1, up * STEEPEST * growth)
        low[1], high[1] = low[1] + lift, high[1] + lift
    resize(actor, low, high, 0, last[0] - first[0])
    actor.place = Point(low[0] + high[0], low[1] + high[1]) / 2 - offset
    solids.get_out_of_walls(actor)
    rest = goal - actor.place
    for axis in (0, 1):
        if abs(rest[axis]) > SLACK:
            solids.travel(actor, axis, rest[axis], ())


def resize(actor: "Actor", low: list[float], high: list[float], axis: int, side: float) -> None:
    """It grows on both sides, or away from a wall. With too little room, it keeps its footing."""
    growth = side - (high[axis] - low[axis])
    forward = growth / 2
    if growth > SLACK:
        behind, ahead = (room_beside(actor, low, high, axis, way * growth) for way in (-1, 1))
        forward = min(max(forward, growth - behind), ahead)
    high[axis] += forward
    low[axis] = high[axis] - side


def room_beside(
    actor: "Actor", low: list[float], high: list[float], axis: int, distance: float
) -> float:
    is_down = solids.down_of(actor) == (axis, 1 if distance > 0 else -1)
    near = solids.obstacles_in(actor, *stretched(low, high, axis, distance))
    gaps = [gap_ahead(low, high, e, axis, distance) for e in near if is_down or not e.is_one_way]
    return min([abs(distance), *(gap for gap in gaps if gap >= -SLACK)])
