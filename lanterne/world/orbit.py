"""The camera of a diorama: orthographic, turned by the rules, and panned and zoomed by hand."""

import math
from dataclasses import dataclass

import numpy as np
from ursina import Vec3

from lanterne.algorithms.geometry import Point, clamp, heading
from lanterne.algorithms.relief import Relief
from lanterne.controls.devices import Touch
from lanterne.controls.input_queue import InputQueue
from lanterne.engine.panda import OrthographicLens
from lanterne.looks.stage import Stage
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

MOST_FOR_A_TAP = 8  # points moved
ZOOM_STEP, CLOSEST, WIDEST = 1.2, 4, 0.7


@dataclass
class Framing:
    """Where the player has put the camera. It is no part of the rules."""

    focus: Point
    zoom: float = 1
    is_tracking: bool = False


class Orbit(Eye):
    degrees_per_pixel = Point(0.3, 0)
    degrees_per_second = Point(110, 0)
    hears_half = 20.0
    is_pinched = True

    def __init__(
        self, stage: Stage, framing: Framing, heights: Relief, field: tuple[float, float]
    ) -> None:
        """At a zoom of 1, at least a `field` of this width and height is in view."""
        super().__init__(stage, OrthographicLens())
        self.lens.set_near_far(-80, 220)
        self.framing, self.heights, self.field = framing, heights, field
        self.zoom = framing.zoom  # it catches up with the framing's
        self._down_at: Point | None = None
        self._last: Point | None = None

    def height_at(self, place: tuple[float, float]) -> float:
        return max(self.heights.at(*place), 0)

    def heights_at(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return np.maximum(self.heights.many(x, y), 0)

    def ground_under(self, pixel: Point, height: float = 0) -> Point:
        """The ground is not flat: so guess, see how high it is there, and guess again."""
        for _ in range(4):
            place = super().ground_under(pixel, height)
            height = self.height_at(place)
        return place

    def touch(self, touch: Touch, inputs: InputQueue) -> None:
        """A tap goes to the rules. A drag pans."""
        if touch.phase == "down":
            self._down_at = self._last = touch.at
        elif self._last is not None:
            if (
                self._down_at
                and self._down_at.distance_to(touch.at) > MOST_FOR_A_TAP * self.stage.zoom
            ):
                self._down_at = None
            if self._down_at is None:
                moved = Eye.ground_under(self, self._last) - Eye.ground_under(self, touch.at)
                self.framing.focus = self.heights.area.nearest(self.framing.focus + moved)
                self.framing.is_tracking, self._last = False, touch.at
            elif touch.phase == "up":
                for phase in ("down", "up"):
                    inputs.feed(Touch(phase, self.ground_under(touch.at)))
            if touch.phase == "up":
                self._last = None

    def scroll(self, steps: int) -> None:
        self.framing.zoom = clamp(self.framing.zoom / ZOOM_STEP**steps, WIDEST, CLOSEST)

    def pinch(self, spread: float) -> None:
        self._last = None  # it is neither a tap nor a drag
        self.framing.zoom = clamp(self.framing.zoom * spread, WIDEST, CLOSEST)

    def frame(self, yaw: float, pitch: float, distance: float, seconds: float, shake: Vec3) -> None:
        """Look at the focus from this far away. Angles are in degrees, as for `look`."""
        self.zoom += (self.framing.zoom - self.zoom) * (min(seconds * 10, 1) or 1)
        shape = self.stage.area.width / self.stage.area.height
        height = max(self.field[1], self.field[0] / shape) / self.zoom
        self.lens.set_film_size(height * shape, height)
        self.ear, self.facing = self.framing.focus, math.radians(yaw - 90)
        tilt = math.radians(pitch)
        place = self.ear - heading(self.facing) * (distance * math.cos(tilt))
        self.look(on_map(place, distance * math.sin(tilt) + 1) + shake, yaw, pitch)
