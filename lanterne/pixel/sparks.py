"""Particles in pixel art: each is one pixel."""

import numpy as np

from lanterne.looks.swarm import LIFE, LOOKS, Swarm
from lanterne.looks.tints import Tint
from lanterne.pixel.canvas import Canvas, Place


class Sparks:
    def __init__(self) -> None:
        self.swarm = Swarm(most=600, looks=3)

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
        self.swarm.throw(
            count, at, tint.ravel(), speed=speed, life=seconds, variety=0.6, drag=2.5, push=drift
        )

    def paint(self, canvas: Canvas, seconds: float) -> None:
        """Call this once a frame, with the time since the last."""
        swarm = self.swarm
        swarm.go_to(swarm.time + seconds)
        if len(swarm):
            ages = swarm.ages()
            xs, ys, _ = swarm.places(ages)
            brightness = np.minimum(1.5 - 1.5 * ages / swarm.columns[LIFE], 1)
            canvas.dots(xs, ys, swarm.columns[LOOKS] * brightness)
