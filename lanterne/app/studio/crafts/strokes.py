"""The sums of painting. A picture is rows of pixels, and a pixel is red, green, blue, opacity."""

import colorsys

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.algorithms.search import Cell
from lanterne.engine.pixels import mixed

type Tint = tuple[int, ...]

CLEAR = (0, 0, 0, 0)
CHECKS = np.array([(58, 52, 82), (72, 66, 98)], np.uint8)
GREYS = ((24, 20, 37, 255), (139, 142, 166, 255), (255, 255, 255, 255))
HUES = (355, 22, 46, 110, 170, 212, 265, 318)  # degrees
SHADES = ((-12, 0.75, 0.52), (0, 0.78, 0.93), (6, 0.36, 1))  # a turn of hue, saturation, value
PALETTE = [
    tint
    for grey, (turn, *shade) in zip(GREYS, SHADES, strict=True)
    for tint in (
        grey,
        *(
            (*(round(255 * n) for n in colorsys.hsv_to_rgb((hue + turn) / 360 % 1, *shade)), 255)
            for hue in HUES
        ),
    )
]


def part_of(rows: np.ndarray, cell: Rect) -> np.ndarray:
    """Not a copy: what is painted on it is painted on the whole."""
    return rows[int(cell.y) : int(cell.bottom), int(cell.x) : int(cell.right)]


def tints_in(rows: np.ndarray) -> list[Tint]:
    """The commonest first."""
    tints, counts = np.unique(rows[rows[:, :, 3] > 0], axis=0, return_counts=True)
    return [tuple(tints[index].tolist()) for index in np.argsort(-counts, kind="stable")]


def grain_of(frames: list[np.ndarray]) -> int:
    """Pixel art is often kept enlarged. This is how many times, if it has enough detail to tell."""

    def is_in_blocks(rows: np.ndarray, side: int) -> bool:
        return np.array_equal(rows, rows[::side, ::side].repeat(side, 0).repeat(side, 1))

    longest = max(frames[0].shape[:2]) if len(tints_in(frames[0])) > 4 else 0
    sides = range(longest // 12, 1, -1)
    return next((side for side in sides if all(is_in_blocks(f, side) for f in frames)), 1)


def line(start: Cell, end: Cell) -> list[Cell]:
    """With no gap, however fast the pointer went."""
    count = max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1
    return [(x, y) for x, y in np.linspace(start, end, count).round().astype(int).tolist()]


def same_as(rows: np.ndarray, pixel: np.ndarray) -> np.ndarray:
    return (rows == pixel).all(axis=2) if pixel[3] else rows[:, :, 3] == 0


def patch_at(rows: np.ndarray, start: Cell) -> list[Cell]:
    """The pixels of one colour that can be reached from there, by their sides."""
    left = {(x, y) for y, x in np.argwhere(same_as(rows, rows[start[::-1]])).tolist()} - {start}
    found = [start]
    for x, y in found:
        near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        left -= near
        found += near
    return found


def enlarged(rows: np.ndarray, times: int) -> np.ndarray:
    """Over a chequered ground. Large pixels get a grid."""
    rows = rows.repeat(times, 0).repeat(times, 1)
    squares = CHECKS[(np.indices(rows.shape[:2]) * 2 // max(times, 8)).sum(axis=0) % 2]
    picture = mixed(squares, rows[:, :, :3], rows[:, :, 3:])
    for edges in (picture[::times], picture[:, ::times]) if times >= 7 else ():
        edges[:] = mixed(edges, CHECKS[0] // 2, 50)
    return picture


def thumbnail(rows: np.ndarray, side: int, ground: Tint) -> np.ndarray:
    """In the middle of a square, with pixels that stay square."""
    height, width = rows.shape[:2]
    times = side / max(height, width)
    times = int(times) if times >= 2 else times
    ys, xs = (((np.arange(side) + 0.5 - side / 2) / times + n / 2) // 1 for n in (height, width))
    padded = np.pad(rows, [(0, 1), (0, 1), (0, 0)])  # so -1 is see-through too
    part = padded[ys.clip(-1, height).astype(int)][:, xs.clip(-1, width).astype(int)]
    return mixed(ground, part[:, :, :3], part[:, :, 3:])
