"""Player: the one that a person steers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, nearest_free, slide
from lanterne.algorithms.ground import Ground
from lanterne.clock import TICK
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.rules.body import PlacedBody
from lanterne.rules.game import Game
from lanterne.tuning import Amount, Size


def with_given[Numbers](numbers: Numbers, **given: float | None) -> Numbers:
    """A dataclass, with those of its numbers replaced that were given by name."""
    changes = {name: value for name, value in given.items() if value is not None}
    return replace(numbers, **changes) if changes else numbers  # type: ignore[type-var]


@dataclass(frozen=True)
class PlayerTuning:
    speed: Amount = 150  # units a second
    radius: Size = 10  # units


@dataclass
class PlayerState:
    place: Point
    is_moving: bool = False


class Player(PlacedBody):
    """Walks where the keys, the stick or the pointer say, and slides along walls."""

    state: PlayerState
    layer = 2

    def __init__(
        self,
        start: tuple[float, float],
        tuning: PlayerTuning = PlayerTuning(),
        walls: Sequence[Rect] = (),
        room: Rect | None = None,
        ground: Ground | None = None,
        *,
        speed: float | None = None,
        radius: float | None = None,
    ) -> None:
        super().__init__()
        self.tuning = with_given(tuning, speed=speed, radius=radius)
        self.walls = walls
        self.room = room  # it cannot leave this area
        self.ground = ground  # a 3D game gives this, in place of the walls and the room
        self.state = PlayerState(Point(*start))

    def step(self, game: Game) -> None:
        place = self.state.place
        self.state.place = self.after_move(place, self.wanted_move(game))
        self.state.is_moving = self.state.place != place

    def wanted_move(self, game: Game) -> Point:
        """Where the keys, the stick or the pointer ask to go during this tick."""
        stride = self.tuning.speed * TICK
        move = game.actions.direction * stride
        if game._kit_camera and game.camera.yaw:  # once that has turned, up is away from it
            move = game.camera.steering * stride
        if game.actions.drag and not move.length:
            move = (game.actions.drag - self.state.place).at_most(stride)
        return move

    def after_move(self, place: Point, move: Point) -> Point:
        """Where a move would end. It changes nothing, so pilots can use it to think ahead."""
        if self.ground:
            return self.ground.slide(place, move, self.tuning.radius)
        place = slide(place, move, self.tuning.radius, self.walls)
        return self.room.grown(-self.tuning.radius).nearest(place) if self.room else place

    def is_near(self, place: Point, distance: float) -> bool:
        return self.state.place.distance_to(place) < distance

    def settle(self) -> None:
        place, radius = self.state.place, self.tuning.radius
        if self.ground:
            self.state.place = self.ground.settled(place, radius)
        else:
            self.state.place = nearest_free(place, radius, self.walls, self.room)

    def build(self) -> None:
        Disc(self, self.tuning.radius, Style(fill=color.white, glow=color.gold, glow_width=14))

    def draw(self) -> None:
        self.position = self.smooth("place")

    def xray(self, pen: Pen) -> None:
        place, way = self.state.place, self.game.actions.direction
        for wall in self.walls if self.game.canvas_size else ():
            if place.distance_to(nearest := wall.nearest(place)) < pen.points(70):
                pen.line([place, nearest], pen.DANGER, width=2)
        if way.length and self.game.canvas_size:
            tip = place + way * pen.points(90)
            pen.line([place, (tip.x, place.y), tip], pen.FAINT)
            pen.line([place, tip], pen.PLAN, width=3)
            pen.text(
                tip + way * pen.points(16) - (0, pen.points(30)), f"x {way.x:.2f}  y {way.y:.2f}"
            )
        pen.circle(place, self.tuning.radius, pen.BODY)
        pen.text(place, "walking" if self.state.is_moving else "still")
