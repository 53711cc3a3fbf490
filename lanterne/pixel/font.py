"""Text in the pixel font as a mask, with one pixel of the canvas to each dot."""

import math
from functools import lru_cache

import numpy as np

from lanterne.looks.letters import LINE, ROWS_ABOVE, has
from lanterne.looks.text import PIXEL, SIZE_OF_A_DOT, Font
from lanterne.looks.tints import Mask
from lanterne.pixel.patterns import eroded

__all__ = ["LINE", "ROWS_ABOVE", "has", "outline", "printed", "width_of"]

FONT = Font(SIZE_OF_A_DOT, family=PIXEL)


def width_of(text: str) -> int:
    """The width of the longest line, in pixels."""
    return printed(text).shape[1]


@lru_cache(maxsize=256)
def printed(text: str, align: float = 0.5, wrap: float = math.inf) -> Mask:
    """Its lines are lined up on the left with an `align` of 0, and on the right with 1."""
    lines = FONT.wrap(text, wrap) if wrap < math.inf else text.split("\n")
    grey, margin = FONT.paint(tuple(lines), 1, align)
    return grey[margin : margin + LINE * len(lines), margin:-margin] > 100


@lru_cache(maxsize=64)
def outline(text: str, align: float = 0.5, wrap: float = math.inf) -> Mask:
    """The pixels round the letters, which let them be read on any ground. It is 1 px larger."""
    letters = np.pad(printed(text, align, wrap), 1)
    return ~eroded(~letters) & ~letters
