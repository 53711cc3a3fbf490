"""The fine texture that a world shows from near: blades, grains and cracks, in one tile."""

import itertools
from functools import cache

import numpy as np

from lanterne.engine.marks import Mark
from lanterne.engine.panda import SamplerState, Texture
from lanterne.engine.raster import drawn
from lanterne.engine.textures import texture_of

SIDE, LONGEST = 256, 40  # pixels: of the tile, and of a mark


def tile_of(marks: list[Mark]) -> np.ndarray:
    """What leaves one edge comes back at the other."""
    copies = [
        mark._replace(points=[(x + left, y + top) for x, y in mark.points])
        for mark in marks
        for left, top in itertools.product(*({0, *past_edge(start)} for start in mark.points[0]))
    ]
    return drawn(SIDE, copies, background=128)


def past_edge(start: float) -> list[int]:
    """How far to move the copy of a mark that begins near an edge."""
    return [SIDE] if start < LONGEST else [-SIDE] if start > SIDE - LONGEST else []


@cache
def detail_texture() -> Texture:
    """Red is for what is green, green for sand and earth, and blue for stone."""
    rng = np.random.default_rng(3)

    def strokes(
        count: int, length: float, steps: int, greys: tuple[int, int], width: int, turn: float
    ) -> list[Mark]:
        angles = rng.uniform(-turn, turn, (count, 1)) + rng.uniform(-0.6, 0.6, (count, steps))
        moves = np.dstack([np.sin(angles), np.cos(angles)]) * rng.uniform(0.5, 1, (count, 1, 1))
        starts = rng.uniform(0, SIDE, (count, 1, 2))
        lines = np.hstack([starts, moves * length]).cumsum(axis=1).tolist()
        shades = rng.integers(*greys, count).tolist()
        return [Mark("line", line, grey, width) for line, grey in zip(lines, shades, strict=True)]

    blades = strokes(900, 7, 2, (70, 115), 2, 0.5) + strokes(800, 6, 2, (140, 190), 2, 0.5)
    grains = strokes(1500, 1.5, 1, (105, 152), 2, 3) + strokes(40, 3, 1, (70, 100), 3, 3)
    grains += strokes(50, 3, 1, (160, 185), 3, 3)
    cracks = strokes(160, 5, 2, (112, 146), 6, 3) + strokes(700, 1.5, 1, (98, 158), 2, 3)
    cracks += strokes(16, 8, 5, (62, 92), 1, 3)
    texture = texture_of(np.dstack([tile_of(each) for each in (blades, grains, cracks)]))
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat
    return texture
