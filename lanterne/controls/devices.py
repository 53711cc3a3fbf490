"""Listens to the keyboard, the pointer and the gamepads, and names what they do."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from lanterne.algorithms.geometry import Point
from lanterne.controls import gamepads
from lanterne.controls.keyboard import Keyboard
from lanterne.controls.mouse_lock import MouseLock
from lanterne.controls.scheme import Scheme, as_scheme, in_seat, seat_of
from lanterne.controls.table import (
    ARROWS,
    DIRECTIONS,
    GROUPS,
    LOOK,
    MENU_KEYS,
    MOVE,
    PAD_LABELS,
    STICK_WAYS,
    TURN,
)
from lanterne.controls.trail import Trail
from lanterne.engine.panda import DirectObject, InputDevice, ModifierButtons

STICK_ON, STICK_OFF = 0.6, 0.4  # two thresholds, so that a stick between them does not chatter
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09  # seconds, for a direction held in a menu
FINGER_JUMP = 40  # pixels
WHEEL = {"wheel_up": -1, "wheel_down": 1, "wheel_left": -1, "wheel_right": 1}


@dataclass(frozen=True)
class Press:
    """A key or a button went down or up. One key can stand for several actions."""

    source: str
    actions: frozenset[str]
    down: bool = True
    repeat: bool = False  # it has been held for a while

    @property
    def button(self) -> str:
        """Its source, without the number that tells which gamepad."""
        return self.source.partition(" ")[0]

    def in_a_menu(self) -> "Press":
        fixed = MENU_KEYS.get(self.button)
        return replace(self, actions=frozenset([fixed])) if fixed else self


@dataclass(frozen=True)
class Touch:
    """The mouse or a finger, in pixels from the top left corner of the window."""

    phase: Literal["down", "move", "up"]
    at: Point


@dataclass(frozen=True)
class Sweep:
    """The mouse moved by this many pixels, while locked or with its right button down."""

    by: Point


@dataclass(frozen=True)
class Scroll:
    steps: int


@dataclass(frozen=True)
class Typed:
    """A character, as the keyboard's layout has it. It is sent only under `hears_all`."""

    text: str


@dataclass(frozen=True)
class Interruption:
    """The window lost focus, or a gamepad was unplugged. Everything has been released."""


type Signal = Press | Touch | Sweep | Scroll | Typed | Interruption


