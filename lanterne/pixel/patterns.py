"""Grids of numbers to paint with: the dither pattern, noise, discs and rings."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lanterne.algorithms.field import stretched
from lanterne.looks.tints import Mask

WEAVE = 240  # px: noise and textures repeat after this many
# Bayer's order for switching on the pixels of a 4×4 block, so that any number of them is well
# spread. With it, a few shades of light look like many.
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


@lru_cache(maxsize=64)
def bayer(rows: int, columns: int, top: int = 0, left: int = 0) -> Mask:
    """The pattern, repeated over a picture that starts at this row and column of it."""
    return repeated(np.roll(BAYER, (-top, -left), (0, 1)).astype("f4"), rows, columns)


def dithered(amounts: Mask, shades: int = 1) -> Mask:
    """Round each amount to one of a few shades: up or down, as the pattern says."""
    return np.floor(amounts * shades + bayer(*amounts.shape[-2:])) / shades


def repeated[Kind: np.generic](pattern: NDArray[Kind], rows: int, columns: int) -> NDArray[Kind]:
    times = (rows // pattern.shape[0] + 1, columns // pattern.shape[1] + 1)
    return np.ascontiguousarray(np.tile(pattern, times)[:rows, :columns])


def noise(rows: int, columns: int, size: int, seed: int = 0) -> Mask:
    """Soft blotches about `size` pixels wide, from 0 to 1."""
    return repeated(_noise_tile(size, seed), rows, columns)


@lru_cache(maxsize=32)
def _noise_tile(size: int, seed: int) -> Mask:
    """A square whose opposite sides match, so that it can be repeated with no seam."""
    count = WEAVE // size
    values = np.random.default_rng([size, seed]).random((count, count), "f4")
    return stretched(np.pad(values, 1, "wrap"), size)[size:-size, size:-size]


@lru_cache(maxsize=128)
def distances(radius: int) -> Mask:
    """A square, with each pixel's distance from the middle one."""
    down, across = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.hypot(across, down).astype("f4")


@lru_cache(maxsize=64)
def halo(radius: int) -> Mask:
    """A dithered patch of light, strongest in the middle."""
    return dithered(np.clip(1 - distances(radius) / (radius + 0.5), 0, 1) ** 2, shades=6)


@lru_cache(maxsize=512)
def circle(radius: int) -> NDArray[np.integer]:
    """The pixels of a thin ring round (0, 0): a row of xs, and a row of ys."""
    along = np.arange(int(radius * 0.7072) + 1)  # an eighth of the ring: the rest is its mirrors
    away = np.round(np.sqrt(np.maximum(radius**2 - along**2, 0))).astype(int)
    xs, ys = np.concatenate([along, away]), np.concatenate([away, along])
    return np.array([np.concatenate([xs, -xs, xs, -xs]), np.concatenate([ys, ys, -ys, -ys])])


def enlarged(mask: Mask) -> Mask:
    """Twice the size. Where two neighbours agree across a corner, the corner is rounded off."""
    padded = np.pad(mask, 1)
    above, below = padded[:-2, 1:-1], padded[2:, 1:-1]
    left, right = padded[1:-1, :-2], padded[1:-1, 2:]
    is_bend = (above != below) & (left != right)
    large = np.empty((2 * mask.shape[0], 2 * mask.shape[1]), "f4")
    for row, upright in enumerate((above, below)):
        for column, sideways in enumerate((left, right)):
            large[row::2, column::2] = np.where(is_bend & (upright == sideways), upright, mask)
    return large


def eroded(shape: NDArray[np.bool_], corners: bool = False) -> NDArray[np.bool_]:
    """A shape with its outermost pixels taken off. With `corners`, a diagonal touch counts too."""
    inner = shape.copy()
    inner[1:] &= shape[:-1]
    inner[:-1] &= shape[1:]
    sides = inner.copy() if corners else shape
    inner[:, 1:] &= sides[:, :-1]
    inner[:, :-1] &= sides[:, 1:]
    return inner


def depths(shape: NDArray[np.bool_], most: int) -> NDArray[np.uint8]:
    """How many pixels inside a shape each one is: 0 outside it, 1 on its edge, and so on."""
    depth = np.zeros(shape.shape, np.uint8)
    for step in range(most):
        depth += shape
        shape = eroded(shape, corners=step % 2 == 1)  # each way in turn keeps the bands round
    return depth


def values_at[Kind: np.generic](grid: NDArray[Kind], xs: ArrayLike, ys: ArrayLike) -> NDArray[Kind]:
    """A grid's values at many places. A place off the grid gets the value at the nearest edge."""
    rows = np.maximum(np.minimum(np.asarray(ys, int), grid.shape[-2] - 1), 0)
    columns = np.maximum(np.minimum(np.asarray(xs, int), grid.shape[-1] - 1), 0)
    return grid[..., rows, columns]
