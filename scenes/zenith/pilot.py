"""Three pilots, with a person's controls: one fights, one is never seen, and one only runs."""

import math
from collections.abc import Iterator
from random import Random

from entities.zenith.guard import Guard
from entities.zenith.soldier import NORTH
from lanterne import TICK, Actions, Point, clamp, hold
from lanterne.algorithms import Trip, angle_between
from lanterne.rules import wait

from .planner import STEP, Planner
from .rules import ZenithRules

FASTEST_TURN = 4  # degrees a tick
OPENS_FIRE = 15  # units
REACTION, BETWEEN_SHOTS = 18, 24  # ticks
THINKING = 120  # ticks that the stealthy one stands still, to work out its way


def steer(game: ZenithRules, goal: Point | None, angle: float, pitch: float, *held: str) -> Actions:
    """Turn a little toward an angle and a pitch, and push the stick so as to end up at `goal`."""
    soldier, tuning = game.soldier, game.soldier.tuning
    turn = clamp(math.degrees(angle_between(soldier.gaze, angle)) / 7, -FASTEST_TURN, FASTEST_TURN)
    look = Point(round(turn, 2), round((pitch - game.camera.pitch) / 7, 2))
    stick = None
    if goal is not None:
        stride = max(tuning.sprint_speed if "sprint" in held else tuning.speed, 0.01) * TICK
        as_he_sees_it = (goal - soldier.place).turned(NORTH - soldier.gaze - math.radians(look.x))
        stick = Point(*(round(part, 3) for part in (as_he_sees_it / stride).at_most(1)))
    return Actions(frozenset(held), stick, look)


def assault(game: ZenithRules) -> Iterator[Actions]:
    rng, trip = Random(game.setup.seed), Trip()  # its own dice: its aim is not perfect
    yield from wait(20)
    yield hold("engage")
    while game.objective:
        place, tuning, rifle = game.soldier.place, game.soldier.tuning, game.rifle
        is_low = rifle.magazine < min(4, rifle.tuning.magazine)
        if rifle.magazine and (enemy := enemy_in_view(game)):
            yield from fight(game, enemy, rng)
        elif is_low and rifle.reserve and not rifle.reload_left:
            yield from (hold("reload"), Actions())
        elif game.can_interact and not wants_ammo(game):
            yield from (hold("interact"), Actions())
        else:
            goal = game.ammo.place if wants_ammo(game) else Point(*game.objective.place)
            step = trip.step(place, goal, tuning.speed * TICK, tuning.radius, game.yard.ground)
            yield steer(game, step, ((trip.way[0] if trip.way else goal) - place).angle, 0)


def rush(game: ZenithRules) -> Iterator[Actions]:
    trip, tuning = Trip(), game.soldier.tuning
    while game.objective:
        place, goal = game.soldier.place, Point(*game.objective.place)
        step = trip.step(place, goal, tuning.sprint_speed * TICK, tuning.radius, game.yard.ground)
        held = ["interact"] if game.is_at(game.objective) and game.ticks % 2 else []
        yield steer(game, step, game.soldier.gaze, 0, "sprint", *held)


def wants_ammo(game: ZenithRules) -> bool:
    if game.done or not game.ammo or game.soldier.distance_to(game.ammo) >= 12:
        return False
    return game.yard.ground.shortfall(game.ammo.place, game.soldier.tuning.radius) == 0


def enemy_in_view(game: ZenithRules) -> Guard | None:
    soldier = game.soldier
    near = [g for g in game.guards if g.is_alive and g.distance_to(soldier) < OPENS_FIRE]
    in_view = [guard for guard in near if soldier.has_a_line_to(guard.place, height=1.3)]
    return min(in_view, key=soldier.distance_to, default=None)


def fight(game: ZenithRules, enemy: Guard, rng: Random) -> Iterator[Actions]:
    """Aim a little off, as a person does, and fire once."""
    error, is_first = rng.gauss(0, 0.012), game.ticks - game.rifle.fired_at > 60
    for tick in range(BETWEEN_SHOTS + (REACTION if is_first else 0), -1, -1):
        way = enemy.place - game.soldier.place
        pitch = math.degrees(math.atan2(0.25, way.length))
        is_on_target = abs(angle_between(game.soldier.gaze, way.angle)) < 0.08
        fire = ["fire"] if tick == 0 and is_on_target and enemy.is_alive else []
        yield steer(game, None, way.angle + error + lead(enemy, way), pitch, *fire)


def lead(enemy: Guard, way: Point) -> float:
    """Turning lags behind a target that walks across, so aim a few ticks ahead of it."""
    if not enemy.trip.way or enemy.rest_left or enemy.is_aiming:
        return 0
    speed = enemy.tuning.chase_speed if enemy.is_alert else enemy.beat.speed
    return math.sin(enemy.gaze - way.angle) * speed * 7 * TICK / max(way.length, 1)


def stealth(game: ZenithRules) -> Iterator[Actions]:
    while game.objective:
        planner = Planner(game, start_in=THINKING)
        for _ in range(THINKING):
            planner.think(steps=2)
            yield Actions()
        planner.think(steps=400)
        toward = game.soldier.gaze
        for stop in planner.way():
            for left in range(STEP, 0, -1):
                place = game.soldier.place
                toward = (stop - place).angle if place.distance_to(stop) > 0.5 else toward
                is_late = place.distance_to(stop) > game.soldier.tuning.speed * left * TICK
                held = ["sprint"] if is_late and not game.setup.mode else []
                if game.can_interact and left % 2:  # every other tick, so that it is a new press
                    held.append("interact")
                yield steer(game, place + (stop - place) * (1 / left), toward, 0, *held)
        yield from (hold("interact"), Actions())
