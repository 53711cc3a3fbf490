"""What is printed where on this keyboard, and so which actions a key stands for."""

import copy
from collections.abc import Iterable
from string import ascii_lowercase

from lanterne.controls.scheme import Scheme, seat_of
from lanterne.controls.table import ARROWS, BINDINGS, FRAME, GROUPS, MOVE, RETRY, WASD

type Rebound = dict[str, tuple[str, ...]]  # action → its keys, or its gamepad buttons

WASD_ACTIONS = dict(zip(("up", "left", "down", "right"), WASD, strict=True))
AZERTY = dict(
    zip("qwaz;m,./-[]'\\`", "azqwm,;:!)^$ù*²", strict=True)
)  # where it is not as in the US
USUAL_LETTERS = sorted({binding.letter for binding in BINDINGS.values()} - {""})


def stored_name(action: str) -> str:
    """In the settings, "2:jump" is seat2_jump."""
    return f"seat{action.replace(':', '_')}" if ":" in action else action


class Keyboard:
    """Keys are known by their position, under the name that they have on a US keyboard."""

    def __init__(self, printed: dict[str, str] | None = None) -> None:
        self.scheme = Scheme()
        self.printed = printed or {}
        self.rebind({}, {})

    @property
    def printed(self) -> dict[str, str]:
        """Position → what is printed there. A page may learn it a key at a time."""
        return self._printed

    @printed.setter
    def printed(self, printed: dict[str, str]) -> None:
        self._printed = printed
        self._place_letters()

    def use(self, scheme: Scheme) -> None:
        self.scheme = scheme
        self._place_letters()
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

    def _place_letters(self) -> None:
        """On Colemak, R is where S would be: walking keeps that key, and R's action moves."""
        places = {letter: key for key, letter in reversed(self.printed.items())}
        places = {letter: places.get(letter, letter) for letter in ascii_lowercase}
        own = [self.scheme.bindings[name] for name in self.scheme.actions]
        taken = {key for binding in own for key in binding.keys}
        taken -= set() if self.scheme.wasd else {*WASD}
        letters = {binding.letter for binding in self.scheme.bindings.values()} - {""}
        for letter in USUAL_LETTERS:
            if letter in letters and places[letter] in taken - {letter}:
                busy = taken | {places[each] for each in letters}
                places[letter] = min({letter} - busy or {*ascii_lowercase} - busy or {letter})
        self._places = places  # a keyboard with no Latin letters gets the US positions

    def keys_of(self, action: str, wasd: bool = True) -> list[str]:
        """The positions of an action's keys. Without `wasd`, the directions do without those."""
        binding = self.bindings[action]
        keys = [key for key in binding.keys if wasd or key != WASD_ACTIONS.get(action)]
        return [self._places[binding.letter], *keys] if binding.letter else keys

    def actions_at(self, key: str, active: Iterable[str], wasd: bool) -> frozenset[str]:
        """The active actions of a key. A game's action there beats M for mute."""
        wanting = frozenset(name for name in active if key in self.keys_of(name, wasd))
        by_letter = {name for name in wanting if key not in self.bindings[name].keys}
        return wanting - (by_letter & FRAME) if wanting - by_letter else wanting

    def key_for(self, action: str, language: str) -> str:
        """What to show in a prompt."""
        action = self.scheme.for_each_seat(action)[0]
        if (name := seat_of(action)[1]) in (MOVE, ARROWS):
            return self._directions(action.removesuffix(name), name == ARROWS, language)
        if action in GROUPS:
            return " ".join(self.key_for(name, language) for name in GROUPS[action])
        if action == RETRY:
            return action
        binding = self.bindings[action]
        if not binding.letter:
            return self.label(binding.keys[0], language) if binding.keys else "—"
        key = self._places[binding.letter]
        if action not in self.actions_at(key, [action, *self.scheme.actions], self.scheme.wasd):
            return "—"
        return self.printed.get(key, key) if binding.letter in self.printed.values() else key

    def label(self, key: str, language: str = "") -> str:
        """French is taken to mean AZERTY, until one of the letters shows that it is not."""
        if len(key) > 1 or key.isdigit():  # AZERTY's digits need Shift, and yet are called digits
            return key
        known = self.printed.keys() & {*ascii_lowercase}
        is_azerty = language == "fr" and all(self.printed[k] == AZERTY.get(k, k) for k in known)
        return self.printed.get(key, AZERTY.get(key, key) if is_azerty else key)

    def _directions(self, seat: str, is_first: bool, language: str) -> str:
        """The first or the last key of each of the four. `seat` is such as "2:", or empty."""
        four = [self.bindings[seat + name].keys or ("—",) for name in WASD_ACTIONS]
        keys = tuple(each[0 if is_first else -1] for each in four)
        if keys == tuple(f"arrow_{name}" for name in WASD_ACTIONS):
            return ARROWS
        labels = [self.label(key, language) for key in keys]
        return ("" if all(len(label) == 1 for label in labels) else " ").join(labels)
