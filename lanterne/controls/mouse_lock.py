"""Hides the mouse and keeps it in the window, so that it can turn a view for ever."""

import sys
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.engine.panda import WindowProperties

MOST_FAILURES = 3


class MouseLock:
    """It measures from where the pointer really was, and not from where it was sent.

    So where a program may not move the pointer, as on Wayland, the view does not spin.
    """

    def __init__(self, window: Any) -> None:
        self.window = window  # None when there is no mouse
        self.is_on = False
        self._last: Point | None = None
        self._failures = 0

    @property
    def is_broken(self) -> bool:
        return self._failures >= MOST_FAILURES

    def switch(self, on: bool) -> None:
        on = on and self.window is not None and not self.is_broken
        if on != self.is_on:
            self.is_on, self._last = on, None
            # A Mac stalls the pointer each time that it is moved, but has a mode with no edges.
            is_mac = sys.platform == "darwin"
            locked = WindowProperties.M_relative if is_mac else WindowProperties.M_confined
            mode = locked if on else WindowProperties.M_absolute
            self.window.request_properties(WindowProperties(cursor_hidden=on, mouse_mode=mode))

    def movement(self) -> Point:
        """Pixels since the last call."""
        place = self._place()
        moved = place - (self._last or place)
        middle = Point(self.window.get_x_size() // 2, self.window.get_y_size() // 2)
        has_edges = self.window.get_properties().mouse_mode != WindowProperties.M_relative
        has_strayed = place.distance_to(middle) > max(min(middle) / 4, 2)
        if has_edges and has_strayed and self.window.get_properties().foreground:
            self.window.move_pointer(0, int(middle.x), int(middle.y))
            stayed = self._place() == place
            self._failures = self._failures + 1 if stayed else 0
            place = place if stayed else middle
        self._last = place
        return moved

    def _place(self) -> Point:
        pointer = self.window.get_pointer(0)
        return Point(pointer.x, pointer.y)
