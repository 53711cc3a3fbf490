"""Hills: ground that is not flat, in a 3D game."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.rays import MISS, Span, Spot, in_box, spot_along
from lanterne.algorithms.relief import Relief
from lanterne.assets.heights import heights_from
from lanterne.errors import phrase
from lanterne.looks.colors import AnyColor, as_hex
from lanterne.looks.pen import Pen
from lanterne.rules.body import Target, place_of
from lanterne.rules.boxes import Corner
from lanterne.rules.entity import GameEntity
from lanterne.rules.obstacles import SLACK, Obstacle
from lanterne.rules.tweens import is_a_number

WIDEST = 100_000  # units
THICKNESS = 2  # units of earth under their lowest place
FEWEST_STEPS = 48  # across them, for a mesh or a ray
CONTOURS = 16  # lines each way, in x-ray


class Stroke(NamedTuple):
    places: tuple[Point, ...]
    width: float
    color: str


class Hills(GameEntity):
    """`Hills([[0, 1, 0], [0, 3, 1]], Rect(0, 0, 40, 20))`, or `Hills("grey.png", area)`.

    The first row is along the north side. `height` is that of a 1, or of white in a picture.
    """

    _kit_names = GameEntity._kit_names | {"_kit_relief", "_kit_range", "_kit_steps"}
    _kit_needs_init = True

    def __init__(
        self, heights: Any, area: Rect, height: float | None = None, color: AnyColor = "#74a548"
    ) -> None:
        super().__init__()
        if self.game.canvas_size:
            raise TypeError(phrase("{name} is for 3D games: set canvas_size = None", "Hills"))
        is_four = isinstance(area, tuple | list) and len(area) == 4 and all(map(is_a_number, area))
        if not (is_four and all(0.01 <= side <= WIDEST for side in area[2:])):
            raise ValueError(
                phrase(
                    "an area is like Rect(0, 0, 40, 30), and at most {most} wide, not {value}",
                    f"{WIDEST:,}",
                    repr(area),
                )
            )
        if not (height is None or is_a_number(height)):
            raise ValueError(phrase("{name} must be a number, not {text}", "height", repr(height)))
        values = heights_from(self.game._kit_files(), heights, height)
        rows, columns = (side - 1 for side in values.shape)
        self.area, self.grass = Rect(*area), as_hex(color)
        self.strokes: tuple[Stroke, ...] = ()
        self._kit_relief = Relief(Rect(0, 0, columns, rows), 1, np.pad(values, (0, 1), "edge"))
        self._kit_range = float(values.min()) - THICKNESS, float(values.max())
        self._kit_steps = [side * math.ceil(FEWEST_STEPS / side) for side in (columns, rows)]

    def height_at(self, place: Target) -> float:
        """Of the ground there. Outside their area, that of their nearest edge."""
        x, y = place_of(place)
        return self._kit_relief.at(*self._in_cells(x, y)) if math.isfinite(x + y) else math.nan

    def paint(self, places: Sequence[Target], width: float, color: AnyColor) -> None:
        """Paint a line through these places: a road, say. With one place, it is a round patch."""
        if not (is_a_number(width) and width > 0):
            raise ValueError(phrase("{name} must be a number, not {text}", "width", repr(width)))
        line = tuple(map(place_of, places))
        if not all(is_a_number(x) and is_a_number(y) for x, y in line):
            raise ValueError(
                phrase("{name} must be a number, not {text}", "paint", repr(line)[:60])
            )
        self.strokes += (Stroke(line, width, as_hex(color)),)

    def xray(self, pen: Pen) -> None:
        x, y = np.meshgrid(*self._kit_axes(CONTOURS, CONTOURS))
        spots = np.dstack([x, y, self._kit_heights(x, y)])
        for line in [*spots.tolist(), *spots.swapaxes(0, 1).tolist()]:
            pen.line(line, pen.FAINT)

    # What the kit calls.

    @property
    def _kit_stride(self) -> float:
        """Along this much, the ground is nearly straight."""
        return min(self.area.width / self._kit_steps[0], self.area.height / self._kit_steps[1])

    def _kit_axes(self, columns: int, rows: int) -> tuple[np.ndarray, np.ndarray]:
        area = self.area
        return np.linspace(area.x, area.right, columns + 1), np.linspace(
            area.y, area.bottom, rows + 1
        )

    def _kit_heights(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return self._kit_relief.many(*self._in_cells(x, y))

    def _kit_obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        """They have no walls: see climbing.py."""
        return []

    def _kit_meets(self, start: Spot, way: Spot, reach: float, margin: float) -> Span:
        """Look along the line for its first spot under the ground, and then close in by halves."""
        area, (lowest, highest) = self.area, self._kit_range
        low, high = (area.x, area.y, lowest), (area.right, area.bottom, highest + margin + 1)
        box = in_box(start, way, low, high)
        first, last = box.distance, min(box.leave, reach)
        if first > last:
            return MISS
        count = min(int(2 * (last - first) * math.hypot(*way[:2]) / self._kit_stride), 4000) + 2
        distances = np.linspace(first, last, count)
        spots = np.add(start, np.outer(distances, way)).T
        under = np.flatnonzero(spots[2] - margin < self._kit_heights(*spots[:2]) - SLACK / 10)
        if not under.size or under[0] == 0:
            return box if under.size else MISS
        near, far = distances[under[0] - 1 : under[0] + 1].tolist()
        while far - near > SLACK / 10:
            x, y, z = spot_along(start, way, middle := (near + far) / 2)
            near, far = (near, middle) if z - margin < self.height_at((x, y)) else (middle, far)
        return Span(near)

    def _in_cells(self, x: Any, y: Any) -> tuple[Any, Any]:
        area, cells = self.area, self._kit_relief.area
        return (x - area.x) / area.width * cells.width, (y - area.y) / area.height * cells.height
