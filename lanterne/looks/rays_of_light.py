"""How much of a light gets to each cell of a grid. Rays go out, and walls wear them down."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lanterne.looks.tints import Mask, Pixels

type Window = tuple[slice, slice]  # rows and columns

WHOLE: Window = (slice(None), slice(None))


def unshaded(blocks: Mask, column: int, row: int, reach: int) -> Mask:
    """The square round a light, from 0 to 1. `blocks` is how much of a ray each cell takes."""
    width = blocks.shape[1]
    offsets, nearest = _rays(reach, width)
    stopped = blocks.take(row * width + column + offsets, mode="clip").cumsum(axis=1)
    return np.maximum(1 - stopped.take(nearest), 0)


@lru_cache(maxsize=64)
def _rays(reach: int, width: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The cells along rays from (0, 0), and for each cell of a square, its nearest on a ray.

    Cells are numbered like the letters on a page, `width` of them to a row.
    """
    count = 6 * reach + 8
    angles, steps = np.arange(count)[:, None] * math.tau / count, np.arange(reach + 1)
    down, across = np.ogrid[-reach : reach + 1, -reach : reach + 1]
    ray = np.round(np.arctan2(down, across) * count / math.tau) % count
    step = np.minimum(np.round(np.hypot(across, down).astype("f4")), reach)
    xs, ys = np.round(np.cos(angles) * steps), np.round(np.sin(angles) * steps)
    return (ys * width + xs).astype(np.intp), (ray * (reach + 1) + step).astype(np.intp)


def overlap(
    pixels: Pixels, x: int, y: int, width: int, height: int
) -> tuple[Pixels, Window] | None:
    """The pixels that are under a rectangle, and the part of the rectangle that is over them."""
    rows, columns = pixels.shape[-2:]
    if x >= 0 and y >= 0 and x + width <= columns and y + height <= rows:
        return pixels[..., y : y + height, x : x + width], WHOLE  # the usual case, and the quickest
    left, top, right, bottom = max(x, 0), max(y, 0), min(x + width, columns), min(y + height, rows)
    if left >= right or top >= bottom:
        return None
    part = slice(top - y, bottom - y), slice(left - x, right - x)
    return pixels[..., top:bottom, left:right], part
