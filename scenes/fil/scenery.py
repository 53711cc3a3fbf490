"""The cave round the lanterns: flagstones where the thread can go, and rock where it cannot."""

from typing import TYPE_CHECKING

import numpy as np

from entities.fil.board import CELL, Board
from lanterne.algorithms.field import EDGE, blurred
from lanterne.algorithms.geometry import ease_out
from lanterne.looks.tints import Mask, tint
from lanterne.pixel import Lightmap, ground, tints
from lanterne.pixel.patterns import depths, dithered, noise
from lanterne.rules import TICK

if TYPE_CHECKING:
    from .game import Fil

PALETTE = ground.Palette(floor="#54483e", growth="#3e5c38", rock="#a8946e")
GLOOM, BLAZE = np.array((3, 3, 5)), np.array((6, 6, 6))  # red, green and blue, out of 8
COLD_STONE, WARM_STONE = tint("#242238"), tint("#54402e")
DAWN = 1.5  # seconds, for the whole cave to light up


class Scenery:
    def __init__(self, game: "Fil") -> None:
        self.game = game
        self.made_for: object = None

    def paint(self) -> None:
        game = self.game
        if self.made_for is not game.thread:  # a new cave brings a new thread
            self.made_for, (self.lights, self.boulders) = game.thread, carve(game)
            self.stones_at = -1.0  # the dawn that `stones` is coloured for
        since_won = game.view.time - game.ended_at * TICK if game.outcome == "won" else 0
        dawn = ease_out(since_won / DAWN)
        game.paint_cast(self.lights, ambient=tuple(GLOOM + (BLAZE - GLOOM) * dawn))
        if self.stones_at != dawn:
            self.stones_at = dawn
            self.stones = self.boulders * tints.between(COLD_STONE, WARM_STONE, dawn)
        game.picture.pixels += self.stones


def carve(game: "Fil") -> tuple[Lightmap, Mask]:
    """The ground, and a faint relief for the rock that is too deep for any light."""
    board, (width, height) = Board(game), game.picture_size()
    rock, joints = np.ones((height, width), "f4"), np.zeros((height, width), bool)
    for cell in game.puzzle.floor:
        x, y = map(int, board.middle_of(cell) - (CELL / 2, CELL / 2))
        rock[y : y + CELL, x : x + CELL] = 0
        joints[y, x : x + CELL] = joints[y : y + CELL, x] = True
    for _ in range(6):  # wear the corners down
        rock = blurred(rock)
    is_rock = rock > EDGE + (noise(height, width, size=4) - 0.5) * 0.7
    shades = ground.shades_of(is_rock)
    shades[joints & ~is_rock] = ground.SHADOW

    bumps = noise(height, width, size=12, seed=1) + 0.3 * noise(height, width, size=4, seed=1)
    relief = np.clip(0.45 + 5 * (bumps - np.roll(bumps, (1, 1), (0, 1))), 0, 1)
    rows, columns = np.ogrid[:height, :width]
    away = np.maximum(abs(columns - board.area.center.x), abs(rows - board.area.center.y))
    showing = depths(is_rock, most=8) / 8 * np.clip((board.area.width / 2 + 30 - away) / 40, 0, 1)
    boulders = dithered(relief * showing, shades=4).astype("f4")
    return Lightmap(ground.painted(shades, PALETTE.inks), is_rock), boulders
