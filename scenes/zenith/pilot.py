"""Three pilots, with a person's controls: one fights, one is never seen, and one only runs."""

import math
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from entities.zenith.guard import Guard
from entities.zenith.soldier import EYE_HEIGHT, NORTH
from lanterne.algorithms import Point, Ray, Trip, clamp
from lanterne.algorithms.geometry import angle_between
from lanterne.rules import TICK, Actions, hold, wait

from .planner import STEP, Planner

if TYPE_CHECKING:
    from .game import Zenith

FASTEST_TURN = 4  # degrees a tick
OPENS_FIRE = 15  # units
REACTION, BETWEEN_SHOTS = 18, 24  # ticks
THINKING = 120  # ticks that the stealthy one stands still, to work out its way


def steer(game: "Zenith", goal: Point | None, toward: float, pitch: float, *held: str) -> Actions:
    """Turn a little toward an angle and a pitch, and push the stick so as to end up at `goal`."""
    state, tuning = game.soldier.state, game.soldier.tuning
    turn = clamp(math.degrees(angle_between(state.facing, toward)) / 7, -FASTEST_TURN, FASTEST_TURN)
    look = Point(round(turn, 2), round((pitch - state.pitch) / 7, 2))
    stick = None
    if goal is not None:
        stride = max(tuning.sprint_speed if "sprint" in held else tuning.speed, 0.01) * TICK
        as_he_sees_it = (goal - state.place).turned(NORTH - state.facing - math.radians(look.x))
        push = as_he_sees_it * (1 / stride)
        stick = Point(*(round(part, 3) for part in push.at_most(1)))
    return Actions(frozenset(held), stick, look)


def assault(game: "Zenith") -> Iterator[Actions]:
    rng, trip = Random(game.setup.seed), Trip()  # its own dice: its aim is not perfect
    yield from wait(20)
    yield hold("engage")
    while game.objective:
        place, rifle = game.soldier.state.place, game.rifle.state
        enemy = enemy_in_view(game) if rifle.magazine else None
        if enemy:
            yield from fight(game, enemy, rng)
        elif (
            rifle.magazine < min(4, game.rifle.tuning.magazine)
            and rifle.reserve
            and not rifle.reload_left
        ):
            yield from (hold("reload"), Actions())
        elif game.can_interact and not wants_ammo(game):
            yield from (hold("interact"), Actions())
        else:
            goal = game.ammo.place if wants_ammo(game) else Point(*game.objective.place)
            tuning = game.soldier.tuning
            step = trip.step(place, goal, tuning.speed * TICK, tuning.radius, game.yard.ground)
            yield steer(game, step, ((trip.way[0] if trip.way else goal) - place).angle, 0)


def rush(game: "Zenith") -> Iterator[Actions]:
    trip, tuning = Trip(), game.soldier.tuning
    while game.objective:
        place, goal = game.soldier.state.place, Point(*game.objective.place)
        step = trip.step(place, goal, tuning.sprint_speed * TICK, tuning.radius, game.yard.ground)
        held = ["interact"] if game.is_at(game.objective) and game.ticks % 2 else []
        yield steer(game, step, game.soldier.state.facing, 0, "sprint", *held)


def wants_ammo(game: "Zenith") -> bool:
    ammo = game.ammo
    is_near = game.soldier.is_near(ammo.place, 12) and game.state.done == 0
    nearest = (
        game.yard.ground.nearest_free(ammo.place, game.soldier.tuning.radius) if is_near else None
    )
    return not ammo.state.is_taken and nearest == ammo.place


def enemy_in_view(game: "Zenith") -> Guard | None:
    eye = game.soldier.state.place
    for guard in sorted(game.guards, key=lambda guard: eye.distance_to(guard.state.place)):
        way = guard.state.place - eye
        if guard.is_alive and way.length < OPENS_FIRE:
            ray = Ray(eye, EYE_HEIGHT, way.angle, -0.2 / max(way.length, 1), way.length)
            if ray.distance_to_blocks(game.yard.blocks) == way.length:
                return guard
    return None


def fight(game: "Zenith", enemy: Guard, rng: Random) -> Iterator[Actions]:
    """Aim a little off, as a person does, and fire once."""
    error, is_first = rng.gauss(0, 0.012), game.ticks - game.rifle.state.fired_at > 60
    for tick in range(BETWEEN_SHOTS + (REACTION if is_first else 0), -1, -1):
        way = enemy.state.place - game.soldier.state.place
        pitch = math.degrees(math.atan2(0.25, way.length))
        is_on_target = abs(angle_between(game.soldier.state.facing, way.angle)) < 0.08
        fire = ["fire"] if tick == 0 and is_on_target and enemy.is_alive else []
        yield steer(game, None, way.angle + error + lead(enemy, way), pitch, *fire)


def lead(enemy: Guard, way: Point) -> float:
    """Turning lags behind a target that walks across, so aim a few ticks ahead of it."""
    if not enemy.state.trip.way or enemy.state.rest_left or enemy.state.is_aiming:
        return 0
    speed = enemy.tuning.chase_speed if enemy.is_alert else enemy.beat.speed
    return math.sin(enemy.state.facing - way.angle) * speed * 7 * TICK / max(way.length, 1)


def stealth(game: "Zenith") -> Iterator[Actions]:
    while game.objective:
        planner = Planner(game, start_in=THINKING)
        for _ in range(THINKING):
            planner.think(steps=2)
            yield Actions()
        planner.think(steps=400)
        toward = game.soldier.state.facing
        for stop in planner.way():
            for left in range(STEP, 0, -1):
                place = game.soldier.state.place
                toward = (stop - place).angle if place.distance_to(stop) > 0.5 else toward
                is_late = place.distance_to(stop) > game.soldier.tuning.speed * left * TICK
                held = ["sprint"] if is_late and not game.setup.mode else []
                if game.can_interact and left % 2:  # every other tick, so that it is a new press
                    held.append("interact")
                yield steer(game, place + (stop - place) * (1 / left), toward, 0, *held)
        yield from (hold("interact"), Actions())
