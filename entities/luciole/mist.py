"""The black mist of the abyss drinks the light of whoever flies through it."""

from dataclasses import dataclass

import numpy as np

from entities.luciole.cave import TILE
from entities.luciole.firefly import Firefly
from lanterne.algorithms.field import EDGE, stretched
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.pixel.light import CELL
from lanterne.pixel.patterns import WEAVE, noise
from lanterne.rules import TICK, Game, Share

TINT = tints.tint("#5a24e0")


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
        return self.mist.at(self.firefly.state.place) > EDGE

    def build(self) -> None:
        self.thickness = stretched(self.mist.values, TILE // CELL)  # on the lightmap's cells
        wisps = 0.1 + 0.8 * noise(WEAVE, WEAVE, 8, seed=5) + 0.35 * noise(WEAVE, WEAVE, 3, seed=5)
        self.wisps = np.tile(wisps.clip(0, 1), (2, 2))
        self.last_grain = 0.0

    def shine(self, lights: Lightmap) -> None:
        """It comes after the lights, to dim them, and it has a faint glow so that it is seen."""
        time, (rows, columns) = self.game.view.time, lights.window
        x, y = int(columns.start + time * 5) % WEAVE, int(rows.start + time * 2) % WEAVE
        veil = self.thickness[rows, columns]
        veil = veil * self.wisps[y : y + veil.shape[0], x : x + veil.shape[1]]
        lights.in_view *= 1 - veil
        lights.in_view += TINT * veil

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        if self.is_entered and abs(time - self.last_grain) > 0.05:
            self.last_grain = time
            self.game.sparks.burst(self.firefly.state.place, 1, tints.VIOLET, 55, seconds=0.7)

    def xray(self, pen: Pen) -> None:
        if self.is_entered:
            pen.text(
                self.firefly.state.place + (0, 5), "mist −{thirst:.1%}/s", thirst=self.tuning.thirst
            )
