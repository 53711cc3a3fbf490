"""Listens to the keyboard, the pointer and the gamepads of a window on the desktop."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.controls import gamepads
from lanterne.controls.devices import WHEEL, Devices, Sweep, Touch
from lanterne.controls.mouse_lock import MouseLock
from lanterne.controls.table import PAD_LABELS
from lanterne.controls.trail import Trail
from lanterne.engine.panda import DirectObject, InputDevice, ModifierButtons

FINGER_JUMP = 40  # pixels
MOUSE_HOVERS = 3  # moves with no button down: a finger makes one at most, as it lands


class WindowDevices(Devices, DirectObject):
    lock: MouseLock

    def __init__(self, app: Any) -> None:
        super().__init__(MouseLock(app.win if app.buttonThrowers else None))
        self.app = app
        self.pads = gamepads.Gamepads(app)
        self._had_focus = False
        self._hovers = 0  # since the last click
        self._seen: object = None
        self._heard: list[tuple[bool, Callable[[], None]]] = []  # each: is it a mouse button?
        self._trail: Trail | None = None
        self._pressed_at: Point | None = None  # of the mouse button that is in hand
        if app.buttonThrowers:
            self._listen_to_window()
        self.accept("connect-device", self.pads.plug)
        self.accept("disconnect-device", self._unplug)
        for number, prefix in enumerate(gamepads.PREFIXES):
            for name in gamepads.BUTTONS:
                self.accept(f"{prefix}-{name}", self._pad_event, [number, name, True])
                self.accept(f"{prefix}-{name}-up", self._pad_event, [number, name, False])

    def _gather(self) -> None:
        self._answer_window()
        # Asking the system where the pointer is can be slow: first see if the engine saw it move.
        watcher = self.app.mouseWatcherNode
        seen = tuple(watcher.get_mouse()) if watcher and watcher.has_mouse() else None
        if seen != self._seen or self.lock.is_on or self._pointer_is_down or self._is_sweeping:
            self._seen = seen
            self._follow_pointer()

    def _listen_to_window(self) -> None:
        # Ursina's input() misses some keys of an AZERTY keyboard, so we ask Panda3D for all of
        # them by position, and without a "shift-" in front.
        thrower = self.app.buttonThrowers[0].node()
        thrower.set_modifier_buttons(ModifierButtons())
        self.app.mouseWatcherNode.set_modifier_buttons(ModifierButtons())
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        self._hear("key-down", self._key_down)
        self._hear("key-up", self._release)
        self._hear("keystroke", self._typed)
        self._hear("mouse1", self._click, True)
        self._hear("mouse1-up", self._click, False)
        self._hear("mouse2", self._press_key, "mouse2")
        self._hear("mouse2-up", self._release, "mouse2")
        self._hear("mouse3", self._right_click, True)
        self._hear("mouse3-up", self._right_click, False)
        for event in WHEEL:
            self._hear(event, self._scroll, event)
            self._hear(f"{event}-up", self._release, event)
        self._hear("window-event", self._window_changed)
        self._trail = Trail(self.app)
        self._learn_layout()

    def _hear(self, event: str, answer: Callable[..., None], *given: object) -> None:
        is_a_button = event.startswith(("mouse", "wheel"))
        self.accept(
            event, lambda *more: self._heard.append((is_a_button, partial(answer, *given, *more)))
        )

    def _answer_window(self) -> None:
        """All of a frame's events at once, so that each click can be given its own place."""
        heard, self._heard = self._heard, []
        buttons = sum(is_a_button for is_a_button, _ in heard)
        places = iter(self._trail.places_of(buttons) if self._trail else [])
        for is_a_button, answer in heard:
            self._pressed_at = next(places, None) if is_a_button else None
            answer()
        self._pressed_at = None

    def _key_down(self, key: str) -> None:
        self._learn_layout()  # it can be switched at any time
        self.last_used = "keyboard"
        self._press_key(key)

    def _learn_layout(self) -> None:
        layout = self.app.win.get_keyboard_map()
        self.keyboard.printed = {
            layout.get_raw_button(i).name: (
                layout.get_mapped_button_label(i) or layout.get_mapped_button(i).name
            ).lower()
            for i in range(layout.get_num_buttons())
        }

    def _window_changed(self, window: Any) -> None:
        if window == self.app.win:
            properties = window.get_properties()
            has_focus = properties.foreground and not properties.minimized
            if self._had_focus and not has_focus:
                self._interrupt()  # the keys will come up in another window, unseen by us
            self._had_focus = has_focus

    def _click(self, down: bool) -> None:
        if not down:
            self._release("mouse1")
        elif self.lock.is_on:  # a locked mouse points at nothing: its button is one more key
            self._press_key("mouse1")
            return
        before = self.pointer
        self._follow_pointer(even_outside=True)
        if self.pointer is not None and down != self._pointer_is_down:
            if down:  # a finger lands with no approach; a second tap may be on the same spot
                jump = before.distance_to(self.pointer) if before else math.inf
                is_finger = jump > FINGER_JUMP or (self.is_finger and not self._hovers)
                self.last_used = "touch" if is_finger and self._hovers < MOUSE_HOVERS else "mouse"
                self._hovers = 0
            self._pointer_is_down = down
            self._signals.append(Touch("down" if down else "up", self.pointer))

    def _right_click(self, down: bool) -> None:
        self._follow_pointer(even_outside=True)
        self._is_sweeping = down
        if down:
            self._press_key("mouse3")
        else:
            self._release("mouse3")

    def _follow_pointer(self, even_outside: bool = False) -> None:
        if self.lock.is_on:
            if (moved := self.lock.movement()).length:
                self._signals.append(Sweep(moved))
        elif self.app.buttonThrowers:
            pointer = self.app.win.get_pointer(0)
            place = self._pressed_at or Point(pointer.x, pointer.y)
            if (pointer.in_window or even_outside) and place != self.pointer:
                if self._is_sweeping and self.pointer:
                    self._signals.append(Sweep(place - self.pointer))
                self._hovers += not (self._pointer_is_down or even_outside)
                if self.is_finger and self._hovers >= MOUSE_HOVERS:
                    self.last_used = "mouse"
                if self.pointer is not None:  # where it was lying at the start is no choice
                    self._signals.append(Touch("move", place))
                self.pointer = place

    # Gamepads

    def _axes(self) -> Iterable[tuple[int, dict[str, float]]]:
        return zip(self.pads.numbers, map(gamepads.axes_of, self.pads), strict=True)

    def _unplug(self, device: InputDevice) -> None:
        if self.pads.unplug(device):
            self.last_used = self.last_used if self.pads else "keyboard"
            self._interrupt()

    def _pad_event(self, number: int, name: str, down: bool) -> None:
        pads = dict(zip(self.pads.numbers, self.pads, strict=True))
        button = gamepads.button_of(pads[number], name) if number in pads else name
        if not down:
            self._release(f"pad-{button} {number}")
        elif button in PAD_LABELS:
            self._pad_button(number, button)
