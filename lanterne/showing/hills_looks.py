"""The looks of Hills: painted ground, with bare rock where it is steep, on a slab of earth."""

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.engine import raster
from lanterne.engine.discard import discard
from lanterne.looks.colors import as_color, as_hex
from lanterne.looks.flat import blended
from lanterne.rules.hills import Hills, Stroke
from lanterne.showing.actor_looks_3d import light_by_default
from lanterne.world.mesh import Mesh, merged
from lanterne.world.model import Scenery, Terrain, baked
from lanterne.world.painting import Painting
from lanterne.world.shapes import sheet

EARTH, ROCK, SUNNY, SHADY = "#7a5a3c", "#8d8273", "#f2e98a", "#123c34"
ROCKY = (0.8, 1.3)  # up, for each unit along: where rock begins to show, and where it is all rock
COARSE = 128  # pixels across, for what changes slowly


class HillsLooks:
    def __init__(self, hills: Hills) -> None:
        self.hills, self.view = hills, hills.game.view
        self.terrain: Terrain | None = None
        self.painted: tuple[str, tuple[Stroke, ...]] = ("", ())
        light_by_default(hills.game)
        x, y = np.meshgrid(*hills._kit_axes(*hills._kit_steps))
        grid = np.dstack([x, hills._kit_heights(x, y), -y])[::-1]
        self.ground = baked(sheet(grid, "white", smooth=True))
        Scenery(hills, sides_of(grid, hills._kit_range[0]), casts_shadow=False)

    def draw(self) -> None:
        grass, strokes = self.hills.grass, self.hills.strokes
        if (grass, strokes) == self.painted:
            return
        done = len(self.painted[1])
        if (grass, strokes[:done]) != self.painted:  # or else there is only more to paint
            self.painting, done = meadow_on(self.hills), 0
        for places, width, tint in strokes[done:]:
            self.painting.coat(tint, line_on(self.painting, places, width))
        if self.terrain is not None:
            discard(self.terrain)
        self.terrain, self.painted = (
            Terrain(self.hills, self.ground, self.painting),
            (grass, strokes),
        )
        self.view.world.refresh()


def sides_of(grid: np.ndarray, bottom: float) -> Mesh:
    edges = (grid[0], grid[:, -1], grid[-1, ::-1], grid[::-1, 0])
    return merged(sheet(np.stack([top * (1, 0, 1) + (0, bottom, 0), top]), EARTH) for top in edges)


def line_on(painting: Painting, places: tuple[Point, ...], width: float) -> np.ndarray:
    """A mask from each pixel's distance to the line: its edge stays smooth from close by."""
    mask, pixel = np.zeros((painting.size,) * 2, np.float32), painting.area.width / painting.size
    for start, end in zip(places, places[1:] or places, strict=False):
        way = end - start
        rows, columns = painting.around(start + way / 2, (way.length + width) / 2 + pixel)
        x, y = painting.x[:, columns] - start.x, painting.y[rows] - start.y
        part = np.clip((x * way.x + y * way.y) / (way.length**2 or 1), 0, 1)
        inside = width / 2 - np.hypot(x - part * way.x, y - part * way.y)
        mask[rows, columns] = np.maximum(mask[rows, columns], inside / (1.5 * pixel) + 0.5)
    return mask


def meadow_on(hills: Hills) -> Painting:
    side, (lowest, highest) = max(hills.area[2:]), hills._kit_range
    area, size = Rect(*hills.area[:2], side, side), 512 if side <= 64 else 1024
    steps = (np.arange(COARSE) + 0.5) / COARSE * side
    heights = hills._kit_heights(*np.meshgrid(area.x + steps, area.y + steps))
    steepness = np.hypot(*np.gradient(heights, side / COARSE))
    painting = Painting(area, 2 * COARSE, hills.grass)
    patches, grass = painting.clouds(side / 14, seed=1), as_color(hills.grass)
    high, rocky = (
        raster.resized(each.astype(np.float32), (2 * COARSE, 2 * COARSE), "bilinear")
        for each in ((heights - lowest) / (highest - lowest), np.interp(steepness, ROCKY, (0, 1)))
    )
    painting.coat(as_hex(blended(grass, as_color(SHADY), 0.4)), 0.6 - 0.5 * patches - 0.8 * high)
    painting.coat(as_hex(blended(grass, as_color(SUNNY), 0.35)), 0.5 * patches + high - 0.4)
    painting.coat(ROCK, rocky * (1 + 0.4 * patches))
    whole = Painting(area, size, hills.grass)
    whole.image = painting.image.resized((size, size), "bilinear")
    return whole
