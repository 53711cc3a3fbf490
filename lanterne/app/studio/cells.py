"""Turns one shot of a film into a picture."""

from functools import lru_cache

import numpy as np

from lanterne.engine.pixels import Pixels, stamp
from lanterne.engine.raster import web_color
from lanterne.looks.film import Ink, Shot
from lanterne.looks.text import MONO, Font

COLORS = {
    Ink.ROCK: "#17132b",
    Ink.FLOOR: "#6a6492",
    Ink.DONE: "#2f8fc4",
    Ink.NEW: "#ffd36e",
    Ink.BAD: "#ff5c7a",
    Ink.GOOD: "#35b57c",
    Ink.NEAR: "#b6f5dd",
    Ink.FAR: "#4d8fe8",
}
ON_A_CELL = "#0d0b1a"
SMALLEST_WITH_GAPS, SMALLEST_WITH_NUMBERS = 6, 11  # pixels, of a cell

_reds_greens_blues = np.array([web_color(code) for code in COLORS.values()]).T
PALETTE = np.array([np.interp(range(256), list(COLORS), part) for part in _reds_greens_blues]).T


def picture_of(shot: Shot, side: int) -> Pixels:
    """Each cell is `side` pixels wide."""
    inks = shot.inks.repeat(side, axis=0).repeat(side, axis=1)
    if side >= SMALLEST_WITH_GAPS:
        for line in range(1 + side // 40):
            inks[line::side] = inks[:, line::side] = Ink.ROCK
    picture = PALETTE.astype(np.uint8)[inks]
    for (column, row), number in shot.numbers.items() if side >= SMALLEST_WITH_NUMBERS else ():
        stencil = digits(number, side)
        left, top = (side + 1 - stencil.shape[1]) // 2, (side + 2 - len(stencil)) // 2
        stamp(picture, stencil, (column * side + left, row * side + top), web_color(ON_A_CELL))
    return Pixels(picture)


@lru_cache(maxsize=256)
def digits(number: int, side: int) -> np.ndarray:
    font = Font(side * 0.66, 700, MONO).shrunk_to_fit(str(number), side * 0.82)
    return font.paint((str(number),), 1, 0.5)[0]
