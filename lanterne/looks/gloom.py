"""A sheet of darkness with lights in it. They are added up on a small map, which is stretched."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.engine.panda import ColorBlendAttrib, NodePath
from lanterne.engine.textures import empty_texture, fill
from lanterne.looks.flat import Quad
from lanterne.looks.rays_of_light import overlap, unshaded
from lanterne.looks.tints import Mask, Pixels

CELLS_ACROSS = 200  # the longer side of the view, about
FARTHEST = 256  # cells: no light goes farther, which is already across the whole view
DIMMING = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_zero, ColorBlendAttrib.O_one_minus_incoming_color
)

# Given a column, a row and a reach: what blocks light in that square of cells, if anything does.
type Blocks = Callable[[int, int, int], Mask | None]


class Shine(NamedTuple):
    place: Point
    radius: float
    rim: float  # it fades out over this much of its radius
    tint: tuple[float, ...] = (1, 1, 1)


def cell_for(view: Rect) -> float:
    """The side of a cell. It changes by steps, or a zoom would redo all shadows in every frame."""
    return 2 ** (round(2 * math.log2(max(view.width, view.height) / CELLS_ACROSS)) / 2)


class Gloom(Quad):
    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent, (0, 0), "text.vert", "copy.frag")
        self._sheet = empty_texture()
        self.card.set_shader_input("picture", self._sheet)
        self.card.set_attrib(DIMMING)
        self.forget()

    def forget(self) -> None:
        """The walls have changed."""
        self._shown: object = None
        self._patches: dict[tuple[Shine, float], Pixels] = {}  # of the lights of the last frame

    def paint(
        self,
        area: Rect,
        cell: float,
        lights: Sequence[Shine],
        left_in_the_dark: tuple[float, ...] = (0, 0, 0),
        blocks: Blocks | None = None,
    ) -> None:
        left, top = math.floor(area.x / cell) - 1, math.floor(area.y / cell) - 1
        columns, rows = (math.ceil(side / cell / 8) * 8 + 3 for side in area[2:])
        lights = [each for each in lights if area.grown(each.radius).contains(each.place)]
        if self._shown == (shown := (left, top, columns, rows, cell, lights, left_in_the_dark)):
            return
        self._shown, known, self._patches = shown, self._patches, {}
        dark = np.full((3, rows, columns), 255, "f4")
        for light in lights:
            patch = known.get((light, cell))
            patch = patch_of(light, cell, blocks) if patch is None else patch
            self._patches[light, cell], side = patch, patch.shape[-1]
            column, row = (math.floor(each / cell) - side // 2 for each in light.place)
            if found := overlap(dark, column - left, row - top, side, side):
                under, part = found
                under -= patch[:, *part]
        picture = np.zeros((rows, columns, 4), np.uint8)
        for channel, plane in enumerate(np.maximum(dark, 0, out=dark)):
            picture[:, :, channel] = plane * (1 - left_in_the_dark[channel])
        fill(self._sheet, picture)
        self.cover(Rect(left * cell, top * cell, columns * cell, rows * cell))


def patch_of(light: Shine, cell: float, blocks: Blocks | None) -> Pixels:
    """What one light gives to the square of cells round it, from 0 to 255."""
    x, y = light.place / cell
    radius = min(light.radius / cell, FARTHEST)
    step = 4 if radius < 64 else 16  # few sizes, as each has its own table of rays
    reach = math.ceil((radius + 1) / step) * step
    cells = np.arange(-reach, reach + 1, dtype="f4")
    across, down = (cells + (0.5 - x % 1)) ** 2, (cells + (0.5 - y % 1)) ** 2
    near = (radius - np.sqrt(down[:, None] + across)) * (light.radius / radius / light.rim)
    near = np.minimum(np.maximum(near, 0, out=near), 1, out=near)
    patch = near * near * (3 - 2 * near)
    if blocks and (walls := blocks(math.floor(x), math.floor(y), reach)) is not None:
        patch *= unshaded(walls, reach, reach, reach)
    return patch * np.array([255 * each for each in light.tint], "f4").reshape(3, 1, 1)
