"""The fine texture that a world shows from near: blades, grains and cracks, in one tile."""

from functools import cache

import numpy as np
from panda3d.core import SamplerState, Texture
from PIL import Image, ImageDraw

from kit.render.picture import texture_of

SIDE = 256  # pixels

type Mark = tuple[list[tuple[float, float]], int, int]


def tile_of(marks: list[Mark]) -> Image.Image:
    """Lines, each with its grey and its width. What leaves one edge comes back at the other."""
    image = Image.new("L", (3 * SIDE, 3 * SIDE), 128)
    pen = ImageDraw.Draw(image)
    for points, grey, width in marks:
        for left, top in np.ndindex(3, 3):
            moved = [(x + left * SIDE, y + top * SIDE) for x, y in points]
            if all(SIDE - 40 < each < 2 * SIDE + 40 for each in moved[0]):
                pen.line(moved, grey, width)
    return image.crop((SIDE, SIDE, 2 * SIDE, 2 * SIDE))


@cache
def detail_texture() -> Texture:
    """Red is for what is green, green for sand and earth, and blue for stone."""
    rng = np.random.default_rng(3)

    def strokes(
        count: int, length: float, steps: int, greys: tuple[int, int], width: int, turn: float
    ) -> list[Mark]:
        marks = []
        for start in rng.uniform(0, SIDE, (count, 2)):
            angles = rng.uniform(-turn, turn) + rng.uniform(-0.6, 0.6, steps)
            moves = np.column_stack([np.sin(angles), np.cos(angles)]) * length * rng.uniform(0.5, 1)
            points = np.vstack([start, start + moves.cumsum(axis=0)])
            marks.append(([(x, y) for x, y in points], int(rng.integers(*greys)), width))
        return marks

    blades = strokes(900, 7, 2, (70, 115), 2, 0.5) + strokes(800, 6, 2, (140, 190), 2, 0.5)
    grains = strokes(1500, 1.5, 1, (105, 152), 2, 3) + strokes(40, 3, 1, (70, 100), 3, 3)
    grains += strokes(50, 3, 1, (160, 185), 3, 3)
    cracks = strokes(160, 5, 2, (112, 146), 6, 3) + strokes(700, 1.5, 1, (98, 158), 2, 3)
    cracks += strokes(16, 8, 5, (62, 92), 1, 3)
    texture = texture_of(Image.merge("RGB", [tile_of(each) for each in (blades, grains, cracks)]))
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat
    return texture
