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
from lanterne.world.shapes import triangles_of_grid

PICTURED_COLUMNS = (*MESH_COLUMNS, ("on_picture", 2))
INSET = 0.05  # pixels of the picture, so that no edge shows the next frame


class Pictured(Model):
    """Its mesh is made of squares, as a `box` is. Their paint tints the picture."""

    def __init__(
        self, parent: NodePath, mesh: Mesh, casts_shadow: bool = True, spots: np.ndarray = SQUARE
    ) -> None:
        """For another shape, `spots` says where each corner is on the picture, from -1 to 1."""
        super().__init__(parent, casts_shadow=casts_shadow)
        self.use_shader("pictured.vert", "pictured.frag")
        self.rows, self.faces = mesh.rows, node_of(mesh.rows[:0], PICTURED_COLUMNS)
        self.shape.attach_new_node(self.faces)
        self.spots = np.tile(spots, (len(self.rows) // len(spots), 1))
        self.shown: tuple[Bitmap, Rect] | None = None

    def wear(self, bitmap: Bitmap, cell: Rect) -> None:
        if self.shown != (bitmap, cell):
            self.shown, [corners] = (bitmap, cell), on_picture(bitmap, np.array([cell]), self.spots)
            refill(self.faces, np.hstack([self.rows, corners]))
            give_picture(self, bitmap)


def wrapped(outline: list[tuple[float, float]], sides: int, tint: str) -> tuple[Mesh, np.ndarray]:
    """A `lathe` that a picture goes round, as a map does round a globe; and its `spots`."""
    radii, heights = np.array(outline).T[:, :, None]
    across, up = np.meshgrid(np.linspace(-1, 1, sides + 1), np.linspace(-1, 1, len(outline)))
    turns, order = across * np.pi + np.pi / 2, triangles_of_grid(*across.shape)
    grid = np.dstack([radii * np.cos(turns), heights + 0 * turns, radii * np.sin(turns)])
    corners, spots = grid.reshape(-1, 3)[order], np.dstack([across, up]).reshape(-1, 2)[order]
    return Mesh.of(corners, tint, corners - (0, heights.mean(), 0)), spots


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
