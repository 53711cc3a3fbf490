"""Patrol: walks a route in a loop, watches a cone ahead, and can be lured away."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, turn_toward
from lanterne.algorithms.sight import Cone, cone_edge, in_cone
from lanterne.clock import TICK, ticks_in
from lanterne.errors import phrase
from lanterne.looks.flat import blended, faded
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.looks.sketch import Sketch
from lanterne.rules.body import PlacedBody
from lanterne.rules.game import Game
from lanterne.rules.ready_made.player import with_given
from lanterne.tuning import Amount, Size

MODES = ("patrolling", "lured")


@dataclass(frozen=True)
class Beat:
    """One patrol's round, as a level describes it."""

    route: Sequence[tuple[float, float]]
    speed: float = 60  # units a second
    reach: float = 120  # how far it sees
    cone: float = math.pi / 2.5  # radians, from one edge of its sight to the other

    def __post_init__(self) -> None:
        if isinstance(self.cone, int | float) and self.cone > math.tau:
            raise ValueError(
                phrase(
                    "cone is in radians: for degrees, write {code}", f"math.radians({self.cone})"
                )
            )


@dataclass(frozen=True)
class PatrolTuning:
    """What all the patrols of a game have in common."""

    radius: Size = 9  # units
    turn_speed: Amount = 2  # radians a second
    alert_turn_speed: Amount = 5  # radians a second, while lured


@dataclass
class PatrolState:
    place: Point
    facing: float
    next_stop: int = 1
    lure: Point = Point(0, 0)
    lure_left: int = 0  # ticks


class Patrol(PlacedBody):
    """Emits "spotted" when it sees its target. Walls stop its sight, but not its feet."""

    state: PatrolState
    tint = color.hex("#ff2447")

    def __init__(
        self,
        beat: Beat | Sequence[tuple[float, float]],
        target: Any,
        tuning: PatrolTuning = PatrolTuning(),
        walls: Sequence[Rect] = (),
        *,
        speed: float | None = None,
        reach: float | None = None,
    ) -> None:
        """`beat` may be only a route. The target is a Player, or any Actor."""
        super().__init__()
        beat = Beat(beat) if isinstance(beat, Sequence) else beat
        self.beat: Beat = with_given(beat, speed=speed, reach=reach)
        self.route = [Point(*stop) for stop in beat.route]
        self.target = target
        self.tuning = tuning
        self.walls = walls
        start, second = self.route[0], self.route[1 % len(self.route)]
        self.state = PatrolState(start, facing=(second - start).angle)

    def step(self, game: Game) -> None:
        self.walk(self.state)
        place = getattr(self.target.state, "place", None) or self.target.place
        if self.sees(self.state, place):
            game.emit("spotted", at=place)

    # These take the state as an argument, so that a pilot can try them out on a copy.

    def walk(self, state: PatrolState) -> None:
        is_lured = state.lure_left > 0
        goal = state.lure if is_lured else self.route[state.next_stop % len(self.route)]
        if goal != state.place:
            turn_speed = self.tuning.alert_turn_speed if is_lured else self.tuning.turn_speed
            state.facing = turn_toward(state.facing, (goal - state.place).angle, turn_speed * TICK)
            state.place = state.place.toward(goal, self.beat.speed * TICK)
        if is_lured:
            state.lure_left -= 1
        elif state.place == goal:
            state.next_stop = (state.next_stop + 1) % len(self.route)

    def lure(self, state: PatrolState, place: Point, seconds: float) -> None:
        state.lure, state.lure_left = place, ticks_in(seconds)

    def sees(self, state: PatrolState, place: Point) -> bool:
        return in_cone(self.cone(state.place, state.facing), place, self.walls)

    def cone(self, eye: Point, facing: float) -> Cone:
        return Cone(eye, facing, self.beat.reach, self.beat.cone)

    def build(self) -> None:
        self.beam = Sketch(self)
        self.body = Disc(self, self.tuning.radius, Style(fill=self.tint))

    def draw(self) -> None:
        eye = self.smooth("place")
        edge = cone_edge(self.cone(eye, self.smooth("facing")), self.walls)
        self.body.position = eye
        self.beam.fan(eye, edge, inner=faded(self.tint, 0.55), outer=faded(self.tint, 0.2))
        self.beam.line([eye, *edge, eye], faded(self.tint, 0.3), width=0, glow=9)
        pale = faded(blended(self.tint, color.white, 0.65), 0.9)  # red alone is dark to some eyes
        self.beam.line([eye, *edge, eye], pale, width=1.5)
        self.beam.finish()

    def xray(self, pen: Pen) -> None:
        state = self.state
        pen.line([*self.route, self.route[0]], pen.PLAN)
        for stop in self.route:
            pen.circle(stop, pen.points(3), pen.PLAN)
        edge = cone_edge(self.cone(state.place, state.facing), self.walls)
        pen.line([state.place, *edge, state.place], pen.DANGER)
        pen.circle(state.place, self.tuning.radius, pen.BODY)
        if state.lure_left:
            pen.line([state.place, state.lure], pen.DANGER)
            pen.mode(state.place, "lured", MODES, f"{state.lure_left * TICK:.1f} s")
        else:
            pen.mode(state.place, "patrolling", MODES, f"→ {state.next_stop}")
