"""The ten depths. Caves are dug at random, so a depth is only a biome and who lives there."""

from dataclasses import dataclass

from lanterne.pixel import Palette

DEPTHS = 10
FIRST_SHADE, FIRST_MOTH = 2, 3  # each depth after that has one more
LOST_FIREFLIES = range(2, 10)
DRAIN_GROWS_UNTIL, POLLEN_THINS_UNTIL = 7, 6


@dataclass(frozen=True)
class Biome:
    name: str  # words.py has its name under this, and its tip under `tip_` and this
    first_depth: int
    has: tuple[str, ...]  # any of "moss", "pools", "crystals" and "mist"
    palette: Palette
    ambient: tuple[int, int, int]  # the red, green and blue left in the dark, out of 8


BIOMES = [
    Biome(
        "moss",
        first_depth=1,
        has=("moss",),
        palette=Palette(floor="#544632", growth="#3d6a34", rock="#a8946e"),
        ambient=(1, 1, 2),
    ),
    Biome(
        "water",
        first_depth=3,
        has=("pools",),
        palette=Palette(floor="#50524e", growth="#2e625a", rock="#7f98a8"),
        ambient=(1, 1, 2),
    ),
    Biome(
        "crystals",
        first_depth=6,
        has=("crystals",),
        palette=Palette(floor="#4c4064", growth="#5e4488", rock="#ac92cc"),
        ambient=(1, 1, 2),
    ),
    Biome(
        "abyss",
        first_depth=9,
        has=("mist",),
        palette=Palette(floor="#4c3840", growth="#622c38", rock="#a86a62"),
        ambient=(1, 1, 1),
    ),
]


def biome_at(depth: int) -> Biome:
    return [biome for biome in BIOMES if biome.first_depth <= depth][-1]
