"""Renders recipes in a thread, as a long one takes as much time as twenty frames."""

from collections.abc import Callable

from lanterne.engine.threads import Queue, Task
from lanterne.sound import recipes
from lanterne.sound.synth import Sound


class BackgroundRenderer:
    def __init__(self, deliver: Callable[[str, Sound], None]) -> None:
        self.deliver = deliver
        self.failed: set[str] = set()  # recipes that failed here, where nobody sees the mistake
        self.orders: Queue[str] = Queue()

    def takes(self, name: str) -> bool:
        """Only the bank's, which are tried as they are edited. A game's own might never end."""
        if recipes.is_a_file(name):
            return True
        if recipes.loops(name):  # too long to wait for
            return name not in self.failed
        return recipes.RECIPES[name].__module__.startswith("audio.") and name not in self.failed

    def open(self) -> None:
        Task(self._work)

    def _work(self) -> None:
        while True:
            name = self.orders.get()
            try:
                self.deliver(name, recipes.render(name))
            except Exception:
                self.failed.add(name)
            self.orders.task_done()
