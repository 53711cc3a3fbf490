"""Light and shadow. Each frame, lights are added up on a map, and the map lights the ground.

The map has one cell for each 2×2 pixels, which is four times less work. Only the floor has light
of its own: rock borrows from the floor in front of it. If it were lit tile by tile, the light
would draw the grid instead of the wall.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lanterne.looks.rays_of_light import Window, overlap, unshaded
from lanterne.looks.tints import Mask, Pixels, Tint
from lanterne.pixel.canvas import Canvas, Place
from lanterne.pixel.patterns import bayer, depths, distances, values_at

CELL = 2  # pixels
SHADES = 8  # steps from darkness to full light: the dither pattern fills in between them
WALL_FADE = (1, 1, 0.92, 0.74, 0.54, 0.35, 0.18, 0)  # the light left, by pixels into the rock
RAY_DEPTH = 3  # cells of rock that stop a ray: a little more than one gives shadows a soft edge
FARTHEST = 240  # px: no light goes farther, which is already across the whole picture
MOST_MASKS = 300  # the shadows of this many lights are remembered
MARGIN = 10  # pixels round the picture that are lit too, as rock on its edge borrows from them


class Lightmap:
    CELL = CELL

    def __init__(self, ground: NDArray[np.uint8], rock: NDArray[np.bool_] | None = None) -> None:
        """`ground` is the world in full light, from 0 to 255. `rock` is what casts shadows."""
        rock = np.zeros(ground.shape[1:], bool) if rock is None else rock
        depth = depths(rock, most=len(WALL_FADE) - 1)
        fade = np.round(np.array(WALL_FADE) * 256).astype(np.uint16).take(depth)
        self.ground = (ground * fade >> 8).astype(np.uint8)
        self.blocks = (depth[::CELL, ::CELL] > 1) * np.float32(1 / RAY_DEPTH)
        self.lenders = _nearest_floor(rock[::CELL, ::CELL])
        self.cells: Pixels = np.zeros((3, *self.blocks.shape), "f4")
        self.kept: Pixels = np.zeros((3, *self.blocks.shape), "f4")  # the lights that stay
        self.window: Window = (slice(0, None), slice(0, None))  # the cells that are being lit
        self.in_view = self.cells
        self._strengths: dict[tuple[Place, float], float] = {}
        self._masks: dict[tuple[int, int, int, bool], Mask] = {}

    def clear(self, canvas: Canvas) -> None:
        """Start a frame. Only the part of the map that the canvas shows is worked on."""
        self.window = _cells_under(canvas, MARGIN)
        self.in_view = self.cells[:, *self.window]
        self.in_view[:] = self.kept[:, *self.window]

    def add(self, at: Place, radius: float, tint: Tint, wave: bool = False) -> None:
        """For this frame, a light that fades out at its radius. A `wave` is bright only there."""
        rows, columns = self.window
        self._shed(self.in_view, columns.start, rows.start, at, radius, tint, wave)

    def keep(self, at: Place, radius: float, tint: Tint, strength: float) -> None:
        """A light that stands still, and stays until it gets another strength. It costs nothing."""
        if change := strength - self._strengths.get((at, radius), 0):
            self._strengths[at, radius] = strength
            self._shed(self.kept, 0, 0, at, radius, tint * change)
            self.add(at, radius, tint * change)

    def light_up(self, canvas: Canvas, ambient: tuple[float, ...] = (0, 0, 0)) -> None:
        """Paint the ground. `ambient` is the shades of red, green and blue left in the dark."""
        light, pixels = self.in_view, canvas.pixels
        # A pile of lights is held back: all three channels alike, or it would turn grey.
        light *= SHADES / (1 + 0.11 * (light[0] + light[1] + light[2]))
        light += np.array(ambient, "f4").reshape(3, 1, 1)

        lenders = self.lenders[_cells_under(canvas)]
        borrowed = self.cells.reshape(3, -1).take(lenders, axis=1, mode="clip")
        left, top, width, height = canvas.left, canvas.top, canvas.width, canvas.height
        wide = np.empty((3, len(lenders), CELL * lenders.shape[1]), "f4")
        wide[:, :, 0::2] = wide[:, :, 1::2] = borrowed
        whole = wide.repeat(CELL, 1)[:, top % CELL :, left % CELL :]
        np.add(whole[:, :height, :width], bayer(height, width, top % 4, left % 4), out=pixels)
        np.floor(pixels, out=pixels)
        pixels *= self.ground[:, top : top + height, left : left + width]
        pixels *= 1 / (SHADES * 255)

    def at(self, place: Place) -> Tint:
        """After `light_up`: the light at a place in the picture, to paint a sprite in."""
        _, rows, columns = self.in_view.shape
        row = min(max(int(place[1] // CELL) - self.window[0].start, 0), rows - 1)
        column = min(max(int(place[0] // CELL) - self.window[1].start, 0), columns - 1)
        return self.in_view[:, row : row + 1, column : column + 1] / SHADES

    def at_each(self, xs: NDArray[np.number], ys: NDArray[np.number]) -> NDArray[np.floating]:
        """The same for many places, as a column of (r, g, b) for each."""
        rows, columns = self.window
        return values_at(self.in_view, xs / CELL - columns.start, ys / CELL - rows.start) / SHADES

    def _shed(
        self,
        cells: Pixels,
        left: int,
        top: int,
        at: Place,
        radius: float,
        tint: Tint,
        wave: bool = False,
    ) -> None:
        column, row = int(at[0] // CELL), int(at[1] // CELL)
        reach = math.ceil(min(radius, FARTHEST) / CELL)
        left, top = column - reach - left, row - reach - top
        if reach > 0 and (found := overlap(cells, left, top, 2 * reach + 1, 2 * reach + 1)):
            under, part = found
            under += tint * self._mask(column, row, reach, wave)[part]

    def _mask(self, column: int, row: int, reach: int, wave: bool) -> Mask:
        """How much of a light gets to each cell round it."""
        key = (column, row, reach, wave)
        mask = self._masks.pop(key, None)
        if mask is None:
            mask = unshaded(self.blocks, column, row, reach) * _fade(reach, wave)
        self._masks[key] = mask  # a dictionary keeps its order, so the least used is the first
        if len(self._masks) > MOST_MASKS:
            del self._masks[next(iter(self._masks))]
        return mask


def _cells_under(canvas: Canvas, margin: int = 0) -> Window:
    def span(start: int, length: int) -> slice:
        return slice(max(start - margin, 0) // CELL, math.ceil((start + length + margin) / CELL))

    return span(canvas.top, canvas.height), span(canvas.left, canvas.width)


@lru_cache(maxsize=128)
def _fade(reach: int, wave: bool) -> Mask:
    away = distances(reach) / reach
    if wave:
        return np.where(away <= 1, away**8, 0).astype("f4")
    near = np.clip(1 - away, 0, 1)
    return near * near * (2.9 - 1.8 * near)


def _nearest_floor(rock: NDArray[np.bool_]) -> NDArray[np.intp]:
    """For each cell, the number of the floor cell that lends it light. Floor lends to itself."""
    columns = rock.shape[1]
    lenders, waiting = np.arange(rock.size), rock.flatten()
    sides = (columns, -columns, 1, -1)
    corners = (columns + 1, columns - 1, 1 - columns, -1 - columns)
    for _ in range(len(WALL_FADE) // CELL):  # each round goes one cell deeper into the rock
        served = ~waiting
        for step in (*sides, *corners):
            cells = np.flatnonzero(waiting & np.roll(served, -step))
            lenders[cells] = lenders.take(cells + step, mode="wrap")
            waiting[cells] = False
    return lenders.reshape(rock.shape)
