"""Puts a Canvas in the window, each of its pixels a whole number of the window's."""

import math

import numpy as np

from lanterne.algorithms.geometry import Rect, centered
from lanterne.engine.textures import empty_texture, fill
from lanterne.looks.flat import Quad
from lanterne.looks.stage import Stage
from lanterne.pixel.canvas import Canvas


def whole_pixels(stage: Stage, width: int, height: int, fills: bool = False) -> Rect:
    """Where a picture of this size goes, in points. If it `fills` the stage, its sides are cut."""
    across, down = stage.pixels[0] / width, stage.pixels[1] / height
    times = min(across, down)
    times = max(across, down) if fills else math.floor(times) or times  # a tiny window shrinks it
    area = centered(stage.area.center * stage.zoom, width * times, height * times)
    pixels = (math.floor(area.x + 0.01), math.floor(area.y + 0.01), area.width, area.height)
    return Rect(*(length / stage.zoom for length in pixels))


class Display(Quad):
    def __init__(self, stage: Stage, area: Rect, canvas: Canvas) -> None:
        super().__init__(stage.back, (0, 0), "text.vert", "copy.frag")
        self.canvas = canvas
        _, height, width = shape = canvas.shown.shape
        # Pixels of uneven sizes would beat against the dither pattern, so those are blurred.
        times = area.width * stage.zoom / width
        is_whole = abs(times - round(times)) < 1e-4
        self.sheet = empty_texture(is_blended=not is_whole)
        self.card.set_shader_input("picture", self.sheet)
        self.cover(area)
        self.make_opaque()
        self._scaled = np.empty(shape, "f4")
        self._rows = np.full((height, width, 4), 255, np.uint8)
        fill(self.sheet, self._rows)

    def refresh(self) -> None:
        """Show the canvas as it is now."""
        np.multiply(self.canvas.shown, 255, out=self._scaled)
        for part, plane in enumerate(self._scaled.clip(0, 255, out=self._scaled)):
            self._rows[:, :, part] = plane
        fill(self.sheet, self._rows)
