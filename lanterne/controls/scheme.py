"""A game's controls, worked out: its actions, their usual keys, and those of each seat."""

import itertools
import re
from collections.abc import Iterable, Mapping

from lanterne.controls import table
from lanterne.controls.actions import PLACES
from lanterne.controls.key_names import binding_of
from lanterne.controls.table import ARROWS, BINDINGS, CONTROLS, FRAME, MOVE, SHARED, Binding
from lanterne.errors import phrase, quoted

type Controls = Mapping[str, object]  # each action's keys. True stands for those of the table

NONE: Controls = {MOVE: False}
MOST_SEATS = 4
WAYS = ("up", "left", "down", "right")
SEAT_WAYS = (table.WASD, tuple(f"arrow_{way}" for way in WAYS), "ijkl", "tfgh")
# For the actions that a game has given no key in that seat, in the order of its controls.
SPARE_KEYS = (
    (),
    ("enter", "rshift", "rcontrol", "/", ".", ",", "]", "["),
    ("u", "o", "p", ";", "8", "9", "0", "7"),
    ("r", "y", "v", "b", "5", "6", "4", "n"),
)
SPARE_BUTTONS = ("face_a", "face_x", "face_y", "face_b", "rshoulder", "lshoulder", "rtrigger")
SPARE_BUTTONS += ("ltrigger", "lstick", "rstick")  # type: ignore[assignment]
TAKEN = {*FRAME, *PLACES, *table.GROUPS, ARROWS, "free_mouse", "pause_too"}  # as names


class BadControl(ValueError):
    def __init__(self, action: str, cause: str) -> None:
        super().__init__(cause)
        self.action = action


def seat_of(action: str) -> tuple[int, str]:
    """From "2:jump" to (1, "jump"). With no number it is the first seat's."""
    number, colon, name = action.partition(":")
    return (int(number) - 1, name) if colon and number.isdecimal() else (0, action)


def in_seat(seat: int, action: str) -> str:
    """The name that the rules and input files know it by."""
    return f"{seat + 1}:{action}" if seat else action


