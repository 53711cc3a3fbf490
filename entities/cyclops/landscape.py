"""The shape of the island: its coast, its heights, and where a body can go."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lanterne import Point, Rect, heading
from lanterne.algorithms import Ground, Relief, Round, distance_inside, rounded
from lanterne.world import ramp

AREA = Rect(-18, -18, 36, 36)
STEP = 0.25  # units between samples
DECK = 0.42  # the height of the jetty
BERTH, PLANK = 1.9, 0.6  # units from the jetty to the ship, and from its end to the gangplank

type Place = tuple[float, float]
type Sized = tuple[float, float, float]  # x, z, and a size


@dataclass(frozen=True)
class Map:
    """The island, as levels.py describes it."""

    coast: tuple[Place, ...]
    beach: Place  # the shore is gentle round here, and a cliff elsewhere
    path: tuple[Place, ...]
    jetty: tuple[Place, Place]  # from the sand to its end
    cave: Place  # the middle of its arch, which opens to the south
    fire: Place
    olives: tuple[Sized, ...]
    cypresses: tuple[Sized, ...]
    boulders: tuple[Sized, ...]
    columns: tuple[Sized, ...]
    sheep: tuple[Place, ...]


class Landscape(NamedTuple):
    coast: tuple[Point, ...]
    inland: Relief  # the distance from the sea
    beach: Relief  # 1 on the beach, 0 on the cliffs
    heights: Relief


@lru_cache(maxsize=2)
def landscape_of(coast: tuple[Place, ...], beach: Place) -> Landscape:
    outline = rounded(rounded([Point(*place) for place in coast], True), True)
    x, z = (grid.astype(np.float32) for grid in np.meshgrid(*Relief.axes(AREA, STEP)))
    wiggle = 0.14 * np.sin(x * 1.9 + np.sin(z * 1.3) * 2) * np.cos(z * 1.6)
    inland = distance_inside(outline, x, z) + wiggle
    gentle = ramp(np.hypot((x - beach[0]) / 1.15, z - beach[1]), 7.6, 4.4)
    plateau = 0.95 + 0.75 * ramp(z, 6, -8) + 0.16 * np.sin(x * 0.55 + 1) * np.cos(z * 0.6)
    cliff = -0.6 + (plateau + 0.6) * ramp(inland, -0.5, 0.8)
    sand = np.minimum(inland * 0.13, plateau)
    heights = cliff + (sand - cliff) * gentle
    return Landscape(tuple(outline), *(Relief(AREA, STEP, v) for v in (inland, gentle, heights)))


def obstacles_of(island: Map) -> list[Round]:
    """The same whichever models are showing."""
    sized = [(island.olives, 0.3), (island.cypresses, 0.36), (island.boulders, 0.5)]
    rounds = [Round(Point(x, z), size * part) for things, part in sized for x, z, size in things]
    rounds += [Round(Point(x, z), 0.38) for x, z, _ in island.columns]
    rounds += [Round(Point(*place), 0.45) for place in (island.fire, *island.sheep)]
    cave = Point(*island.cave)
    rounds += [Round(cave + (side * 3.05, 0), 1.35) for side in (-1, 1)]
    hill = [cave + (0, -0.6) + heading(-turn / 8 * np.pi) * 3 for turn in range(9)]
    return rounds + [Round(place, 1.2) for place in hill]


@lru_cache(maxsize=2)
def ground_of(island: Map, home: Place) -> Ground:
    land = landscape_of(island.coast, island.beach)
    walkable = Relief(AREA, STEP, land.inland.values - 0.75 + 0.7 * land.beach.values)
    return Ground(AREA, obstacles_of(island), Point(*home), cell=0.4, shore=walkable)
