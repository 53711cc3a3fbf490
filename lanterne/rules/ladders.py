"""Climbing. An actor that asks `on_ladder`, and sets its `vy` there, goes at just that speed."""

import math
from typing import TYPE_CHECKING

from lanterne.algorithms.geometry import Rect, clamp
from lanterne.clock import TICK
from lanterne.rules import solids
from lanterne.rules.boxes import corners_of
from lanterne.rules.obstacles import SLACK
from lanterne.state.attributes import RUNNING

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor


def is_on_one(actor: "Actor") -> bool:
    if RUNNING.rules and actor._kit_last_vy is None:
        actor._kit_last_vy = actor.vy
    return bool(rungs_of(actor))


def rungs_of(actor: "Actor", above: float = 0) -> list[Rect]:
    """The cells of ladder behind its middle line or just under its feet, and so far above it."""
    (left, top, _), (right, bottom, _) = corners_of(actor)
    line = Rect((left + right) / 2, top - above + SLACK, 0, bottom - top + above)
    maps = [each for each in actor.game._kit_nearby().terrains if hasattr(each, "_kit_walls")]
    return [rung for each in maps for rung in each._kit_walls().ladders(line)]


def climb(actor: "Actor") -> float | None:
    """How far down it is to move in this tick, or None if it is not climbing."""
    speed, arrived_at = actor.vy, actor._kit_arrived_at
    if arrived_at:
        actor._kit_arrived_at = 0
    if (actor.gravity and speed == actor._kit_last_vy) or not (rungs := rungs_of(actor)):
        return None
    distance, feet = speed * TICK, corners_of(actor)[1][1]
    if speed >= 0:
        line_up(actor, distance)
        return distance - leave_top(actor, distance)
    top = min(rung.y for rung in rungs)
    for rung in sorted(rungs_of(actor, -distance), key=lambda each: -each.y):
        top = min(top, rung.y) if rung.bottom >= top - SLACK else top
    is_a_hop = speed**2 < (actor.gravity or type(actor).gravity) * min(rungs[0][2:])
    if feet - top <= SLACK and speed != arrived_at and not is_a_hop:
        return None  # it jumps off the top
    if feet - top > SLACK:
        line_up(actor, distance)
        if feet + distance > top:
            return distance
        solids.shift(actor, 1, top - feet)
    actor.y, actor.vy, actor._kit_arrived_at = round(actor.y, 9), 0, speed
    return 0


def leave_top(actor: "Actor", distance: float) -> float:
    """Start down, past the top that it may be standing on. Returns how far that took it."""
    if not distance or solids.room_for(actor, 1, distance) > SLACK:
        return 0
    room = solids.room_for(actor, 1, distance, is_climbing=True)
    actor.y += room
    return room


def line_up(actor: "Actor", distance: float) -> None:
    """Slide toward the ladder, if the edge of the hole that it goes through is in the way."""
    if not distance or abs(solids.room_for(actor, 1, distance, is_climbing=True)) > SLACK:
        return
    low, high = corners_of(actor)
    beyond = (high if distance > 0 else low)[1] + math.copysign(2 * SLACK, distance)
    for rung in rungs_of(actor, 4 * SLACK):
        if rung.y < beyond < rung.bottom and high[0] - low[0] <= rung.width + SLACK:
            sideways = clamp(0, rung.x - low[0], rung.right - high[0])
            solids.shift(actor, 0, clamp(sideways, -abs(distance), abs(distance)))
            return
