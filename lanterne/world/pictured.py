"""A mesh with a picture on each of its square faces."""

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.engine.geoms import refill
from lanterne.engine.meshes import MESH_COLUMNS, node_of
from lanterne.engine.panda import NodePath, SamplerState, ShaderInput
from lanterne.looks.sketch import SQUARE
from lanterne.looks.sprites import Bitmap
from lanterne.world.mesh import Mesh
from lanterne.world.model import Model

PICTURED_COLUMNS = (*MESH_COLUMNS, ("on_picture", 2))
INSET = 0.05  # pixels of the picture, so that no edge shows the next frame


class Pictured(Model):
    """Its mesh is made of squares, as a `box` is. Their paint tints the picture."""

    def __init__(self, parent: NodePath, mesh: Mesh, casts_shadow: bool = True) -> None:
        super().__init__(parent, casts_shadow=casts_shadow)
        self.use_shader("pictured.vert", "pictured.frag")
        self.rows, self.faces = mesh.rows, node_of(mesh.rows[:0], PICTURED_COLUMNS)
        self.shape.attach_new_node(self.faces)
        self.shown: tuple[Bitmap, Rect] | None = None

    def wear(self, bitmap: Bitmap, cell: Rect) -> None:
        if self.shown != (bitmap, cell):
            self.shown, [corners] = (bitmap, cell), on_picture(bitmap, np.array([cell]), SQUARE)
            refill(self.faces, np.hstack([self.rows, np.tile(corners, (len(self.rows) // 6, 1))]))
            give_picture(self, bitmap)


def on_picture(bitmap: Bitmap, cells: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """For each row of `cells`, where these corners of a square are on the whole picture."""
    halves = cells[:, None, 2:] / 2
    pixels = cells[:, None, :2] + halves + corners * (halves - INSET) * (1, -1)
    return pixels / bitmap.image.size * (1, -1) + (0, 1)


def give_picture(model: Model, bitmap: Bitmap) -> None:
    sampler = SamplerState(bitmap.texture.default_sampler)
    if bitmap.is_pixel_art:
        sampler.magfilter = SamplerState.FT_nearest
    model.shape.set_shader_input(ShaderInput("picture", bitmap.texture, sampler))
