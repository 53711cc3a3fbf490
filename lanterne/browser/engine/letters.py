"""Turns letters into pixels."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.browser import canvas, renderer

# A font's letters may change shape with their size. So they are always this size, and then zoomed.
OPTICAL_SIZE = 14
APART = "\N{ZERO WIDTH NON-JOINER}"


class Typeface:
    def __init__(self, file: Path, weight: int, pixels: int, has_ligatures: bool = True) -> None:
        if not (family := renderer().familyOf(str(file.resolve()))):
            raise OSError(f"{file.name} is not a font")
        self._font = f"{weight} {OPTICAL_SIZE}px {family}"
        self._zoom, self._joint = pixels / OPTICAL_SIZE, "" if has_ligatures else APART

    def has(self, letter: str) -> bool:
        """If it has not, the next font on the list draws it, exactly as that one would alone."""
        size = self._font.rpartition(" ")[0]
        return any(
            _with(f"{self._font}, {other}").measureText(letter).width
            != _with(f"{size} {other}").measureText(letter).width
            for other in ("serif", "monospace")
        )

    def length_of(self, text: str) -> float:
        return _with(self._font).measureText(self._joint.join(text)).width * self._zoom

    def printed(self, text: str, shift: float = 0) -> tuple[np.ndarray, tuple[int, int]]:
        text, zoom = self._joint.join(text), self._zoom
        box = _with(self._font).measureText(text)
        left = math.ceil(box.actualBoundingBoxLeft * zoom + zoom)
        top = math.ceil(box.actualBoundingBoxAscent * zoom + zoom)
        width = max(left + math.ceil(box.actualBoundingBoxRight * zoom + zoom) + 1, 1)
        height = max(top + math.ceil(box.actualBoundingBoxDescent * zoom + zoom), 1)
        canvas.cleared(width, height).setTransform(zoom, 0, 0, zoom, left + shift, top)
        _with(self._font).fillText(text, 0, 0)
        return canvas.read(width, height)[:, :, 3], (-left, -top)


def _with(font: str) -> Any:
    pen = canvas.pen()
    pen.font, pen.textRendering, pen.fillStyle = font, "geometricPrecision", "gray"
    return pen