class Scheme:
    def __init__(
        self, controls: Controls = NONE, view_controls: Controls | None = None, seats: int = 1
    ) -> None:
        """It raises BadControl. `view_controls` reach the game's `react`, and not its rules."""
        self.seats = seats
        written, for_view = as_table(controls), as_table(view_controls or {})
        if not written.keys() & {MOVE, ARROWS}:
            written = {MOVE: True} | written
        written = {name: keys for name, keys in (written | for_view).items() if keys is not False}
        own = {name: self._row(name, keys) for name, keys in written.items() if keys is not True}
        named = [name for name in written if name not in own]
        for name in (name for name in named if name not in CONTROLS):
            raise BadControl(name, unknown(name))

        self.listed = list(dict.fromkeys(seat_of(name)[1] for name in written))  # on the help
        self.wasd = ARROWS not in named
        own_names = {seat_of(name)[1] for name in own}
        self.view_only = frozenset((table.VIEW_ONLY - own_names) | for_view.keys())
        self.for_rules = (table.actions_for(named) | own_names) - self.view_only
        self.bindings = {name: BINDINGS[name] for name in table.bindings_for(named)}
        for name in (name for name in self.listed if name in own_names):
            first = own.get(name) or own.get(f"1:{name}") or self.bindings.get(name, Binding())
            self.bindings[name] = first
        for name in (name for name in self.listed if name in own_names - self.view_only):
            self._give_a_button(name)
        if seats > 1:
            self._share_out(own)

    @property
    def actions(self) -> list[str]:
        """Those that the settings screen offers."""
        rows = [name for control in self.listed for name in table.members_of(control)]
        return [each for name in rows for each in self.for_each_seat(name)]

    def add_looking(self, locks_mouse: bool) -> None:
        """For a camera that the player turns: the usual keys for that, unless they are taken."""
        wanted = [table.LOOK] * (table.TURN not in self.listed) + ["free_mouse"] * locks_mouse
        for control in (control for control in wanted if control not in self.listed):
            taken = {key for each in self.bindings.values() for key in (*each.keys, each.letter)}
            self.listed.append(control)
            for name in table.members_of(control):
                self.bindings[name] = Binding(tuple({BINDINGS[name].keys[0]} - taken))

    def for_each_seat(self, name: str) -> list[str]:
        """With several seats even the first has a number, as its keys are not the usual ones."""
        is_shared_out = self.seats > 1 and (name in (MOVE, ARROWS) or f"1:{name}" in self.bindings)
        return [f"{seat + 1}:{name}" for seat in range(self.seats)] if is_shared_out else [name]

    def _row(self, action: str, keys: object) -> Binding:
        seat, name = seat_of(action)
        if not re.fullmatch(r"[^\W\d]\w*", name) or name != name.lower():
            cause = phrase(
                "an action is one word in small letters, such as move_left, not {name}",
                repr(action),
            )
            raise BadControl(action, cause)
        if name in TAKEN:
            raise BadControl(
                action, phrase("{name} is a name that Lanterne uses: choose another", name)
            )
        if not 0 <= seat < self.seats:
            raise BadControl(
                action,
                phrase("there is no seat {number}: players is {count}", seat + 1, self.seats),
            )
        try:
            return binding_of(keys)
        except ValueError as error:
            raise BadControl(action, str(error)) from None

    def _give_a_button(self, name: str) -> None:
        binding = self.bindings[name]
        listed = [self.bindings[other] for other in self.listed if other in self.bindings]
        usual = BINDINGS[name].pad if name in SHARED else ()
        usual += ("rtrigger",) if "mouse1" in binding.keys else ()  # a thumb is on the aim
        free = [b for b in (*usual, *SPARE_BUTTONS) if not any(b in each.pad for each in listed)]
        self.bindings[name] = binding._replace(pad=binding.pad or tuple(free[:1]))

    def _share_out(self, own: dict[str, Binding]) -> None:
        """Give each seat its own keys for every action. Each has the same buttons, on its pad."""
        names = [n for n in (*WAYS, *self.listed, *sorted(SHARED)) if n in self.for_rules]
        usual = {n: self.bindings.pop(n) for n in dict.fromkeys(names) if n in self.bindings}
        taken = {key for binding in own.values() for key in binding.keys}
        rows = {}
        for seat, name in itertools.product(reversed(range(self.seats)), usual):
            action, binding = f"{seat + 1}:{name}", usual[name]
            if given := own.get(action) or (None if seat else own.get(name)):
                binding = given._replace(pad=given.pad or binding.pad)
            elif name in WAYS:
                binding = binding._replace(keys=(SEAT_WAYS[seat][WAYS.index(name)],))
            else:
                free = [key for key in SPARE_KEYS[seat] or binding.keys if key not in taken]
                keys = free[:1] if seat else free or binding.keys[:1]
                binding = Binding(tuple(keys), "" if seat else binding.letter, binding.pad)
            taken |= {*binding.keys}
            rows[action] = binding
        self.bindings |= rows
        self.for_rules |= {in_seat(*seat_of(action)) for action in rows}


def as_scheme(controls: Scheme | Iterable[str]) -> Scheme:
    """A screen that is no game names the rows of the table that it uses."""
    if isinstance(controls, Scheme):
        return controls
    rows = dict.fromkeys(controls, True)
    return Scheme(rows | {MOVE: MOVE in rows})


def as_table(controls: Controls) -> dict[str, object]:
    return {str(name): keys for name, keys in controls.items()}


def unknown(name: str) -> str:
    advice = phrase("give it a key, as in {code}", f'controls = {{"{name}": "space"}}')
    return phrase("there is no control called {name}: {advice}", quoted(name), advice)
