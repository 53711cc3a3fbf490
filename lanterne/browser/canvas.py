"""A flat canvas out of sight, where the browser draws letters and lines, and stretches pictures."""

from functools import cache
from typing import Any

import numpy as np


@cache
def pen(number: int = 0) -> Any:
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


def stretched(picture: np.ndarray, part: tuple[float, ...], size: tuple[int, int]) -> np.ndarray:
    """`part` is left, top, width and height."""
    source, (height, width) = pen(1), picture.shape[:2]
    source.canvas.width, source.canvas.height = width, height
    content = source.createImageData(width, height)
    content.data.assign(picture.tobytes())
    source.putImageData(content, 0, 0)
    cleared(*size).imageSmoothingQuality = "high"
    pen().drawImage(source.canvas, *part, 0, 0, *size)
    return read(*size).copy()


def read(width: int, height: int) -> np.ndarray:
    content = pen().getImageData(0, 0, width, height).data.to_bytes()
    return np.frombuffer(content, np.uint8).reshape(height, width, 4)
