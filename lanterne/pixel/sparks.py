"""Sparks of one pixel that fly out, slow down and fade. They are only looks."""

import math

import numpy as np

from lanterne.looks.tints import Tint
from lanterne.pixel.canvas import Canvas, Place

MOST = 600  # past this, the oldest make room
DRAG = 2.5  # how fast they slow down, per second
# Each spark is one column of numbers, so that numpy can move them all at once.
PLACE, SPEED, LIFE, FADE, TINT = slice(0, 2), slice(2, 4), 4, 5, slice(6, 9)


class Sparks:
    def __init__(self) -> None:
        self.all = np.zeros((9, 0))
        self._rng = np.random.default_rng(0)  # not the game's, or looks would change the rules

    def burst(
        self,
        at: Place,
        count: int,
        tint: Tint,
        speed: float = 40,
        seconds: float = 0.8,
        drift: Place = (0, 0),
    ) -> None:
        """Throw sparks every way. `drift` is a speed that they all have as well."""
        turn, haste, luck = self._rng.random((3, count))
        new = np.ones((9, count))
        new[PLACE].T[:] = at
        turn, haste = turn * math.tau, speed * (0.3 + 0.7 * haste)
        new[SPEED] = np.cos(turn) * haste + drift[0], np.sin(turn) * haste + drift[1]
        new[FADE] = 1 / (seconds * (0.5 + luck / 2))
        new[TINT] = tint.reshape(3, 1)
        self.all = np.concatenate([self.all, new], axis=1)[:, -MOST:]

    def paint(self, canvas: Canvas, seconds: float) -> None:
        """Call this once a frame, with the time since the last."""
        if self.all.size:
            self.all[LIFE] -= self.all[FADE] * seconds
            sparks = self.all = self.all[:, self.all[LIFE] > 0]
            sparks[PLACE] += sparks[SPEED] * seconds
            sparks[SPEED] *= math.exp(-DRAG * seconds)
            xs, ys = sparks[PLACE]
            canvas.dots(xs, ys, sparks[TINT] * np.minimum(sparks[LIFE] * 1.5, 1))
