"""The room that something takes up. Here it is always a box."""

import math
from collections.abc import Iterable
from typing import Self

from lanterne.browser.panda.matrices import Cells, Mat4, Triple, moved
from lanterne.browser.panda.vectors import LVector3f, Numbers


class BoundingVolume:
    BT_box = "box"

    def __init__(self, low: Numbers = (), high: Numbers = ()) -> None:
        self.low: Triple = tuple(low)
        self.high: Triple = tuple(high)

    @classmethod
    def around(cls, boxes: "Iterable[BoundingVolume]") -> Self:
        full = [box for box in boxes if box.low]
        lows, highs = (
            zip(*(b.low for b in full), strict=True),
            zip(*(b.high for b in full), strict=True),
        )
        return cls([*map(min, lows)], [*map(max, highs)])

    def is_empty(self) -> bool:
        return not self.low

    def is_infinite(self) -> bool:
        return math.inf in self.high

    def make_copy(self) -> "BoundingVolume":
        return BoundingVolume(self.low, self.high)

    def get_min(self) -> LVector3f:
        return LVector3f(*self.low)

    def get_max(self) -> LVector3f:
        return LVector3f(*self.high)

    min, max = property(get_min), property(get_max)

    def xform(self, matrix: Mat4) -> None:
        self.move(matrix.cells)

    def move(self, cells: Cells) -> None:
        if self.low and not self.is_infinite():
            (a, b, c), (d, e, f) = self.low, self.high
            x, y, z = moved(cells, ((a + d) / 2, (b + e) / 2, (c + f) / 2))
            u, v, w = moved(tuple(map(abs, cells)), ((d - a) / 2, (e - b) / 2, (f - c) / 2), 0)
            self.low, self.high = (x - u, y - v, z - w), (x + u, y + v, z + w)


class BoundingBox(BoundingVolume):
    pass


class BoundingSphere(BoundingVolume):
    def __init__(self, middle: Numbers, radius: float) -> None:
        super().__init__([part - radius for part in middle], [part + radius for part in middle])


class OmniBoundingVolume(BoundingVolume):
    def __init__(self) -> None:
        super().__init__([-math.inf] * 3, [math.inf] * 3)
