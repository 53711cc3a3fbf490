"""LevelGround: ground that has no end, with blocks on it. They stop actors, rays and the camera."""

import math
from collections.abc import Sequence

from lanterne.algorithms.rays import Block
from lanterne.rules.boxes import Corner
from lanterne.rules.entity import GameEntity
from lanterne.rules.obstacles import Obstacle


class LevelGround(GameEntity):
    """Build a class on it, with `blocks` and looks of its own."""

    blocks: Sequence[Block] = ()

    def _kit_obstacles(self, low: Corner, high: Corner) -> list[Obstacle]:
        return ground_with(self.blocks, low, high)


def ground_with(blocks: Sequence[Block], low: Corner, high: Corner) -> list[Obstacle]:
    ground = Obstacle((low[0] - 1, low[1] - 1, -math.inf), (high[0] + 1, high[1] + 1, 0))
    return [ground, *(Obstacle(*block.corners) for block in blocks)]
