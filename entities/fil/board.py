"""Where the cells are in the picture. The rules count in cells, and only the looks in pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lanterne import Point, Rect
from lanterne.algorithms import Cell
from lanterne.pixel import Canvas, PixelGame, Tint

CELL = 22  # px


class Board:
    def __init__(self, game: PixelGame) -> None:
        """It is in the middle of the picture, and a little higher in a tall one."""
        (width, height), side = game.picture_size(), int(game.canvas_size[0]) * CELL
        lift = 18 if height > width else 0
        self.area = Rect((width - side) // 2, (height - side) // 2 - lift, side, side)

    def middle_of(self, cell: Cell) -> Point:
        return Point(self.area.x + (cell[0] + 0.5) * CELL, self.area.y + (cell[1] + 0.5) * CELL)

    def paint_line(self, canvas: Canvas, cells: Sequence[Cell], tint: Tint, time: float) -> None:
        """A thread of light through these cells, with beads that run along it."""
        if len(cells) < 2:
            return
        xs, ys = pixels_along(tuple(cells), self.middle_of((0, 0)))
        bead = np.sin(np.arange(len(xs), dtype="f4") * 0.07 - time * 4 % math.tau) ** 16
        canvas.dots(xs, ys, tint[:, 0] * (0.8 + 0.6 * bead))
        beside = np.concatenate([xs - 1, xs + 1]), np.concatenate([ys - 1, ys + 1])
        canvas.dots(*beside, tint[:, 0] ** 2 * np.tile(0.22 + 0.4 * bead, 2))


@lru_cache(maxsize=4)
def pixels_along(cells: tuple[Cell, ...], first_middle: Point) -> np.ndarray:
    """A row of xs and a row of ys."""
    middles = np.array(cells) * CELL + first_middle
    return np.linspace(middles[:-1], middles[1:], CELL, False, axis=1).reshape(-1, 2).T.round()
