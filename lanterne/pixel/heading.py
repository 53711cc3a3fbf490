"""Headings: the font's own letters made large and round, with a gradient and a halo."""

from functools import lru_cache

import numpy as np

from lanterne.looks import tints
from lanterne.looks.tints import Mask, Pixels, Tint
from lanterne.pixel import font
from lanterne.pixel.canvas import Canvas, Place
from lanterne.pixel.patterns import depths, dithered, enlarged


def write_heading(canvas: Canvas, text: str, at: Place, halo: Tint, doublings: int = 1) -> None:
    """`at` is the middle of the top of the capitals."""
    letters, glow, ink = _lettering(text, doublings)
    left, top = at[0] - letters.shape[1] // 2, at[1] - (font.ROWS_ABOVE + 2) * 2**doublings
    canvas.add(glow, (left, top), halo)
    canvas.cover(letters, (left, top + doublings), tints.INK)
    canvas.cover(letters, (left, top), ink)


@lru_cache(maxsize=4)
def _lettering(text: str, doublings: int) -> tuple[Mask, Mask, Pixels]:
    letters = np.pad(font.printed(text), 2)
    for _ in range(doublings):
        letters = enlarged(letters) > 0
    reach = 2 * 2**doublings
    glow = dithered((1 - depths(~letters, most=reach) / reach) ** 2, shades=5)
    rows, columns = letters.shape
    down = dithered(np.linspace(-0.7, 1.9, rows).clip(0, 1)[:, None] * np.ones(columns), shades=4)
    return letters, glow, tints.CREAM + (tints.AMBER - tints.CREAM) * down
