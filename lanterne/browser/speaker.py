"""In a page, the mixer is page/mixer.js, and a second Python renders recipes in the background."""

import json

import page

from lanterne.browser.composer import as_bytes
from lanterne.sound import recipes
from lanterne.sound.speaker import Speaker
from lanterne.sound.synth import Sound


class PageSpeaker(Speaker):
    def __init__(self) -> None:
        super().__init__()
        self._awaited: set[str] = set()
        self._drones: dict[object, object] = {}  # what each was last told, on each frame perhaps

    def connect(self) -> None:
        """It is called on each frame but the first, which is so not kept waiting."""
        while not self._background.orders.empty():
            name = self._background.orders.get()
            if recipes.is_a_file(name):
                page.sound.decode(name)
            else:
                self._awaited.add(name)
                page.sound.compose(name, getattr(recipes.RECIPES.get(name), "__module__", ""))

    def switch_off(self) -> None:
        self.hush()

    def composed(self, name: str, has_failed: bool) -> None:
        self._awaited.discard(name)
        if has_failed:  # it will fail again here, where the mistake is seen
            self._background.failed.add(name)
            self.prepare(name)

    def _load(self, name: str, sound: Sound) -> None:
        page.sound.load(name, as_bytes(sound), sound.ndim)

    def _send(self, method: str, *arguments: object) -> None:
        name = str(arguments[0]) if method == "play" else ""
        if name in self._awaited and not recipes.loops(name):  # a short one must not come late
            self._awaited.remove(name)
            self._load(name, recipes.render(name))
        if method != "drone":
            self._drones.clear()
        elif self._drones.get(arguments[0]) == arguments:
            return
        elif self._is_on:
            self._drones[arguments[0]] = arguments
        if self._is_on:
            page.sound.order(json.dumps([method, *arguments], default=float))
