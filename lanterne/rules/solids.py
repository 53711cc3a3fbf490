"""Moves an actor until something solid stops it. This is arcade movement, and not physics.

Everything is a box that does not turn. A move is made along one axis at a time, and is cut short
at the first box that lies anywhere along it: so no speed is too high.
"""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from lanterne.errors import phrase
from lanterne.rules.boxes import Corner, corners_of

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

SLACK = 1e-6  # boxes that overlap by less than this only touch
AXES = ("x", "y", "z")  # in a flat game, every box goes from 0 to 1 in z
SPEEDS = ("vx", "vy", "vz")
MOST_PIECES = 64  # that a fast, slanted move is cut into, to keep it near a straight line


class Obstacle(NamedTuple):
    low: Corner
    high: Corner
    is_one_way: bool = False  # it stops only what comes down on it
    actor: "Actor | None" = None


def is_solid(entity: Any) -> bool:
    return bool(entity._kit_fields and (entity.solid or entity.one_way))


def can_be_pushed(entity: Any) -> bool:
    return bool(entity._kit_fields) and not entity.passes_walls


def down_of(actor: "Actor") -> tuple[int, int]:
    """The axis that it falls along, and which way."""
    way = -1 if actor.gravity < 0 else 1
    return (1, way) if actor.game.canvas_size else (2, -way)


