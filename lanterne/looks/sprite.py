"""Sprites, written as ASCII art."""

import numpy as np

from lanterne.errors import phrase
from lanterne.looks.tints import Mask, Pixels, Tint

CLEAR = "."


class Sprite:
    """Each letter of the art is one pixel, and `inks` says its colour. A dot is see-through.

    Sprite('''
        .o.
        oXo
    ''', o=GOLD, X=WHITE)
    """

    def __init__(self, art: str, **inks: Tint) -> None:
        rows = art.split()
        if len({len(row) for row in rows}) != 1:
            raise ValueError(phrase("the rows of a sprite must all be as long as each other"))
        if unknown := set("".join(rows)) - {CLEAR, *inks}:
            raise ValueError(phrase("this sprite has no colour for {letter}", repr(min(unknown))))
        letters = np.array([list(row) for row in rows])
        self.mask: Mask = letters != CLEAR
        self.pixels: Pixels = np.zeros((3, *letters.shape), "f4")
        for letter, ink in inks.items():
            self.pixels += ink * (letters == letter)


def frames(art: str, **inks: Tint) -> list[Sprite]:
    """Several sprites, drawn side by side with spaces between them."""
    rows = [line.split() for line in art.strip().splitlines()]
    return [Sprite(" ".join(frame), **inks) for frame in zip(*rows, strict=True)]
