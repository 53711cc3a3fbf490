"""What a person's keys, pointer and gamepad do to a game in play."""

from dataclasses import replace
from typing import Any

from lanterne.algorithms.geometry import Point, clamp
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Finger, Press, Scroll, Signal, Sweep, Touch, Typed
from lanterne.controls.input_queue import InputQueue, rounded
from lanterne.controls.table import DIRECTIONS, FRAME, TURNS
from lanterne.host.scene import Services
from lanterne.loading.guard import guarded
from lanterne.looks.button import Clicker, Hotspot
from lanterne.menus.stick import Stick
from lanterne.menus.touch_controls import TouchControls
from lanterne.messages import translated
from lanterne.rules.game import Event
from lanterne.showing.button_looks import CHOOSE
from lanterne.showing.text_field import KEY
from lanterne.showing.view import View

# A key turns the view slowly at first, so that a tap can aim.
SLOWEST_TURN, SPEEDS_UP_IN = 0.15, 0.4  # a part of the full speed; seconds


def is_for_the_frame(signal: Signal) -> bool:
    """While a text is typed, a key that writes something does nothing else."""
    is_a_letter = not isinstance(signal, Press) or len(signal.source) == 1
    return not is_a_letter and bool(getattr(signal, "actions", FRAME) & FRAME)


