"""Cameras for a game that places its own at each frame, as `view.rig`. `pick` cannot use them."""

import math

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.viewpoint import ABOVE, EYES, Viewpoint
from lanterne.engine.panda import PerspectiveLens
from lanterne.looks.stage import Stage
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map


class FirstPerson(Eye):
    """Put it somewhere with `look`. The player's turning reaches the rules as `actions.look`."""

    def __init__(self, stage: Stage, click_action: str) -> None:
        super().__init__(stage, PerspectiveLens())
        self.click_action = click_action
        self.take_up(EYES)
        self.set_field_of_view(58)

    def tapped_actions(self) -> list[str]:
        return [self.click_action]


class Overhead(Eye):
    def __init__(self, stage: Stage, distance: float = 42, pitch: float = 50) -> None:
        super().__init__(stage, PerspectiveLens())
        self.take_up(ABOVE)
        self.set_field_of_view(36)
        self.distance, self.pitch = distance, pitch

    def follow(self, place: Point, seconds: float) -> None:
        """Call this once a frame, with the time since the last."""
        self.ear += (place - self.ear) * (1 - math.exp(-4 * seconds) if seconds else 1)
        x, y, z = Viewpoint(*self.ear, 0, 0, self.pitch, self.distance).eye
        self.look(on_map((x, y), z), 0, self.pitch)