class Devices(DirectObject):
    def __init__(self, app: Any) -> None:
        super().__init__()
        self.app = app
        self.keyboard = Keyboard()
        self.down: dict[str, Press] = {}
        self.pads = gamepads.Gamepads(app)
        self.dead_zone = 0.2
        self.last_used: Literal["keyboard", "mouse", "touch", "gamepad"] = "keyboard"
        self.is_listening = False  # for any key at all, which then stands for no action
        self.hears_all = False  # even a key that stands for no action is a Press
        self.sticks: dict[str, Point] = {}  # those that are pushed: "move", "aim", "2:move"…
        self.pointer: Point | None = None
        self.lock = MouseLock(app.win if app.buttonThrowers else None)
        self._is_sweeping = self._has_hovered = False
        self._pointer_is_down = False
        self._had_focus = False
        self._seen: object = None
        self._signals: list[Signal] = []
        self._heard: list[tuple[bool, Callable[[], None]]] = []  # each: is it a mouse button?
        self._trail: Trail | None = None
        self._pressed_at: Point | None = None  # of the mouse button that is in hand
        self._next_repeat = 0.0
        self.use(())

        if app.buttonThrowers:
            self._listen_to_window()
        self.accept("connect-device", self.pads.plug)
        self.accept("disconnect-device", self._unplug)
        for number, prefix in enumerate(gamepads.PREFIXES):
            for name in gamepads.BUTTONS:
                self.accept(f"{prefix}-{name}", self._pad_event, [number, name, True])
                self.accept(f"{prefix}-{name}-up", self._pad_event, [number, name, False])

    @property
    def is_finger(self) -> bool:
        return self.last_used == "touch"

    def key_for(self, action: str, language: str, scheme: Scheme | None = None) -> str:
        """What a prompt shows for an action: its key, or its button if a gamepad is in hand."""
        keyboard = self.keyboard.with_scheme(scheme) if scheme else self.keyboard
        buttons = self.buttons_for(action, keyboard) if self.last_used == "gamepad" else []
        return buttons[0] if buttons else keyboard.key_for(action, language)

    def buttons_for(self, action: str, keyboard: Keyboard | None = None) -> list[str]:
        keyboard = keyboard or self.keyboard
        action = keyboard.scheme.for_each_seat(action.removesuffix("_too"))[0]
        name = seat_of(action)[1]
        if name in (MOVE, *GROUPS):
            first = action.removesuffix(name) + next(iter(GROUPS.get(name, DIRECTIONS)))
            moved = [button for button in keyboard.bindings[first].pad if button in STICK_WAYS]
            usual = "left_stick" if name == MOVE else "right_stick"
            return [moved[0].rpartition("_")[0] if moved else usual]
        if name == ARROWS:
            return ["dpad"]
        binding = keyboard.bindings.get(action)
        return [PAD_LABELS[button] for button in binding.pad] if binding else []

    def use(self, controls: Scheme | Iterable[str], *more: str) -> None:
        """From now on, keys mean what they do in a game with these controls."""
        scheme = as_scheme(controls)
        self.keyboard.use(scheme)
        self.active = [*scheme.bindings, *more]

    def actions_at(self, key: str) -> frozenset[str]:
        names = self.keyboard.actions_at(key, self.active, self.keyboard.scheme.wasd)
        return frozenset(name.removeprefix("1:") for name in names)

    def poll(self, seconds: float) -> list[Signal]:
        """What has happened since the last frame, in order."""
        self._answer_window()
        # Asking the system where the pointer is can be slow: first see if the engine saw it move.
        watcher = self.app.mouseWatcherNode
        seen = tuple(watcher.get_mouse()) if watcher and watcher.has_mouse() else None
        if seen != self._seen or self.lock.is_on or self._pointer_is_down or self._is_sweeping:
            self._seen = seen
            self._follow_pointer()
        self._follow_sticks()
        if not any(isinstance(each, Press) and each.down for each in self._signals):
            self._next_repeat -= seconds  # a new press has not been held for the frame before it
        directions = [
            press for press in self.down.values() if press.in_a_menu().actions & DIRECTIONS.keys()
        ]
        if directions and self._next_repeat <= 0:
            self._signals.append(replace(directions[-1], repeat=True))
            self._next_repeat = REPEAT_EVERY
        signals, self._signals = self._signals, []
        return signals

    def _press(self, source: str, actions: frozenset[str]) -> None:
        press = Press(source, frozenset() if self.is_listening else actions)
        is_wanted = actions or self.is_listening or self.hears_all or press.button in MENU_KEYS
        if is_wanted and source not in self.down:
            self.down[source] = press
            self._signals.append(press)
            self._next_repeat = REPEAT_AFTER

    def _release(self, source: str) -> None:
        if source in self.down:
            self._signals.append(replace(self.down.pop(source), down=False))

    def _interrupt(self) -> None:
        for source in list(self.down):
            self._release(source)
        self._pointer_is_down = self._is_sweeping = False
        self._signals.append(Interruption())

    # The keyboard and the pointer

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
        self.keyboard.learn(self.app.win.get_keyboard_map())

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
        self.keyboard.learn(self.app.win.get_keyboard_map())  # it can be switched at any time
        self.last_used = "keyboard"
        self._press_key(key)

    def _typed(self, text: str) -> None:
        if self.hears_all and text.isprintable():
            self._signals.append(Typed(text))

    def _press_key(self, key: str) -> None:
        self._press(key, self.actions_at(key))

    def _window_changed(self, window: Any) -> None:
        if window == self.app.win:
            properties = window.get_properties()
            has_focus = properties.foreground and not properties.minimized
            if self._had_focus and not has_focus:
                self._interrupt()  # the keys will come up in another window, unseen by us
            self._had_focus = has_focus

    def _scroll(self, event: str) -> None:
        self._press_key(event)
        self._release(event)
        self._signals.append(Scroll(WHEEL[event]))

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
                is_finger = jump > FINGER_JUMP or (self.is_finger and not self._has_hovered)
                self.last_used, self._has_hovered = "touch" if is_finger else "mouse", False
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
                self._has_hovered |= not (self._pointer_is_down or even_outside)
                if self.pointer is not None:  # where it was lying at the start is no choice
                    self._signals.append(Touch("move", place))
                self.pointer = place

    # Gamepads

    def _unplug(self, device: InputDevice) -> None:
        if self.pads.unplug(device):
            self.last_used = self.last_used if self.pads else "keyboard"
            self._interrupt()

    def _buttons_of(self, number: int) -> dict[str, set[str]]:
        """Gamepads take the seats in order. With one seat, any of them can play."""
        active = {name: self.keyboard.bindings[name] for name in (*GROUPS[LOOK], *self.active)}
        return gamepads.buttons_in_seat(active, number % self.keyboard.scheme.seats)

    def _pad_event(self, number: int, name: str, down: bool) -> None:
        pads = dict(zip(self.pads.numbers, self.pads, strict=True))
        button = gamepads.button_of(pads[number], name) if number in pads else name
        if not down:
            self._release(f"pad-{button} {number}")
        elif button in PAD_LABELS:
            self._pad_button(number, button)

    def _pad_button(self, number: int, button: str, kind: str = "pad") -> None:
        if (source := f"{kind}-{button} {number}") not in self.down:
            actions = {name for name, own in self._buttons_of(number).items() if button in own}
            if button in STICK_WAYS:  # it turns the view by degrees, and not as a key does
                actions -= {*GROUPS[LOOK], *GROUPS[TURN]} & self.keyboard.scheme.view_only
            self.last_used = "gamepad"
            self._press(source, frozenset(actions))

    def _follow_sticks(self) -> None:
        self.sticks = {}
        for number, pad in zip(self.pads.numbers, self.pads, strict=True):
            axes = gamepads.axes_of(pad)
            tilts = gamepads.tilts_of(axes)
            # Menus and puzzles want a stick to act as four keys.
            pushes = {button: gamepads.push_of(tilts, button) for button in STICK_WAYS}
            pushes |= {n: (axes[axis], 0) for n, axis in gamepads.TRIGGERS.items()}
            for button, (push, sideways) in pushes.items():
                if push > max(STICK_ON, sideways):
                    self._pad_button(number, button, "axis")
                elif push < STICK_OFF:
                    self._release(f"axis-{button} {number}")
            if any(tilt.length > self.dead_zone for tilt in tilts.values()):
                self._note_sticks(number, {name: pushes[name][0] for name in STICK_WAYS})

    def _note_sticks(self, number: int, pushes: dict[str, float]) -> None:
        scheme, buttons = self.keyboard.scheme, self._buttons_of(number)
        seat, turning = number % scheme.seats, GROUPS[TURN if TURN in scheme.listed else LOOK]
        walking = {in_seat(seat, name): way for name, way in DIRECTIONS.items()}
        for stick, ways in ((in_seat(seat, MOVE), walking), (in_seat(seat, "aim"), turning)):
            tilt = Point(0, 0)
            for action, way in ways.items():
                tilt += Point(*way) * sum(pushes.get(button, 0) for button in buttons[action])
            pushed = gamepads.past_dead_zone(tilt.at_most(1), self.dead_zone)
            if pushed and pushed.length > self.sticks.get(stick, Point(0, 0)).length:
                self.sticks[stick] = pushed
