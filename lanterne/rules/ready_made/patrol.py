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
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.looks.sketch import Sketch
from lanterne.rules.behaviours import gaze_of, has_a_clear_line, those_meant, walk, walk_round
from lanterne.rules.body import Target, place_of
from lanterne.rules.game import Game
from lanterne.rules.ready_made.round_actor import RoundActor, number_or, walls_in, with_given
from lanterne.rules.shapes_3d import foot_of
from lanterne.state.attributes import Default
from lanterne.tuning import Amount, Size
from lanterne.world.dust import Overlay
from lanterne.world.mesh import on_map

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


USUAL, USUAL_IN_3D = PatrolTuning(), PatrolTuning(radius=1)
BEAT_IN_3D = {"speed": 5, "reach": 7}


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
        tuning: PatrolTuning = USUAL,
        walls: Sequence[Rect] = (),
        *,
        speed: float | None = None,
        reach: float | None = None,
        **attributes: Any,
    ) -> None:
        """`beat` may be only a route. The target is an actor, or a class of them."""
        if isinstance(beat, Sequence):
            beat = Beat(beat, **BEAT_IN_3D if self._kit_is_in_3d else {})
        self.route = [Point(*stop) for stop in beat.route]
        super().__init__(self.route[0], **attributes)
        self.beat: Beat = with_given(beat, speed=speed, reach=reach)
        self.target = target
        self.tuning = USUAL_IN_3D if tuning is USUAL and self._kit_is_in_3d else tuning
        self._kit_take(speed=speed, reach=reach)
        self.walls = walls
        self.look_along((self.route[1 % len(self.route)] - self.place).angle)

    @Default
    def speed(self) -> float:
        """That of its beat, until you set it."""
        return self.beat.speed

    @Default
    def reach(self) -> float:
        return self.beat.reach

    @Default
    def passes_walls(self) -> bool:
        return not self.gravity

    def step(self, game: Game) -> None:
        self.walk()
        for target in those_meant(self, self.target):
            if self.sees(place := getattr(target.state, "place", None) or target.place):
                game.emit("spotted", at=place)

    def walk(self) -> None:
        """It changes only the patrol itself, so a pilot can try it on an `imagined()` one."""
        speed = number_or(self.speed, self.beat.speed)
        if self.lure_left > 0:
            walk(self, self.lured_to, speed, self.tuning.alert_turn_speed)
            self.lure_left -= 1
        else:
            walk_round(self, self.route, speed, self.tuning.turn_speed)

    def lure(self, place: Target, seconds: float) -> None:
        """For a while, it leaves its route and goes there."""
        self.lured_to, self.lure_left = place_of(place), ticks_in(seconds)

    @property
    def sight(self) -> Cone:
        """Its `cone`, if you set one, is in degrees."""
        degrees = number_or(getattr(self, "cone", None), 0)
        width = math.radians(degrees) or self.beat.cone
        return Cone(self.place, gaze_of(self), number_or(self.reach, self.beat.reach), width)

    def sees(self, target: Any, reach: float | None = None, cone: float | None = None) -> bool:
        """By default, as far and as wide as its `sight`. With no `walls`, any solid hides."""
        sight = self.sight
        if reach is not None or cone is not None:
            width = sight.width if cone is None else math.radians(cone)
            sight = sight._replace(reach=sight.reach if reach is None else reach, width=width)
        return any(
            in_cone(sight, place_of(each), self.walls)
            and (self.walls or has_a_clear_line(self, each))
            for each in those_meant(self, target)
        )

    def edge_of_sight(self, eye: Point, gaze: float) -> list[Point]:
        sight = self.sight._replace(eye=eye, facing=gaze)
        return cone_edge(sight, self.walls or walls_in(self, Rect(*eye, 0, 0).grown(sight.reach)))

    def build(self) -> None:
        self.beam = Sketch(Group(Overlay(self)) if self._kit_is_in_3d else self)
        if self._kit_is_dressed or self._kit_is_in_3d:
            super().build()
        else:
            Disc(self, self._kit_radius, Style(fill=self.tint))

    def draw(self) -> None:
        eye, middle = self.smooth("place"), Point(0, 0)
        edge = [each - eye for each in self.edge_of_sight(eye, self.smooth("gaze"))]
        undone = 1 / (self.scale or 1)  # the beam is not scaled or turned with its looks
        if self._kit_is_in_3d:
            ground, world = self.beam.get_parent(), self.get_parent()
            ground.set_pos(world, on_map(eye, foot_of(self)[2] + 0.05))
            ground.set_hpr(world, 0, 90, 0)
            ground.set_scale(undone)
            self.beam.fan(middle, edge, inner=faded(self.tint, 0.85), outer=faded(self.tint, 0.45))
        else:
            self.beam.set_scale(-undone if self.flip_x else undone, undone, 1)
            self.beam.rotation_z = -self.rotation_z
            self.beam.fan(middle, edge, inner=faded(self.tint, 0.55), outer=faded(self.tint, 0.2))
            self.beam.line([middle, *edge, middle], faded(self.tint, 0.3), width=0, glow=9)
            pale = faded(blended(self.tint, color.white, 0.65), 0.9)  # red is dark to some eyes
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
