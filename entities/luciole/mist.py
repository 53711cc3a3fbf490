"""The black mist of the abyss drinks the light of whoever flies through it."""

from dataclasses import dataclass

import numpy as np

from entities.luciole.cave import TILE
from entities.luciole.firefly import Firefly
from lanterne import TICK, Game
from lanterne.algorithms import Field, stretched
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, patterns, tint, tints
from lanterne.rules import Share

TINT = tint("#5a24e0")
WISPS = patterns.WEAVE  # they repeat after this many cells of the lightmap


@dataclass(frozen=True)
class MistTuning:
    share: Share
    share_at_source: Share
    thirst: Share


class Mist(PixelEntity):
    layer = 9

    def __init__(self, firefly: Firefly, tuning: MistTuning) -> None:
        super().__init__()
        self.firefly = firefly
        self.mist = firefly.cave.mist
        self.tuning = tuning

    def step(self, game: Game) -> None:
        if self.is_entered:
            self.firefly.gain(-self.tuning.thirst * TICK)

    @property
    def is_entered(self) -> bool:
        return self.mist.at(self.firefly.place) > Field.EDGE

    def build(self) -> None:
        self.thickness = stretched(self.mist.values, TILE // Lightmap.CELL)
        large, small = (patterns.noise(WISPS, WISPS, size, seed=5) for size in (8, 3))
        self.wisps = np.tile((0.1 + 0.8 * large + 0.35 * small).clip(0, 1), (2, 2))

    def shine(self, lights: Lightmap) -> None:
        """It comes after the lights, to dim them, and it has a faint glow so that it is seen."""
        time, (rows, columns) = self.game.view.time, lights.window
        x, y = int(columns.start + time * 5) % WISPS, int(rows.start + time * 2) % WISPS
        veil = self.thickness[rows, columns]
        veil = veil * self.wisps[y : y + veil.shape[0], x : x + veil.shape[1]]
        lights.in_view *= 1 - veil
        lights.in_view += TINT * veil

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        if self.is_entered and self.game.view.every(0.06):
            self.game.sparks.burst(self.firefly.place, 1, tints.VIOLET, 55, seconds=0.7)

    def xray(self, pen: Pen) -> None:
        if self.is_entered:
            pen.text(self.firefly.place + (0, 5), "mist −{thirst:.1%}/s", thirst=self.tuning.thirst)
