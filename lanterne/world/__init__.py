"""Models and light, for games in three dimensions."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from ursina import Vec3

from lanterne.world.by_hand import FirstPerson, Overhead
from lanterne.world.decal import Decal
from lanterne.world.dust import Dust, Puff
from lanterne.world.figure import Figure, Part, Pose, mixed, reaching
from lanterne.world.gait import Gait, Legs
from lanterne.world.mesh import Mesh, Triple, merged, on_map, scattered, turned, yaw_of
from lanterne.world.model import Baked, Model, Scenery, Terrain, Water, baked
from lanterne.world.noise import ramp
from lanterne.world.painting import Painting
from lanterne.world.shapes import ball, blades, box, branch, lathe, rod, sheet, slab
from lanterne.world.sky import Sky, dome
from lanterne.world.world import Daylight

# fmt: off
__all__ = [
    "Baked", "Daylight", "Decal", "Dust", "Figure", "FirstPerson", "Gait", "Legs", "Mesh", "Model",
    "Overhead", "Painting", "Part", "Pose", "Puff", "Scenery", "Sky", "Terrain", "Triple", "Vec3",
    "Water", "baked", "ball", "blades", "box", "branch", "dome", "lathe", "merged", "mixed",
    "on_map", "ramp", "reaching", "rod", "scattered", "sheet", "slab", "turned", "yaw_of",
]
