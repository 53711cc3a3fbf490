"""What Pillow does on a desktop. The browser decodes and draws lines, and numpy does the sums."""

import contextlib
import math
import re
import struct
import zlib
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from lanterne.browser import canvas, renderer
from lanterne.engine.marks import Blending, Box, Mark, TooLarge

# How far each way of blending reaches, and how much a pixel counts at a distance.
KERNELS: dict[str, tuple[float, Callable[[np.ndarray], np.ndarray]]] = {
    "box": (0.5, lambda x: 1.0 * (x <= 0.5)),
    "bilinear": (1, lambda x: 1 - x),
    "bicubic": (
        2,
        lambda x: np.where(x < 1, (1.5 * x - 2.5) * x * x + 1, (2 - x) ** 2 * (1 - x) / 2),
    ),
}


def decoded(content: bytes, longest_side: int = 2**16, enough: float = 2**16) -> np.ndarray:
    picture = renderer().pictureOf(content)
    return rows_of(picture, longest_side) if picture else _just_painted(content)


def _just_painted(content: bytes) -> np.ndarray:
    """The browser reads what the page sends. What `Pixels.as_png` wrote since is undone here."""
    with contextlib.suppress(zlib.error, struct.error):
        width, height, kind, length = struct.unpack_from(">IIxB7xI", content, 16)
        packed = zlib.decompressobj().decompress(content[41:][:length], 2**25)
        steps = np.frombuffer(packed, np.uint8).reshape(height, 1 + 4 * width)
        if kind == 6 and (steps[:, 0] == 2).all():
            return steps[:, 1:].cumsum(axis=0, dtype=np.uint8).reshape(height, width, 4)
    raise ValueError("the browser could not read this picture")


def rows_of(picture: Any, longest_side: int) -> np.ndarray:
    if max(picture.width, picture.height) > min(longest_side, renderer().longestSide):
        raise TooLarge
    rows = np.frombuffer(renderer().pixelsOf(picture).to_bytes(), np.uint8)
    return rows.reshape(picture.height, picture.width, 4)


def resized(
    picture: np.ndarray, size: tuple[int, int], blending: Blending, part: Box | None = None
) -> np.ndarray:
    left, top, right, bottom = part or (0, 0, picture.shape[1], len(picture))
    if picture.ndim == 3 and blending in ("bicubic", "lanczos"):  # a photograph: too many sums
        return canvas.stretched(picture, (left, top, right - left, bottom - top), size)
    across = _stretched(picture.swapaxes(0, 1), left, right, size[0], blending)
    return _like(picture, _stretched(across.swapaxes(0, 1), top, bottom, size[1], blending))


def _stretched(rows: np.ndarray, start: float, end: float, count: int, how: Blending) -> np.ndarray:
    rows, step = np.ascontiguousarray(rows), (end - start) / count
    middles = start + (np.arange(count) + 0.5) * step
    if how == "nearest" or (step == 1 and start % 1 == 0):
        return rows[middles.astype(int)]
    (reach, kernel), spread = KERNELS[how], max(step, 1)
    firsts = np.floor(middles - reach * spread + 0.5).astype(int)
    near = firsts + np.arange(math.ceil(2 * reach * spread))[:, None]
    distances = np.abs(near + 0.5 - middles) / spread
    weights = kernel(distances) * (distances <= reach) * (near >= 0) * (near < len(rows))
    weights = (weights / weights.sum(axis=0)).astype(np.float32)
    flat = rows.reshape(len(rows), -1)
    total = np.zeros((count, flat.shape[1]), np.float32)
    for which, weight in zip(near, weights, strict=True):
        total += flat.take(which, axis=0, mode="clip") * weight[:, None]
    return total.reshape(count, *rows.shape[1:])


def reduced(picture: np.ndarray, times: int) -> np.ndarray:
    total = picture.astype(np.uint32)
    for _ in range(2):
        short = -len(total) % times
        total = np.concatenate([total, total[-1:].repeat(short, axis=0)]) if short else total
        total = sum((total[n::times] for n in range(1, times)), total[::times]).swapaxes(0, 1)
    return ((total + times**2 // 2) // times**2).astype(np.uint8)


def blurred(picture: np.ndarray, radius: float) -> np.ndarray:
    """A wide blur is done on a small copy."""
    if (times := int(radius / 1.5)) > 1:
        small = blurred(reduced(picture, times), math.sqrt((radius / times) ** 2 - 0.25))
        height, width = picture.shape[:2]
        return resized(small, (width, height), "bilinear", (0, 0, width / times, height / times))
    steps = np.arange(-math.ceil(2.5 * radius), math.ceil(2.5 * radius) + 1)
    weights = np.exp(-((steps / max(radius, 1e-3)) ** 2) / 2).astype(np.float32)
    total = picture.astype(np.float32)
    for _ in range(2):
        wide = total.take(np.arange(steps[0], len(total) + steps[-1]), axis=0, mode="clip")
        parts = (wide[n : n + len(total)] * w for n, w in enumerate(weights / weights.sum()))
        total = sum(parts, np.zeros(total.shape, np.float32)).swapaxes(0, 1)
    return _like(picture, total)


def _like(picture: np.ndarray, values: np.ndarray) -> np.ndarray:
    return values if values.dtype == picture.dtype else (values + 0.5).clip(0, 255).astype(np.uint8)


def drawn(side: int, marks: Iterable[Mark], background: int = 0) -> np.ndarray:
    import js

    pen = canvas.cleared(side, side)
    pen.fillStyle = f"#{background * 0x10101:06x}"
    pen.fillRect(0, 0, side, side)
    for kind, points, grey, width in marks:
        (left, top), (right, bottom) = points[0], points[-1]
        across, down = (right - left + 1) / 2, (bottom - top + 1) / 2
        outline = "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points) + "z" * (kind != "line")
        if kind == "rectangle":
            outline = f"M{left - 0.5} {top - 0.5}h{2 * across}v{2 * down}h{-2 * across}z"
        elif kind == "ellipse":
            halves = (f"a{across} {down} 0 0 0 {way * across} 0" for way in (2, -2))
            outline = f"M{left - 0.5} {(top + bottom) / 2}" + "".join(halves)
        if kind in ("line", "outline"):
            pen.strokeStyle, pen.lineWidth = f"#{grey * 0x10101:06x}", width
            pen.stroke(js.Path2D.new(outline))
        else:
            pen.fillStyle = f"#{grey * 0x10101:06x}"
            pen.fill(js.Path2D.new(outline))
    return canvas.read(side, side)[:, :, 0].copy()


def web_color(text: str) -> tuple[int, ...]:
    if not re.fullmatch("#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})", text):
        pen, answers = canvas.pen(), set()
        for before in ("red", "blue"):  # the pen keeps the colour that it had, if this is none
            pen.fillStyle = before
            pen.fillStyle = text
            answers.add(pen.fillStyle)
        if len(answers) > 1:
            raise ValueError(f"unknown color: {text}")
        if not (text := answers.pop()).startswith("#"):
            *parts, opacity = map(float, re.findall(r"[\d.]+", text))
            return (*map(round, parts), round(255 * opacity))
    return (*bytes.fromhex(text[1:]), 255)[:4]
