"""Player: the one that a person steers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ursina import color

from lanterne.algorithms.bouncing import fence
from lanterne.algorithms.field import Field
from lanterne.algorithms.geometry import Point, Rect, nearest_free, slide
from lanterne.algorithms.ground import Ground
from lanterne.clock import TICK
from lanterne.looks.pen import Pen
from lanterne.looks.shapes import Disc, Style
from lanterne.rules.body import Target, place_of
from lanterne.rules.game import Game
from lanterne.rules.obstacles import Obstacle
from lanterne.rules.ready_made.round_actor import RoundActor, number_or, with_given
from lanterne.state.attributes import Default
from lanterne.tuning import Amount, Size

TURN_SPEED = 800  # degrees a second, for a model in 3D


@dataclass(frozen=True)
class PlayerTuning:
    speed: Amount = 150  # units a second
    radius: Size = 10  # units


USUAL, USUAL_IN_3D = PlayerTuning(), PlayerTuning(speed=10, radius=1)


class Player(RoundActor):
    """Walks where the keys, the stick or the pointer say, and slides along walls."""

    tuning: PlayerTuning
    layer = 2
    is_moving = False

    def __init__(
        self,
        start: tuple[float, float],
        tuning: PlayerTuning = USUAL,
        walls: Sequence[Rect] = (),
        room: Rect | None = None,
        ground: Ground | Field | None = None,
        *,
        speed: float | None = None,
        radius: float | None = None,
        **attributes: Any,
    ) -> None:
        if isinstance(tuning, int | float):  # Player(x, y), as for any actor
            start, tuning = (start, tuning), USUAL  # type: ignore[assignment]
        super().__init__(start, **attributes)
        self._kit_take(speed=speed)
        tuning = USUAL_IN_3D if tuning is USUAL and self._kit_is_in_3d else tuning
        self.tuning = with_given(tuning, speed=speed, radius=radius)
        self.walls = walls
        self.room = room  # it cannot leave this area
        self.ground = ground  # a 3D game gives this, in place of the walls and the room

    @Default
    def speed(self) -> float:
        """Units a second: that of its tuning, until you set it."""
        return self.tuning.speed

    @Default
    def passes_walls(self) -> bool:
        """Its ground has them all."""
        return self.ground is not None and not self.gravity

    def step(self, game: Game) -> None:
        start, move = self.place, self.wanted_move(game)
        self.x, self.y = end = self.after_move(start, move)
        self.is_moving = end != start
        if move != (0, 0) and game.canvas_size:
            self.look_along(math.atan2(move[1], move[0]))
        elif self._kit_turns_in_3d and not (game._kit_camera and game.camera._turns_its_actor):
            self.turn_toward(end + move, TURN_SPEED)

    @property
    def _kit_turns_in_3d(self) -> bool:
        """Looks of its own may be turned by its own `draw`."""
        return type(self).build is Player.build

    def wanted_move(self, game: Game) -> Point:
        """Where the keys, the stick or the pointer ask to go during this tick."""
        speed = number_or(self.speed, self.tuning.speed)
        stride = speed * TICK
        move = game.actions.direction * stride
        if game._kit_camera and game.camera.yaw:  # once that has turned, up is away from it
            move = game.camera.steering * stride
        if game.actions.drag and not move.length:
            move = (game.actions.drag - self.place).at_most(stride)
        if self.gravity and game.canvas_size and move.y:  # to hold Up must not slow it
            return Point(move.x * move.length / max(map(abs, move)), 0)
        return move

    def after_move(self, place: Point, move: Point) -> Point:
        """Where a move would end. It changes nothing, so pilots can use it to think ahead."""
        radius = self._kit_radius
        if self.ground:
            return self.ground.slide(place, move, radius)
        if self.gravity or self.vx or self.vy:  # then its walls stop it as they would any actor
            return place + move
        place = slide(place, move, radius, self.walls)
        return self.room.grown(-radius).nearest(place) if self.room else place

    def move_toward(self, target: Target | None, speed: float) -> None:
        if target is not None:
            move = (place_of(target) - self.place).at_most(speed * TICK)
            super().move_toward(self.after_move(self.place, move), math.inf)

    def _kit_walls(self, found: list[Obstacle]) -> list[Obstacle]:
        """What stops its box. While it only walks, it has slid round its own walls as a disc."""
        own = {(wall.x, wall.y, wall.right, wall.bottom) for wall in self.walls}
        found = [each for each in found if (*each.low[:2], *each.high[:2]) not in own]
        if self.gravity or self.vx or self.vy:
            walls = [*self.walls, *(fence(self.room) if self.room else ())]
            top = 1 if self.game.canvas_size else 2.1
            found += [Obstacle((w.x, w.y, 0), (w.right, w.bottom, top)) for w in walls]
        return found

    def is_near(self, place: Target, distance: float) -> bool:
        return self.distance_to(place) < distance

    def settle(self) -> None:
        if self.ground:
            self.place = self.ground.settled(self.place, self._kit_radius)
        elif self.gravity:
            super().settle()
        else:
            self.place = nearest_free(self.place, self._kit_radius, self.walls, self.room)

    def build(self) -> None:
        if self._kit_is_dressed or not self.game.canvas_size:
            super().build()
        else:
            Disc(self, self._kit_radius, Style(fill=color.white, glow=color.gold, glow_width=14))

    def xray(self, pen: Pen) -> None:
        place, way = self.place, self.game.actions.direction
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
        pen.circle(place, self._kit_radius, pen.BODY)
        pen.text(place, "walking" if self.is_moving else "still")
