"""Squad: one of those who go with the player."""

from dataclasses import dataclass
from typing import Any

from ursina import color

from lanterne.algorithms.geometry import Point, clamp, turn_toward
from lanterne.algorithms.ground import Ground
from lanterne.algorithms.trip import Trip
from lanterne.clock import TICK
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.rules.actor import Actor
from lanterne.rules.game import Game
from lanterne.rules.ready_made.round_actor import RoundActor
from lanterne.tuning import Amount, Length


@dataclass(frozen=True)
class SquadTuning:
    speed: Amount = 170  # units a second, at most
    radius: Length = 7  # units
    gap: Amount = 24  # units that it keeps from its goal
    eagerness: Amount = 5  # its speed, for each unit that it has fallen behind


class Squad(RoundActor):
    """Follows a leader loosely. For a single file, make each member the leader of the next.

    With a `ground` it finds its way round obstacles. Without one, it goes straight.
    """

    tuning: SquadTuning
    passes_walls = True
    turn_speed = 9.0  # radians a second
    speed: float = 0  # units a second, just now
    walked: float = 0  # units in all, which tells the legs where to be

    def __init__(
        self,
        start: tuple[float, float],
        leader: Actor,
        tuning: SquadTuning = SquadTuning(),
        ground: Ground | None = None,
        **attributes: Any,
    ) -> None:
        super().__init__(start, **attributes)
        self.leader = leader
        self.tuning = tuning
        self.ground = ground
        self.trip = Trip()

    def step(self, game: Game) -> None:
        self.go_to(self.goal(), self.tuning.gap)

    def goal(self) -> Point:
        return self.leader.place

    def post_behind(self, leader: Point, offset: Point) -> Point:
        """A place in a formation. It closes in on the leader where there is no room."""
        for part in (1, 0.7, 0.4):
            post = leader + offset * part
            if self.ground is None or self.ground.is_clear(leader, post, self.tuning.radius):
                return post
        return self.place.toward(leader, max(self.place.distance_to(leader) - offset.length / 2, 0))

    def go_to(self, goal: Point, gap: float = 0) -> None:
        """Hurry when far behind, slow down on the way in, and stop this far short."""
        tuning = self.tuning
        behind = self.place.distance_to(goal) - gap
        stride = clamp(behind * tuning.eagerness, 0, tuning.speed) * TICK
        if behind < tuning.radius / 10:
            place = self.place
        elif self.ground:
            place = self.trip.step(self.place, goal, stride, tuning.radius, self.ground)
        else:
            place = self.place.toward(goal, stride)
        self.move_to(place)

    def move_to(self, place: Point) -> None:
        """Take one step, and turn the way that it goes."""
        moved = place - self.place
        self.speed = (length := moved.length) / TICK
        if length:
            self.look_along(turn_toward(self.gaze, moved.angle, self.turn_speed * TICK))
            self.place, self.walked = place, self.walked + length

    def settle(self) -> None:
        if self.ground:
            self.place = self.ground.settled(self.place, self.tuning.radius)

    def build(self) -> None:
        if self._kit_is_dressed or not self.game.canvas_size:
            super().build()
        else:
            Disc(self, self._kit_radius, Style(fill=color.azure))

    def xray(self, pen: Pen) -> None:
        pen.line([self.place, *(self.trip.way or [self.goal()])], pen.PLAN)
        pen.circle(self.place, self.tuning.radius, pen.BODY)
