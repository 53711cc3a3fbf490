"""Keeps the picture of layers that mostly stand still, and redraws only the parts that change.

Without a graphics card every pixel costs time, and a board of rounded, shaded tiles costs four
times as much as a copy of its picture. Panda3D already notes which nodes have changed, and knows
the box round each: so a game has nothing to tell us.
"""

import math
from typing import ClassVar

from ursina.color import Color

from lanterne.algorithms.geometry import Rect
from lanterne.engine.buffers import BEFORE_EACH_FRAME, Buffer, version_of, witness
from lanterne.engine.panda import GraphicsOutput, NodePath
from lanterne.looks.camera import aim, flat_region

MOST_PATCHES = 4  # separate parts redrawn in one frame
MARGIN = 2  # pixels


class LayerCache:
    everyone: ClassVar[list["LayerCache"]] = []

    def __init__(
        self, host: GraphicsOutput, pixels: tuple[int, int], root: NodePath, layers: list[NodePath]
    ) -> None:
        self.layers = layers
        self.whole = Rect(0, 0, *pixels)
        self.buffer = Buffer(host, *pixels, depth=False)
        self.buffer.output.disable_clears()
        self.regions = [flat_region(self.buffer.output, root, i) for i in range(MOST_PATCHES)]
        # For each layer: its version, and the version and the pixels of each child.
        self.known: list[tuple[int, dict[int, tuple[int, Rect | None]]]] = [
            (-1, {}) for _ in layers
        ]
        self.changed: list[Rect] = []  # waiting to be redrawn
        self.set_background(host.get_clear_color())
        root.attach_new_node(witness(self.changed.clear), -1)
        BEFORE_EACH_FRAME.append(self.before_frame)
        LayerCache.everyone.append(self)

    def set_background(self, tint: Color) -> None:
        self.changed[:] = [self.whole]
        for region in self.regions:
            region.set_clear_color(tint)
            region.set_clear_color_active(True)

    def forget(self) -> None:
        """A whole layer has moved, and so has all that is on it."""
        self.changed[:] = [self.whole]
        self.known = [(-1, {}) for _ in self.layers]

    def close(self) -> None:
        BEFORE_EACH_FRAME.remove(self.before_frame)
        LayerCache.everyone.remove(self)
        self.buffer.close()

    def before_frame(self) -> None:
        patches = self.changed[:] = merged(self.changed + self.find_changes())
        self.buffer.output.set_active(bool(patches))
        for index, region in enumerate(self.regions):
            region.set_active(index < len(patches))
            if index < len(patches):
                aim(region, patches[index])

    def find_changes(self) -> list[Rect]:
        """Where things were and where they are, for each that has come, gone or changed."""
        changed: list[Rect | None] = []
        for index, layer in enumerate(self.layers):
            version, before = self.known[index]
            if version == version_of(layer):
                continue
            now = {}
            for child in layer.get_children():
                key, version = child.get_key(), version_of(child)
                was = now[key] = before.pop(key, (-1, None))
                if was[0] != version:
                    now[key] = (version, self.pixels_under(child, layer))
                    changed += [was[1], now[key][1]]
            changed += [area for _, area in before.values()]
            self.known[index] = (version_of(layer), now)
        return [area for area in changed if area]

    def pixels_under(self, child: NodePath, layer: NodePath) -> Rect | None:
        bounds = child.node().get_bounds().make_copy()
        if bounds.is_empty() or bounds.is_infinite():
            return None if bounds.is_empty() else self.whole
        bounds.xform(layer.get_net_transform().get_mat())
        low, high = bounds.get_min(), bounds.get_max()
        left = max(math.floor(low.x) - MARGIN, 0)
        top = max(math.floor(-high.y) - MARGIN, 0)
        right = min(math.ceil(high.x) + MARGIN, self.whole.width)
        bottom = min(math.ceil(-low.y) + MARGIN, self.whole.height)
        return (
            Rect(left, top, right - left, bottom - top) if right > left and bottom > top else None
        )


def merged(areas: list[Rect]) -> list[Rect]:
    """A few rectangles that cover all of these."""
    patches: list[Rect] = []
    for area in areas:
        for index, patch in enumerate(patches):
            if patch.grown(40).overlaps(area) or index == MOST_PATCHES - 1:
                patches[index] = patch.joined(area)
                break
        else:
            patches.append(area)
    return patches
