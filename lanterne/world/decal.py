"""Decal: a ring or a disc of light, laid on uneven ground. Fog and grain leave it alone."""

import math
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
from ursina.color import Color

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.relief import Relief
from lanterne.engine.geoms import refill
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import (
    DepthTestAttrib,
    NodePath,
    OmniBoundingVolume,
    PTA_LVecBase4f,
    Texture,
)
from lanterne.engine.textures import empty_texture, fill
from lanterne.looks.flat import CLEAR, ink
from lanterne.looks.programs import load_shader
from lanterne.world.dust import Overlay
from lanterne.world.shapes import triangles_of_grid

COLUMNS = (("vertex", 2),)  # how far out, and how far round: each from 0 to 1
SIDES = 36


class Decal(Overlay):
    """Where something hides it, it still shows through, fainter."""

    def __init__(
        self, parent: NodePath, heights: Relief, through: float = 0.5, order: int = -3
    ) -> None:
        super().__init__(parent, order)
        self._node, self._rings = node_of(np.zeros((0, 2)), COLUMNS), 0
        self._node.set_bounds(OmniBoundingVolume())
        self._node.set_final(True)
        # The shader lays it on the ground. These numbers change without the engine's being told.
        self._numbers = PTA_LVecBase4f([(0, 0, 0, 0)] * 5)
        self.set_shader_inputs(
            numbers=self._numbers,
            heights=_texture_of(heights),
            mapped=(*heights.area[:2], 1 / heights.step),
        )
        self.set_shader(load_shader("decal.vert", "decal.frag"))
        self.attach_new_node(self._node).set_shader_input("strength", 1.0)
        hidden = self.attach_new_node("hidden")
        hidden.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater_equal))
        hidden.set_shader_input("strength", through)
        if through:
            hidden.attach_new_node(self._node)
        self.paint(CLEAR)
        self.visible = False

    def lay(self, center: Point, outer: float, inner: float = 0) -> None:
        self.visible = True
        self._numbers[0] = (*center, max(inner, 0), outer)
        rings = max(min(math.ceil((outer - inner) / 0.7), 5) + 1, 2)
        if rings != self._rings:
            self._rings = rings
            refill(self._node, _disc(rings))

    def paint(
        self,
        line: Color,
        width: float = 0.08,
        fill: Color = CLEAR,
        filled: float = 99,
        glow: float = 0.5,
        dashes: int = 0,
        done: float = 1,
        floor: float = 0,
    ) -> None:
        """Its rim is a `line`, whole, in dashes, or with a part `done`. `glow` fades inward.

        The `fill` reaches out from the middle, until it is `filled` units short of the rim. The
        `floor` is how much the ground inside is darkened.
        """
        self._numbers[1], self._numbers[2] = ink(line), ink(fill)
        self._numbers[3], self._numbers[4] = (width, filled, glow, dashes), (done, floor, 0, 0)


@cache
def _disc(rings: int) -> np.ndarray:
    around, out = np.meshgrid(np.linspace(0, 1, SIDES + 1), np.linspace(0, 1, rings))
    return np.column_stack([out.ravel(), around.ravel()])[triangles_of_grid(rings, SIDES + 1)]


_textures: WeakKeyDictionary[Relief, Texture] = WeakKeyDictionary()  # each goes with its relief


def _texture_of(heights: Relief) -> Texture:
    if heights not in _textures:
        _textures[heights] = empty_texture()
        fill(_textures[heights], heights.values)
    return _textures[heights]
