"""Moves an actor over the ground of a 3D game: up and down hills, and onto a low edge.

On hills, an actor stands by the middle of its underside.
"""

import math
from typing import TYPE_CHECKING

from lanterne.rules import solids
from lanterne.rules.boxes import Corner, corners_of, extent_of
from lanterne.rules.obstacles import NEAR, SLACK, gap_ahead, stretched
from lanterne.rules.slopes import STEEPEST
from lanterne.rules.tweens import is_a_number

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

USUAL_STEP = 0.5  # units, or a third of its height if that is less


def move(actor: "Actor", by: Corner) -> list[int]:
    """As `solids.move`, for any game."""
    if actor.game.canvas_size or actor.passes_walls or actor.parallax == 0:
        return solids.move(actor, by)
    if actor.game._kit_nearby().hills and math.isfinite(sum(by)):
        return move_over_hills(actor, by)
    return move_up_edges(actor, by)


def highest_step(actor: "Actor") -> float:
    own = actor.highest_step
    return own if is_a_number(own) else min(extent_of(actor)[2] / 3, USUAL_STEP)


def move_up_edges(actor: "Actor", by: Corner) -> list[int]:
    start = actor.x, actor.y
    stopped = solids.move(actor, by)
    if (stopped[0] or stopped[1]) and actor.gravity > 0 and solids.stands_on_something(actor):
        for axis in (0, 1):
            rest = by[axis] - ((actor.x, actor.y)[axis] - start[axis])
            if stopped[axis] and abs(rest) > SLACK and step_up(actor, axis, rest):
                stopped[axis] = 0
                if traffic := actor.game._kit_nearby().traffic:
                    traffic.forget(actor, axis)
    return stopped


def step_up(actor: "Actor", axis: int, distance: float) -> bool:
    """If what stops it is low, and there is room over that, go on from on top of it."""
    low, high = corners_of(actor)
    ahead = stretched(low, high, axis, math.copysign(SLACK * 2, distance))
    tops = [
        each.as_met_by(*ahead, 2).high[2]
        for each in solids.obstacles_in(actor, *ahead)
        if not each.is_one_way and gap_ahead(low, high, each, axis, distance) <= NEAR
    ]
    rise = max(tops, default=math.inf) - low[2]
    if not 0 < rise <= highest_step(actor) + NEAR or solids.room_for(actor, 2, rise) < rise:
        return False
    solids.shift(actor, 2, rise)
    if solids.travel(actor, axis, distance, ())[0] == distance:
        solids.shift(actor, 2, -rise)
        return False
    return True


def move_over_hills(actor: "Actor", by: Corner) -> list[int]:
    """Up to the height of the ground ahead, then along, and then down if it was walking."""
    ground_at = actor.game._kit_nearby().ground_at
    gap = actor.z - (ground := ground_at(actor.x, actor.y))
    if gap < -NEAR and actor.gravity <= 0:  # it has been put inside them, and is free to come out
        return move_up_edges(actor, by)
    if gap < 0:
        actor.z = ground
    is_walking = gap <= NEAR
    across, down = allowed = room_on_hills(actor, by, is_walking or actor.gravity > 0)
    lift = max(ground_at(actor.x + across, actor.y + down) - actor.z, 0)
    if lift and solids.room_for(actor, 2, lift) < lift:
        allowed, lift = (0, 0), 0  # under a roof
    if lift:
        solids.shift(actor, 2, lift)
    stopped = move_up_edges(actor, (*allowed, max(by[2] - lift, 0) if by[2] > 0 else by[2]))
    for axis in (0, 1):
        if allowed[axis] != by[axis]:
            stopped[axis] = 1 if by[axis] > 0 else -1
    gap = actor.z - (ground := ground_at(actor.x, actor.y))
    reach = lift + STEEPEST * math.hypot(*allowed) if (is_walking or lift) and by[2] <= 0 else 0
    if gap <= SLACK or (gap <= reach and solids.room_for(actor, 2, -gap) <= SLACK - gap):
        solids.shift(actor, 2, -gap)
        actor.z, stopped[2] = ground, -1 if by[2] < 0 else stopped[2]
    return stopped


def room_on_hills(actor: "Actor", by: Corner, climbs: bool) -> tuple[float, float]:
    """How much of a move comes before a cliff. For one that is flying, any hill is a cliff."""
    nearby, place, allowed = actor.game._kit_nearby(), [actor.x, actor.y], [by[0], by[1]]
    stride, level = min(hills._kit_stride for hills in nearby.hills), actor.z + max(by[2], 0)
    ground = nearby.ground_at(*place)
    for axis in (0, 1):
        pieces, start = min(math.ceil(abs(by[axis]) / stride), 1000), place[axis]
        for piece in range(pieces):
            most = STEEPEST * abs(by[axis]) / pieces * climbs
            most += highest_step(actor) if climbs and ground == -math.inf else 0  # at their edge
            was, place[axis] = place[axis], start + by[axis] * (piece + 1) / pieces
            if (ahead := nearby.ground_at(*place)) > level + most + SLACK:
                place[axis], allowed[axis] = was, was - start
                break
            ground, level = ahead, max(level, ahead)
    return allowed[0], allowed[1]
