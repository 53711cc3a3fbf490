"""The looks of a Darkness in a flat game: its lights, the walls that shade them, and the HUD."""

import itertools
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Point, clamp
from lanterne.algorithms.polygons import contains
from lanterne.looks.colors import as_color
from lanterne.looks.gloom import Gloom, Shine, cell_for
from lanterne.looks.rays_of_light import overlap
from lanterne.looks.tints import Mask
from lanterne.rules.background import Background
from lanterne.rules.darkness import Darkness, lights_of
from lanterne.rules.obstacles import Obstacle

RIM = 0.7  # of a light's radius
WALL_DEPTH = 4  # cells that light goes into a wall: it shows the face, and softens the shadow
PIECE = 64  # cells: the walls are painted in squares of this side
MOST_PIECES = 400
IN_XRAY = 0.35  # the most darkness


class DarknessLooks:
    def __init__(self, actor: Darkness) -> None:
        self.actor, self.gloom = actor, Gloom(actor)
        self.cell, self.has_shadows = 0.0, False
        self.pieces: dict[tuple[int, int], tuple[list[Obstacle], Mask | None]] = {}

    def draw(self) -> None:
        actor, view = self.actor, self.actor.game.view
        amount = clamp(actor.smooth("amount"), 0, IN_XRAY if view.is_xray else 1)
        self.gloom.visible = bool(actor.visible and amount)
        if not self.gloom.visible:
            return
        lift_the_hud(view, actor.layer)
        area, tint = view.scrolling.area, as_color(actor.color)
        if self.is_outdated(cell_for(area)):
            self.cell, self.has_shadows, self.pieces = cell_for(area), actor.shadows, {}
            self.gloom.forget()
        left = tuple(1 - amount + amount * tint[channel] for channel in range(3))
        lights = [light_of(each) for each in lights_of(actor.game.cast)]
        self.gloom.paint(area, self.cell, lights, left, self.blocks if actor.shadows else None)

    def is_outdated(self, cell: float) -> bool:
        if (cell, self.actor.shadows) != (self.cell, self.has_shadows):
            return True
        is_same = all(walls == self.walls_in(*at) for at, (walls, _) in self.pieces.items())
        return not is_same or len(self.pieces) > MOST_PIECES

    def walls_in(self, column: int, row: int) -> list[Obstacle]:
        side, terrains = PIECE * self.cell, self.actor.game._kit_nearby().terrains
        low, high = (column * side, row * side, 0), ((column + 1) * side, (row + 1) * side, 1)
        return [each for terrain in terrains for each in terrain._kit_obstacles(low, high)]

    def blocks(self, column: int, row: int, reach: int) -> Mask | None:
        square, left, top = None, column - reach, row - reach
        spans = (range((at - reach) // PIECE, (at + reach) // PIECE + 1) for at in (column, row))
        for x, y in itertools.product(*spans):
            if (x, y) not in self.pieces:
                walls = self.walls_in(x, y)
                self.pieces[x, y] = walls, painted(walls, Point(x, y) * PIECE, self.cell)
            if (piece := self.pieces[x, y][1]) is not None:
                square = np.zeros((2 * reach + 1,) * 2, "f4") if square is None else square
                if found := overlap(square, x * PIECE - left, y * PIECE - top, PIECE, PIECE):
                    found[0][:] = piece[found[1]]
        return square


def painted(walls: list[Obstacle], corner: Point, cell: float) -> Mask | None:
    """How much of a ray each cell of a piece takes. None if it has no wall."""
    piece = np.zeros((PIECE, PIECE), "f4")
    for wall in (wall for wall in walls if not wall.is_one_way):
        left, top, right, bottom = (
            int(clamp(round(end[axis] / cell - corner[axis]), 0, PIECE))
            for end in (wall.low, wall.high)
            for axis in (0, 1)
        )
        is_solid: Any = True
        if wall.shape:
            y, x = np.ogrid[top:bottom, left:right]
            is_solid = contains(
                wall.shape, (x + corner.x + 0.5) * cell, (y + corner.y + 0.5) * cell
            )
        part = piece[top:bottom, left:right]
        np.maximum(part, is_solid / WALL_DEPTH, out=part)
    return piece if piece.any() else None


def light_of(entity: Any) -> Shine:
    place, tint = Point(entity.x, entity.y), as_color(getattr(entity, "light_color", "white"))
    if entity._kit_fields and not entity._kit.member:
        place = Point(entity.smooth("x"), entity.smooth("y"))
        place, _ = entity.game.view.scrolling.framing.in_world(place, entity.parallax)
        place = Point(round(place.x, 3), round(place.y, 3))  # so that a still light is the same
    strengths = tint[0] * tint[3], tint[1] * tint[3], tint[2] * tint[3]
    return Shine(place, entity.light, entity.light * RIM, strengths)


def lift_the_hud(view: Any, layer: float) -> None:
    """What the camera does not move is drawn over the darkness, whatever its layer."""
    if view.over_darkness.get_sort() != int(layer) + 1:
        view.over_darkness.reparent_to(view.stage.canvas, int(layer) + 1)
    for entity in view.crowd.active:
        if entity._kit_fields and entity.parallax == 0 and not isinstance(entity, Background):
            is_below = entity.get_parent() == view.stage.canvas and entity.enabled
            if is_below and not isinstance(entity, Darkness):
                entity.reparent_to(view.over_darkness, int(entity.layer))
