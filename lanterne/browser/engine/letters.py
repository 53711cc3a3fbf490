"""Turns letters into pixels."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.browser import canvas, renderer

# A font's letters may change shape with their size. So they are always this size, and then zoomed.
OPTICAL_SIZE = 14


class Typeface:
    def __init__(self, file: Path, weight: int, pixels: int, has_ligatures: bool = True) -> None:
        if not (family := _family_of(file)):
            raise OSError(f"{file.name} is not a font")
        self._font = f"{weight} {OPTICAL_SIZE}px {family}"
        self._zoom, self._has_ligatures = pixels / OPTICAL_SIZE, has_ligatures

    def has(self, letter: str) -> bool:
        """If it has not, the next font on the list draws it, exactly as that one would alone."""
        size = self._font.rpartition(" ")[0]
        return any(
            _with(f"{self._font}, {other}").measureText(letter).width
            != _with(f"{size} {other}").measureText(letter).width
            for other in ("serif", "monospace")
        )

    def length_of(self, text: str) -> float:
        return _with(self._font).measureText(text).width * self._zoom

    def printed(self, text: str, shift: float = 0) -> tuple[np.ndarray, tuple[int, int]]:
        zoom = self._zoom
        box = _with(self._font).measureText(text)
        left = math.ceil(box.actualBoundingBoxLeft * zoom + zoom)
        top = math.ceil(box.actualBoundingBoxAscent * zoom + 2 * zoom)
        width = max(left + math.ceil(box.actualBoundingBoxRight * zoom + zoom) + 1, 1)
        height = max(top + math.ceil(box.actualBoundingBoxDescent * zoom + 2 * zoom), 1)
        canvas.cleared(width, height).setTransform(zoom, 0, 0, zoom, left + shift, top)
        pen, x = _with(self._font), 0.0
        for piece in [text] if self._has_ligatures else text:
            pen.fillText(piece, x, 0)
            x += pen.measureText(piece).width
        return canvas.read(width, height)[:, :, 3], (-left, -top)


@cache
def _family_of(file: Path) -> str | None:
    return renderer().familyOf(file.read_bytes())


def _with(font: str) -> Any:
    pen = canvas.pen()
    pen.font, pen.textRendering, pen.fillStyle = font, "geometricPrecision", "gray"
    return pen
