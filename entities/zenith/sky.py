"""The sky: heaps of cloud, flat underneath, and gold where the sun catches them."""

from functools import lru_cache

import numpy as np

from entities.zenith.countryside import Setting
from lanterne import ball, color, lathe
from lanterne.looks import Color, blended
from lanterne.world import Daylight, Mesh, dome, merged


@lru_cache(maxsize=2)
def sky(light: Daylight, setting: Setting, is_rich: bool) -> Mesh:
    rng, clouds = np.random.default_rng(8), []
    shade, sunlit = setting.clouds
    for turn in np.arange(11) * 32.7 + 9:
        height, size = rng.uniform(50, 125), rng.uniform(20, 34)
        puffs = []
        for i in range(-2, 3):
            width = size * (1.25 - 0.27 * abs(i)) * rng.uniform(0.85, 1.15)
            at = (i * size * 0.58, width * 0.1, rng.uniform(-8, 8))
            puffs.append(ball((width * 1.3, width * 0.75, width), shade, at, 0.12, detail=0))
        cloud = merged(puffs if is_rich else puffs[1:4])
        cloud = cloud.bent(lambda at: np.maximum(at, (-np.inf, 0, -np.inf)))
        cloud = cloud.moved(0, height, 280).turned(turn)
        cloud = cloud.painted(sunlit, cloud.facing(tuple(light.to_sun)) * 0.55 + 0.55)
        clouds.append(cloud.painted(light.fog, max(1 - height / 125, 0.15)))
    heaps = merged(clouds)
    if not is_rich:
        is_seen = (heaps.places * heaps.normals).sum(axis=1)[::3] < 0
        return heaps.only(is_seen) + band(light, setting)
    blue = dome(light, setting.zenith, setting.glow)
    return heaps + blue.keeping(lambda at: at[:, 1] > 0)  # the hills hide the rest


def background(light: Daylight, setting: Setting) -> Color:
    """Most of the sky on the low preset. A plain background costs nothing to draw."""
    return blended(color.hex(light.fog), color.hex(setting.zenith), 0.7)


def band(light: Daylight, setting: Setting) -> Mesh:
    """The rest of it: from the fog to the background, and higher where it glows, round the sun."""
    mesh = lathe([(1, 0.03), (1, 1)], background(light, setting), 16).inside_out()
    is_low = mesh.places[:, 1] < 0.5
    glow = np.maximum(mesh.places[:, ::2] @ tuple(light.to_sun)[::2], 0) ** 4
    mesh = mesh.painted(light.fog, is_low).painted(setting.glow, is_low * glow)
    mesh.places[~is_low, 1] = (0.24 + 0.3 * glow)[~is_low]
    return mesh.scaled(340)  # behind the clouds
