"""How each kind of value is read, put back as it was, and made from nothing."""

import dataclasses
import enum
import logging
import pathlib
import random
import re
import time
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, defaultdict, deque
from collections.abc import Callable
from functools import cache, cached_property, partial
from operator import itemgetter
from types import (
    BuiltinMethodType,
    CellType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

import numpy as np

from lanterne.algorithms.field import Field
from lanterne.algorithms.ground import Ground
from lanterne.algorithms.relief import Relief
from lanterne.engine.panda import LVecBase2f, LVecBase3f, LVecBase4f
from lanterne.loading.sources import EDITABLE
from lanterne.state.attributes import Default, Stateful, Unchanging, slots_of, wake
from lanterne.state.contents import (
    FIXED,
    KEY,
    LEVEL,
    LOOKS,
    NO_NAMES,
    NOTHING,
    OPAQUE,
    Content,
    Kind,
    Names,
    NamesOf,
    content_of,
    fields_in,
    items_in,
)
from lanterne.state.number_kinds import NUMBERS, NUMPYS_DICE, VECTOR

OURS = (*EDITABLE, "lanterne.")
ENGINES = ("panda3d", "ursina", "direct")
CONTAINERS = (list, OrderedDict, dict, set, deque)
PLAIN = (*CONTAINERS, Counter, defaultdict, ChainMap, UserDict, UserList, SimpleNamespace)
HARMLESS_BASES = ("abc", "collections.abc", "typing")
NEVER_CHANGE = (
    *(Unchanging, Ground, Field, Relief, Default),
    *(
        type,
        enum.Enum,
        enum.property,
        ModuleType,
        pathlib.PurePath,
        re.Pattern,
        logging.Logger,
        time.struct_time,
    ),
    *(property, cached_property, classmethod, staticmethod, MethodDescriptorType, type(cache(id))),
    *(np.dtype, np.ufunc, type(np.sum), slice, type(...), itemgetter),
)
# `from random import randint` leads to these. They belong to no game.
SHARED_DICE = (random.random.__self__, np.random.mtrand._rand)  # type: ignore[attr-defined]


class Holder(Kind):
    """An object with fields, a container, or both. A dictionary's keys come before its values."""

    def __init__(self, kind: type) -> None:
        self.slots, self.has_dict, self.names = (
            slots_of(kind),
            "__dict__" in dir(kind),
            NamesOf(kind),
        )
        self.base: Any = next((base for base in CONTAINERS if issubclass(kind, base)), None)
        self.is_table = issubclass(kind, dict)
        self.is_hashed = self.is_table or self.base is set

    def fields_of(self, thing: Any) -> dict[str, Any]:
        own = vars(thing) if self.has_dict else {}
        if not self.slots:
            return own
        fields = {}
        for name, slot in self.slots.items():
            try:
                fields[name] = slot.__get__(thing)
            except AttributeError:
                continue
        return fields | own

    def read(self, thing: Any) -> Content:
        base, fields = self.base, self.fields_of(thing)
        start = (
            (self.names[tuple(fields)], *fields.values()) if fields or self.has_dict else NOTHING
        )
        if base is None:
            return start
        if self.is_table:
            return (*start, *base.keys(thing), *base.values(thing))
        if base is deque:
            return (*start, thing.maxlen, *base.__iter__(thing))
        return (*start, *base.__iter__(thing))

    def write(self, thing: Any, content: Content) -> None:
        """None of its own methods is called: they may do anything, or refuse."""
        base, fields, items = self.base, fields_in(content), items_in(content)
        had = self.fields_of(thing) if self.slots else {}
        for name, slot in self.slots.items():
            if name in fields:
                slot.__set__(thing, fields.pop(name))
            elif name in had:
                slot.__delete__(thing)
        if self.has_dict:
            vars(thing).clear()
            vars(thing).update(fields)
        if self.is_table:
            base.clear(thing)
            for key, value in zip(items, items[len(items) // 2 :], strict=False):
                base.__setitem__(thing, key, value)
        elif base is deque:
            base.__init__(thing, items[1:], items[0])
        elif base:
            base.__init__(thing, items)

    def blank(self, kind: type) -> Any:
        base = SimpleNamespace if issubclass(kind, SimpleNamespace) else self.base or object
        return base.__new__(kind)


class Player(Kind):
    """A game or an entity: those who play their part in the rules."""

    def __init__(self, kind: type[Stateful]) -> None:
        self.skipped = kind._kit_names - kind._kit_kept
        self.is_scenery = isinstance(kind.state, Unchanging)
        self.slots, self.names = slots_of(kind), NamesOf(kind)
        self.layouts: dict[object, tuple[Names, Callable[[Any], Any]]] = {}

    def state_names(self, thing: Any) -> list[str]:
        names = [n for n in vars(thing) if n not in self.skipped and n not in thing._kit.looks]
        return [n for n in names if n == "name"] if self.is_scenery else names

    def _layout_of(self, thing: Any) -> tuple[Names, Callable[[Any], Any]]:
        """The names of its state, and what picks their values. Most of a class have the same."""
        if (layout := self.layouts.get(key := (thing._kit.looks, *thing.__dict__))) is None:
            names = self.state_names(thing)
            pick = itemgetter(*names) if names[1:] else lambda own: [own[n] for n in names]
            layout = self.layouts[key] = self.names[KEY, LEVEL, *names], pick
        return layout

    def read(self, thing: Any) -> Content:
        own, notes = thing.__dict__, thing._kit
        layout = self.layouts.get((notes.looks, *own)) or self._layout_of(thing)
        content = (layout[0], notes.key, notes.level, *layout[1](own))
        if self.slots:
            slots = {name: getattr(thing, name) for name in self.slots if hasattr(thing, name)}
            return content_of(fields_in(content) | slots, (), self.names)
        return content

    def write(self, thing: Any, content: Content) -> None:
        own, notes, fields = thing.__dict__, thing._kit, fields_in(content)
        notes.key, notes.level = fields.pop(KEY), fields.pop(LEVEL)
        notes.sides = notes.corners = None
        notes.is_a_box = notes.coasts = False
        wake(thing)
        for name in self._layout_of(thing)[0][2:]:
            if name not in fields:
                del own[name]
        for name in self.slots.keys() & fields.keys() if self.slots else ():
            self.slots[name].__set__(thing, fields.pop(name))
        for name in notes.looks:
            fields.pop(name, None)
        own |= fields


class Whole(Kind):
    """A tuple, a method or a partial function: what it holds can change, but not which."""

    is_built_whole = True

    def __init__(self, items_of: Callable[[Any], Any]) -> None:
        self.items_of = items_of

    def read(self, thing: Any) -> Content:
        return (NO_NAMES, *self.items_of(thing))


def _method_items(method: Any) -> Content:
    owner = method.__self__
    is_free = isinstance(owner, ModuleType) or any(owner is dice for dice in SHARED_DICE)
    return () if is_free or owner is None else (owner, getattr(method, "__func__", None))


class Member(Kind):
    """One of an enum of the game's, with the attributes that its `__init__` gave it."""

    def read(self, thing: Any) -> Content:
        return content_of({n: v for n, v in vars(thing).items() if is_a_variable(n, v)})

    def write(self, thing: Any, content: Content) -> None:
        vars(thing).update(fields_in(content))


class Cell(Kind):
    """A variable that a function shares with the one round it."""

    def read(self, thing: Any) -> Content:
        try:
            return (NO_NAMES, thing.cell_contents)
        except ValueError:
            return NOTHING

    def write(self, thing: Any, content: Content) -> None:
        if content[1:]:
            thing.cell_contents = content[1]
        else:
            del thing.cell_contents


class Function(Kind):
    """One of the game's own has its attributes, its usual arguments and its cells."""

    def read(self, thing: Any) -> Content:
        if "__code__" not in thing.__globals__:
            return NOTHING
        usual = thing.__defaults__, thing.__kwdefaults__
        return content_of(vars(thing), (*usual, *(thing.__closure__ or ())))

    def write(self, thing: Any, content: Content) -> None:
        if items := items_in(content):
            vars(thing).clear()
            vars(thing).update(fields_in(content))
            thing.__defaults__, thing.__kwdefaults__ = items[:2]


class Namespace:
    """The variables of a module or a class that are no longer as its file left them."""

    def __init__(self, owner: Any) -> None:
        self.owner, self.first, self.looks = owner, dict(vars(owner)), set[str]()

    def changes(self) -> dict[str, Any]:
        first = self.first
        return {
            name: value
            for name, value in vars(self.owner).items()
            if value is not first.get(name, first) and is_a_variable(name, value)
            if name not in self.looks
        }


def is_a_variable(name: str, value: object) -> bool:
    is_pythons = name.startswith(("__", "_abc")) or (name[0] == name[-1] == "_")
    return not (is_pythons or name.startswith("_kit") or isinstance(value, ModuleType))


class Variables(Kind):
    def read(self, thing: Namespace) -> Content:
        return content_of(thing.changes())

    def write(self, thing: Namespace, content: Content) -> None:
        fields = fields_in(content)
        for name in thing.changes().keys() - fields.keys():
            if name in thing.first:
                fields[name] = thing.first[name]
            else:
                delattr(thing.owner, name)
        for name, value in fields.items():
            setattr(thing.owner, name, value)


TUPLE, METHOD, CELL, FUNCTION = Whole(tuple.__iter__), Whole(_method_items), Cell(), Function()
EXACTLY: dict[type, Kind] = {
    **NUMBERS,
    frozenset: Whole(iter),
    MethodType: METHOD,
    BuiltinMethodType: METHOD,
    partial: Whole(lambda each: (each.func, each.args, each.keywords)),
    CellType: CELL,
    FunctionType: FUNCTION,
    Namespace: Variables(),
    np.random.Generator: NUMPYS_DICE,
    object: Holder(object),
}


class Kinds(dict[type, Kind]):
    """The kind of each class. Each game has its own, as it would keep edited classes alive."""

    def __missing__(self, kind: type) -> Kind:
        found = self[kind] = EXACTLY.get(kind) or _kind_of(kind)
        return found


def _kind_of(kind: type) -> Kind:
    if issubclass(kind, Stateful):
        return Player(kind)
    if issubclass(kind, enum.Enum) and kind.__module__.startswith("scenes."):
        return Member()
    if issubclass(kind, NEVER_CHANGE) or kind.__module__ in ("typing", "__future__"):
        return FIXED
    if issubclass(kind, LVecBase2f | LVecBase3f | LVecBase4f):
        return VECTOR
    if any(base.__module__.startswith(ENGINES) for base in kind.__mro__):
        return LOOKS
    if issubclass(kind, tuple):
        return OPAQUE if "__dict__" in dir(kind) and "__init__" in vars(kind) else TUPLE
    return Holder(kind) if all(map(_is_plain, kind.__mro__[:-1])) else OPAQUE


def _is_plain(kind: type) -> bool:
    """Whether all that its objects hold can be seen."""
    is_known = kind in PLAIN or kind.__module__ in HARMLESS_BASES
    return is_known or kind.__module__.startswith(OURS) or dataclasses.is_dataclass(kind)
