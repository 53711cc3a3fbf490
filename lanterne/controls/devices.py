"""Names what the keyboard, the pointer and the gamepads do. A window or a page tells of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from lanterne.algorithms.geometry import Point
from lanterne.controls import sticks
from lanterne.controls.keyboard import Keyboard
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

STICK_ON, STICK_OFF = 0.6, 0.4  # two thresholds, so that a stick between them does not chatter
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09  # seconds, for a direction held in a menu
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
class Finger:
    """One that came down while another was there. Only a game in play heeds it, and no menu."""

    number: int  # from 1
    touch: Touch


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
    is_whole: bool = False  # all that a page's field now holds, and not one more character


@dataclass(frozen=True)
class Interruption:
    """The window lost focus, or a gamepad was unplugged. Everything has been released."""


type Signal = Press | Touch | Finger | Sweep | Scroll | Typed | Interruption


class Lock(Protocol):
    """It hides the mouse and keeps it in the window, so that it can turn a view for ever."""

    @property
    def is_on(self) -> bool: ...
    def switch(self, on: bool) -> None: ...


class Devices(ABC):
    has_keyboard_on_screen = False

    def __init__(self, lock: Lock) -> None:
        self.keyboard = Keyboard()
        self.down: dict[str, Press] = {}
        self.dead_zone = 0.2
        self.has_heard_a_key = False  # until then, `last_used` is only a guess
        self.last_used: Literal["keyboard", "mouse", "touch", "gamepad"] = "keyboard"
        self.is_listening = False  # for any key at all, which then stands for no action
        self.hears_all = False  # even a key that stands for no action is a Press
        self.sticks: dict[str, Point] = {}  # those that are pushed: "move", "aim", "2:move"…
        self.pointer: Point | None = None
        self.lock = lock
        self._is_sweeping = self._pointer_is_down = False
        self._signals: list[Signal] = []
        self._next_repeat = 0.0
        self.use(())

    @property
    def is_finger(self) -> bool:
        return self.last_used == "touch"

    @property
    def in_hand(self) -> tuple[str, dict[str, str]]:
        """What the prompts depend on. The keyboard and the mouse share theirs."""
        return self.last_used.replace("mouse", "keyboard"), self.keyboard.printed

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

    def follow_typing(self, text: str | None) -> None:  # noqa: B027
        """For each frame: the text that is being typed, if any. A page has a field for it."""

    def actions_at(self, key: str) -> frozenset[str]:
        names = self.keyboard.actions_at(key, self.active, self.keyboard.scheme.wasd)
        return frozenset(name.removeprefix("1:") for name in names)

    def poll(self, seconds: float) -> list[Signal]:
        """What has happened since the last frame, in order."""
        self._gather()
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

    @abstractmethod
    def _gather(self) -> None:
        """Take in all that has happened since the last frame."""

    @abstractmethod
    def _axes(self) -> Iterable[tuple[int, dict[str, float]]]:
        """The number of each gamepad, and its axes: -1 to 1 with 1 up, and 0 to 1 for a trigger."""

    def _press(self, source: str, actions: frozenset[str]) -> None:
        press = Press(source, frozenset() if self.is_listening else actions)
        is_wanted = actions or self.is_listening or self.hears_all or press.button in MENU_KEYS
        if (is_wanted or (source == "mouse1" and self.lock.is_on)) and source not in self.down:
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

    def _typed(self, text: str) -> None:
        if self.hears_all and text.isprintable():
            self._signals.append(Typed(text))

    def _press_key(self, key: str) -> None:
        self.has_heard_a_key |= not key.startswith(("mouse", "wheel"))
        self._press(key, self.actions_at(key))

    def _scroll(self, event: str) -> None:
        self._press_key(event)
        self._release(event)
        self._signals.append(Scroll(WHEEL[event]))

    # Gamepads

    def _buttons_of(self, number: int) -> dict[str, set[str]]:
        """Gamepads take the seats in order. With one seat, any of them can play."""
        active = {name: self.keyboard.bindings[name] for name in (*GROUPS[LOOK], *self.active)}
        return sticks.buttons_in_seat(active, number % self.keyboard.scheme.seats)

    def _pad_button(self, number: int, button: str, kind: str = "pad") -> None:
        if (source := f"{kind}-{button} {number}") not in self.down:
            actions = {name for name, own in self._buttons_of(number).items() if button in own}
            if button in STICK_WAYS:  # it turns the view by degrees, and not as a key does
                actions -= {*GROUPS[LOOK], *GROUPS[TURN]} & self.keyboard.scheme.view_only
            self.last_used = "gamepad"
            self._press(source, frozenset(actions))

    def _follow_sticks(self) -> None:
        self.sticks = {}
        for number, axes in self._axes():
            tilts = sticks.tilts_of(axes)
            # Menus and puzzles want a stick to act as four keys.
            pushes = {button: sticks.push_of(tilts, button) for button in STICK_WAYS}
            pushes |= {n: (axes[axis], 0) for n, axis in sticks.TRIGGERS.items()}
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
            pushed = sticks.past_dead_zone(tilt.at_most(1), self.dead_zone)
            if pushed and pushed.length > self.sticks.get(stick, Point(0, 0)).length:
                self.sticks[stick] = pushed
