"""The sky: heaps of cloud, flat underneath, and gold where the sun catches them."""

from functools import lru_cache

import numpy as np

from entities.zenith.countryside import Setting
from lanterne import ball
from lanterne.world import Daylight, Mesh, dome, merged


@lru_cache(maxsize=2)
def sky(light: Daylight, setting: Setting) -> Mesh:
    rng, clouds = np.random.default_rng(8), []
    shade, sunlit = setting.clouds
    for turn in np.arange(11) * 32.7 + 9:
        height, size = rng.uniform(50, 125), rng.uniform(20, 34)
        puffs = []
        for i in range(-2, 3):
            width = size * (1.25 - 0.27 * abs(i)) * rng.uniform(0.85, 1.15)
            at = (i * size * 0.58, width * 0.1, rng.uniform(-8, 8))
            puffs.append(ball((width * 1.3, width * 0.75, width), shade, at, 0.12, detail=0))
        cloud = merged(puffs).bent(lambda at: np.maximum(at, (-np.inf, 0, -np.inf)))
        cloud = cloud.moved(0, height, 280).turned(turn)
        cloud = cloud.painted(sunlit, cloud.facing(tuple(light.to_sun)) * 0.55 + 0.55)
        clouds.append(cloud.painted(light.fog, max(1 - height / 125, 0.15)))
    blue = dome(light, setting.zenith, setting.glow)
    return merged(clouds) + blue.keeping(lambda at: at[:, 1] > 0)  # the hills hide the rest
