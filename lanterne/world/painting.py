"""Painting: a picture of the ground from above, made in the map's own units."""

import copy
import itertools
from collections.abc import Sequence

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.relief import Relief
from lanterne.engine import raster
from lanterne.engine.marks import Mark
from lanterne.engine.panda import Texture
from lanterne.engine.pixels import Pixels, mixed
from lanterne.engine.textures import texture_of
from lanterne.looks.colors import as_color
from lanterne.world.noise import clouds


class Painting:
    """Each coat goes on through a mask: an array with a number from 0 to 1 for each pixel."""

    def __init__(self, area: Rect, size: int, tint: str) -> None:
        self.area, self.size = area, size
        self.image = Pixels.plain((size, size), raster.web_color(tint))
        self._texture: Texture | None = None
        steps = (np.arange(size, dtype=np.float32) + 0.5) / size
        self.x, self.y = area.x + steps[None] * area.width, area.y + steps[:, None] * area.height

    def coat(self, tint: str, mask: np.ndarray) -> None:
        self._texture = None
        stencil = (mask.clip(0, 1) * 255).astype(np.uint8)
        for number, part in enumerate(as_color(tint).rgb):
            plane = self.image.rows[:, :, number]
            plane[:] = mixed(plane, round(part * 255), stencil)

    def set_alpha(self, mask: np.ndarray) -> None:
        """A fourth number for each pixel, for a shader of your own."""
        self._texture = None
        self.image.rows[:, :, 3] = mask.clip(0, 1) * 255

    def clouds(self, patch: float, seed: int, layers: int = 3) -> np.ndarray:
        """Noise whose patches are about this many units wide."""
        return clouds(self.size, max(round(self.area.width / patch), 1), seed, layers)

    def mask(
        self, shapes: Sequence[Rect | Sequence[Point]], width: float, blur: float
    ) -> np.ndarray:
        """Rectangles and lines, made this much wider and then blurred."""
        zoom = self.size / self.area.width
        marks, radius = [], width * zoom / 2

        def pixel(place: tuple[float, float]) -> Point:
            return (Point(*place) - self.area[:2]) * zoom

        for shape in shapes:
            if isinstance(shape, Rect):
                start, _, end, _ = map(pixel, shape.grown(width / 2).corners)
                marks.append(Mark("rectangle", [start, end]))
                continue
            for start, end in itertools.pairwise(map(pixel, shape)):
                marks.append(Mark("line", [start, end], width=max(round(2 * radius), 1)))
            for stop in map(pixel, shape):
                marks.append(Mark("ellipse", [stop - (radius, radius), stop + (radius, radius)]))
        return raster.blurred(raster.drawn(self.size, marks), blur * zoom) / np.float32(255)

    def spread(self, relief: Relief) -> np.ndarray:
        """A relief's value at each pixel. It is looked up coarsely, and stretched, to be quick."""
        count = min(self.size, 160)
        steps = (np.arange(count) + 0.5) / count
        x, y = np.meshgrid(
            self.area.x + steps * self.area.width, self.area.y + steps * self.area.height
        )
        coarse = relief.many(x, y).astype(np.float32)
        return raster.resized(coarse, (self.size, self.size), "bilinear")

    def around(self, place: Point, reach: float) -> tuple[slice, slice]:
        """The rows and the columns near a place."""
        rows = np.searchsorted(self.y[:, 0], (place.y - reach, place.y + reach))
        return slice(*rows), slice(*np.searchsorted(self.x[0], (place.x - reach, place.x + reach)))

    def texture(self) -> Texture:
        if self._texture is None:
            self._texture = texture_of(self.image)
        return self._texture

    def copy(self) -> "Painting":
        twin = copy.copy(self)
        twin.image, twin._texture = Pixels(self.image.rows.copy()), None
        return twin

    def at(self, mask: np.ndarray, places: np.ndarray) -> np.ndarray:
        """A mask's value at each of some rows of (x, y)."""
        cells = ((places - self.area[:2]) / self.area[2:] * self.size).astype(int)
        columns, rows = np.clip(cells, 0, self.size - 1).T
        return mask[rows, columns]
