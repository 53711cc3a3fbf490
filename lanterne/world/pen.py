"""The x-ray pen of a 3D game. It takes places on the map, and draws them where they are seen."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, heading
from lanterne.engine.panda import NodePath, Vec3
from lanterne.looks.pen import Pen, Place
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

NEAREST = 0.3  # units ahead of the camera
POINTS_PER_UNIT = 24  # about


class WorldPen(Pen):
    def __init__(self, parent: NodePath, eye: Eye) -> None:
        super().__init__(parent, Rect(0, 0, 0, 0), 1)
        self.eye = eye

    def points(self, count: float) -> float:
        return count / POINTS_PER_UNIT

    def from_pixels(self, pixel: Point) -> Point:
        return self.eye.ground_under(pixel)

    def seen(self, place: Place) -> Vec3:
        """A third number is its height."""
        z = place[-1] if len(place) > 2 else self.eye.height_at(place) + self.altitude
        return self.eye.in_view(on_map(place, z))

    def line(self, places: Sequence[Place], tint: Color = Pen.PLAN, width: float = 1.2) -> None:
        seen = [self.seen(place) for place in places]
        for pair in itertools.pairwise(seen):
            near, far = sorted(pair, key=lambda spot: spot.z)
            if far.z > NEAREST:
                if near.z < NEAREST:  # cut off what is behind the camera
                    near = near + (far - near) * ((NEAREST - near.z) / (far.z - near.z))
                self.sketch.line([self.eye.on_screen(near), self.eye.on_screen(far)], tint, width)

    def circle(self, center: Place, radius: float, tint: Color = Pen.BODY) -> None:
        sides = 10 if radius < 1 else 28
        self.line(
            [Point(*center) + heading(i * math.tau / sides) * radius for i in range(sides + 1)],
            tint,
        )
        self.shapes.append(Rect(*center, 0, 0).grown(radius))

    def upright(self, area: Rect, low: float, high: float, is_round: bool = False) -> None:
        rim = self.ring(area.center, area.width / 2) if is_round else [*area.corners, area[:2]]
        top: list[Any] = [(*place, high) for place in rim]
        self.line(top, self.BODY)
        for corner in top[1 :: len(top) // 4]:
            self.line([corner, (*corner[:2], low)], self.BODY)  # type: ignore[list-item]

    def dots(self, places: np.ndarray, tint: Color = Pen.FAINT) -> None:
        x, y = places.T
        self._dots(
            self.eye.all_on_screen(np.column_stack([x, self.eye.heights_at(x, y), -y])), 2.2, tint
        )

    def label(self, at: Place, text: str) -> None:
        seen = self.seen(at)
        if seen.z > NEAREST:
            self.write(self.eye.on_screen(seen) + (0, 14), text, 12)
