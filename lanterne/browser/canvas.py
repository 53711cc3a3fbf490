"""A flat canvas out of sight, on which the browser draws letters and lines for us."""

from functools import cache
from typing import Any

import numpy as np


@cache
def pen() -> Any:
    import js

    options = js.JSON.parse('{"willReadFrequently": true}')
    return js.OffscreenCanvas.new(1, 1).getContext("2d", options)


def cleared(width: int, height: int) -> Any:
    canvas = pen().canvas
    if width > canvas.width or height > canvas.height:
        canvas.width, canvas.height = max(width, canvas.width), max(height, canvas.height)
    pen().resetTransform()
    pen().clearRect(0, 0, width, height)
    return pen()


def read(width: int, height: int) -> np.ndarray:
    content = pen().getImageData(0, 0, width, height).data.to_bytes()
    return np.frombuffer(content, np.uint8).reshape(height, width, 4)
