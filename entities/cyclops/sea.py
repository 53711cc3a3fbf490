"""The sea. Its ripples and foam are worked out from places in the world, never on the screen."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from ursina import color

from entities.cyclops import colors as c
from entities.cyclops.landscape import Landscape, Map, landscape_of
from entities.cyclops.scenery import shore_rocks
from lanterne.algorithms import Point, Rect
from lanterne.engine.panda import NodePath, Texture
from lanterne.engine.textures import texture_of
from lanterne.looks import Group
from lanterne.world import Mesh, Painting, Scenery, baked, sheet
from lanterne.world.model import Baked, area_for_shader
from lanterne.world.noise import ramp
from lanterne.world.world import World

CHARTED = Rect(-30, -30, 60, 60)
SURF = 4  # units from the shore that the chart can tell apart, as in water.glsl
FADED = 6.5  # units from the shore, where the sea of the low preset ends
NIGHT = (0.36, 0.36, 0.55)  # what is left of its colour, under a dim sky
HERE = Path(__file__).parent


@lru_cache(maxsize=1)
def chart(coast: tuple[tuple[float, float], ...], beach: tuple[float, float]) -> Texture:
    """The colour of the water, and in its alpha, how far it is from land or a rock."""
    land, painting = landscape_of(coast, beach), Painting(CHARTED, 400, c.DEEP_SEA)
    beyond = np.hypot(*(np.maximum(np.abs(axis) - 18, 0) for axis in (painting.x, painting.y)))
    out, broad, reefs = (
        beyond - painting.spread(land.inland),
        painting.clouds(7, 1),
        painting.clouds(1.6, 2),
    )
    depth = out * (1 - 0.35 * painting.spread(land.beach)) * (1 + 0.22 * broad)
    painting.coat(c.SEA, ramp(depth, 11.5, 2.5))
    painting.coat(c.SHALLOWS, ramp(depth, 5, 0.8))
    painting.coat(
        "#157f84", ramp(reefs, 0.3, 0.6) * ramp(depth, 0.7, 1.6) * ramp(depth, 6, 3) * 0.7
    )
    painting.coat(c.LAGOON, ramp(depth, 1.6, -0.2) * 0.9)
    painting.coat("#cfe0b4", ramp(depth, 0.6, -0.1) * painting.spread(land.beach))
    for (x, z), _, _, size in shore_rocks(coast, beach):
        near = painting.around(Point(x, z), 4)
        out[near] = np.minimum(
            out[near],
            (np.hypot(painting.x[:, near[1]] - x, painting.y[near[0]] - z) - size * 0.5) * 1.3,
        )
    painting.image.rows[:, :, 3] = np.clip(out / SURF, 0, 1) * 255
    return texture_of(painting.image)


@lru_cache(maxsize=2)
def waters(land: Landscape, is_rich: bool) -> tuple[Baked, Baked]:
    """The sea near the shore, and the open sea, which has no foam or shadows to work out.

    On the low preset there is less of both: the open sea fades into the plain background.
    """
    steps = np.concatenate([[-150, -70, -40, -28], np.linspace(-24, 24, 33), [28, 40, 70, 150]])
    x, z = np.meshgrid(steps, steps)
    mesh = sheet(np.stack([x, 0 * x, z], axis=2), "#ffffff")
    x, z = mesh.places[:, 0], -mesh.places[:, 2]
    beyond = np.hypot(*(np.maximum(np.abs(axis) - 18, 0) for axis in (x, z)))
    out = (beyond - land.inland.many(x, z)).reshape(-1, 3)
    if is_rich:
        shaded = (beyond - land.inland.many(x - 3, z + 3)).reshape(-1, 3)
        is_near = np.minimum(out, shaded + 1).min(axis=1) < SURF - 1
        is_open = ~is_near
    else:
        mesh = mesh.shaded(ramp(out.ravel(), FADED, 2))
        is_near = out.min(axis=1) < 1.7
        is_open = ~is_near & (out.min(axis=1) < FADED)
    is_near &= out.max(axis=1) > -0.6
    return baked(Mesh(mesh.rows[is_near.repeat(3)])), baked(Mesh(mesh.rows[is_open.repeat(3)]))


class Sea(Group):
    def __init__(self, parent: NodePath, island: Map, world: World) -> None:
        super().__init__(parent)
        self.world, land = world, landscape_of(island.coast, island.beach)
        self.rich, self.plain = Group(self), Group(self)
        for group in (self.rich, self.plain):
            for part, shader in zip(waters(land, group is self.rich), ("surf", "sea"), strict=True):
                water = Scenery(group, part, casts_shadow=False)
                water.use_shader(HERE / "sea.vert", HERE / f"{shader}.frag")
        light = NIGHT if world.light.sky_strength < 1 else (1, 1, 1)
        self.set_shader_inputs(
            sea_light=light,
            painted_area=area_for_shader(CHARTED),
            chart=chart(island.coast, island.beach),
            far_sea=color.hex(c.FAR_SEA).rgb,
        )
        self.set_bin("behind", 1)
        world.background = color.rgb(*np.multiply(color.hex(c.FAR_SEA).rgb, light))

    def draw(self) -> None:
        is_rich = self.world.preset.has_trimmings
        self.rich.visible, self.plain.visible = is_rich, not is_rich
