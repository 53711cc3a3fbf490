"""An actor's turn: its own `step`, then its move, its timers, its lifetime and its tweens."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from lanterne.clock import TICK
from lanterne.rules import climbing, ladders, solids
from lanterne.rules.boxes import reach_of
from lanterne.rules.changes import put_at
from lanterne.rules.obstacles import SLACK
from lanterne.rules.refitting import refit
from lanterne.rules.timers import Timers, ring
from lanterne.rules.tweens import advance

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor
    from lanterne.rules.game import Game


def take_turns(entities: Iterable[Any], game: "Game") -> None:
    """A large cast has thousands in a tick. Most only coast, so that is done here, with no call."""
    for entity in entities:
        if not entity:  # it has been removed, earlier in this tick
            continue
        notes = entity._kit
        if not (notes.coasts or entity._kit_fields):  # it is no Actor
            entity.step(game)
            if isinstance(entity, Timers):
                finish_turn(entity)
            continue
        x, y, z = entity.x, entity.y, entity.z
        entity.step(game)
        nearby = notes.nearby
        if not (notes.coasts and nearby) or nearby.has_solids:
            move_after_step(entity, game, x, y, z)
            continue
        vx, vy = entity.vx, entity.vy
        if vx or vy:  # as `put_at` would
            own = entity.__dict__
            own["x"], own["y"], notes.corners = entity.x + vx * TICK, entity.y + vy * TICK, None
            if nearby.followers:
                nearby.moved.add(entity)


def move_after_step(actor: "Actor", game: "Game", x: float, y: float, z: float) -> None:
    """It was at that place before its `step`."""
    notes, hit_wall = actor._kit, False
    if not (nearby := notes.nearby):
        if actor.is_empty():
            return
        nearby = game._kit_nearby()
    is_free = not (nearby.has_solids or actor.gravity or actor.vz) and actor._kit_traits.is_plain
    if not is_free:
        if actor._kit_last_box or (actor.hit_box is not None and actor._kit_traits.takes_hit_box):
            x, y = refit(actor, x, y)
        hit_wall = (actor.x != x or actor.y != y or actor.z != z) and retrace(actor, x, y, z)
        if actor._kit_last_vy is not None:
            hit_wall |= move_by_speed(actor, ladders.climb(actor))
            actor._kit_last_vy = actor.vy
        elif actor.vx or actor.vy or actor.vz or actor.gravity:
            hit_wall |= move_by_speed(actor)
        if nearby.traffic and actor in nearby.traffic.behind:
            solids.let_follow(actor)
    elif actor.vx or actor.vy:
        put_at(actor, actor.x + actor.vx * TICK, actor.y + actor.vy * TICK)
    if hit_wall is not actor.hit_wall and isinstance(actor.hit_wall, bool):  # or the maker's own
        actor.hit_wall = hit_wall
    if actor._kit_once or actor._kit_repeating or actor._kit_tweens or actor.lifetime is not None:
        finish_turn(actor)
    elif is_free:
        notes.coasts = actor._kit_traits.tells_all


def finish_turn(entity: Any) -> None:
    if (entity._kit_once or entity._kit_repeating) and not entity.is_empty():
        ring(entity)
    if entity._kit_fields and entity.lifetime is not None and not entity.is_empty():
        entity.lifetime -= TICK
        if entity.lifetime < TICK / 2:
            entity.game.remove(entity)
    if entity._kit_tweens and not entity.is_empty():
        glide(entity)


def glide(entity: Any) -> None:
    """No wall stops a tween. A solid actor takes along those that it carries or pushes."""
    if not solids.is_solid(entity):
        advance(entity)
        return
    start = entity.x, entity.y, entity.z
    advance(entity)
    if entity and (end := (entity.x, entity.y, entity.z)) != start:
        retrace(entity, *start)
        entity.x, entity.y, entity.z = end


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
    hit_wall, stopped = False, (solids.move if is_flat else climbing.move)(actor, by)
    if stopped == solids.ON_A_FLOOR and is_flat and pull > 0 and not actor.bounciness:
        actor.vy = 0
        return False
    for axis, way in enumerate(stopped):
        if way:
            is_ground = bool(pull) and solids.down_of(actor) == (axis, way)
            back = -getattr(actor, solids.SPEEDS[axis]) * actor.bounciness
            is_spent = not back or (is_ground and abs(back) < 2 * abs(pull))
            setattr(actor, solids.SPEEDS[axis], 0 if is_spent else back)
            hit_wall |= not is_ground
    return hit_wall
