"""The shadows of what moves, in a second shadow map, which starts as a copy of the scenery's.

Each frame, the patches where moving things were are copied again, and those things are drawn anew.
"""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
from ursina import scene

from lanterne.engine.buffers import DepthBuffer
from lanterne.engine.geoms import refill
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import (
    DepthTestAttrib,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Vec3,
)
from lanterne.looks.programs import load_shader
from lanterne.looks.sketch import SQUARE
from lanterne.world.model import MOVING
from lanterne.world.sun import RIM, WITHIN_RIM, Sides, Sun

MARGIN = 0.2  # units added to a patch, for what sways
MOST_PATCHES = 100  # past this, the whole map is copied

type Patch = tuple[float, float, float, float]  # its middle and half its sides, from -1 to 1
WHOLE: Patch = (0, 0, 1, 1)


class Shadows:
    def __init__(self, host: GraphicsOutput, sun: Sun) -> None:
        self.sun = sun
        self.in_use = DepthBuffer(host, sun.size, early=10)
        self.in_use.texture.minfilter = self.in_use.texture.magfilter = SamplerState.FT_shadow
        sun.photograph(self.in_use, MOVING)
        scene.set_shader_input("shadow_map", self.in_use.texture)

        self._casters: list[Patch] = []  # where moving things are now
        self._movers: list[NodePath] = []
        self._dirty = [WHOLE]  # what must be copied before they are drawn
        self._changes: list[Patch] = []  # where the scenery is no longer as its own map has it
        self._erased: list[Patch] = []  # what the eraser has the shape of
        self._eraser = self._add_eraser()

    def redraw_scenery(self) -> None:
        self._dirty[:] = [WHOLE]
        self.find_movers()

    def redraw_round(self, balls: list[tuple[Vec3, float]]) -> None:
        width, height, _ = self.sun.film * (1 - 2 * RIM) / 2
        for middle, radius in balls[: MOST_PATCHES + 1]:
            (x, y, _), reach = self.sun.node.get_relative_point(scene, middle), radius + MARGIN
            self._changes.append((x / width, y / height, reach / width, reach / height))
            self._dirty.append(self._changes[-1])

    def find_movers(self) -> None:
        self._movers = list(scene.find_all_matches("**/=casts shadow"))

    def draw(self, is_active: bool) -> None:
        """Call this once everything has moved."""
        self._casters[:] = self._patches()
        if len(self._dirty) > MOST_PATCHES:
            self.redraw_scenery()
        if self._erased != self._dirty:
            self._erased = self._dirty.copy()
            patches = np.array(self._dirty).reshape(-1, 1, 4)
            refill(self._eraser, (patches[:, :, :2] + patches[:, :, 2:] * SQUARE).reshape(-1, 2))
        if has_changes := bool(WHOLE in self._dirty or self._changes):
            self.sun.limit_scenery_to(WITHIN_RIM if WHOLE in self._dirty else self._changed_part())
        self.sun.still.output.set_active(is_active and has_changes)
        self.in_use.output.set_clear_depth_active(WHOLE in self._dirty)
        self.in_use.output.set_active(is_active)

    def close(self) -> None:
        self.in_use.close()
        self.sun.close()

    def _changed_part(self) -> Sides:
        """In whole pixels of the map, and never empty."""
        size, (middles, halves) = (
            self.sun.size,
            np.hsplit(np.array(self._changes) * (1 - 2 * RIM), 2),
        )
        rim = math.ceil(RIM * size)
        low = np.floor(((middles - halves).min(axis=0) + 1) * size / 2).clip(rim, size - rim - 1)
        high = np.ceil(((middles + halves).max(axis=0) + 1) * size / 2).clip(low + 1, size - rim)
        return tuple((np.column_stack([low, high]).ravel() / size).tolist())

    def _patches(self) -> Iterator[Patch]:
        top, (width, height, _) = scene.get_top(), self.sun.film * (1 - 2 * RIM)
        for caster in self._movers:
            if caster.is_hidden(MOVING) or caster.get_top() != top:
                continue
            room = caster.node().get_bounds().make_copy()
            if not room.is_empty():
                room.xform(caster.get_parent().get_mat(self.sun.node))
                (x, y, _), (across, up, _) = room.max + room.min, room.max - room.min
                yield x / width, y / height, (across + MARGIN) / width, (up + MARGIN) / height

    def _add_eraser(self) -> NodePath:
        root = self.sun.watch(MOVING, partial(_drawn, self._dirty, self._casters, self._changes))
        root.set_two_sided(True)
        root.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
        root.set_shader(load_shader("erase.vert", "erase.frag"), 200)
        eraser = node_of(np.zeros((0, 2)), (("vertex", 2),))
        eraser.set_bounds(OmniBoundingVolume())
        eraser.set_final(True)
        root.attach_new_node(eraser)
        return eraser


def _drawn(dirty: list[Patch], casters: list[Patch], changes: list[Patch]) -> None:
    dirty[:], changes[:] = casters, []
