"""Sparks that fly out, slow down and fade. They are only looks: the rules never see them."""

import math
from dataclasses import dataclass

import numpy as np
from ursina.color import Color

from lanterne.algorithms.geometry import Point
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import ink
from lanterne.looks.sketch import Sketch

MOST_PARTICLES = 2000  # past this, the oldest make room
# Each particle is one row of numbers, so that numpy can move them all at once.
PLACE, SPEED, AGE, LIFE, RADIUS, INK = slice(0, 2), slice(2, 4), 4, 5, 6, slice(7, 11)


@dataclass(frozen=True)
class Burst:
    count: int
    tints: tuple[Color, ...]
    speed: float  # units a second, at the start
    life: float  # seconds
    radius: float
    variety: float = 0.5  # 0 makes a perfect ring


class Particles(Sketch):
    def __init__(self, parent: NodePath, drag: float = 2.5) -> None:
        super().__init__(parent)
        self.drag = drag
        self.rows = np.zeros((0, 11))
        self._rng = np.random.default_rng(0)  # not the game's, or looks would change the rules

    def burst(self, at: Point, kind: Burst) -> None:
        count = kind.count
        turns = (np.arange(count) + self._rng.random()) * math.tau / max(count, 1)
        speed, life, radius = 1 - self._rng.random((3, count)) * kind.variety
        rows = np.zeros((count, 11))
        rows[:, PLACE] = at
        rows[:, SPEED] = np.column_stack([np.cos(turns), np.sin(turns)]) * kind.speed
        rows[:, SPEED] *= speed[:, None]
        rows[:, LIFE] = life * kind.life
        rows[:, RADIUS] = radius * kind.radius
        rows[:, INK] = self._rng.choice([ink(tint) for tint in kind.tints], count)
        self.rows = np.concatenate([self.rows, rows])[-MOST_PARTICLES:]

    def advance(self, seconds: float) -> None:
        """Call this once a frame."""
        if not (len(self.rows) or self.is_new):
            return
        self.rows[:, AGE] += seconds
        rows = self.rows = self.rows[self.rows[:, AGE] < self.rows[:, LIFE]]
        rows[:, PLACE] += rows[:, SPEED] * seconds
        rows[:, SPEED] *= math.exp(-self.drag * seconds)
        left = 1 - (rows[:, AGE] / rows[:, LIFE]) ** 2
        self.dots(rows[:, PLACE], rows[:, RADIUS] * (0.5 + left / 2), rows[:, INK] * left[:, None])
        self.finish()
