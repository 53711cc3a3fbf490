"""A coloured picture, and the sums that are done on one."""

import struct
import zlib
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lanterne.engine import raster
from lanterne.engine.marks import Blending, Box


class Pixels:
    def __init__(self, rows: ArrayLike) -> None:
        """The top row first. A pixel is red, green, blue and perhaps opacity, or one grey."""
        given = np.atleast_3d(np.asarray(rows, np.uint8))
        self.height, self.width, parts = given.shape
        self.size, self.rows = (self.width, self.height), given
        if parts < 4:
            self.rows = np.full((self.height, self.width, 4), 255, np.uint8)
            self.rows[:, :, :3] = given

    def __array__(self, dtype: None = None, copy: None = None) -> np.ndarray:
        return self.rows

    @classmethod
    def plain(cls, size: tuple[int, int], tint: ArrayLike) -> Self:
        return cls(np.tile(np.asarray(tint, np.uint8), (size[1], size[0], 1)))

    def crop(self, part: Box) -> "Pixels":
        left, top, right, bottom = (max(round(side), 0) for side in part)
        return Pixels(self.rows[top:bottom, left:right])

    def resized(self, size: tuple[int, int], blending: Blending = "bicubic") -> "Pixels":
        return Pixels(raster.resized(self.rows, size, blending))

    def fitted(self, size: tuple[int, int], blending: Blending = "bicubic") -> "Pixels":
        """Its middle: it is cropped, and never stretched."""
        zoom = min(self.width / size[0], self.height / size[1])
        x, y = (max(own - side * zoom, 0) / 2 for own, side in zip(self.size, size, strict=True))
        part = (x, y, self.width - x, self.height - y)
        return Pixels(raster.resized(self.rows, size, blending, part))

    def on(self, background: ArrayLike) -> "Pixels":
        """With that colour wherever it can be seen through."""
        return Pixels(mixed(background, self.rows[:, :, :3], self.rows[:, :, 3:]))

    def inked(self) -> "Pixels":
        """With its colours multiplied by their opacity."""
        rows = mixed(0, self.rows, self.rows[:, :, 3:])
        rows[:, :, 3] = self.rows[:, :, 3]
        return Pixels(rows)

    def as_png(self, has_opacity: bool = False) -> bytes:
        rows = self.rows[:, :, : 3 + has_opacity].reshape(self.height, -1)
        steps = np.diff(rows, axis=0, prepend=0 * rows[:1])  # each row less the one above: filter 2
        parts = (
            b"IHDR" + struct.pack(">IIBBxxx", self.width, self.height, 8, 6 if has_opacity else 2),
            b"IDAT" + zlib.compress(np.insert(steps, 0, 2, axis=1).tobytes(), 3),
            b"IEND",
        )
        chunks = (struct.pack(f">I{len(p)}sI", len(p) - 4, p, zlib.crc32(p)) for p in parts)
        return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)

    def has_at_most(self, colors: int) -> bool:
        packed = np.ascontiguousarray(self.rows).view(np.uint32).ravel()
        for sample in (packed[:: len(packed) // 4000 + 1], packed):  # the first is a quick no
            if np.count_nonzero(np.diff(np.sort(sample))) >= colors:
                return False
        return True


def mixed(under: ArrayLike, over: ArrayLike, amount: ArrayLike) -> np.ndarray:
    """All three go from 0 to 255."""
    amount = np.asarray(amount, np.uint16)
    total = np.asarray(under, np.uint8) * (255 - amount) + np.asarray(over, np.uint8) * amount
    return ((total + 127) // 255).astype(np.uint8)


def stamp(picture: np.ndarray, stencil: np.ndarray, at: tuple[int, int], tint: ArrayLike) -> None:
    """Paint through a grey picture that has its corner there. What is outside is left out."""
    x, y = at
    stencil = stencil[max(-y, 0) : max(len(picture) - y, 0)]
    stencil = stencil[:, max(-x, 0) : max(picture.shape[1] - x, 0)]
    under = picture[max(y, 0) :, max(x, 0) :][: len(stencil), : stencil.shape[1]]
    under[:] = mixed(under, tint, stencil if under.ndim == 2 else stencil[:, :, None])
