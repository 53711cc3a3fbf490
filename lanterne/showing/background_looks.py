"""The looks of a Background: copies of its picture, which cover the view."""

import math

import numpy as np
from ursina import application, camera

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.assets.maps import Frame
from lanterne.engine.panda import ColorBlendAttrib, NodePath
from lanterne.looks.camera import INKED
from lanterne.looks.colors import as_color
from lanterne.looks.flat import Group
from lanterne.rules.background import Background, picture_of
from lanterne.showing.actor_looks_3d import light_by_default
from lanterne.world.model import GROUND, MOVING, STILL

FAR = 350  # units from the camera, in 3D


class BackgroundLooks:
    def __init__(self, actor: Background) -> None:
        self.actor = actor
        self._made_for: object = None
        self._sheet = Group(actor)
        if actor.game.canvas_size is None:
            light_by_default(actor.game)
            self._sheet.reparent_to(camera)
            self._sheet.set_bin("behind", 10 + actor.game.cast.index(actor))
            self._sheet.hide(MOVING | STILL | GROUND)
            self._sheet.set_attrib(INKED)
            self._sheet.set_two_sided(True)
            self._sheet.set_depth_write(False)

    def draw(self) -> None:
        actor = self.actor
        view, place = actor.game.view, (actor.smooth("x"), actor.smooth("y"))
        frame = picture_of(actor).frame_at(view.time)
        if actor.game.canvas_size:
            self.cover(
                frame, view.scrolling.area, *view.scrolling.framing.in_world(place, actor.parallax)
            )
            view.stage.clip_canvas()
        else:  # it is a sheet far ahead of the camera, 600 high as a canvas is
            angle = math.radians(application.base.cam.node().get_lens().get_vfov())
            zoom = 2 * FAR * math.tan(angle / 2) / 600
            self._sheet.set_pos_hpr_scale((0, 0, FAR), (0, 0, 0), (zoom, -zoom, 1))
            area = centered(Point(0, 0), 600 * view.stage.area.width / view.stage.area.height, 600)
            corner = Point(camera.x, -camera.z) * (-10 * actor.parallax) + place
            self.cover(frame, area, corner - (600 * math.radians(view.rig.yaw) / angle, 0), 1)
            self._sheet.set_color_scale(*view.world.dimming, 1)
            if frame.bitmap.is_opaque:
                view.world.set_sky(frame.bitmap.average)
        (NodePath.show if actor.visible else NodePath.hide)(self._card)

    def cover(self, frame: Frame, area: Rect, corner: Point, seeming: float) -> None:
        """With copies of the picture, one of which begins at this corner."""
        actor = self.actor
        (bitmap, cell, _), tint = frame, as_color(actor.color)
        size = actor.size if isinstance(actor.size, int | float) else actor.size[0]
        zoom = max(size * seeming, 1) / cell.width if size else area.height / cell.height
        width, height = cell.width * zoom, cell.height * zoom
        across = math.ceil(area.width / width) + 1
        down = math.ceil(area.height / height) + 1 if size else 1
        pixels = int(zoom * actor.game.view.stage.pixels[1] / area.height)  # about
        if self._made_for != (wanted := (bitmap, cell, across, down, pixels, tuple(tint))):
            self._made_for = wanted
            self._sheet.node().remove_all_children()
            corners = np.array([Rect(0, 0, across, down).corners])
            may_bleed = pixels < 1 and cell[2:] != bitmap.image.size
            self._card = (bitmap.evened if may_bleed else bitmap).quads(
                corners, np.array([cell]), (across, down), pixels, may_bleed
            )
            self._card.set_color_scale(tint)
            self._card.reparent_to(self._sheet)
            if bitmap.is_opaque and tint[3] == 1:
                self._card.set_attrib(ColorBlendAttrib.make_off())  # it is much cheaper
        left = area.x - (area.x - corner.x) % width
        top = area.y - (area.y - corner.y) % height if size else area.y
        self._card.set_pos_hpr_scale((left, top, 0), (0, 0, 0), (width, height, 1))
