"""The pools. Shades will not cross them, and the firefly makes rings as she flies over.

The water has one shape, `cave.water`, for drawing it, for hovering and for stopping shades.
"""

import math
from dataclasses import dataclass

import numpy as np

from entities.luciole.firefly import Firefly
from entities.luciole.terrain import terrain_of
from lanterne import Game, Point
from lanterne.algorithms import Field
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, patterns, tint
from lanterne.rules import Seconds, Share, ticks_in

RING_SECONDS, RING_SPEED = 1.3, 15  # px/s
FOAM = tint("#9fe6ff")
LAP = 0.05  # how far the shore comes and goes, in the water field's own terms
# The firefly's reflection: for each row of it, how far below her it is and half its width.
MIRROR = ((6, 2), (8, 4), (10, 3), (12, 2), (14, 1))


@dataclass(frozen=True)
class PoolTuning:
    share: Share
    enters_at: Share
    leaves_at: Share
    between_plips: Seconds


class Pools(PixelEntity):
    """Emits "plip" when she arrives over the water."""

    is_hovered = False
    quiet_until = 0  # a tick

    def __init__(self, firefly: Firefly, tuning: PoolTuning) -> None:
        super().__init__()
        self.firefly = firefly
        self.water = firefly.cave.water
        self.tuning = tuning

    def step(self, game: Game) -> None:
        # With a single threshold, flying along the shore would be a rattle of arrivals.
        tuning, place, was_hovered = self.tuning, self.firefly.place, self.is_hovered
        threshold = tuning.leaves_at if was_hovered else tuning.enters_at
        self.is_hovered = self.water.at(place) > threshold
        if self.is_hovered and not was_hovered and game.ticks >= self.quiet_until:
            game.emit("plip", at=place)
        if self.is_hovered:
            self.quiet_until = game.ticks + ticks_in(tuning.between_plips)

    def build(self) -> None:
        terrain, rng = terrain_of(self.firefly.cave), np.random.default_rng(0)
        self.is_wet = terrain.is_water
        self.rings: list[tuple[Point, float]] = []  # where and when each began

        is_lapped = np.abs(terrain.water - Field.EDGE - LAP) < 2 * LAP
        rows, columns = np.nonzero(is_lapped & ~terrain.is_rock)
        self.shore = np.array([columns, rows, terrain.water[rows, columns]], "f4")

        # Glints are short level dashes, at random: a regular pattern looks like wallpaper.
        rows, columns = np.nonzero(self.is_wet[::2, ::2])
        starts = np.sort(rng.choice(len(rows), len(rows) // 26, replace=False))
        lengths = rng.integers(2, 6, len(starts))
        along = np.arange(lengths.sum()) - (lengths.cumsum() - lengths).repeat(lengths)
        xs, ys = (2 * columns[starts]).repeat(lengths) + along, (2 * rows[starts]).repeat(lengths)
        phases = rng.uniform(0, 100, len(starts)).repeat(lengths)
        self.glints = np.array([xs, ys, phases], "f4")[:, patterns.values_at(self.is_wet, xs, ys)]

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        xs, ys, depths = in_view(self.shore, canvas)
        tide = Field.EDGE + LAP * (0.6 + np.sin(time * 1.6 + xs * 0.13 + ys * 0.19))
        is_foam = np.abs(depths - tide) < 0.022
        xs, ys = xs[is_foam], ys[is_foam]
        canvas.dots(xs, ys, FOAM[:, 0] * (lights.at_each(xs, ys) * 0.4))

        xs, ys, phases = in_view(self.glints, canvas)
        strength = np.maximum(np.sin(phases + time * (1 + phases % 1)), 0) ** 2
        canvas.dots(xs, ys, (lights.at_each(xs, ys) * 0.5 + FOAM[:, 0] * 0.05) * strength)

        self.paint_rings(canvas, time)
        self.paint_reflection(canvas, time)

    def paint_rings(self, canvas: Canvas, time: float) -> None:
        self.rings = [ring for ring in self.rings if 0 <= time - ring[1] < RING_SECONDS]
        every = 0.9 / (1 + 3 * self.firefly.momentum.length)  # more often when she is quick
        if self.is_hovered and (not self.rings or time - self.rings[-1][1] > every):
            self.rings.append((self.firefly.place + (0, 3), time))
        for place, start in self.rings:
            age = time - start
            foam = FOAM * (0.4 * (1 - age / RING_SECONDS))
            canvas.ring(place, 2 + age * RING_SPEED, foam, within=self.is_wet)

    def paint_reflection(self, canvas: Canvas, time: float) -> None:
        x, y = self.firefly.smooth("place")
        if self.water.at((x, y + 10)) > 0.1:
            xs, ys = np.array(
                [
                    (x + across + 1.6 * math.sin(time * 8 + down * 1.3), y + down)
                    for down, half in MIRROR
                    for across in range(-half, half + 1)
                ]
            ).T
            strength = patterns.values_at(self.is_wet, xs, ys) * self.firefly.energy**0.5 * 0.55
            canvas.dots(xs, ys, self.firefly.tint()[:, 0] * strength)

    def xray(self, pen: Pen) -> None:
        place = self.firefly.place
        if depth := self.water.at(place):
            pen.text(place + (0, 5), "water {depth:.2f}", depth=depth)


def in_view(spots: np.ndarray, canvas: Canvas) -> np.ndarray:
    """The columns of (x, y, …) that are level with the picture. They are in order of y already."""
    first, last = np.searchsorted(spots[1], (canvas.top, canvas.top + canvas.height))
    return spots[:, first:last]
