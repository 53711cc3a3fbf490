"""Takes what the page has heard (page/listening.js) to the desktop's own controls."""

from collections.abc import Iterable
from typing import Any

import page

from lanterne.algorithms.geometry import Point
from lanterne.controls.devices import Devices, Finger, Sweep, Touch, Typed

# As the browser numbers them on any gamepad that it knows. The triggers are axes here.
BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder", "", "", "back", "start"),
    *("lstick", "rstick", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)


class PointerLock:
    """A browser may refuse it until the next click, or for good. Then a drag turns the view."""

    is_on = is_wanted = False

    def switch(self, on: bool) -> None:
        if on != self.is_wanted:
            self.is_wanted, self.is_on = on, False
            page.wantLock(on)


class PageDevices(Devices):
    lock: PointerLock
    has_keyboard_on_screen = True
    _field: str | None = None  # what the page's own field holds, while it is in use

    def __init__(self) -> None:
        super().__init__(PointerLock())
        self.heard: list[list[Any]] = []  # each is the name of an `_on_` method, and its arguments
        self.pads: dict[int, dict[str, float]] = {}
        self.last_used = "touch" if page.isTouchScreen else "keyboard"

    def _gather(self) -> None:
        heard, self.heard = self.heard, []
        for name, *details in heard:
            getattr(self, f"_on_{name}")(*details)

    def _axes(self) -> Iterable[tuple[int, dict[str, float]]]:
        return self.pads.items()

    def _on_key(self, key: str, down: bool) -> None:
        if down:
            self.last_used = self.last_used if key.startswith("mouse") else "keyboard"
            self._press_key(key)
        else:
            self._release(key)
        if key == "mouse3":
            self._is_sweeping = down

    def _on_tool(self, action: str, down: bool) -> None:
        if down:
            self._press(f"tool {action}", frozenset([action]))
        else:
            self._release(f"tool {action}")

    def _on_typed(self, text: str) -> None:
        self._typed(text)

    def follow_typing(self, text: str | None) -> None:
        if text != self._field:
            self._field = text
            page.wantText(text)

    def _on_field(self, text: str) -> None:
        self._field = text
        self._signals.append(Typed(text, is_whole=True))

    def _on_layout(self, printed: dict[str, str]) -> None:
        self.keyboard.printed = printed

    def _on_wheel(self, name: str) -> None:
        self._scroll(name)

    def _on_pointer(self, phase: Any, x: float, y: float, finger: int | None) -> None:
        """The mouse is no finger."""
        touch = Touch(phase, Point(x, y))
        if phase == "down":
            self.last_used = "mouse" if finger is None else "touch"
        if finger:
            self._signals.append(Finger(finger, touch))
            return
        if self._is_sweeping and self.pointer:
            self._signals.append(Sweep(touch.at - self.pointer))
        self.pointer = touch.at
        self._signals.append(touch)

    def _on_sweep(self, x: float, y: float) -> None:
        self._signals.append(Sweep(Point(x, y)))

    def _on_lock(self, is_on: bool) -> None:
        if self.lock.is_on and not is_on:  # the browser has kept the Escape key for itself
            self._interrupt()
        self.lock.is_on = is_on and self.lock.is_wanted

    def _on_interruption(self) -> None:
        self._interrupt()

    def _on_button(self, number: int, index: int, down: bool) -> None:
        if not down:
            self._release(f"pad-{BUTTONS[index]} {number}")
        elif BUTTONS[index]:
            self._pad_button(number, BUTTONS[index])

    def _on_axes(self, number: int, axes: dict[str, float]) -> None:
        self.pads[number] = axes

    def _on_unplugged(self, number: int) -> None:
        del self.pads[number]
        if not self.pads and self.last_used == "gamepad":
            self.last_used = "keyboard"
        self._interrupt()
