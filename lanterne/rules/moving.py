"""An actor's turn: its own `step`, then its move, its timers and its lifetime."""

import math
from typing import TYPE_CHECKING

from lanterne.clock import TICK
from lanterne.rules import climbing, ladders, solids
from lanterne.rules.boxes import reach_of
from lanterne.rules.changes import put_at
from lanterne.rules.obstacles import SLACK
from lanterne.rules.refitting import refit
from lanterne.rules.timers import ring

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor
    from lanterne.rules.game import Game


def take_turn(actor: "Actor", game: "Game") -> None:
    """A large cast does this thousands of times in a tick, so it is kept in one piece."""
    x, y, z = actor.x, actor.y, actor.z
    actor.step(game)
    notes, hit_wall = actor._kit, False
    if not (nearby := notes.nearby):
        if actor.is_empty():  # it has been removed
            return
        nearby = game._kit_nearby()
    if nearby.has_solids or actor.gravity or actor.vz or not actor._kit_traits.is_plain:
        if actor._kit_last_box or (actor._kit_traits.takes_hit_box and actor.hit_box is not None):
            x, y = refit(actor, x, y)
        hit_wall = (actor.x != x or actor.y != y or actor.z != z) and retrace(actor, x, y, z)
        if actor._kit_last_vy is not None:
            hit_wall |= move_by_speed(actor, ladders.climb(actor))
            actor._kit_last_vy = actor.vy
        elif actor.vx or actor.vy or actor.vz or actor.gravity:
            hit_wall |= move_by_speed(actor)
        if nearby.traffic and actor in nearby.traffic.behind:
            solids.let_follow(actor)
    elif (vx := actor.vx) or actor.vy:  # as that and `put_at` would, but quicker
        own = actor.__dict__
        own["x"], own["y"] = actor.x + vx * TICK, actor.y + actor.vy * TICK
        notes.corners = None
        if nearby.followed:
            nearby.moved.add(actor)
    if hit_wall is not actor.hit_wall and isinstance(actor.hit_wall, bool):  # or the maker's own
        actor.hit_wall = hit_wall
    if actor._kit_once or actor._kit_repeating:
        ring(actor)
    if actor.lifetime is not None and not actor.is_empty():
        actor.lifetime -= TICK
        if actor.lifetime < TICK / 2:
            game.remove(actor)


def step_toward(actor: "Actor", x: float, y: float, most: float) -> None:
    across, down = x - actor.x, y - actor.y
    if (length := math.hypot(across, down)) and length > most:
        x, y = actor.x + across * (most / length), actor.y + down * (most / length)
    if (nearby := actor._kit.nearby) and not nearby.has_solids and actor._kit_traits.is_plain:
        put_at(actor, x, y)
        return
    is_stopped = any(climbing.move(actor, (x - actor.x, y - actor.y, 0)))
    if not is_stopped and math.dist((x, y), (actor.x, actor.y)) < 1e-9:
        put_at(actor, x, y)


def retrace(actor: "Actor", x: float, y: float, z: float) -> bool:
    """Walls also stop a `step` that adds to `x`. To go further than its own size is to leap."""
    if not solids.has_obstacles(actor):
        return False
    there = actor.x, actor.y, actor.z
    by = (actor.x - x, actor.y - y, 0 if actor.game.canvas_size else actor.z - z)
    if max(map(abs, by)) > reach_of(actor) + SLACK:
        return False
    actor.x, actor.y, actor.z = x, y, actor.z - by[2]
    if by[1] > 0 and actor._kit_last_vy is not None:
        by = (by[0], by[1] - ladders.leave_top(actor, by[1]), by[2])
    stopped = climbing.move(actor, by)
    for name, wanted, way in zip(solids.AXES, there, stopped, strict=True):
        if not way and abs(getattr(actor, name) - wanted) < SLACK:
            setattr(actor, name, wanted)  # exactly, and still a whole number if it was one
    return any(stopped)


def move_by_speed(actor: "Actor", climb: float | None = None) -> bool:
    """True if it met a wall. On a ladder, it goes down by `climb`, whatever its gravity."""
    is_flat, pull = actor.game.canvas_size or actor.parallax == 0, actor.gravity * TICK
    if pull and is_flat:
        actor.vy += pull
    elif pull:
        actor.vz -= pull
    down = actor.vy * TICK if climb is None else climb
    by = (actor.vx * TICK, down, 0 if is_flat else actor.vz * TICK)
    hit_wall = False
    for axis, way in enumerate(climbing.move(actor, by)):
        if way:
            is_ground = bool(pull) and solids.down_of(actor) == (axis, way)
            back = -getattr(actor, solids.SPEEDS[axis]) * actor.bounciness
            is_spent = not back or (is_ground and abs(back) < 2 * abs(pull))
            setattr(actor, solids.SPEEDS[axis], 0 if is_spent else back)
            hit_wall |= not is_ground
    return hit_wall
