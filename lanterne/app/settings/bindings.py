"""The keys and buttons of one game, as the settings screen shows and changes them."""

from dataclasses import replace

from lanterne.controls.keyboard import Keyboard, stored_name
from lanterne.controls.scheme import Scheme, seat_of
from lanterne.controls.table import FOR_PLAYERS, STUDIO_KEYS
from lanterne.disk.program import ONLY_GAME
from lanterne.settings import Settings

TOOLS = FOR_PLAYERS if ONLY_GAME else STUDIO_KEYS
EVERYWHERE = ("confirm", "back", "pause", "help", "mute", "fullscreen", *TOOLS)
SLOTS = (("keys", 0), ("keys", 1), ("gamepad", 0))


class Bindings:
    def __init__(self, keyboard: Keyboard, scheme: Scheme | None) -> None:
        """With no scheme, they are those that work everywhere."""
        self.actions = scheme.actions if scheme else list(EVERYWHERE)
        self.scheme = scheme or Scheme()
        self.keyboard, self.wasd = keyboard.with_scheme(self.scheme), self.scheme.wasd

    def bound(self, table: str, action: str) -> list[str]:
        if table == "gamepad":
            return list(self.keyboard.bindings[action].pad)
        return self.keyboard.keys_of(action, self.wasd)

    def rivals_of(self, action: str) -> list[str]:
        """The other actions that one of its keys or buttons is for, in the same game."""
        # A game may use the menus' keys, as the two are never wanted at the same time.
        others = (*self.actions, *EVERYWHERE[2:])
        if action in ("confirm", "back") and action not in self.actions:
            others = EVERYWHERE
        return [
            other
            for other in dict.fromkeys(others)
            if other != action
            and any(
                set(self.bound(table, action)) & set(self.bound(table, other))
                for table in ("keys", "gamepad")
                if table == "keys" or ":" not in other or seat_of(other)[0] == seat_of(action)[0]
            )
        ]

    def with_key(self, settings: Settings, action: str, slot: int, key: str) -> Settings:
        """Put a key or a button in a slot, or take it out if it is there already."""
        table, index = SLOTS[slot]
        shown = self.bound(table, action)
        old = shown[index] if index < len(shown) else ""
        keys = shown if table == "gamepad" else self.keyboard.keys_of(action)
        keys = [key if each == old else each for each in keys] if old else [*keys, key]
        keys = list(dict.fromkeys(each for each in keys if each != old))
        usual = self.scheme.bindings[action]
        rebound = getattr(settings, table) | {stored_name(action): tuple(keys)}
        if tuple(keys) == (usual.pad if table == "gamepad" else not usual.letter and usual.keys):
            del rebound[stored_name(action)]
        return replace(settings, **{table: rebound})

    def with_defaults(self, settings: Settings) -> Settings:
        def without_ours(rebound: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
            ours = set(map(stored_name, self.actions))
            return {name: keys for name, keys in rebound.items() if name not in ours}

        return replace(
            settings, keys=without_ours(settings.keys), gamepad=without_ours(settings.gamepad)
        )
