"""In 3D, a Line is a rod, and a Polygon lies flat at its `z`."""

import math

import numpy as np

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.polygons import triangles_in
from lanterne.rules.outlines import THICKNESS, Line, Polygon
from lanterne.showing.actor_looks_3d import WorldLooks
from lanterne.world.mesh import Mesh, Triple, on_map
from lanterne.world.model import Model
from lanterne.world.shapes import rod


class RodLooks(WorldLooks):
    actor: Line

    def model_in(self, tint: str) -> Model:
        return Model(self.actor, rod((0, 0, 0), (0, 0, 1), 0.5, tint, smooth=True).glowing(0.35))

    def put(self, place: Point, scale: float) -> None:
        start, end = self.end("start"), self.end("end")
        east, south, up = (b - a for a, b in zip(start, end, strict=True))
        yaw, rise = math.atan2(east, -south), math.atan2(up, math.hypot(east, south))
        width, length = abs(self.actor.width) or 1e-4, math.dist(start, end) or 1e-4
        turn = -math.degrees(yaw), math.degrees(rise), 0
        self.actor.set_pos_hpr_scale(on_map(start[:2], start[2]), turn, (width, width, length))

    def end(self, name: str) -> Triple:
        """An end that is an actor is drawn where that one is: between two ticks."""
        end = getattr(self.actor, name)
        x, y, z = self.actor._kit_spot(end)
        looks = end._kit.drawing if hasattr(end, "_kit") and not end._kit.member else None
        if isinstance(looks, WorldLooks):
            return *looks.place(), z + end.smooth("z") - end.z
        return x, y, z


class PatchLooks(WorldLooks):
    actor: Polygon
    outline: object = None

    def draw(self) -> None:
        actor = self.actor
        if self.outline != (wanted := (actor.corners, actor.flip_x, actor.flip_y)):
            self.outline, self.made_for = wanted, None
        super().draw()

    def model_in(self, tint: str) -> Model:
        actor = self.actor
        flips = (-1 if actor.flip_x else 1, -1 if actor.flip_y else 1)
        ahead, across = (np.reshape(triangles_in(actor.corners), (-1, 2)) * flips).T
        corners = np.column_stack([across, 0 * ahead + THICKNESS, ahead])
        model = Model(actor, Mesh.of(corners, tint, np.tile((0, 1, 0), (len(corners), 1))))
        model.set_two_sided(True)
        return model
