"""Colours as numpy takes them, and the palette that the pixel-art games share.

A tint is red, green and blue from 0 to 1. Do sums with it: `GOLD * 0.5` is half as bright.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Tint = NDArray[np.floating]  # of shape (3, 1, 1), so that it spreads over a whole picture
type Pixels = NDArray[np.floating]  # of shape (3, rows, columns): a red, a green and a blue sheet
type Mask = NDArray[Any]  # of shape (rows, columns): how much of each pixel, 0 to 1, or true/false


def tint(code: str) -> Tint:
    """From a code such as "#ffc45e"."""
    return (np.array(list(bytes.fromhex(code.lstrip("#")))) / 255).astype("f4").reshape(3, 1, 1)


def between(first: Tint, second: Tint, amount: float) -> Tint:
    """The first tint at 0, the second at 1."""
    return first + (second - first) * amount


BLACK = tint("#000000")
NIGHT = tint("#04040b")
INK = tint("#12101f")
SLATE = tint("#3b3a5a")
MIST = tint("#9c9ab8")
CREAM = tint("#fff4d6")
WHITE = tint("#ffffff")
GLOW = tint("#fff596")  # a firefly's light
GOLD = tint("#ffd25e")
AMBER = tint("#ff9a3c")
RUST = tint("#8a4a2c")
RED = tint("#ff4d5e")
ROSE = tint("#ff9ecb")
VIOLET = tint("#a678ff")
SKY = tint("#7fd4ff")
LIME = tint("#8cff6b")
