"""Moves an actor until something solid stops it. This is arcade movement, and not physics.

An actor is a box that does not turn. A move is made along one axis at a time, and is cut short
at the first obstacle that lies anywhere along it: so no speed is too high.
"""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lanterne.errors import phrase
from lanterne.rules.boxes import Corner, corners_of
from lanterne.rules.changes import put_at
from lanterne.rules.obstacles import (
    NEAR,
    SLACK,
    Obstacle,
    around,
    depths,
    gap_ahead,
    is_edge_ahead,
    is_walking,
    stretched,
    way_to_hole,
)
from lanterne.rules.sheet import is_on_sheet
from lanterne.rules.slopes import lip_ahead, next_stretch
from lanterne.rules.traffic import HeldUp, traffic_of
from lanterne.state.attributes import wake

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

AXES = ("x", "y", "z")  # in a flat game, every box goes from 0 to 1 in z
SPEEDS = ("vx", "vy", "vz")
ON_A_FLOOR = [0, 1, 0]  # how a move is stopped there, in a flat game
MOST_PIECES = 64  # that a fast, slanted move is cut into, to keep it near a straight line


def is_solid(entity: Any) -> bool:
    return bool(
        entity._kit_fields
        and (entity.solid or entity.one_way)
        and (entity.parallax or not is_on_sheet(entity))
    )


def can_be_pushed(entity: Any) -> bool:
    return bool(entity._kit_fields) and not (entity.passes_walls or is_on_sheet(entity))


def down_of(actor: "Actor") -> tuple[int, int]:
    """The axis that it falls along, and which way."""
    way = -1 if actor.gravity < 0 else 1
    return (1, way) if actor.game.canvas_size or actor.parallax == 0 else (2, -way)


