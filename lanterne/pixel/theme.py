"""Dresses the shared screens and buttons in the 5×7 font."""

import math
from dataclasses import dataclass

import numpy as np
from ursina import color
from ursina.color import Color

from lanterne.looks.text import MONO, Font
from lanterne.looks.theme import Theme
from lanterne.pixel import font

POINTS_PER_DOT = 7.5  # text of size 15 is drawn with dots 2 points wide
SMALLEST = 15  # points: smaller text would have dots too fine to read, so it keeps plain letters


def has_all(text: str) -> bool:
    """Text that the pixel font cannot write keeps plain letters."""
    return all(font.has(letter) or letter.isspace() for letter in text)


@dataclass(frozen=True)
class PixelFont(Font):
    def width_of(self, text: str) -> float:
        if not has_all(text):
            return super().width_of(text)
        return font.width_of(text) * self.size / POINTS_PER_DOT

    def paint(self, lines: tuple[str, ...], zoom: float, align: float) -> tuple[np.ndarray, int]:
        if not has_all("".join(lines)):
            return super().paint(lines, zoom, align)
        dot = max(math.floor(self.size * zoom / POINTS_PER_DOT + 0.01), 1)
        letters = np.pad(font.printed("\n".join(lines), align), ((0, 1), (0, 0)))  # to centre it
        grey = (letters * 255).astype(np.uint8).repeat(dot, 0).repeat(dot, 1)
        return np.pad(grey, 1), 1


@dataclass(frozen=True)
class PixelTheme(Theme):
    background: Color = color.hex("#000000")
    panel: Color = color.hex("#12101f")
    text: Color = color.hex("#fff4d6")
    faint: Color = color.hex("#9c9ab8")
    accent: Color = color.hex("#ffd25e")
    success: Color = color.hex("#b6ff8a")
    family: str = MONO
    corner: float = 0

    def font(self, size: float, weight: int = 400) -> Font:
        if size < SMALLEST:
            return super().font(size, weight)
        return PixelFont(size // POINTS_PER_DOT * POINTS_PER_DOT)
