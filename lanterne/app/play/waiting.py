"""An empty window, for a game that has a mistake in it as it is launched."""

from collections.abc import Callable
from typing import Any

from lanterne.app.play.saves import Saves
from lanterne.controls.devices import Press, Signal
from lanterne.host.scene import QUIT, Scene, Services
from lanterne.looks.stage import Stage


class Waiting(Scene):
    title = "Lanterne"
    may_rest = True

    def __init__(
        self, services: Services, launch: Callable[[], tuple[Scene, Saves | None]]
    ) -> None:
        """`launch` is tried again after each edit."""
        self.services, self.launch = services, launch
        self.say = services.narrator({})

    def open(self) -> None:
        self.stage = Stage(self.services.window.output)
        self.stage.set_background(self.theme.background)

    def close(self) -> None:
        self.stage.close()

    def resize(self) -> None:
        self.close()
        self.open()

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Press) and "pause" in signal.actions:
            self.services.wish = QUIT

    def report(self) -> dict[str, Any]:
        return {"game": "", "seed": 0, "ticks": 0, "outcome": "playing", "tuning": {}, "state": {}}