def box_round(low: Corner, high: Corner) -> tuple[float, float, float, float]:
    return (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, high[0] - low[0], high[1] - low[1]


def stretched(low: Corner, high: Corner, axis: int, distance: float) -> tuple[Corner, Corner]:
    """The room that a box passes through."""
    low, high = list(low), list(high)
    (high if distance > 0 else low)[axis] += distance
    return low, high


def obstacles_in(actor: "Actor", low: Corner, high: Corner) -> list[Obstacle]:
    if actor.passes_walls:
        return []
    nearby = actor.game._kit_nearby()
    found = [each for terrain in nearby.terrains for each in terrain._kit_obstacles(low, high)]
    for other in nearby.select(is_solid).near(box_round(low, high)):
        start, end = corners_of(other)
        if start[0] <= high[0] and low[0] <= end[0] and start[1] <= high[1] and low[1] <= end[1]:
            found += [Obstacle(start, end, bool(other.one_way), other)] * (other is not actor)
    return found


def depths(low: Corner, high: Corner, other: Obstacle) -> list[float]:
    """How far two boxes overlap along each axis. Below 0, that is the gap between them."""
    return [min(high[i] - other.low[i], other.high[i] - low[i]) for i in (0, 1, 2)]


def gap_ahead(low: Corner, high: Corner, other: Obstacle, axis: int, way: float) -> float:
    """How far a box can go before it meets another. Below 0, it is already inside it."""
    for side in (axis - 1, axis - 2):
        if high[side] - other.low[side] <= SLACK or other.high[side] - low[side] <= SLACK:
            return math.inf
    ahead, behind = other.low[axis] - high[axis], low[axis] - other.high[axis]
    ahead, behind = (ahead, behind) if way > 0 else (behind, ahead)
    return ahead if ahead > behind else math.inf


def room_for(actor: "Actor", axis: int, distance: float, ignored: Sequence["Actor"] = ()) -> float:
    """How much of a move it can make."""
    low, high = corners_of(actor)
    room, is_down = abs(distance), down_of(actor) == (axis, math.copysign(1, distance))
    for other in obstacles_in(actor, *stretched(low, high, axis, distance)):
        gap = gap_ahead(low, high, other, axis, distance)
        if gap < room and (is_down or not other.is_one_way) and other.actor not in ignored:
            # What is stuck in a wall can go no deeper. It can go along it, or come out.
            is_wall = not other.is_one_way and (actor.gravity or other.actor is None)
            is_deeper = is_wall and -gap <= min(depths(low, high, other)[: 2 + (axis == 2)])
            room = max(gap, 0) if gap >= -SLACK or is_deeper else room
    return math.copysign(room, distance)


def shift(actor: "Actor", axis: int, distance: float, ignored: Sequence["Actor"] = ()) -> bool:
    """Move it, with all that it carries and pushes. False if it was stopped."""
    in_the_way = in_the_way_of(actor, axis, distance, ignored) if is_solid(actor) else {}
    allowed = room_for(actor, axis, distance, [*ignored, *in_the_way])
    place = getattr(actor, AXES[axis]) + allowed
    if allowed:
        setattr(actor, AXES[axis], place if allowed == distance else round(place, 9))
    for other, gap in in_the_way.items():
        if abs(allowed) > gap:
            shift(other, axis, allowed - math.copysign(gap, allowed), [*ignored, actor])
    return allowed == distance


def in_the_way_of(
    solid: "Actor", axis: int, distance: float, ignored: Sequence["Actor"]
) -> dict["Actor", float]:
    """Those that a solid actor would take along, and how far it goes before each one moves."""
    nearby, (low, high), found = solid.game._kit_nearby(), corners_of(solid), {}
    area = box_round(*stretched(low, high, axis, distance))
    for other in nearby.in_order(nearby.select(can_be_pushed).near(area)):
        if other is solid or other in ignored:
            continue
        box, (fall, way) = Obstacle(*corners_of(other)), down_of(other)
        is_lifted = axis == fall and distance * way < 0
        if other.gravity and abs(gap_ahead(low, high, box, fall, -way)) <= SLACK:
            if is_lifted or getattr(other, SPEEDS[fall]) * way >= 0:  # it is not jumping off
                found[other] = 0.0
        elif not is_solid(other) and (is_lifted or not solid.one_way):
            gap = gap_ahead(low, high, box, axis, distance)
            if -SLACK <= gap < abs(distance):
                found[other] = max(gap, 0)
    return found


def has_obstacles(actor: "Actor") -> bool:
    nearby = actor.game._kit_nearby()
    if actor.passes_walls:
        return is_solid(actor)
    return nearby.has_solids and bool(nearby.terrains or nearby.select(is_solid).members)


def move(actor: "Actor", by: Corner) -> list[int]:
    """Returns, for each axis, the way in which it was stopped: -1 or 1, or else 0."""
    stopped = [0, 0, 0]
    if not has_obstacles(actor):
        actor.x, actor.y = actor.x + by[0], actor.y + by[1]
        if by[2]:
            actor.z += by[2]
        return stopped
    if not math.isfinite(sum(by)):
        raise ValueError(phrase("a speed must be a number, not {value}", repr(sum(by))))
    get_out_of_walls(actor)
    sideways, size = sorted(map(abs, by))[1], min(actor._kit_box()[2:])
    pieces = min(math.ceil(sideways / max(size / 2, SLACK)), MOST_PIECES) or 1
    for axis in (0, 1, 2) * pieces:
        if by[axis] and not stopped[axis] and not shift(actor, axis, by[axis] / pieces):
            stopped[axis] = 1 if by[axis] > 0 else -1
    return stopped


def get_out_of_walls(actor: "Actor") -> None:
    """It was put there, or it grew: take the shortest way out, if there is a short one."""
    low, high = corners_of(actor)
    if not (walls := walls_inside(actor, low, high)):
        return
    ways = []
    for axis in (1, 0) if actor.game.canvas_size else (2, 0, 1):
        ways.append((axis, min(wall.low[axis] for wall in walls) - high[axis]))
        ways.append((axis, max(wall.high[axis] for wall in walls) - low[axis]))
    longest = 2 * max(b - a for a, b in zip(low, high, strict=True))
    for axis, distance in sorted(ways, key=lambda way: abs(way[1])):
        passed = walls_inside(actor, *stretched(low, high, axis, distance))
        if abs(distance) <= longest and len(passed) == len(walls):
            setattr(actor, AXES[axis], round(getattr(actor, AXES[axis]) + distance, 9))
            return


def walls_inside(actor: "Actor", low: Corner, high: Corner) -> list[Obstacle]:
    """A shot may start inside the solid actor that fires it, so those count only under gravity."""
    return [
        each
        for each in obstacles_in(actor, low, high)
        if high[1] - each.low[1] > SLACK and each.high[2] - low[2] > SLACK  # most are only floors
        if not each.is_one_way and (actor.gravity or each.actor is None)
        if min(depths(low, high, each)) > SLACK
    ]


def stands_on_something(actor: "Actor") -> bool:
    axis, way = down_of(actor)
    is_rising = getattr(actor, SPEEDS[axis]) * way < 0
    return not is_rising and abs(room_for(actor, axis, way * 1e-3)) < 1e-3
