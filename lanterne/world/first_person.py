"""The camera of a first-person game. The mouse turns it: locked, or else by dragging."""

import math

from lanterne.algorithms.geometry import Point, clamp
from lanterne.controls.devices import Touch
from lanterne.controls.input_queue import InputQueue
from lanterne.engine.panda import PerspectiveLens
from lanterne.looks.stage import Stage
from lanterne.world.eye import Eye

MOST_FOR_A_CLICK = 6  # pixels moved
DRAG_ACROSS = 150  # degrees turned by a drag over the longer side of the window


class FirstPerson(Eye):
    locks_mouse = True
    degrees_per_pixel = Point(0.12, 0.12)
    degrees_per_second = Point(150, 70)

    def __init__(self, stage: Stage, click_action: str) -> None:
        super().__init__(stage, PerspectiveLens())
        self.lens.set_near_far(0.05, 400)
        self.click_action = click_action
        self._last: Point | None = None
        self._dragged = 0.0
        self.set_field_of_view(58)

    def set_field_of_view(self, degrees: float) -> None:
        """From top to bottom. A tall window gets more, or it would be like a keyhole."""
        shape = self.stage.area.width / self.stage.area.height
        half = math.tan(math.radians(degrees / 2)) * clamp(0.9 / shape, 1, 1.8)
        self.lens.set_fov(*(math.degrees(2 * math.atan(side)) for side in (half * shape, half)))

    def touch(self, touch: Touch, inputs: InputQueue) -> None:
        if touch.phase == "down":
            self._last, self._dragged = touch.at, 0
        elif self._last:
            moved = touch.at - self._last
            turn = Point(moved.x * self.feel.x, moved.y * self.feel.y)
            inputs.look += turn * (DRAG_ACROSS / max(self.stage.pixels))
            self._last, self._dragged = touch.at, self._dragged + moved.length
            if touch.phase == "up":
                self._last = None
                if self._dragged < MOST_FOR_A_CLICK:
                    inputs.click(self.click_action)
