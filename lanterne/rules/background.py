"""Background: a picture or a colour behind everything, which scrolls more slowly."""

import math
from typing import Any

import numpy as np
from ursina import application, camera

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import OPEN, Frame, Tile
from lanterne.assets.text_maps import frames_of
from lanterne.engine.panda import ColorBlendAttrib, NodePath
from lanterne.looks.camera import INKED
from lanterne.looks.colors import as_color
from lanterne.looks.flat import Group
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.nearby import Box
from lanterne.showing.actor_looks_3d import light_by_default
from lanterne.world.model import GROUND, MOVING, STILL

FAR = 350  # units from the camera, in 3D


class Background(Actor):
    """`Background("hills", parallax=0.3)` is as high as the canvas, and repeats sideways.

    With a `size`, that is its width, and it repeats both ways.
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
        self._kit_tile()
        return []

    def _kit_tile(self) -> Tile:
        return self.game._kit_files().once(tile_of, self.looks)

    def _kit_box(self) -> Box:
        return math.inf, math.inf, 0, 0  # nothing touches it

    def _kit_before_build(self) -> None:
        self._sheet = Group(self)
        if self.game.canvas_size is None:
            light_by_default(self.game)
            self._sheet.reparent_to(camera)
            self._sheet.set_bin("behind", 10 + self.game.cast.index(self))
            self._sheet.hide(MOVING | STILL | GROUND)
            self._sheet.set_attrib(INKED)
            self._sheet.set_two_sided(True)
            self._sheet.set_depth_write(False)

    def _kit_before_draw(self) -> None:
        view, place = self.game.view, (self.smooth("x"), self.smooth("y"))
        frame = self._kit_tile().frame_at(view.time)
        if self.game.canvas_size:
            self._kit_cover(
                frame, view.scrolling.area, *view.scrolling.framing.in_world(place, self.parallax)
            )
            view.stage.clip_canvas()
        else:  # it is a sheet far ahead of the camera, 600 high as a canvas is
            zoom = (
                2
                * FAR
                * math.tan(math.radians(application.base.cam.node().get_lens().get_vfov() / 2))
                / 600
            )
            self._sheet.set_pos_hpr_scale((0, 0, FAR), (0, 0, 0), (zoom, -zoom, 1))
            area = centered(Point(0, 0), 600 * view.stage.area.width / view.stage.area.height, 600)
            self._kit_cover(
                frame, area, Point(camera.x, -camera.z) * (-10 * self.parallax) + place, 1
            )
            if frame.bitmap.is_opaque:
                view.world.set_sky(frame.bitmap.average)
        (NodePath.show if self.visible else NodePath.hide)(self._card)

    def _kit_cover(self, frame: Frame, area: Rect, corner: Point, seeming: float) -> None:
        """With copies of the picture, one of which begins at this corner."""
        (bitmap, cell, _), tint = frame, as_color(self.color)
        size = self.size if isinstance(self.size, int | float) else self.size[0]
        zoom = max(size * seeming, 1) / cell.width if size else area.height / cell.height
        width, height = cell.width * zoom, cell.height * zoom
        across = math.ceil(area.width / width) + 1
        down = math.ceil(area.height / height) + 1 if size else 1
        pixels = int(zoom * self.game.view.stage.pixels[1] / area.height)  # about
        if self._made_for != (wanted := (bitmap, cell, across, down, pixels, tuple(tint))):
            self._made_for = wanted
            self._sheet.node().remove_all_children()
            corners = np.array([Rect(0, 0, across, down).corners])
            self._card = bitmap.quads(corners, np.array([cell]), (across, down), pixels)
            self._card.set_color_scale(tint)
            self._card.reparent_to(self._sheet)
            if bitmap.is_opaque and tint[3] == 1:
                self._card.set_attrib(ColorBlendAttrib.make_off())  # it is much cheaper
        left = area.x - (area.x - corner.x) % width
        top = area.y - (area.y - corner.y) % height if size else area.y
        self._card.set_pos_hpr_scale((left, top, 0), (0, 0, 0), (width, height, 1))


def tile_of(own: GameFiles, looks: Any) -> Tile:
    return Tile(frames_of(own, looks, OPEN), Point(0, 0))
