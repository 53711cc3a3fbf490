"""Squad: one of those who go with the player."""

from dataclasses import dataclass, field

from ursina import color

from lanterne.algorithms.geometry import Point, clamp, turn_toward
from lanterne.algorithms.ground import Ground
from lanterne.algorithms.trip import Trip
from lanterne.clock import TICK
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game
from lanterne.rules.ready_made.player import Player
from lanterne.tuning import Amount, Length


@dataclass(frozen=True)
class SquadTuning:
    speed: Amount = 170  # units a second, at most
    radius: Length = 7  # units
    gap: Amount = 24  # units that it keeps from its goal
    eagerness: Amount = 5  # its speed, for each unit that it has fallen behind


@dataclass
class SquadState:
    place: Point
    facing: float = 0
    speed: float = 0  # units a second, just now
    walked: float = 0  # units in all, which tells the legs where to be
    trip: Trip = field(default_factory=Trip)


class Squad(GameEntity):
    """Follows a leader loosely. For a single file, make each member the leader of the next.

    With a `ground` it finds its way round obstacles. Without one, it goes straight.
    """

    state: SquadState
    layer = 1
    turn_speed = 9.0  # radians a second

    def __init__(
        self,
        start: tuple[float, float],
        leader: "Player | Squad",
        tuning: SquadTuning = SquadTuning(),
        ground: Ground | None = None,
    ) -> None:
        super().__init__()
        self.leader = leader
        self.tuning = tuning
        self.ground = ground
        self.state = SquadState(Point(*start))

    def step(self, game: Game) -> None:
        self.go_to(self.goal(), self.tuning.gap)

    def goal(self) -> Point:
        return self.leader.state.place

    def post_behind(self, leader: Point, offset: Point) -> Point:
        """A place in a formation. It closes in on the leader where there is no room."""
        for part in (1, 0.7, 0.4):
            post = leader + offset * part
            if self.ground is None or self.ground.is_clear(leader, post, self.tuning.radius):
                return post
        return self.state.place.toward(
            leader, max(self.state.place.distance_to(leader) - offset.length / 2, 0)
        )

    def go_to(self, goal: Point, gap: float = 0) -> None:
        """Hurry when far behind, slow down on the way in, and stop this far short."""
        state, tuning = self.state, self.tuning
        behind = state.place.distance_to(goal) - gap
        stride = clamp(behind * tuning.eagerness, 0, tuning.speed) * TICK
        if behind < tuning.radius / 10:
            place = state.place
        elif self.ground:
            place = state.trip.step(state.place, goal, stride, tuning.radius, self.ground)
        else:
            place = state.place.toward(goal, stride)
        self.move_to(place)

    def move_to(self, place: Point) -> None:
        """Take one step, and turn the way that it goes."""
        state = self.state
        moved = place - state.place
        if moved.length:
            state.facing = turn_toward(state.facing, moved.angle, self.turn_speed * TICK)
        state.place, state.speed = place, moved.length / TICK
        state.walked += moved.length

    def settle(self) -> None:
        if self.ground:
            self.state.place = self.ground.settled(self.state.place, self.tuning.radius)

    def build(self) -> None:
        Disc(self, self.tuning.radius, Style(fill=color.azure))

    def draw(self) -> None:
        self.position = self.smooth("place")

    def xray(self, pen: Pen) -> None:
        pen.line([self.state.place, *(self.state.trip.way or [self.goal()])], pen.PLAN)
        pen.circle(self.state.place, self.tuning.radius, pen.BODY)
