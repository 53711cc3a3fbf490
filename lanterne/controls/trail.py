"""Where the pointer was at each press of a mouse button. After a slow frame it is far from there.

The engine's presses have no place. But each also leaves a step in the pointer's trail, and that
is a step that goes nowhere.
"""

import math
from typing import Any

from lanterne.algorithms.geometry import Point


class Trail:
    def __init__(self, app: Any) -> None:
        self.watcher = app.mouseWatcherNode
        self.last: Point | None = None
        app.win.enable_pointer_events(0)
        self.watcher.set_trail_log_duration(math.inf)

    def places_of(self, count: int) -> list[Point]:
        """Of the presses and releases since it was last asked, or [] if it cannot tell."""
        log, stops = self.watcher.get_trail_log(), []
        for step in range(log.get_num_events()):
            place = Point(log.get_xpos(step), log.get_ypos(step))
            if place == self.last:
                stops.append(place)
            self.last = place
        self.watcher.clear_trail_log()
        return stops if len(stops) == count else []
