"""A field has a number at the middle of each tile of a grid, and blends them in between.

Wherever it is above one half, there is something: rock, or water. Its outline is rounded, though
it comes from square tiles, and the same outline serves to draw it and to bump into it.
"""

import math

import numpy as np
from numpy.typing import NDArray

from lanterne.algorithms.geometry import Point

EDGE = 0.5
LONGEST_HOP = 2  # a longer move is made in several hops, so that it cannot jump a thin wall


class Field:
    """It can be the `ground` of a Player, who then slides along that outline."""

    EDGE = EDGE

    def __init__(self, values: NDArray[np.generic], tile: int) -> None:
        self.values = values.astype("f4")
        self.tile = tile
        # Plain lists are much quicker than numpy at reading one number.
        self._rows: list[list[float]] = np.pad(self.values, 1, "edge").tolist()
        self._last_row, self._last_column = values.shape

    def at(self, place: tuple[float, float]) -> float:
        """Its value at a place. Off the grid, that of the nearest edge."""
        x, y = place[0] / self.tile + 0.5, place[1] / self.tile + 0.5
        if not (0 <= x <= self._last_column and 0 <= y <= self._last_row):
            x, y = min(max(x, 0), self._last_column), min(max(y, 0), self._last_row)
        column, row = int(x), int(y)
        above, below = self._rows[row], self._rows[row + 1]
        top = above[column] + (above[column + 1] - above[column]) * (x - column)
        bottom = below[column] + (below[column + 1] - below[column]) * (x - column)
        return top + (bottom - top) * (y - row)

    def slope(self, place: Point) -> Point:
        """An arrow that points uphill. Its length is how much the field rises in one unit."""
        (x, y), at = place, self.at
        far = self.tile * 0.3  # feeling this far smooths out the steps of a slanting wall
        across, down = at((x + far, y)) - at((x - far, y)), at((x, y + far)) - at((x, y - far))
        return Point(across / (2 * far), down / (2 * far))

    def is_clear_between(self, start: Point, end: Point) -> bool:
        """Can one place be seen from the other?"""
        steps = int(math.dist(start, end) * 2.5 / self.tile) + 1
        across, down = (end.x - start.x) / steps, (end.y - start.y) / steps
        (x, y), at = start, self.at
        for step in range(1, steps):  # noqa: SIM110  (`all` is slower, and every hunter asks)
            if at((x + across * step, y + down * step)) >= EDGE:
                return False
        return True

    def picture(self) -> NDArray[np.floating]:
        """Its value at the middle of every pixel."""
        return stretched(self.values, self.tile)

    def slide(
        self, place: Point, move: Point, radius: float, shuns: "Field | None" = None
    ) -> Point:
        """Where a body's move ends. Its middle also stays out of the field that it `shuns`."""
        limits, hops = self._limits(radius, shuns), math.ceil(move.length / LONGEST_HOP)
        for _ in range(hops):
            place = _pushed_out(place + move * (1 / hops), limits) or place
        return place

    def settled(self, place: Point, radius: float, shuns: "Field | None" = None) -> Point:
        """After an edit: the same place, or if a body no longer fits there, the nearest tile."""

        def fits(spot: Point) -> bool:
            return all(field.at(spot) <= most for field, most in self._limits(radius, shuns))

        if fits(place):
            return place
        middles = (Point(x + 0.5, y + 0.5) * self.tile for y, x in np.ndindex(self.values.shape))
        return min(filter(fits, middles), key=place.distance_to, default=place)

    def _limits(self, radius: float, shuns: "Field | None") -> "Limits":
        """No body is too large for a gap of one tile."""
        own = self, max(EDGE - radius / self.tile, 0.1)
        return (own, (shuns, EDGE)) if shuns else (own,)


type Limits = tuple[tuple[Field, float], ...]  # each field, and the most of it that a body bears


def _pushed_out(place: Point, limits: Limits) -> Point | None:
    """What goes too far into a field is pushed back downhill, and so slides along it."""
    for _ in range(4):  # in a corner, one wall may push it into the other
        for field, most in limits:
            if (too_much := field.at(place) - most) > 0:
                slope = field.slope(place)
                push = slope * ((too_much + 0.002) / (slope.length**2 or 1))
                place -= push.at_most(LONGEST_HOP)
                break
        else:
            return place
    return None


def blurred(values: NDArray[np.generic]) -> NDArray[np.floating]:
    """Each value becomes the average of the 3×3 block round it."""
    padded = np.pad(values.astype("f4"), 1, "edge")
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9


def stretched(values: NDArray[np.floating], times: int) -> NDArray[np.floating]:
    """A grid this many times wider and taller, blended between the middles of the old cells."""
    return _taller(np.ascontiguousarray(_taller(values.T, times).T), times)


def _taller(values: NDArray[np.floating], times: int) -> NDArray[np.floating]:
    padded = np.pad(values, ((1, 1), (0, 0)), "edge")
    amounts = ((np.arange(times, dtype="f4") + 0.5 * (1 - times % 2)) / times)[:, None]
    rows = np.diff(padded, axis=0)[:, None] * amounts
    rows += padded[:-1, None]
    start = (times + 1) // 2
    return rows.reshape(-1, values.shape[1])[start : start + len(values) * times]
