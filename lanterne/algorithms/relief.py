"""Relief: a height or a distance for every place of a map, kept as a grid of samples."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Point, Rect, clamp


class Relief:
    """Between its samples it blends the nearest four. Off the map, it gives those of the edge."""

    def __init__(self, area: Rect, step: float, values: np.ndarray) -> None:
        self.area, self.step, self.values = area, step, values
        # For one number at a time, a view is much quicker than an array.
        self._rows: list[Any] = [row.data for row in np.ascontiguousarray(values, float)]
        self._last = (values.shape[1] - 1.0001, values.shape[0] - 1.0001)

    @staticmethod
    def axes(area: Rect, step: float) -> tuple[np.ndarray, np.ndarray]:
        """The x of each column of samples, and the y of each row."""
        columns, rows = (math.ceil(side / step) + 2 for side in (area.width, area.height))
        return area.x + np.arange(columns) * step, area.y + np.arange(rows) * step

    def at(self, x: float, y: float) -> float:
        (left, top, _, _), (right, bottom) = self.area, self._last
        across, along = (x - left) / self.step, (y - top) / self.step
        if not (0 <= across <= right and 0 <= along <= bottom):
            across, along = clamp(across, 0, right), clamp(along, 0, bottom)
        column, row = int(across), int(along)
        above, below, part = self._rows[row], self._rows[row + 1], across - column
        top = above[column] + (above[column + 1] - above[column]) * part
        bottom = below[column] + (below[column + 1] - below[column]) * part
        return top + (bottom - top) * (along - row)

    def many(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """As `at`, for arrays of places."""
        across = np.clip((x - self.area.x) / self.step, 0, self._last[0])
        along = np.clip((y - self.area.y) / self.step, 0, self._last[1])
        column, row, values = across.astype(int), along.astype(int), self.values
        part = across - column
        top = values[row, column] * (1 - part) + values[row, column + 1] * part
        bottom = values[row + 1, column] * (1 - part) + values[row + 1, column + 1] * part
        return top + (bottom - top) * (along - row)


def distance_inside(outline: Sequence[Point], x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """How far each place is inside a closed outline. Outside it, that is below zero."""
    nearest, is_inside = np.full(x.shape, np.inf, np.float32), np.zeros(x.shape, bool)
    for start, end in zip(outline, [*outline[1:], outline[0]], strict=True):
        (across, along), to_x, to_y = end - start, x - start.x, y - start.y
        part = np.clip((to_x * across + to_y * along) / (across**2 + along**2 + 1e-12), 0, 1)
        nearest = np.minimum(nearest, (to_x - part * across) ** 2 + (to_y - part * along) ** 2)
        # From inside, a line toward the east crosses the outline an odd number of times.
        is_inside ^= ((start.y > y) != (end.y > y)) & ((to_x * along - to_y * across) * along < 0)
    return np.sqrt(nearest) * np.where(is_inside, 1, -1)
