"""The world is drawn into a buffer first, for smooth edges, for bloom, or to be smaller."""

import math

import numpy as np
from ursina import application

from lanterne.algorithms.geometry import Rect
from lanterne.engine.buffers import Buffer, in_place, pixels_of
from lanterne.engine.discard import discard
from lanterne.engine.meshes import shared_node_of
from lanterne.engine.panda import (
    ColorBlendAttrib,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Texture,
)
from lanterne.looks.camera import add_region, flat_region, flat_root, pixels_in
from lanterne.looks.flat import Group, Quad
from lanterne.looks.programs import load_shader
from lanterne.looks.sketch import SQUARE
from lanterne.world.quality import Preset

SHRINK = 8  # bloom is a blur, so a small picture will do
TILE = 4  # pixels of that small picture, as in shaders/bloom.vert


class PostProcess:
    def __init__(self, world: DisplayRegion, preset: Preset, bloom: float) -> None:
        """It takes the place of that region."""
        self.host = host = world.get_window()
        width, height = (math.ceil(side / preset.shrink) for side in pixels_in(world))
        is_like_host = (width, height) == pixels_of(host) and not preset.samples
        lent = in_place(host, early=4) if is_like_host else None
        self.scene = lent or Buffer(host, width, height, samples=preset.samples, early=4)
        self.buffers = [self.scene]
        self._groups: list[Group] = []
        self.world = add_region(self.scene.output, application.base.cam, 0)
        self.region = self._cover(host, world.get_sort(), "copy.frag", picture=self.scene.texture)
        self.region.set_dimensions(*world.get_dimensions())
        if lent:
            self._groups[0].children[0].hide()  # the picture is there already
        if not bloom:
            return
        over, glow = self._groups[0], self.scene.texture
        width, height = max(width // SHRINK, 1), max(height // SHRINK, 1)
        for early, shader in ((3, "bright.frag"), (2, "blur.frag")):
            small = Buffer(host, width, height, depth=False, early=early)
            small.output.disable_clears()
            small.texture.minfilter = small.texture.magfilter = SamplerState.FT_linear
            self._cover(small.output, 0, shader, picture=glow)
            self.buffers.append(small)
            glow = small.texture
        _add_glow(over, glow, width, height).set_shader_input("strength", bloom)

    def set_active(self, active: bool) -> None:
        self.region.set_active(active)
        is_covered = active and pixels_in(self.region) == pixels_of(self.host)
        self.host.set_clear_color_active(not is_covered)
        self.host.set_clear_depth_active(not active)
        for buffer in self.buffers:
            buffer.output.set_active(active)

    def close(self) -> None:
        self.set_active(False)
        self.host.remove_display_region(self.region)
        for group in self._groups:
            discard(group)
        for buffer in self.buffers:
            buffer.close()

    def _cover(
        self,
        output: GraphicsOutput,
        order: int,
        shader: str,
        **inputs: Texture | float | tuple[float, float],
    ) -> DisplayRegion:
        """Fill a window or a buffer with what a shader makes."""
        root: NodePath = flat_root()
        self._groups.append(Group(root))
        width, height = pixels_of(output)
        quad = Quad(self._groups[-1], (0, 0), "text.vert", shader)
        quad.cover(Rect(0, -height, width, height))
        quad.card.set_shader_inputs(**inputs)
        quad.make_opaque()
        return flat_region(output, root, order)


def _add_glow(parent: NodePath, glow: Texture, width: int, height: int) -> NodePath:
    """Little of a picture glows. So it is laid on in tiles, and the shader drops the dark ones."""
    starts = np.mgrid[0:width:TILE, 0:height:TILE].reshape(2, -1).T.repeat(len(SQUARE), axis=0)
    corners = np.tile(SQUARE > 0, (len(starts) // len(SQUARE), 1))
    rows = np.hstack([starts, corners]).astype(np.float32)
    node = shared_node_of(rows, (("vertex", 2), ("corner", 2)))
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)
    tiles, blend = parent.attach_new_node(node), ColorBlendAttrib
    tiles.set_shader(load_shader("bloom.vert", "bloom.frag"))
    tiles.set_shader_input("glow", glow)
    tiles.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_color))
    return tiles
