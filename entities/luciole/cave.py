"""The cave: its rock, its water and its mist, and the way from one place to another.

It never changes, and it can be made again from its seed, so it is not part of any state.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from lanterne import Point, Rect
from lanterne.algorithms import (
    Cell,
    Digging,
    Field,
    blurred,
    cells_of,
    distance_map,
    downhill,
    grid_of,
    scatter,
)
from lanterne.looks import Pen, blended, faded
from lanterne.pixel import HEIGHT, WIDTH
from lanterne.rules import Unchanging

TILE = 8  # px
MARGIN = 2  # tiles
SCENT = 20  # tiles: how far the distance map round the firefly goes


class Cave(Unchanging):
    digging = Digging([], [])  # how it came to be, for x-ray

    def __init__(self, dug: Sequence[Cell], columns: int, rows: int, seed: str) -> None:
        self.seed = seed
        # It is set in more rock: enough to fill the picture, and to keep it from under the HUD.
        self.columns = max(columns + 2 * MARGIN, WIDTH // TILE)
        self.rows = max(rows + 2 * MARGIN, HEIGHT // TILE + 1)
        left, top = (self.columns - columns) // 2, (self.rows - rows) // 2
        self.floor = [(column + left, row + top) for column, row in dug]
        self.area = Rect(0, 0, self.columns * TILE, self.rows * TILE)

        is_floor = grid_of(self.floor, self.columns, self.rows)
        openness = blurred(is_floor)
        self.tiles = set(self.floor)
        self.clearings = cells_of(openness > 0.99)  # floor with only floor round it
        self.nooks = cells_of(is_floor & (openness < 0.7))  # floor against a wall
        self.rock = Field(~is_floor, TILE)
        self.water = self.mist = Field(np.zeros(is_floor.shape), TILE)
        # The distance map round a cell. It is kept, as all who hunt the firefly ask for the same.
        self.scent = lru_cache(16)(lambda cell: distance_map([cell], self.tiles, most=SCENT))

    def dice(self, purpose: str) -> Random:
        """Each part of the cave has its own, so that more pollen, say, does not move the rock."""
        return Random(f"{self.seed} {purpose}")

    def patches(self, purpose: str, share: float, radius: float, spared: Sequence[Cell]) -> Field:
        """Round patches over about this share of the floor: pools, or banks of mist."""
        rng = self.dice(purpose)
        rows, columns = np.ogrid[: self.rows, : self.columns]
        covered = np.zeros((self.rows, self.columns), bool)
        count = round(share * len(self.floor) / (4 * radius**2))
        for column, row in scatter(self.clearings, count, rng):
            for _ in range(3):  # three discs that overlap are less regular than one
                x, y = column + rng.uniform(-radius, radius), row + rng.uniform(-0.5, 0.5) * radius
                covered |= np.hypot(columns - x, rows - y) < radius * rng.uniform(0.6, 1)
        for column, row in spared:
            covered &= np.hypot(columns - column, rows - row) > 2.5
        return Field(blurred(covered), TILE)

    def is_dry(self, cell: Cell) -> bool:
        return self.water.values[cell[1], cell[0]] < 0.2

    def sees(self, start: Point, end: Point, reach: float) -> bool:
        return start.distance_to(end) <= reach and self.rock.is_clear_between(start, end)

    def steps_between(self, place: Point, source: Point) -> float:
        """How many tiles the way is, or infinity if the scent does not carry that far."""
        if abs(place.x - source.x) + abs(place.y - source.y) > (SCENT + 2) * TILE:
            return math.inf  # no need to make a map
        return self.scent(cell_of(source)).get(cell_of(place), math.inf)

    def way_from(self, place: Point, source: Point) -> Point:
        """Where to head for, to get nearer to the source of the scent."""
        if self.sees(place, source, reach=3 * TILE):
            return source
        distances = self.scent(cell_of(source))
        first = downhill(cell_of(place), distances)
        second = middle_of(downhill(first, distances))
        return second if self.rock.is_clear_between(place, second) else middle_of(first)

    def xray(self, pen: Pen, source: Point, time: float) -> None:
        """On each tile of the distance map, a streak flows the way that a hunter would go."""
        distances, flow = self.scent(cell_of(source)), time % 1
        for cell, steps in distances.items():
            place = middle_of(cell)
            way = middle_of(downhill(cell, distances)) - place
            tint = faded(blended(pen.BODY, pen.DANGER, steps / SCENT), 0.8)
            pen.line([place + way * (flow - 0.4), place + way * flow], tint)


def cell_of(place: Point) -> Cell:
    return int(place.x // TILE), int(place.y // TILE)


def middle_of(cell: Cell) -> Point:
    return Point((cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE)
