"""Canvas: a small picture in a numpy array, and the ways to paint on it.

There are two ways to mix paint with what is there. `cover` hides it, as paint does (alpha
blending). `add` brightens it, as light does (additive blending). All the rest use one or the other.
"""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lanterne.algorithms.geometry import Point, Rect
from lanterne.looks.rays_of_light import WHOLE, Window, overlap
from lanterne.looks.sprite import Sprite
from lanterne.looks.tints import CREAM, NIGHT, Mask, Pixels, Tint
from lanterne.pixel import font
from lanterne.pixel.patterns import bayer, circle, halo, values_at

type Place = tuple[float, float]

type Align = str | float  # "left", "center" or "right"; or from 0 to 1

ALIGNS = {"left": 0.0, "center": 0.5, "right": 1.0}


class Canvas:
    """Painting off the edge does no harm."""

    up, right = Point(0, -1), Point(1, 0)  # as the player sees it: see turned.py

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.area = Rect(0, 0, width, height)
        self.pixels: Pixels = np.zeros((3, height, width), "f4")
        self._channels = np.arange(3).reshape(3, 1) * width * height  # where each starts
        self.left = self.top = 0  # the place in the world that is at its top left corner

    @property
    def shown(self) -> Pixels:
        return self.pixels

    def look_from(self, corner: Place) -> None:
        """Scroll: from now on, this place is painted at the top left corner."""
        self.left, self.top = round(corner[0]), round(corner[1])

    def shows(self, at: Place, margin: float = 0) -> bool:
        x, y = at[0] - self.left, at[1] - self.top
        return -margin <= x < self.width + margin and -margin <= y < self.height + margin

    def clear(self, tint: Tint) -> None:
        self.pixels[:] = tint

    def cover(self, mask: Mask, corner: Place, paint: Tint | Pixels, opacity: float = 1) -> None:
        if found := self._overlap(corner, mask):
            under, part = found
            if part is not WHOLE:
                mask, paint = mask[part], paint if paint.size == 3 else paint[:, *part]
            if opacity == 1 and mask.dtype == bool:  # all or nothing needs no sums
                np.copyto(under, paint, where=mask)
            elif opacity:
                change = paint - under
                change *= mask * np.float32(opacity)
                under += change

    def add(self, mask: Mask | Pixels, corner: Place, tint: Tint) -> None:
        if found := self._overlap(corner, mask):
            under, part = found
            under += tint * (mask if part is WHOLE else mask[..., *part])

    def box(self, area: Rect, tint: Tint, opacity: float = 1) -> None:
        left, top = math.floor(area.x) - self.left, math.floor(area.y) - self.top
        width, height = max(round(area.width), 0), max(round(area.height), 0)
        if found := overlap(self.pixels, left, top, width, height):
            under = found[0]
            under[:] = tint if opacity == 1 else under + (tint - under) * np.float32(opacity)

    def stamp(self, sprite: Sprite, at: Place, light: Tint | float = 1, opacity: float = 1) -> None:
        """Paint a sprite with its middle at this place, as it looks in this much light."""
        is_as_drawn = isinstance(light, int | float) and light == 1
        pixels = sprite.pixels if is_as_drawn else sprite.pixels * light
        self.cover(sprite.mask, corner_of(sprite.mask, at), pixels, opacity)

    def glow(self, at: Place, radius: float, tint: Tint) -> None:
        mask = halo(round(radius))
        self.add(mask, corner_of(mask, at), tint)

    def dots(self, xs: ArrayLike, ys: ArrayLike, tints: Tint | NDArray[np.floating]) -> None:
        """Add many single pixels at once: of one tint, or of a column of (r, g, b) for each."""
        columns = np.floor(xs).astype(int) - self.left
        rows = np.floor(ys).astype(int) - self.top
        shown = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        tints = tints.reshape(3, -1)
        # Counting the numbers of all three channels as one long row is the quickest way to them.
        where = rows * self.width + columns
        if not shown.all():
            where, tints = where[shown], tints[:, shown] if tints.size > 3 else tints
        where = where + self._channels
        numbers = self.pixels.reshape(-1)
        numbers[where] += tints.astype("f4", copy=False)

    def ring(
        self, at: Place, radius: float, tint: Tint, within: NDArray[np.bool_] | None = None
    ) -> None:
        """Add a thin ring. `within` is a map of the world that says where it may show."""
        xs, ys = circle(max(round(radius), 0)) + np.floor([[at[0]], [at[1]]]).astype(int)
        if within is not None:
            kept = values_at(within, xs, ys)
            xs, ys = xs[kept], ys[kept]
        self.dots(xs, ys, tint)

    def write(
        self,
        text: str,
        at: Place,
        tint: Tint = CREAM,
        align: Align = "center",
        opacity: float = 1,
        wrap: float = math.inf,
    ) -> None:
        """`at` is level with the top of the capitals. Fading text melts into what is behind it."""
        align = ALIGNS[align] if isinstance(align, str) else align
        letters = font.printed(text, align, wrap)
        corner = Point(at[0] - int(letters.shape[1] * align), at[1] - font.ROWS_ABOVE)
        if opacity > 0:
            self.cover(font.outline(text, align, wrap), corner - (1, 1), NIGHT, opacity**2)
            self.cover(letters, corner, tint, opacity)

    def dissolve(self, tint: Tint, amount: float, shades: int = 4) -> None:
        """Fade the whole picture to one tint, through the dither pattern."""
        if amount > 0:
            veil = np.floor(min(amount, 1) * shades + bayer(self.height, self.width)) / shades
            self.pixels *= 1 - veil
            self.pixels += tint * veil

    def _overlap(self, corner: Place, mask: Mask) -> tuple[Pixels, Window] | None:
        left, top = math.floor(corner[0]) - self.left, math.floor(corner[1]) - self.top
        return overlap(self.pixels, left, top, mask.shape[-1], mask.shape[-2])


def corner_of(mask: Mask, middle: Place) -> Place:
    return middle[0] - mask.shape[1] // 2, middle[1] - mask.shape[0] // 2