class Steering:
    def __init__(self, services: Services) -> None:
        self.services, self.devices = services, services.devices
        self.inputs = InputQueue()
        self.kept: dict[str, Any] = {}  # for one view after another
        self.wants_lock: bool | None = None  # until the player says, a mouse is locked
        # By the number of the finger. The mouse is 0.
        self._on_buttons: dict[int, Hotspot] = {}
        self._on_game: dict[int, Point] = {}
        self._pointer = self.devices.pointer  # in pixels
        self._left_at: Point | None = None  # where it was when a stick took over
        self._has_typed = False  # if so, a mouse is given no stick on the screen
        self._opened_dialog = ""  # this action closes it again
        self._turning_for = 0.0
        self._is_sprinting = self._was_sprint_down = False  # when sprint is a toggle

    def attach(self, view: View) -> None:
        self.view, self.clicker = view, Clicker(view.stage.root)
        self._clickers = {0: self.clicker}
        self.touch_controls: TouchControls | None = None
        self.scheme = view.game._kit_scheme()
        self.inputs.view_only = self.scheme.view_only
        view.kept, notices = self.kept, self.services.notices
        view.tell = lambda text: notices.tell(translated(text, view.say.language))

    def detach(self) -> None:
        for finger in list(self._on_buttons):
            self._release(finger)
        self._on_game.clear()
        self.devices.lock.switch(False)
        self.devices.follow_typing(None)

    def let_go(self) -> None:
        """Forget every press, but for the directions that are still held."""
        self.detach()
        self.inputs = InputQueue(self.devices.down.values(), self.inputs.view_only)

    def handle(self, signal: Signal) -> str:
        """Returns "pause" or "help" when the player asks for one."""
        view, field = self.view, self.view.talk_box.field
        with guarded():
            match signal:
                case Press(_, actions) if view.dialog and self._opened_dialog in actions:
                    view.dialog.handle(replace(signal, actions=frozenset(["back"])))
                case _ if view.dialog:
                    view.dialog.handle(signal)
                case Typed() | Press(down=True) if field and not is_for_the_frame(signal):
                    self._give(field.handle(signal))
                case Touch():
                    return self._touched(0, signal)
                case Finger(number, touch):
                    return self._touched(number, touch)
                case Sweep(by):
                    view.rig.sweep(self._as_preferred(by), self.inputs)
                case Scroll(steps):
                    view.rig.scroll(steps)
                case Press("mouse1", actions, down=True) if not actions:
                    view.rig.click(self.inputs)
                case Press(_, actions, down) if actions:
                    self.inputs.feed(signal)
                    if signal.source.startswith("mouse"):
                        self._left_at = None
                    self._has_typed |= not signal.source.startswith(
                        ("mouse", "wheel", "pad", "axis")
                    )
                    commands = actions & {"pause", "help", *self.scheme.view_only}
                    for action in sorted(commands) if down else []:
                        return self._command(action)
        return ""

    def frame(self, seconds: float, is_by_hand: bool, may_lock: bool) -> None:
        """`is_by_hand` is false under a menu or a pilot, and while time stands still."""
        rig, lock = self.view.rig, self.devices.lock
        wanted = not self.devices.is_finger if self.wants_lock is None else self.wants_lock
        is_talking = bool(self.view.game._kit_talks)
        lock.switch(rig.locks_mouse and wanted and is_by_hand and may_lock and not is_talking)
        self._follow_typing(is_by_hand)
        rig.is_locked, rig.feel = lock.is_on, self._as_preferred(Point(1, 1))
        # A locked mouse's button is a key, and one that is dragged to look around clicks later.
        rig.clicks = self.devices.actions_at("mouse1") - FRAME - self.scheme.view_only
        self.inputs.on_click = frozenset() if rig.locks_mouse else rig.clicks
        if is_by_hand and len(self.scheme.bindings) > len(self.devices.active):
            self.devices.use(self.scheme)  # its camera has brought keys to look around with
        if self.devices.has_heard_a_key and not self.view.game.ticks:
            self._has_typed |= self.devices.last_used == "keyboard"
        is_alone = self.devices.is_finger or (
            self.devices.last_used == "mouse" and not self._has_typed
        )
        self._show_touch_controls(is_alone and not (lock.is_on or is_talking))
        self.inputs.look = self.inputs.look + self._turn(seconds) if is_by_hand else Point(0, 0)
        rig.look_ahead = self.inputs.look if is_by_hand else None
        if self.view.dialog:
            with guarded():
                self.view.dialog.draw(seconds)

    def next_actions(self) -> Actions:
        stick = next((spot for spot in self._on_buttons.values() if isinstance(spot, Stick)), None)
        actions = self.inputs.next_actions(stick.tilt if stick else self.devices.sticks.get("move"))
        actions = self._with_pointer_and_sticks(actions)
        if self.view.rig.look_ahead is not None:
            self.view.rig.look_ahead = self.inputs.look
        held = set(actions.held)
        if self.services.settings.sprint == "toggle":
            is_pressed = "sprint" in held and not self._was_sprint_down
            self._is_sprinting ^= is_pressed and "sprint" in self.scheme.listed
            self._was_sprint_down = "sprint" in held
            held = held | {"sprint"} if self._is_sprinting else held - {"sprint"}
        if stick and stick.is_sprinting:
            held.add("sprint")
        if stick and stick.tilt:  # for a game that wants four keys
            held |= {
                name
                for name, (x, y) in DIRECTIONS.items()
                if stick.tilt.x * x + stick.tilt.y * y > 0.75
            }
        steered = self.view.rig.steer(replace(actions, held=frozenset(held)))
        if actions.look and not steered.look:  # a turn that is held back is seen, and comes later
            self.view.rig.look_ahead = self.inputs.look = self.inputs.look + actions.look
        return steered

    def _follow_typing(self, is_by_hand: bool) -> None:
        box, devices = self.view.talk_box, self.devices
        has_no_keys = devices.is_finger and not devices.has_keyboard_on_screen
        is_asked_for = self.view.kept.get("wants_letters") and not devices.is_finger
        box.has_letter_pad = bool(has_no_keys or is_asked_for or devices.last_used == "gamepad")
        devices.follow_typing(box.field.text if box.field and is_by_hand else None)

    def _give(self, text: str | None) -> None:
        if text is not None:
            self.inputs.answer(text=text)

    def _with_pointer_and_sticks(self, actions: Actions) -> Actions:
        """The pointer is placed anew at each tick, as the camera may have moved under it."""
        sticks = {name: rounded(tilt) for name, tilt in self.devices.sticks.items()}
        if sticks.keys() & {"move", "aim"} or self.devices.lock.is_on:
            self._pointer, self._left_at = None, self.devices.pointer  # until it is used again
        elif self._pointer is None and self.devices.pointer != self._left_at:
            self._pointer = self.devices.pointer  # no signal says where it lies at first
        at = self._pointer and rounded(self.view.rig.on_map(self._pointer))
        if actions.drag and at and not (actions.tap or self.inputs.waiting):
            self.inputs.drag = at
            actions = replace(actions, drag=at)
        others = tuple((name, sticks[name]) for name in sorted(sticks) if ":" in name)
        at = None if actions.drag else at
        return replace(actions, point=at, aim=sticks.get("aim"), sticks=others)

    def _as_preferred(self, turn: Point) -> Point:
        settings = self.services.settings
        upright = Point(turn.x, -turn.y) if settings.invert_look else turn
        return upright * (settings.look_sensitivity / 100)

    def _show_touch_controls(self, is_wanted: bool) -> None:
        if is_wanted and self.touch_controls is None:
            with guarded():
                self.touch_controls = TouchControls(self.view, self.inputs.on_click)
        if self.touch_controls is not None and self.touch_controls.visible != is_wanted:
            self.touch_controls.visible = is_wanted
        if self.touch_controls is not None and is_wanted:
            with guarded():
                self.touch_controls.draw()

    def _turn(self, seconds: float) -> Point:
        """The degrees that keys, buttons and the right stick turn the view in this frame."""
        held = {name for press in self.devices.down.values() for name in press.actions}
        held |= {spot.action for spot in self._on_buttons.values() if spot.is_held}
        push = Point(0, 0)
        for name in held & TURNS.keys() & self.scheme.view_only:
            push += TURNS[name]
        self._turning_for = self._turning_for + seconds if push.length else 0
        push *= clamp(self._turning_for / SPEEDS_UP_IN, SLOWEST_TURN, 1)
        if stick := self.devices.sticks.get("aim"):
            push += stick * stick.length  # finer near the middle
        speed = self.view.rig.degrees_per_second
        return self._as_preferred(Point(push.x * speed.x, push.y * speed.y)) * min(seconds, 0.1)

    def _touched(self, finger: int, touch: Touch) -> str:
        """Each finger stays with what it came down on: a button, the stick or the game."""
        clicker = self._clickers.setdefault(finger, Clicker(self.view.stage.root))
        clicked = clicker.handle(touch)
        if touch.phase == "down":
            self._release(finger)
            if pushed := clicker.hovered:
                self._on_buttons[finger] = pushed
                if pushed.is_held and pushed.action in self.view.game.known_actions:
                    self.inputs.feed(Press(f"held {finger}", frozenset([pushed.action])))
        spot = self._on_buttons.get(finger)
        if isinstance(spot, Stick):
            spot.pull(touch.at)
        if spot is None:
            self._touched_the_game(finger, touch)
        if touch.phase == "up":
            self._release(finger)
            if finger and clicker.hovered:
                clicker.hovered.set_look(False)
        return self._command(clicked) if clicked and not (spot and spot.is_held) else ""

    def _touched_the_game(self, finger: int, touch: Touch) -> None:
        """It has one pointer. A second finger pinches, or else takes over from the first."""
        rig, down = self.view.rig, self._on_game
        other = next((number for number in down if number != finger), None)
        if other is None:
            self._pointer = touch.at
            rig.touch(touch, self.inputs)
        elif rig.is_pinched:
            was, now = (
                down[other].distance_to(at) for at in (down.get(finger, touch.at), touch.at)
            )
            rig.pinch(now / was if was and now else 1)
        elif touch.phase == "down":
            rig.touch(Touch("up", down.pop(other)), self.inputs)
            self._touched_the_game(finger, touch)
        if touch.phase == "up":
            down.pop(finger, None)
        elif touch.phase == "down" or finger in down:
            down[finger] = touch.at

    def _release(self, finger: int) -> None:
        spot = self._on_buttons.pop(finger, None)
        if isinstance(spot, Stick) and not spot.is_empty():
            spot.pull(None)
        if spot and spot.is_held:
            self.inputs.feed(Press(f"held {finger}", frozenset(), down=False))

    def _command(self, action: str) -> str:
        if action in ("pause", "pause_too", "help"):
            return action.removesuffix("_too")
        if action == "free_mouse":
            self.wants_lock = not self.devices.lock.is_on
        elif action.startswith(CHOOSE):
            self.inputs.answer(choose=int(action.removeprefix(CHOOSE)))
        elif action.startswith(KEY) and (field := self.view.talk_box.field):
            self._give(field.press(action.removeprefix(KEY)))
        elif action in self.view.game.known_actions:
            self.inputs.click(action)
        elif action not in TURNS:
            self.view.react(Event(action))
            if self.view.dialog:
                self._opened_dialog = action
                self.let_go()
        return ""