def box_round(low: Corner, high: Corner) -> tuple[float, float, float, float]:
    return (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, high[0] - low[0], high[1] - low[1]


def obstacles_in(actor: "Actor", low: Corner, high: Corner) -> list[Obstacle]:
    if actor.passes_walls or (actor.parallax == 0 and is_on_sheet(actor)):
        return []
    nearby = actor.game._kit_nearby()
    found: list[Obstacle] = []
    for terrain in nearby.terrains:
        found += terrain._kit_obstacles(low, high)
    for other in (
        nearby.select(is_solid).near(box_round(low, high)) if nearby.has_solid_actors else ()
    ):
        start, end = corners_of(other)
        if start[0] <= high[0] and low[0] <= end[0] and start[1] <= high[1] and low[1] <= end[1]:
            found += [Obstacle(start, end, bool(other.one_way), other)] * (other is not actor)
    return actor._kit_walls(found) if actor._kit_walls else found


def room_for(
    actor: "Actor",
    axis: int,
    distance: float,
    ignored: Sequence["Actor"] = (),
    is_climbing: bool = False,
    near: list[Obstacle] | None = None,
) -> float:
    """How much of a move it can make. `near` is what lies along it, if that is known."""
    low, high = corners_of(actor)
    room = abs(distance)
    if near is None:
        near = obstacles_in(actor, *stretched(low, high, axis, distance))
    for other in near:
        gap = gap_ahead(low, high, other, axis, distance)
        if gap >= room or other.actor in ignored or (is_climbing and other.is_ladder):
            continue
        if other.is_one_way and down_of(actor) != (axis, math.copysign(1, distance)):
            continue
        if other.actor and room - gap < SLACK / 10 and is_following(actor, other.actor, axis):
            continue  # it only seems nearer, as sums are rounded
        if gap >= -SLACK or is_going_deeper(actor, other, axis, -gap):
            room = max(gap, 0)
    if axis == 2 and distance < 0 and (nearby := actor.game._kit_nearby()).hills:
        gap = low[2] - nearby.ground_at(actor.x, actor.y)
        room = min(room, max(gap, 0)) if gap >= -NEAR and not actor.passes_walls else room
    return math.copysign(room, distance)


def is_following(actor: "Actor", leader: "Actor", axis: int) -> bool:
    is_falling = actor.gravity and down_of(actor)[0] == axis
    return not is_falling and (is_solid(actor) or bool(getattr(leader, SPEEDS[axis])))


def is_going_deeper(actor: "Actor", other: Obstacle, axis: int, depth: float) -> bool:
    """What is stuck in a wall can go no deeper. It can go along it, or come out."""
    is_wall = not other.is_one_way and bool(actor.gravity or other.actor is None)
    return is_wall and depth <= min(depths(*corners_of(actor), other)[: 2 + (axis == 2)])


def shift(
    actor: "Actor",
    axis: int,
    distance: float,
    ignored: Sequence["Actor"] = (),
    near: list[Obstacle] | None = None,
) -> float:
    """Move it in a straight line, with all that it carries and pushes. Returns how far it went."""
    in_the_way = in_the_way_of(actor, axis, distance, ignored) if is_solid(actor) else {}
    allowed = room_for(actor, axis, distance, [*ignored, *in_the_way], near=near)
    if allowed:
        place = getattr(actor, AXES[axis]) + allowed
        setattr(actor, AXES[axis], place if allowed == distance else round(place, 9))
        if in_the_way:
            take_along(actor, in_the_way, axis, allowed, [*ignored, actor])
    return allowed


def take_along(
    solid: "Actor",
    gaps: dict["Actor", float | None],
    axis: int,
    distance: float,
    ignored: Sequence["Actor"],
) -> None:
    """Those in front go first, to make room for the others."""
    traffic, way = traffic_of(solid), 1 if distance > 0 else -1
    for other in sorted(gaps, key=lambda each: -way * corners_of(each)[0][axis]):
        ride, gap, share = (other, axis, way > 0), gaps[other], abs(distance)
        if gap is None and axis != down_of(other)[0]:
            share = traffic.share_of(solid, ride, share)
        if (share := share - (gap or 0)) > 0:
            traffic.moved[ride] += share - abs(travel(other, axis, way * share, (), ignored)[0])


def travel(
    actor: "Actor", axis: int, distance: float, leaning: Corner, ignored: Sequence["Actor"] = ()
) -> tuple[float, int | None]:
    """Move it along one axis, over any slopes. Along the others, it is `leaning` one way or none.

    Returns what is left of the move, and the axis of the hole that it has paused at, if any.
    """
    way = 1 if distance > 0 else -1
    while True:
        low, high = corners_of(actor)
        near = obstacles_in(actor, *stretched(*around(low, high, (0, 0, 0)), axis, distance))
        length, tilt, hole = abs(distance), 0.0, None
        has_slopes = any(each.shape for each in near)
        if has_slopes and actor.gravity and axis != down_of(actor)[0]:
            even, tilt = next_stretch(low, high, near, (axis, way), down_of(actor))
            length, tilt = min(length, even), 0 if tilt < 0 and is_rising(actor) else tilt
        for side, lean in enumerate(leaning):
            if lean and side != axis and not tilt:
                surface = surface_of(actor, near, side, lean, axis)
                if (to_hole := way_to_hole(low, high, surface, axis, way)) < length - SLACK:
                    length, hole = to_hole, side
        if tilt:
            gone = along_slope(actor, axis, way * length, tilt, ignored)
        else:
            gone = shift(actor, axis, way * length, ignored, near)
        is_whole = length - abs(gone) <= SLACK * (has_slopes or hole is not None)
        distance -= way * length if is_whole else gone
        if not distance or (is_whole and hole is not None):
            return distance, hole
        is_stopped = not is_whole and (not tilt or abs(gone) < NEAR)
        if is_stopped and not (has_slopes and axis == 0 and step_over_lip(actor, near, way)):
            return distance, None


def step_over_lip(actor: "Actor", near: list[Obstacle], way: int) -> bool:
    """A slope that was drawn by hand may miss the ground at its ends by a pixel or two."""
    fall, down = down_of(actor)
    if fall != 1 or not actor.gravity or is_rising(actor):
        return False
    lift = -down * lip_ahead(*corners_of(actor), near, way, down)
    return bool(lift and room_for(actor, 1, lift) == lift and shift(actor, 1, lift))


def surface_of(
    actor: "Actor", near: list[Obstacle], side: int, lean: float, axis: int
) -> list[Obstacle]:
    """What it slides against, on one side, as it moves along an axis."""
    (low, high), third = corners_of(actor), 3 - side - axis
    edge = high[side] if lean > 0 else low[side]
    return [
        each
        for each in near
        if -SLACK <= (each.low if lean > 0 else each.high)[side] - edge <= SLACK
        if high[third] - each.low[third] > SLACK < each.high[third] - low[third]
        if not each.is_one_way or down_of(actor) == (side, math.copysign(1, lean))
    ]


def along_slope(
    actor: "Actor", axis: int, distance: float, tilt: float, ignored: Sequence["Actor"]
) -> float:
    """Up and then along, or along and then down. Returns how far along it went."""
    (fall, down), lift = down_of(actor), max(tilt, 0) * abs(distance)
    lifted = abs(shift(actor, fall, -down * lift, ignored)) if lift else 0
    gone = shift(actor, axis, distance if lifted == lift else distance * lifted / lift, ignored)
    shift(actor, fall, down * (max(lifted - tilt * abs(gone), 0) + 2 * SLACK * (tilt < 0)), ignored)
    return gone


def in_the_way_of(
    solid: "Actor", axis: int, distance: float, ignored: Sequence["Actor"]
) -> dict["Actor", float | None]:
    """Those that a solid actor would push, with the gap before each, or carry, with None."""
    nearby, (low, high) = solid.game._kit_nearby(), corners_of(solid)
    found: dict[Actor, float | None] = {}
    area = box_round(*stretched(low, high, axis, distance))
    for other in nearby.in_order(nearby.select(can_be_pushed).near(area)):
        if other is solid or other in ignored:
            continue
        box, (fall, way) = Obstacle(*corners_of(other)), down_of(other)
        is_lifted = axis == fall and distance * way < 0
        if other.gravity and abs(gap_ahead(low, high, box, fall, -way)) <= SLACK:
            if is_lifted or getattr(other, SPEEDS[fall]) * way >= 0:  # it is not jumping off
                found[other] = None
        elif not is_solid(other) and (is_lifted or not solid.one_way):
            gap = gap_ahead(low, high, box, axis, distance)
            if -SLACK <= gap < abs(distance):
                found[other] = max(gap, 0)
    return found


def has_obstacles(actor: "Actor") -> bool:
    nearby = actor.game._kit_nearby()
    if actor.passes_walls or (actor.parallax == 0 and is_on_sheet(actor)):
        return is_solid(actor)
    if actor._kit_walls and (actor.gravity or actor.vx or actor.vy):
        return True
    return bool(nearby.terrains or (nearby.has_solid_actors and nearby.select(is_solid).members))


def move(actor: "Actor", by: Corner) -> list[int]:
    """Returns, for each axis, the way in which it was stopped: -1 or 1, or else 0."""
    stopped = [0, 0, 0]
    if not has_obstacles(actor):
        put_at(actor, actor.x + by[0], actor.y + by[1])
        if by[2]:
            actor.z += by[2]
        return stopped
    if not math.isfinite(sum(by)):
        raise ValueError(phrase("a speed must be a number, not {value}", repr(sum(by))))
    low, high = corners_of(actor)
    sides = actor._kit.sides or actor._kit_box()[2:]
    size = sides[0] if sides[0] < sides[1] else sides[1]
    if (sideways := sorted(map(abs, by))[1]) <= size / 2:
        near = obstacles_in(actor, *around(low, high, by))
        if (
            actor._kit.is_a_box
            and not by[2]
            and (not near or (actor.gravity > 0 and is_walking(low, high, by, near)))
        ):
            x, y, across, down = actor.x, actor.y, float(by[0]), 0 if near else float(by[1])
            put_at(actor, x + across if across else x, y + down if down else y)
            return [*ON_A_FLOOR] if near else stopped
        if are_plain_walls(actor, by, near):
            for axis, distance in enumerate(by):
                if distance and (rest := distance - shift(actor, axis, distance, (), near)):
                    stopped[axis] = 1 if distance > 0 else -1
                    wait(actor, axis, rest, stopped)
            return stopped
    get_out_of_walls(actor)
    return move_in_pieces(actor, by, min(math.ceil(sideways / max(size / 2, SLACK)), MOST_PIECES))


def are_plain_walls(actor: "Actor", by: Corner, near: list[Obstacle]) -> bool:
    """Most moves are simple. It is not if there is a slope, a wall round it, or perhaps a hole."""
    if not near:
        return True
    low, high = corners_of(actor)
    if walls_inside(actor, low, high, near) or any(each.shape for each in near):
        return False
    for axis, distance in enumerate(by):
        if distance and is_edge_ahead(low, high, near, axis, distance):
            return False
    return True


def move_in_pieces(actor: "Actor", by: Corner, pieces: int) -> list[int]:
    stopped, paused, leaning, pieces = [0, 0, 0], [False] * 3, list(by), pieces or 1
    if actor.gravity and not by[(down := down_of(actor))[0]] and not is_rising(actor):
        leaning[down[0]] = down[1]
    for turn, axis in enumerate((0, 1, 2) * pieces):
        if by[axis] and not stopped[axis] and not paused[axis]:
            rest, hole = travel(actor, axis, by[axis] / pieces, leaning)
            if hole is not None:
                paused[axis], stopped[hole] = True, 0
            elif rest:
                stopped[axis] = 1 if by[axis] > 0 else -1
                wait(actor, axis, rest + by[axis] / pieces * (pieces - 1 - turn // 3), stopped)
    return stopped


def wait(actor: "Actor", axis: int, rest: float, stopped: list[int]) -> None:
    """If a solid actor has stopped it, it can follow when that one has moved."""
    if not (actor.gravity and down_of(actor) == (axis, stopped[axis])):
        queue_up(HeldUp(actor, axis, rest, getattr(actor, SPEEDS[axis]), stopped))


def queue_up(held: HeldUp) -> None:
    actor, axis, rest = held[:3]
    if actor.game._kit_nearby().has_solid_actors:
        low, high = corners_of(actor)
        for other in obstacles_in(actor, *stretched(low, high, axis, rest)):
            if other.actor and -SLACK <= gap_ahead(low, high, other, axis, rest) < abs(rest):
                traffic_of(actor).behind[other.actor].append(held)
                wake(other.actor)
                return


def let_follow(leader: "Actor") -> None:
    """Those that it held up before it moved now make their moves: the blocks of a train, say."""
    behind, leaders = traffic_of(leader).behind, [leader]
    while leaders:
        for held in behind.pop(leaders.pop(), []):
            actor, axis, rest, speed, stopped = held
            if not actor:
                continue
            if is_solid(actor) or abs(room_for(actor, axis, rest) - rest) <= SLACK:
                rest = travel(actor, axis, rest, ())[0]
                leaders += [actor] * (rest != held.rest)
            if abs(rest) > SLACK:
                queue_up(held._replace(rest=rest))
                continue
            stopped[axis] = 0
            if getattr(actor, SPEEDS[axis]) == -speed * actor.bounciness:
                setattr(actor, SPEEDS[axis], speed)
            if actor.hit_wall is True:
                actor.hit_wall = has_hit_wall(actor, stopped)


def has_hit_wall(actor: "Actor", stopped: list[int]) -> bool:
    ground = down_of(actor) if actor.gravity else None
    return any(way and (axis, way) != ground for axis, way in enumerate(stopped))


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
    middle = [(a + b) / 2 for a, b in zip(low, high, strict=True)]
    if actor._kit_last_box and not walls_inside(actor, middle, middle):
        # Its hit box is too large for the place, and must not be thrown to the far side of a wall.
        ways = [(axis, way) for axis, way in ways if abs(way) < high[axis] - low[axis]]
    for axis, distance in sorted(ways, key=lambda way: abs(way[1])):
        passed = walls_inside(actor, *stretched(low, high, axis, distance))
        if abs(distance) <= longest and len(passed) == len(walls):
            setattr(actor, AXES[axis], round(getattr(actor, AXES[axis]) + distance, 9))
            return


def walls_inside(
    actor: "Actor", low: Corner, high: Corner, near: list[Obstacle] | None = None
) -> list[Obstacle]:
    """A shot may start inside the solid actor that fires it, so those count only under gravity."""
    walls = [
        each.as_met_by(low, high, down_of(actor)[0]) if each.shape else each
        for each in near or obstacles_in(actor, low, high)
        if high[1] - each.low[1] > SLACK and each.high[2] - low[2] > SLACK  # most are only floors
        if not each.is_one_way and (actor.gravity or each.actor is None)
    ]
    return walls and [each for each in walls if min(depths(low, high, each)) > SLACK]


def is_rising(actor: "Actor") -> bool:
    axis, way = down_of(actor)
    return bool(getattr(actor, SPEEDS[axis]) * way < 0)


def stands_on_something(actor: "Actor") -> bool:
    axis, way = down_of(actor)
    return not is_rising(actor) and abs(room_for(actor, axis, way * NEAR)) < NEAR
