"""The lights that are worked out for each pixel, and how far each gets between the walls."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from ursina import scene

from lanterne.engine.panda import PTA_LVecBase4f
from lanterne.engine.textures import empty_texture, fill
from lanterne.world.mesh import Triple, on_map

MOST_LIGHTS, RAYS = 8, 256  # as in shaders/lights.glsl
FEW = 2  # with no more, the shaders are made to do less

type Wall = tuple[float, float, float, float]  # on the map: left, top, right and bottom

# The rays go from south to north on the east side, and then again on the west.
_north = np.tile((np.arange(RAYS // 2) + 0.5) * 4 / RAYS - 1, 2)
_ways = np.column_stack([(1 - abs(_north)) * np.repeat((1, -1), RAYS // 2), -_north])
WAYS = _ways / np.linalg.norm(_ways, axis=1, keepdims=True)


class Light(NamedTuple):
    place: tuple[float, float]
    height: float
    reach: float
    strengths: Triple
    walls: tuple[Wall, ...] = ()


class Lights:
    def __init__(self) -> None:
        self.shown: list[Light] = []
        self.count, self.has_walls = FEW, False  # the most that it has needed
        self.numbers = PTA_LVecBase4f([(0, 0, 0, 0)] * 2 * MOST_LIGHTS)
        self.rays = np.zeros((MOST_LIGHTS, RAYS), np.uint8)
        self.picture = empty_texture(is_blended=False)
        fill(self.picture, self.rays)
        scene.set_shader_inputs(near_lights=self.numbers, light_rays=self.picture)

    @property
    def options(self) -> tuple[str, ...]:
        """For the shaders."""
        return f"LIGHTS {self.count}", *["WALLS"] * self.has_walls

    def show(self, lights: list[Light]) -> None:
        if lights == self.shown:
            return
        self.shown, self.count = lights, MOST_LIGHTS if len(lights) > FEW else self.count
        for number, (place, height, reach, strengths, walls) in enumerate(lights):
            self.numbers[2 * number] = (*on_map(place, height), 1 / reach**2)
            self.numbers[2 * number + 1] = (*strengths, reach * bool(walls))
            if walls:
                self.rays[number] = lengths_of_rays(place, reach, walls)
        for number in range(len(lights), self.count):
            self.numbers[2 * number + 1] = (0, 0, 0, 0)
        if any(light.walls for light in lights):
            self.has_walls = True
            fill(self.picture, self.rays)


@lru_cache(4 * MOST_LIGHTS)
def lengths_of_rays(
    place: tuple[float, float], reach: float, walls: tuple[Wall, ...]
) -> np.ndarray:
    """From 0 to 255, which is all of its reach. A wall that it is inside of stops none."""
    ends = (np.reshape(walls, (-1, 2, 2, 1)) - np.reshape(place, (2, 1))) / WAYS.T
    enter, leave = ends.min(axis=1).max(axis=1), ends.max(axis=1).min(axis=1)
    nearest = np.where((enter > 0) & (enter <= leave), enter, reach).min(axis=0)
    # Each goes as far as its neighbours, or the foot of a wall would have a shadow like a saw.
    sides = np.pad(nearest.reshape(2, -1), ((0, 0), (1, 1)))
    farthest = np.max([sides[:, :-2], sides[:, 1:-1], sides[:, 2:]], axis=0).ravel()
    return np.ceil(np.minimum(farthest / reach, 1) * 255)
