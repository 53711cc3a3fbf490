"""The sky: a painted dome that no light falls on."""

import numpy as np

from lanterne.engine.panda import NodePath, OmniBoundingVolume
from lanterne.world.mesh import Mesh, Tint
from lanterne.world.model import Model
from lanterne.world.shapes import lathe
from lanterne.world.world import Daylight

RADIUS = 360


class Sky(Model):
    """It keeps its distance from the camera, and is drawn last, where nothing else was."""

    def __init__(self, parent: NodePath, mesh: Mesh) -> None:
        super().__init__(parent, mesh, casts_shadow=False)
        self.use_shader("sky.vert", "sky.frag")
        self.set_bin("behind", 9)
        self.shape.node().set_bounds(OmniBoundingVolume())
        self.shape.node().set_final(True)


def dome(light: Daylight, zenith: Tint, glow: Tint) -> Mesh:
    """The colour of the fog at the horizon, with a glow round the sun."""
    rises = np.radians([-90, -6, 0, 4, 9, 15, 22, 30, 40, 55, 70, 90])
    mesh = lathe(list(zip(np.cos(rises), np.sin(rises), strict=True)), light.fog, 28).inside_out()
    up, toward_sun = (
        np.maximum(mesh.places[:, 1], 0),
        np.maximum(mesh.places @ tuple(light.to_sun), 0),
    )
    mesh = mesh.painted(zenith, np.clip(up * 1.7 - 0.08, 0, 1) ** 0.7)
    return mesh.painted(glow, toward_sun**5 * np.minimum(up * 12, 1)).scaled(RADIUS)
