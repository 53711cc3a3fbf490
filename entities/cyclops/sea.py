"""The sea. Its ripples and foam are worked out from places in the world, never on the screen."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from entities.cyclops import colors as c
from entities.cyclops.landscape import Landscape
from entities.cyclops.planting import shore_rocks
from lanterne import Model, Point, Rect, color
from lanterne.menus import View
from lanterne.world import Baked, Painting, Water, baked, ramp, sheet

CHARTED = Rect(-30, -30, 60, 60)
SURF = 4  # units from the shore that the chart can tell apart, as in water.glsl
FADED = 4.2  # units from the shore, where the sea of the low preset ends
NIGHT = (0.36, 0.36, 0.55)  # what is left of its colour, under a dim sky
HERE = Path(__file__).parent


def beyond_the_map(x: np.ndarray, z: np.ndarray) -> np.ndarray:
    return np.hypot(np.maximum(np.abs(x) - 18, 0), np.maximum(np.abs(z) - 18, 0))


@lru_cache(maxsize=1)
def chart(land: Landscape) -> Painting:
    """The colour of the water, and in its alpha, how far it is from land or a rock."""
    painting = Painting(CHARTED, 400, c.DEEP_SEA)
    out = beyond_the_map(painting.x, painting.y) - painting.spread(land.inland)
    depth = out * (1 - 0.35 * painting.spread(land.beach)) * (1 + 0.22 * painting.clouds(7, 1))
    reefs = ramp(painting.clouds(1.6, 2), 0.3, 0.6) * ramp(depth, 0.7, 1.6) * ramp(depth, 6, 3)
    painting.coat(c.SEA, ramp(depth, 11.5, 2.5))
    painting.coat(c.SHALLOWS, ramp(depth, 5, 0.8))
    painting.coat("#157f84", reefs * 0.7)
    painting.coat(c.LAGOON, ramp(depth, 1.6, -0.2) * 0.9)
    painting.coat("#cfe0b4", ramp(depth, 0.6, -0.1) * painting.spread(land.beach))
    for (x, z), _, _, size in shore_rocks(land):
        rows, columns = painting.around(Point(x, z), 4)
        from_rock = np.hypot(painting.x[:, columns] - x, painting.y[rows] - z) - size * 0.5
        out[rows, columns] = np.minimum(out[rows, columns], from_rock * 1.3)
    painting.set_alpha(out / SURF)
    return painting


@lru_cache(maxsize=2)
def waters(land: Landscape, is_rich: bool) -> dict[str, Baked]:
    """By shader: the sea near the shore, and the open sea, which has no foam or shadows.

    On the low preset there is less of both: the open sea fades into the plain background.
    """
    steps = np.concatenate([[-150, -70, -40, -28], np.linspace(-24, 24, 33), [28, 40, 70, 150]])
    x, z = np.meshgrid(steps, steps)
    mesh = sheet(np.stack([x, 0 * x, z], axis=2), "#ffffff")
    x, z = mesh.places[:, 0], -mesh.places[:, 2]
    out = (beyond_the_map(x, z) - land.inland.many(x, z)).reshape(-1, 3)
    if is_rich:
        shaded = (beyond_the_map(x, z) - land.inland.many(x - 3, z + 3)).reshape(-1, 3)
        is_near = np.minimum(out, shaded + 1).min(axis=1) < SURF - 1
        is_open = ~is_near
    else:
        mesh = mesh.shaded(ramp(out.ravel(), FADED, 1.3))
        is_near = out.min(axis=1) < 1.3
        is_open = ~is_near & (out.min(axis=1) < FADED)
    is_near &= out.max(axis=1) > -0.6
    return {"surf.frag": baked(mesh.only(is_near)), "sea.frag": baked(mesh.only(is_open))}


def build_sea(parent: Model, view: View, land: Landscape, is_rich: bool) -> None:
    world, far = view.world, color.hex(c.FAR_SEA).rgb
    light = NIGHT if world.light.sky_strength < 1 else (1, 1, 1)
    for shader, mesh in waters(land, is_rich).items():
        Water(parent, mesh).use_shader(
            HERE / "sea.vert", HERE / shader, chart=chart(land), sea_light=light, far_sea=far
        )
    world.background = color.rgb(*np.multiply(far, light))
