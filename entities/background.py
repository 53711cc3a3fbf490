"""Background: a picture or a colour behind everything, which scrolls more slowly."""

import math
from typing import Any

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath

from entities.actor import Actor
from entities.actor_looks_3d import light_by_default
from kit.algorithms.geometry import Point, Rect
from kit.assets.game_files import GameFiles
from kit.assets.maps import OPEN, Tile
from kit.assets.text_maps import frames_of
from kit.nearby import Box
from kit.render.colors import as_color, as_hex
from kit.render.pen import Pen


class Background(Actor):
    """`Background("hills", parallax=0.3)` is as high as the canvas, and repeats sideways.

    With a `size`, that is its width, and it repeats both ways. In 3D it is the colour of the sky.
    """

    parallax = 0.5
    passes_walls = True
    size = 0
    layer = -2

    def __init__(self, looks: Any, **attributes: Any) -> None:
        super().__init__(**attributes)
        self.looks = looks
        self._kit_faults()

    def build(self) -> None:
        self._made_for: object = None

    def xray(self, pen: Pen) -> None:
        """It has no edges to show."""

    def _kit_faults(self) -> list[str]:
        if self.game.canvas_size:
            self._kit_tile()
        else:
            as_color(self.looks)
        return []

    def _kit_tile(self) -> Tile:
        return self.game._kit_files().once(tile_of, self.looks)

    def _kit_box(self) -> Box:
        return math.inf, math.inf, 0, 0  # nothing touches it

    def _kit_before_build(self) -> None:
        if self.game.canvas_size is None:
            light_by_default(self.game)

    def _kit_before_draw(self) -> None:
        view = self.game.view
        if self.game.canvas_size is None:
            view.world.set_sky(as_hex(self.looks))
            return
        (bitmap, cell, _), area = self._kit_tile().frame_at(view.time), view.scrolling.area
        corner, seeming = view.scrolling.framing.in_world(
            (self.smooth("x"), self.smooth("y")), self.parallax
        )
        size = self.size if isinstance(self.size, int | float) else self.size[0]
        zoom = max(size * seeming, 1) / cell.width if size else area.height / cell.height
        width, height = cell.width * zoom, cell.height * zoom
        repeats = (
            math.ceil(area.width / width) + 1,
            math.ceil(area.height / height) + 1 if size else 1,
        )
        tint = as_color(self.color)
        if self._made_for != (wanted := (bitmap, cell, repeats, tuple(tint))):
            self._made_for = wanted
            self.node().remove_all_children()
            card = bitmap.quads(np.array([Rect(0, 0, *repeats).corners]), np.array([cell]), repeats)
            card.set_color_scale(tint)
            card.reparent_to(self)
            if bitmap.is_opaque and tint[3] == 1:
                card.set_attrib(ColorBlendAttrib.make_off())  # it is much cheaper
        left = area.x - (area.x - corner.x) % width
        top = area.y - (area.y - corner.y) % height if size else area.y
        self.set_pos_hpr_scale((left, top, 0), (0, 0, 0), (width, height, 1))
        (NodePath.show if self.visible else NodePath.hide)(self)
        view.stage.clip_canvas()


def tile_of(own: GameFiles, looks: Any) -> Tile:
    return Tile(frames_of(own, looks, OPEN), Point(0, 0))
