"""Patrol: walks a route in a loop, watches a cone ahead, and can be lured away."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ursina import color

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.sight import Cone, cone_edge, in_cone
from lanterne.clock import TICK, ticks_in
from lanterne.errors import phrase
from lanterne.looks.flat import blended, faded
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.looks.sketch import Sketch
from lanterne.rules.behaviours import gaze_of, has_a_clear_line, walk, walk_round
from lanterne.rules.body import Target, place_of
from lanterne.rules.game import Game
from lanterne.rules.ready_made.round_actor import RoundActor, walls_in, with_given
from lanterne.state.attributes import Default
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


class Patrol(RoundActor):
    """Emits "spotted" when it sees its target. Walls stop its sight, but not its feet."""

    tuning: PatrolTuning
    tint = color.hex("#ff2447")
    next_stop = 1
    lured_to = Point(0, 0)
    lure_left = 0  # ticks
    old_names = {"lure": "lured_to"}

    def __init__(
        self,
        beat: Beat | Sequence[tuple[float, float]],
        target: Any,
        tuning: PatrolTuning = PatrolTuning(),
        walls: Sequence[Rect] = (),
        *,
        speed: float | None = None,
        reach: float | None = None,
        **attributes: Any,
    ) -> None:
        """`beat` may be only a route. The target is a Player, or any Actor."""
        beat = Beat(beat) if isinstance(beat, Sequence) else beat
        self.route = [Point(*stop) for stop in beat.route]
        super().__init__(self.route[0], **attributes)
        self.beat: Beat = with_given(beat, speed=speed, reach=reach)
        self.target = target
        self.tuning = tuning
        self.walls = walls
        self.look_along((self.route[1 % len(self.route)] - self.place).angle)

    @Default
    def passes_walls(self) -> bool:
        return not self.gravity

    def step(self, game: Game) -> None:
        self.walk()
        if self.sees(place := getattr(self.target.state, "place", None) or self.target.place):
            game.emit("spotted", at=place)

    def walk(self) -> None:
        """It changes only the patrol itself, so a pilot can try it on an `imagined()` one."""
        if self.lure_left > 0:
            walk(self, self.lured_to, self.beat.speed, self.tuning.alert_turn_speed)
            self.lure_left -= 1
        else:
            walk_round(self, self.route, self.beat.speed, self.tuning.turn_speed)

    def lure(self, place: Target, seconds: float) -> None:
        """For a while, it leaves its route and goes there."""
        self.lured_to, self.lure_left = place_of(place), ticks_in(seconds)

    @property
    def sight(self) -> Cone:
        return Cone(self.place, gaze_of(self), self.beat.reach, self.beat.cone)

    def sees(self, target: Target) -> bool:  # type: ignore[override]
        """Its beat says how far and how wide. With no `walls`, all that is solid hides things."""
        if not in_cone(self.sight, place_of(target), self.walls):
            return False
        return bool(self.walls) or has_a_clear_line(self, target)

    def edge_of_sight(self, eye: Point, gaze: float) -> list[Point]:
        walls = self.walls or walls_in(self, Rect(*eye, 0, 0).grown(self.beat.reach))
        return cone_edge(Cone(eye, gaze, self.beat.reach, self.beat.cone), walls)

    def build(self) -> None:
        self.beam = Sketch(self)
        if self._kit_is_dressed:
            super().build()
        else:
            Disc(self, self._kit_radius, Style(fill=self.tint))

    def draw(self) -> None:
        eye, middle = self.smooth("place"), Point(0, 0)
        edge = [each - eye for each in self.edge_of_sight(eye, self.smooth("gaze"))]
        undone = 1 / (self.scale or 1)  # the beam is not scaled or mirrored with the picture
        self.beam.set_scale(-undone if self.flip_x else undone, undone, 1)
        self.beam.rotation_z = -self.rotation_z
        self.beam.fan(middle, edge, inner=faded(self.tint, 0.55), outer=faded(self.tint, 0.2))
        self.beam.line([middle, *edge, middle], faded(self.tint, 0.3), width=0, glow=9)
        pale = faded(blended(self.tint, color.white, 0.65), 0.9)  # red alone is dark to some eyes
        self.beam.line([middle, *edge, middle], pale, width=1.5)
        self.beam.finish()

    def xray(self, pen: Pen) -> None:
        place = self.place
        pen.line([*self.route, self.route[0]], pen.PLAN)
        for stop in self.route:
            pen.circle(stop, pen.points(3), pen.PLAN)
        pen.line([place, *self.edge_of_sight(place, gaze_of(self)), place], pen.DANGER)
        pen.circle(place, self._kit_radius, pen.BODY)
        if self.lure_left:
            pen.line([place, self.lured_to], pen.DANGER)
            pen.mode(place, "lured", MODES, f"{self.lure_left * TICK:.1f} s")
        else:
            pen.mode(place, "patrolling", MODES, f"→ {self.next_stop}")
