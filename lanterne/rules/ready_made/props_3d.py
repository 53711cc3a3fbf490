"""Ready-made pieces for a small 3D game. Their own rules stay on the ground."""

import itertools
import math
from collections.abc import Sequence
from random import Random

from lanterne.algorithms.geometry import Point, Rect, heading
from lanterne.algorithms.rays import Block
from lanterne.looks.colors import AnyColor, as_hex
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import Corner
from lanterne.rules.camera import InView
from lanterne.rules.entity import GameEntity
from lanterne.rules.level_ground import ground_with
from lanterne.rules.obstacles import Obstacle
from lanterne.rules.ready_made.patrol import Patrol
from lanterne.rules.ready_made.player import Player
from lanterne.rules.ready_made.props import Sparks, as_rects
from lanterne.world.mesh import Mesh, merged
from lanterne.world.model import Model, Scenery
from lanterne.world.shapes import ball, box, lathe, rod
from lanterne.world.world import Daylight

EVENING = Daylight(sun_height=42, sun="#ffd49a", fog="#e8c9a8", fog_start=45, fog_half=90, reach=34)
LEAVES = ("#3f7d45", "#5b9444", "#2f6b4a", "#d19a3a")
FLOWERS = ("#fff3dc", "#ffd1e0", "#c9d8ff")


class Meadow(GameEntity):
    """A lawn with stone walls, in a wood. It also switches on the daylight."""

    def __init__(
        self,
        area: Rect,
        walls: Sequence[Rect] = (),
        grass: AnyColor = "#74a548",
        light: Daylight = EVENING,
    ) -> None:
        super().__init__()
        self.area, self.walls, self.grass, self.light = area, as_rects(walls), as_hex(grass), light

    def build(self) -> None:
        view, dice = self.game.view, Random(1)  # not the game's, or looks would change the rules
        if not view.stage.world:
            view.lighting.switch_on(self.light)
        Scenery(self, self.lawn(dice), casts_shadow=False)
        Scenery(self, merged([*map(stone_wall, self.walls), self.wood(dice)]))

    def lawn(self, dice: Random) -> Mesh:
        """Squares of mown grass, and darker ones all round."""
        area = self.area
        columns, rows = math.ceil(area.width / 2.5), math.ceil(area.height / 2.5)
        width, depth = area.width / columns, area.height / rows
        turf = box((width, 0.2, depth), self.grass, at=(0, -0.1, 0))
        turf = turf.keeping(lambda middles: middles[:, 1] > -0.01)  # only its top
        wild = turf.scaled((columns, 1, rows)).shaded(0.55)
        pieces = [
            wild.placed(area.center + (across * area.width, down * area.height))
            for across, down in itertools.product(range(-2, 3), repeat=2)
            if across or down
        ]
        for column, row in itertools.product(range(columns), range(rows)):
            place = Point(area.x + (column + 0.5) * width, area.y + (row + 0.5) * depth)
            pieces.append(turf.shaded(dice.uniform(0.9, 1) + (column + row) % 2 / 12).placed(place))
            if dice.random() < 0.4:
                flower = ball(0.25, dice.choice(FLOWERS), at=(0.6, 0.12, 0), detail=0)
                pieces.append(flower.placed(place, yaw=dice.uniform(0, 360)))
        return merged(pieces)

    def wood(self, dice: Random) -> Mesh:
        """Trees on three sides, and only bushes on the camera's."""
        pieces = []
        for margin in (1.8, 5.5, 9.5):
            corners = self.area.grown(margin).corners
            for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
                for gone in range(0, int(start.distance_to(end)), 3):
                    place = start.toward(end, gone) + heading(dice.uniform(0, math.tau)) * 0.6
                    is_near = place.y > self.area.bottom
                    plant = (bush if is_near else tree)(dice.choice(LEAVES))
                    pieces.append(plant.scaled(dice.uniform(0.8, 1.25)).placed(place, gone * 50))
        return merged(pieces)

    def xray(self, pen: Pen) -> None:
        for wall in [self.area, *self.walls]:
            pen.box(wall)

    def _kit_obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        return ground_with([Block(wall, 2.1) for wall in self.walls], low, high)


def stone_wall(wall: Rect) -> Mesh:
    stones = box((wall.width, 1.8, wall.height), "#b9ab98", at=(0, 0.9, 0)).darker_below(1.8, 0.6)
    coping = box((wall.width + 0.3, 0.3, wall.height + 0.3), "#d8cbb4", at=(0, 1.95, 0))
    return (stones + coping).placed(wall.center)


def tree(leaves: str) -> Mesh:
    crown = lathe([(0, 1), (1.7, 1.1), (0.7, 3), (1.3, 3), (0, 5.5)], leaves, sides=7)
    return (rod((0, 0, 0), (0, 1.2, 0), 0.3, "#6b4a2f") + crown.speckled()).swaying(0.12)


def bush(leaves: str) -> Mesh:
    return ball((2.8, 2, 2.8), leaves, at=(0, 0.5, 0), rough=0.15, detail=0).speckled()


class Walker(InView, Player):
    """The player, as a small figure that hops along. The camera follows it."""

    tint = "#3f8cff"
    rotation_z = 90  # it starts by facing the camera

    def build(self) -> None:
        if self._kit_is_dressed:
            Actor.build(self)
            return
        coat = lathe([(0, 0), (0.95, 0.05), (0.75, 0.9), (0.35, 1.6), (0, 1.6)], self.tint, 10)
        head = ball(1.35, "#ffdcb8", at=(0, 2.05, 0), smooth=True)
        eyes = ball(0.2, "#20182a", at=(0.26, 2.15, 0.6), detail=0).paired()
        hat = lathe([(0, 2.4), (0.85, 2.4), (0.5, 2.6), (0, 3.7)], "#ff6b57", 10)
        self.body = Model(self, (coat + head + eyes + hat).scaled(self.tuning.radius))

    def draw(self) -> None:
        if not self._kit.drawing.has_shape:
            hop = abs(math.sin(self.game.view.time * 11)) * 0.4 * self.is_moving
            self.body.set_pos(0, self._kit_lift + hop, 0)

    @property
    def _kit_turns_in_3d(self) -> bool:
        return type(self).draw is Walker.draw

    def _kit_middle_of_view(self, place: Point) -> Point:
        middle = self.room.center if self.room else place
        return middle + (place - middle) * 0.55


class Sentry(Patrol):
    """A patrol, as a floating eye with its light on the ground."""

    def build(self) -> None:
        super().build()
        if not self._kit_is_dressed:
            self._kit.drawing.has_shape = False
            cloak = lathe([(0, 0.3), (0.7, 1), (1.05, 2), (0.7, 2.8), (0, 3)], "#3a2450", 8)
            eye = ball((0.9, 0.6, 0.6), self.tint, at=(0, 2.1, 0.85)).glowing()
            horns = rod((0.5, 2.6, 0), (0.9, 3.6, 0), (0.22, 0), "#efe4d0").paired()
            self.figure = Model(self, (cloak + eye + horns).scaled(self.tuning.radius))

    def draw(self) -> None:
        super().draw()
        if not self._kit.drawing.has_shape:
            self.figure.set_pos(0, self._kit_lift + 0.2 * math.sin(self.game.view.time * 4), 0)


class Puffs(Sparks):
    """Another name for `Sparks`, which suits three dimensions: `Puffs(coin="#ffc45e")`."""
