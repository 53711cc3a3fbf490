"""Paints a cave: floor with moss and pebbles, and rock with a rim, a face and cracks."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from lanterne.looks.tints import Tint, tint
from lanterne.pixel.patterns import WEAVE, bayer, eroded, noise, repeated

# Each pixel is first given one of these numbers, and then a palette gives each number a colour.
SHADOW, FLOOR, PALE_FLOOR, PEBBLE, GROWTH, PALE_GROWTH, CRACK, ROCK, PALE_ROCK, RIM = range(10)


@dataclass(frozen=True)
class Palette:
    """Three colours, as they look in full light. The other shades are worked out from them."""

    floor: str
    growth: str  # what grows on the floor, in patches
    rock: str

    @property
    def inks(self) -> list[Tint]:
        floor, growth, rock = tint(self.floor), tint(self.growth), tint(self.rock)
        floors = [floor * 0.6, floor, floor * 1.14, floor * 1.5]
        return [*floors, growth, growth * 1.35, rock * 0.5, rock * 0.82, rock, rock * 1.35]


def painted(shades: NDArray[np.uint8], inks: list[Tint]) -> NDArray[np.uint8]:
    """Colour by numbers, for a Lightmap."""
    table = np.concatenate(inks, axis=1)[:, :, 0].clip(0, 1) * 255
    return table.astype(np.uint8).take(shades, axis=1, mode="clip")


def shades_of(is_rock: NDArray[np.bool_]) -> NDArray[np.uint8]:
    floor, rock = (repeated(texture, *is_rock.shape) for texture in _textures())
    shades = np.where(is_rock, rock, floor)
    # We look down from a little to the south: rock casts a shadow at its foot.
    shades[2:][is_rock[:-2] & ~is_rock[2:]] = SHADOW
    shades[~is_rock & ~eroded(~is_rock)] = SHADOW
    shades[is_rock & ~eroded(is_rock)] = RIM
    return shades


@cache
def _textures() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    def blotches(size: int, seed: int) -> NDArray[np.floating]:
        return noise(WEAVE, WEAVE, size, seed)

    grain = np.random.default_rng(0).random((WEAVE, WEAVE))
    floor = np.full((WEAVE, WEAVE), FLOOR, np.uint8)
    floor[blotches(12, 1) + blotches(3, 1) * 0.4 > 0.78] = PALE_FLOOR
    is_grown = blotches(24, 2) + blotches(4, 2) * 0.35 + bayer(WEAVE, WEAVE) * 0.1 > 0.86
    floor[is_grown] = GROWTH
    is_blade = is_grown & (grain > 0.92)
    floor[is_blade | np.roll(is_blade, 1, axis=0)] = PALE_GROWTH
    is_pebble = ~is_grown & (grain < 0.006)
    is_pebble |= np.roll(is_pebble, 1, axis=1) & (grain < 0.6)
    floor[np.roll(is_pebble, 1, axis=0)] = SHADOW
    floor[is_pebble] = PEBBLE

    rock = np.where(blotches(3, 3) > 0.5, PALE_ROCK, ROCK).astype(np.uint8)
    rock[np.abs(blotches(6, 4) - 0.5) < 0.035] = CRACK
    return floor, rock
