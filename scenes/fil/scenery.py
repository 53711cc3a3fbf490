"""The cave round the lanterns: flagstones where the thread can go, and rock where it cannot."""

import numpy as np

from entities.fil.board import CELL, Board
from lanterne.algorithms import blurred, ease_out
from lanterne.pixel import Canvas, Lightmap, Mask, PixelEntity, ground, patterns, tint, tints

from .rules import FilRules

PALETTE = ground.Palette(floor="#54483e", growth="#3e5c38", rock="#a8946e")
GLOOM, BLAZE = np.array((3, 3, 5)), np.array((6, 6, 6))  # red, green and blue, out of 8
COLD_STONE, WARM_STONE = tint("#242238"), tint("#54402e")
DAWN = 1.5  # seconds, for the whole cave to light up


class Cave(PixelEntity):
    game: FilRules
    layer = 4

    def build(self) -> None:
        board, (width, height) = Board(self.game), self.game.picture_size()
        rock, joints = np.ones((height, width), "f4"), np.zeros((height, width), bool)
        for cell in self.game.puzzle.floor:
            x, y = map(int, board.middle_of(cell) - (CELL / 2, CELL / 2))
            rock[y : y + CELL, x : x + CELL] = 0
            joints[y, x : x + CELL] = joints[y : y + CELL, x] = True
        for _ in range(6):  # wear the corners down
            rock = blurred(rock)
        is_rock = rock > 0.5 + (patterns.noise(height, width, size=4) - 0.5) * 0.7
        shades = ground.shades_of(is_rock)
        shades[joints & ~is_rock] = ground.SHADOW
        self.lights = Lightmap(ground.painted(shades, PALETTE.inks), is_rock)
        self.boulders = boulders_in(is_rock, board)
        self.stones = self.boulders * COLD_STONE

    def dawn(self) -> float:
        """From 0 to 1, once the cave is solved."""
        return ease_out(self.since(self.game.ended_at) / DAWN) if self.game.outcome == "won" else 0

    def ambient(self) -> tuple[float, ...]:
        return tuple(GLOOM + (BLAZE - GLOOM) * self.dawn())

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        warmed = tints.between(COLD_STONE, WARM_STONE, self.dawn())
        canvas.pixels += self.boulders * warmed if self.dawn() else self.stones


def boulders_in(is_rock: Mask, board: Board) -> Mask:
    """A faint relief, for the rock that is too deep for any light."""
    height, width = is_rock.shape
    bumps = patterns.noise(height, width, 12, 1) + 0.3 * patterns.noise(height, width, 4, 1)
    relief = np.clip(0.45 + 5 * (bumps - np.roll(bumps, (1, 1), (0, 1))), 0, 1)
    rows, columns = np.ogrid[:height, :width]
    away = np.maximum(abs(columns - board.area.center.x), abs(rows - board.area.center.y))
    near = np.clip((board.area.width / 2 + 30 - away) / 40, 0, 1)
    return patterns.dithered(relief * patterns.depths(is_rock, 8) / 8 * near, 4).astype("f4")
