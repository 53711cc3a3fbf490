"""A Rig says what the pointer means in a game. That of a 3D game also carries the camera."""

from collections.abc import Callable
from dataclasses import replace

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Touch
from lanterne.controls.input_queue import InputQueue


class Rig:
    """The plain one: the pointer taps and drags on the canvas."""

    locks_mouse = is_pinched = False
    clicks: frozenset[str] = frozenset()  # the actions of the left button
    yaw = pitch = 0.0  # in 3D, the degrees that it looks to the right of north, and down
    across = 0  # which of a place's two numbers grows toward the right of the window
    degrees_per_pixel = Point(0, 0)  # for a mouse that sweeps
    degrees_per_second = Point(0, 0)  # for a key or a stick that turns

    def __init__(self, on_map: Callable[[Point], Point]) -> None:
        self.on_map = on_map  # from a pixel of the window to the game's own terms
        # Degrees that a person has turned and the rules have not heard of yet. A camera adds
        # them, and so answers at once. It is None when no person is steering.
        self.look_ahead: Point | None = None
        self.is_locked = False
        self.feel = Point(1, 1)  # the player's sensitivity; its y is below 0 for an inverted look

    def touch(self, touch: Touch, inputs: InputQueue) -> None:
        inputs.feed(replace(touch, at=self.on_map(touch.at)))

    def click(self, inputs: InputQueue) -> None:
        """With a mouse that is locked, and has no action on its button."""

    def steer(self, actions: Actions) -> Actions:
        """From what a person did in the window, to what it means for the rules."""
        return actions

    def hear(self, place: Point) -> tuple[float, float]:
        """How loud a sound from there is, from 0 to 1, and how far to the right, from -1 to 1."""
        return 1, 0

    def scroll(self, steps: int) -> None:
        """The wheel turned."""

    def pinch(self, spread: float) -> None:
        """Two fingers are this many times as far apart as they were."""

    def sweep(self, pixels: Point, inputs: InputQueue) -> None:
        inputs.look += (pixels.x * self.degrees_per_pixel.x, pixels.y * self.degrees_per_pixel.y)
