"""A cave, pixel by pixel: which are rock, which are water, and which shade of a palette each is."""

from functools import lru_cache

import numpy as np

from entities.luciole.cave import Cave
from lanterne.algorithms import Field
from lanterne.pixel import Lightmap, Palette, ground, patterns, tint

ROUGHNESS = 0.36  # how far the noise moves the rock's outline, in the field's own terms
WATER = [tint(code) for code in ("#a8e4f0", "#3f9fd0", "#2c78c0", "#1f569e", "#173d7c")]


class Terrain:
    def __init__(self, cave: Cave) -> None:
        rock = cave.rock.picture()
        outline = (
            Field.EDGE + (patterns.noise(patterns.WEAVE, patterns.WEAVE, size=4) - 0.5) * ROUGHNESS
        )
        self.is_rock = rock > patterns.repeated(outline, *rock.shape)
        self.has_water = bool(cave.water.values.any())
        self.water = cave.water.picture() if self.has_water else np.zeros(rock.shape, "f4")
        self.is_water = (self.water > Field.EDGE) & ~self.is_rock

    def lightmap(self, palette: Palette) -> Lightmap:
        shades = ground.shades_of(self.is_rock)
        if self.has_water:
            # Darker toward the middle. Each wet pixel that touches dry floor is shore.
            depth = (self.water - Field.EDGE) * 6.2 + patterns.bayer(*shades.shape)
            is_shore = ~patterns.eroded(self.is_water | self.is_rock)
            wet = np.where(is_shore, 0, 1 + np.clip(depth, 0, 3).astype(np.uint8))
            shades = np.where(self.is_water, len(palette.inks) + wet, shades)
        return Lightmap(ground.painted(shades, [*palette.inks, *WATER]), self.is_rock)


@lru_cache(maxsize=1)
def terrain_of(cave: Cave) -> Terrain:
    """Only the looks need it, so it is not made until they ask."""
    return Terrain(cave)
