"""Where the trees, the rocks and the cave stand, and all the copies of their models."""

import math
from functools import lru_cache
from itertools import batched
from typing import NamedTuple

import numpy as np

from entities.cyclops.landscape import Landscape, Map, Sized, landscape_of
from entities.cyclops.models import cave, plants
from entities.cyclops.wardrobe import Changing, Wardrobe
from lanterne import GameEntity, Point, Scenery, heading
from lanterne.algorithms import along
from lanterne.world import Baked, baked, merged

# For each slot: from a style and the number of a variant, to a mesh.
MAKERS = {"olive": plants.olive, "cypress": plants.cypress, "boulder": cave.boulder}
MAKERS |= {"cave": cave.arch}
VARIANTS = 4
GROVE = 2 * VARIANTS


class Spot(NamedTuple):
    place: Point
    height: float
    yaw: float
    size: float


type Spots = tuple[Spot, ...]


def spots_of(island: Map) -> dict[str, Spots]:
    land = landscape_of(island.coast, island.beach)

    def spots(things: tuple[Sized, ...]) -> Spots:
        return tuple(
            Spot(Point(x, z), land.heights.at(x, z), x * 131 + z * 57, size)
            for x, z, size in things
        )

    return {
        "olive": spots(island.olives),
        "cypress": spots(island.cypresses),
        "boulder": spots(island.boulders) + shore_rocks(land),
        "cave": (Spot(Point(*island.cave), land.heights.at(*island.cave), 0, 1),),
    }


@lru_cache(maxsize=1)
def shore_rocks(land: Landscape) -> Spots:
    """Boulders all along the cliffs, and a few out in the shallows. Nobody can walk to them."""
    line, rng, spots = [*land.coast, land.coast[0]], np.random.default_rng(2), []
    for part in np.arange(0, 1, 1 / 66):
        place = along(line, part)
        outward = heading((along(line, part + 0.005) - place).angle - math.pi / 2)
        headland = math.sin(part * 47) * math.sin(part * 18 + 1)  # they gather, and thin out
        size = (1.5 + 0.9 * headland + rng.uniform(-0.4, 0.6)) * (1 - land.beach.at(*place))
        if land.beach.at(*place) > 0.55 or size < 0.5:
            continue
        top = land.heights.at(*(place - outward)) + 0.7 * headland + rng.uniform(-0.5, 0.2)
        spot = place + outward * (size * 0.45 + rng.uniform(-0.65, -0.3))
        spots.append(Spot(spot, min(top - size * 0.62, 0.3), rng.uniform(0, 360), size))
        if rng.random() < 0.3 + headland * 0.6 and land.beach.at(*place) < 0.05:
            out = spot + outward.turned(rng.uniform(-0.7, 0.7)) * (size * 0.6 + rng.uniform(0, 1.5))
            spots.append(Spot(out, -0.15, rng.uniform(0, 360), rng.uniform(0.5, 1.4)))
    return tuple(spots)


@lru_cache(maxsize=12)
def merged_copies(slot: str, style: str, spots: Spots) -> Baked:
    """Without what is under the sea, and highest first: what is already hidden costs little."""
    mesh = merged(
        MAKERS[slot](style, index % VARIANTS).scaled(size).placed(place, yaw, height)
        for index, (place, height, yaw, size) in enumerate(spots)
    )
    tops = mesh.places[:, 1].reshape(-1, 3).max(axis=1)
    return baked(mesh.only(np.argsort(-tops)[: np.count_nonzero(tops > 0)]))


class Planted(Changing):
    """All the copies of one slot of the scenery."""

    def __init__(self, parent: GameEntity, wardrobe: Wardrobe, slot: str, spots: Spots) -> None:
        super().__init__(parent, wardrobe, slot)
        self.spots = spots

    def make(self, style: str) -> Scenery:
        if style == "imported":
            return self.wardrobe.scenery(self, self.slot, self.spots)
        # Olives have many triangles. They go in groves, so that an edit makes only one grove again.
        groves = batched(self.spots, GROVE) if self.slot == "olive" else [self.spots]
        return Scenery(self, sum((merged_copies(self.slot, style, each) for each in groves), ()))
