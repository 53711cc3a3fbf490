"""Draws parts of pictures on a flat layer: one sprite, or thousands of tiles at once."""

from functools import cached_property

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import GeomNode, NodePath, SamplerState, Texture
from lanterne.engine.pixels import Pixels
from lanterne.engine.textures import texture_of
from lanterne.looks.programs import load_shader

MOST_COLORS = 256  # with no more than this it is pixel art, and stays crisp when it is enlarged
LEAST_BLOCKY = 2  # below this, squares of unequal widths would show
COLUMNS = (("vertex", 3), ("texel", 2), ("cell", 4))
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])  # the order of corners: as in Rect.corners
TRIANGLES = [0, 1, 2, 0, 2, 3]


class Bitmap:
    """A picture, and what the graphics card has of it."""

    def __init__(self, image: Pixels) -> None:
        self.image = image
        self._cards: dict[Rect, NodePath] = {}

    @cached_property
    def is_pixel_art(self) -> bool:
        return self.image.has_at_most(MOST_COLORS)

    @cached_property
    def is_opaque(self) -> bool:
        return bool(self.image.rows[:, :, 3].min() == 255)

    @cached_property
    def average(self) -> str:
        return "#" + Pixels(self.image.rows[:, :, :3]).resized((1, 1)).rows.tobytes()[:3].hex()

    @cached_property
    def texture(self) -> Texture:
        """Its colours are multiplied by their opacity, as all are on a flat layer."""
        texture = texture_of(self.image if self.is_opaque else self.image.inked())
        texture.minfilter = SamplerState.FT_linear_mipmap_nearest
        return texture

    @cached_property
    def evened(self) -> "Bitmap":
        """With sides that can be halved six times, so that its smaller copies line up with it."""
        more = [(0, -side % 64) for side in self.image.rows.shape[:2]]
        if not np.any(more):
            return self
        return Bitmap(Pixels(np.pad(self.image.rows, [*more, (0, 0)], "edge")))

    def card(self, cell: Rect) -> NodePath:
        """A square of side 1, round (0, 0), that shows this part. Copy it to where it is wanted."""
        if cell not in self._cards:
            is_a_part = cell[2:] != self.image.size
            self._cards[cell] = (self.evened if is_a_part else self).quads(
                SQUARE[None] - 0.5, np.array([cell]), keeps_to_cells=is_a_part
            )
        return self._cards[cell]

    def quads(
        self,
        corners: np.ndarray,
        cells: np.ndarray,
        repeats: tuple[int, int] | None = None,
        zoom: float = 0,
        keeps_to_cells: bool = False,
    ) -> NodePath:
        """Each row of `cells` is a part of the picture, and `corners` says where its four go.

        `zoom` is the window's pixels for each of the picture's, if that is known. Enlarged pixel
        art is then drawn in a cheaper way. If it `keeps_to_cells`, no shrinking lets a
        neighbour in the picture show through.
        """
        rows = np.zeros((len(cells), 4, 9), np.float32)
        rows[:, :, :2] = corners
        rows[:, :, 3:5] = cells[:, None, :2] + SQUARE * cells[:, None, 2:] * (repeats or 1)
        rows[:, :, 5:] = cells[:, None]
        node: GeomNode = node_of(rows[:, TRIANGLES].reshape(-1, 9), COLUMNS)
        path = NodePath(node)
        options = ("CRISP",) * self.is_pixel_art + ("REPEATED",) * bool(repeats)
        options += ("BLOCKY",) if self.is_pixel_art and zoom >= LEAST_BLOCKY else ()
        options += ("KEPT_TO_CELL",) * keeps_to_cells
        path.set_shader(load_shader("sprite.vert", "sprite.frag", options))
        path.set_shader_input("picture", self.texture)
        return path
