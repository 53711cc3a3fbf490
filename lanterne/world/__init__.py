"""Models and light, for games in three dimensions."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.world.by_hand import FirstPerson, Overhead
from lanterne.world.decal import Decal
from lanterne.world.dust import Dust, Puff
from lanterne.world.figure import Figure, Part
from lanterne.world.gait import Gait, Legs
from lanterne.world.mesh import Mesh, merged, on_map
from lanterne.world.model import Model, Scenery, Terrain, baked
from lanterne.world.painting import Painting
from lanterne.world.shapes import ball, blades, box, branch, lathe, rod, sheet, slab
from lanterne.world.sky import Sky
from lanterne.world.world import Daylight

# fmt: off
__all__ = [
    "Daylight", "Decal", "Dust", "Figure", "FirstPerson", "Gait", "Legs", "Mesh", "Model",
    "Overhead", "Painting", "Part", "Puff", "Scenery", "Sky", "Terrain", "baked",
    "ball", "blades", "box", "branch", "lathe", "merged", "on_map", "rod", "sheet", "slab",
]
