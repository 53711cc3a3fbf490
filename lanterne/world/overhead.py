"""A camera that looks down from the south, and follows a place. Up on the screen stays north."""

import math

from lanterne.algorithms.geometry import Point
from lanterne.engine.panda import PerspectiveLens
from lanterne.looks.stage import Stage
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

FIELD = 36  # degrees, across the window's shorter side
EAGERNESS = 4  # how fast it catches up, for each unit that it is behind


class Overhead(Eye):
    hears_half = 30.0

    def __init__(self, stage: Stage, distance: float = 42, pitch: float = 50) -> None:
        super().__init__(stage, PerspectiveLens())
        self.lens.set_aspect_ratio(stage.area.width / stage.area.height)
        self.lens.set_min_fov(FIELD)
        self.lens.set_near_far(1, 400)
        self.distance, self.pitch = distance, pitch
        self.facing = -math.pi / 2
        self.focus: Point | None = None

    def follow(self, place: Point, seconds: float) -> None:
        """Call this once a frame, with the time since the last."""
        focus = self.focus or place
        part = 1 - math.exp(-EAGERNESS * seconds) if seconds else 0
        self.center_on(focus + (place - focus) * part, 0, 1, self.pitch)

    def center_on(self, place: Point, height: float, zoom: float, pitch: float) -> None:
        """Look at this spot, at once."""
        self.focus = self.ear = place
        tilt, distance = math.radians(pitch), self.distance / zoom
        behind = place + (0, distance * math.cos(tilt))
        self.look(on_map(behind, height + distance * math.sin(tilt)), yaw=0, pitch=pitch)
