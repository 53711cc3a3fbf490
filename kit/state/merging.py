"""After an edit, what has changed in play is kept. What has not, or is new, comes from the files.

There are three versions of each value: `first` as the old files made it, `now` as play has left
it, and `fresh` as the new files make it.
"""

import dataclasses
from types import SimpleNamespace
from typing import Any

from kit.state import attributes
from kit.state.attributes import ReadyMadeState, Stateful
from kit.state.values import SIMPLE, has_fields, latest, parts_of, same

MISSING: Any = object()

type Parts = dict[Any, Any]


class Misfit(Exception):
    """A state that cannot be carried over. The message says why."""


class Merger:
    def __init__(self, newcomers: list[Any]) -> None:
        self.newcomers = set(map(id, newcomers))  # the entities that the edit has added
        self.seen: set[int] = set()

    def values(
        self, thing: Any, now: tuple[Any, Parts], first: tuple[Any, Parts] | None
    ) -> tuple[Any, Parts]:
        """The state and the attributes of a game or an entity. If play added it: no `first`."""
        owner = thing._kit.key or (
            type(thing).__name__ if hasattr(thing, "made_with") else "the game"
        )
        (state, plain), (first_state, first_plain) = now, first or (None, {})
        fresh = attributes.state_attributes(thing)
        if thing.state is None and has_left_its_dataclass(state, first_state):
            plain, first_plain = (
                fields_of(state, thing) | plain,
                fields_of(first_state, thing) | first_plain,
            )
            state = None
        plain = self.parts(owner, plain, first_plain, fresh)
        if attributes.is_typed(thing) and not dataclasses.is_dataclass(state):  # and the other way
            state, first_state = SimpleNamespace(**plain), SimpleNamespace(**first_plain)
            plain = {name: plain[name] for name in plain.keys() & attributes.ALWAYS_STATE}
        return self.state(owner, state, first_state, thing.state), plain

    def state(self, owner: str, now: Any, first: Any, fresh: Any) -> Any:
        if not dataclasses.is_dataclass(fresh):
            is_set_in_play = fresh is None and first is None
            is_kept = is_set_in_play or (type(now) is type(fresh) and not same(now, first))
            return now if is_kept else fresh
        before, new = parts_of(first), parts_of(fresh)
        for name, value in parts_of(now).items():
            if name in new:
                if name not in before:
                    require_same_kind(f"{name} of {owner}", value, new[name])
                value = self.value(
                    f"{name} of {owner}", value, before.get(name, MISSING), new[name]
                )
                object.__setattr__(fresh, name, value)
        return fresh

    def parts(self, owner: str, now: Parts, first: Parts, fresh: Parts) -> Parts:
        merged = {name: value for name, value in fresh.items() if name not in first}
        for name, value in now.items():
            if name not in first or name in fresh or not same(value, first[name]):
                versions = value, first.get(name, MISSING), fresh.get(name, MISSING)
                merged[name] = self.value(f"{name} of {owner}", *versions)
        return merged

    def value(self, what: str, now: Any, first: Any, fresh: Any) -> Any:
        if first is MISSING or fresh is MISSING or same(first, fresh):
            return self.with_defaults(now)
        if same(now, first):
            return fresh
        require_same_kind(what, first, fresh)
        if id(now) in self.seen or not (type(now) is type(first) is type(fresh)):
            return self.with_defaults(now)
        self.with_defaults(now)
        if isinstance(now, list):  # of entities, it follows the edit. One that is deleted is None
            has_lost_some = any(item is None for item in first) and all(
                item is not None for item in fresh
            )
            now[:] = [item for item in now if item is not None or not has_lost_some]
            now += [item for item in fresh if id(item) in self.newcomers]
        elif isinstance(now, dict):
            now |= self.parts(what, now, first, fresh)
        elif has_fields(now.__class__) and not isinstance(now, tuple):
            for name, part in self.parts(what, *map(parts_of, (now, first, fresh))).items():
                object.__setattr__(now, name, part)
        return now

    def with_defaults(self, value: Any) -> Any:
        """Give the fields that are new to any dataclass inside a value their defaults."""
        if type(value) in SIMPLE or isinstance(value, Stateful) or id(value) in self.seen:
            return value
        self.seen.add(id(value))
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            for field in dataclasses.fields(value):
                if not hasattr(value, field.name) and callable(field.default_factory):
                    object.__setattr__(value, field.name, field.default_factory())
                if not hasattr(value, field.name):
                    raise Misfit(f"the new field {field.name} has no default")
                self.with_defaults(getattr(value, field.name))
        elif isinstance(value, list | tuple | dict):
            for item in value.values() if isinstance(value, dict) else value:
                self.with_defaults(item)
        return value


def has_left_its_dataclass(now: Any, first: Any) -> bool:
    is_gone = latest(type(now)) is None or isinstance(now, ReadyMadeState)
    return dataclasses.is_dataclass(now) and (first is not None or is_gone)


def fields_of(state: Any, thing: Stateful) -> Parts:
    """As plain attributes. An Actor has its place and its velocity as four numbers."""
    fields = parts_of(state)
    for pair, (x, y) in (("place", ("x", "y")), ("velocity", ("vx", "vy"))):
        if pair in fields and x in thing._kit_fields:
            fields[x], fields[y] = fields.pop(pair)
    return fields


def require_same_kind(what: str, first: Any, fresh: Any) -> None:
    was, becomes = kind_of(first), kind_of(fresh)
    if was and becomes and was != becomes:
        raise Misfit(f"{what} was {was} and is now {becomes}")


def kind_of(value: Any) -> str:
    if isinstance(value, int | float):
        return "a number"
    if isinstance(value, list | tuple):
        return "a list"
    return "text" if isinstance(value, str) else "a dictionary" if isinstance(value, dict) else ""
