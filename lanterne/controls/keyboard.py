"""What is printed where on this keyboard, and so which actions a key stands for."""

import copy
from collections.abc import Iterable

from lanterne.controls.scheme import Scheme, seat_of
from lanterne.controls.table import ARROWS, BINDINGS, FRAME, GROUPS, MOVE, RETRY, WASD

type Rebound = dict[str, tuple[str, ...]]  # action → its keys, or its gamepad buttons

WASD_ACTIONS = dict(zip(("up", "left", "down", "right"), WASD, strict=True))


def stored_name(action: str) -> str:
    """In the settings, "2:jump" is seat2_jump."""
    return f"seat{action.replace(':', '_')}" if ":" in action else action


class Keyboard:
    """Keys are known by their position, under the name that they have on a US keyboard."""

    def __init__(self, printed: dict[str, str] | None = None) -> None:
        self.printed = printed or {}  # position → what is printed there; empty with no window
        self.scheme = Scheme()
        self.rebind({}, {})

    def use(self, scheme: Scheme) -> None:
        self.scheme = scheme
        self.rebind(*self._rebound)

    def with_scheme(self, scheme: Scheme) -> "Keyboard":
        """As it would be in another game."""
        other = copy.copy(self)
        other.use(scheme)
        return other

    def rebind(self, keys: Rebound, buttons: Rebound) -> None:
        """These actions go where the player has put them, and all others where the table does."""
        self._rebound: tuple[Rebound, Rebound] = keys, buttons
        self.bindings = bindings = BINDINGS | self.scheme.bindings
        for name in bindings:
            if (stored := stored_name(name)) in keys:
                bindings[name] = bindings[name]._replace(keys=keys[stored], letter="")
            if stored in buttons:
                bindings[name] = bindings[name]._replace(pad=buttons[stored])
        pause = bindings["pause"]  # there must always be a way to the menus
        bindings["pause"] = pause._replace(
            keys=tuple(dict.fromkeys(("escape", *pause.keys))),
            pad=tuple(dict.fromkeys((*pause.pad, "start"))),
        )

    def position_of(self, letter: str) -> str:
        """Where a letter is. A keyboard with no Latin letters gets the US position."""
        return next((key for key, printed in self.printed.items() if printed == letter), letter)

    def keys_of(self, action: str, wasd: bool = True) -> list[str]:
        """The positions of an action's keys. Without `wasd`, the directions do without those."""
        binding = self.bindings[action]
        keys = [key for key in binding.keys if wasd or key != WASD_ACTIONS.get(action)]
        return [self.position_of(binding.letter), *keys] if binding.letter else keys

    def actions_at(self, key: str, active: Iterable[str], wasd: bool) -> frozenset[str]:
        """The active actions of a key. A game's action there beats M for mute."""
        wanting = frozenset(name for name in active if key in self.keys_of(name, wasd))
        by_letter = {name for name in wanting if key not in self.bindings[name].keys}
        return wanting - (by_letter & FRAME) if wanting - by_letter else wanting

    def key_for(self, action: str, language: str) -> str:
        """What to show in a prompt. With no keyboard to ask, French is taken to mean AZERTY."""
        action = self.scheme.for_each_seat(action)[0]
        if (name := seat_of(action)[1]) in (MOVE, ARROWS):
            return self._directions(action.removesuffix(name), name == ARROWS, language)
        if action in GROUPS:
            return " ".join(self.key_for(name, language) for name in GROUPS[action])
        if action == RETRY:
            return action
        binding = self.bindings[action]
        return binding.letter or (self.label(binding.keys[0]) if binding.keys else "—")

    def label(self, key: str) -> str:
        # On AZERTY the digits need Shift, and yet everyone calls those keys 1, 2 and 3.
        return self.printed.get(key, key) if len(key) == 1 and not key.isdigit() else key

    def _directions(self, seat: str, is_first: bool, language: str) -> str:
        """The first or the last key of each of the four. `seat` is such as "2:", or empty."""
        four = [self.bindings[seat + name].keys or ("—",) for name in WASD_ACTIONS]
        keys = tuple(each[0 if is_first else -1] for each in four)
        if keys == tuple(f"arrow_{name}" for name in WASD_ACTIONS):
            return ARROWS
        if keys == WASD and not self.printed and language == "fr":
            return "zqsd"
        labels = [self.label(key) for key in keys]
        return ("" if all(len(label) == 1 for label in labels) else " ").join(labels)
