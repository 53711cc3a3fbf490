"""Which attributes of a game or an entity are state.

All are, but for the kit's own, those that `build`, `draw` and `react` set, and those that cannot
be copied and are made again instead. With a `state` dataclass of its own, only that is.
"""

import copy
import dataclasses
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import is_not
from typing import TYPE_CHECKING, Any, ClassVar, Self

from kit.state.copying import Copier, Link, Named, NotState
from kit.state.values import SIMPLE, is_fixed

ALWAYS_STATE = frozenset(
    ["name", "_kit_born", "_kit_once", "_kit_repeating", "_kit_camera", "_kit_ending"]
)


class Notes:
    """What the kit knows about one game or entity."""

    key = ""  # an entity's name in snapshots: no other has it in this level
    level: object = None  # stands for the level that gave it the key
    is_typed = False  # it has a `state` dataclass of its own
    looks: frozenset[str] = frozenset()
    born_with: frozenset[str] = frozenset()  # as opposed to those that play has added
    made_again: dict[str, tuple[Any, list[int]]] = {}  # each value, and the ids of its items
    shared: frozenset[str] = frozenset()  # beside a dataclass: lists that are another's state
    layer: float = 0  # as it was last drawn
    sides: Any = None  # an actor's, and the corners of its box: kept until it changes
    corners: Any = None
    nearby: Any = None  # where an actor says that it has moved: see kit/nearby.py
    number = 0  # it grows along the cast, so that the entity can be found there by halving
    member: Any = None  # its place in a batch, if it is drawn in one: see kit/crowd.py
    construction: Any = None  # for snapshots, once it is known that it will not change


class Stateful:
    """A game or an entity. The kit's names begin with _kit, to leave all others to the maker."""

    state: Any = None
    _kit: Notes
    _kit_names: ClassVar[frozenset[str]] = frozenset()  # attributes that are not the maker's
    _kit_fields: ClassVar[frozenset[str]] = frozenset()  # those that are state, come what may

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        thing = super().__new__(cls)
        thing._kit = Notes()
        return thing


class ReadyMadeState:
    """The state of a ready-made entity. A maker's subclass keeps plain attributes beside it."""


def is_typed(thing: Stateful) -> bool:
    return thing._kit.is_typed


def note_its_state(thing: Stateful) -> None:
    """Call this when it has been given a `state`."""
    kind = type(thing.state)
    is_own = dataclasses.is_dataclass(kind) and ReadyMadeState not in kind.__bases__
    thing._kit.is_typed = is_own and not thing._kit_fields


def own_attributes(thing: Stateful) -> dict[str, Any]:
    """Those that the maker's rules have set, whether or not they can be state."""
    skipped = thing._kit_names | thing._kit.looks if thing._kit.looks else thing._kit_names
    return {name: value for name, value in vars(thing).items() if name not in skipped}


def state_attributes(thing: Stateful) -> dict[str, Any]:
    own, notes = vars(thing), thing._kit
    if notes.is_typed:
        names = ALWAYS_STATE | notes.shared if notes.shared else ALWAYS_STATE
        return (
            {} if own.keys().isdisjoint(names) else {n: own[n] for n in sorted(names) if n in own}
        )
    attributes = own_attributes(thing)
    for name, (value, items) in notes.made_again.items():
        if attributes.get(name) is value and _items_of(value) == items:
            del attributes[name]
    return attributes


def _any_entity(thing: object) -> Link | None:
    return Named("") if isinstance(thing, Stateful) else None


def obstacle_in(
    value: object, link_to: Callable[[Any], Link | None] = _any_entity
) -> NotState | None:
    """What keeps a value from being state, if anything does."""
    if is_fixed(value):
        return None
    try:
        Copier(link_to).add(value, True)
    except NotState as obstacle:
        return obstacle
    except Exception:  # such as a class with slots, or a nest too deep
        return NotState(value)
    return None


def note_as_made(thing: Stateful) -> None:
    """Call this after `__init__` or `set_up`: all that it has now can be made again."""
    note_its_state(thing)
    thing._kit.construction = None
    if not is_typed(thing):
        own = own_attributes(thing)
        thing._kit.born_with = frozenset(own)
        known = thing._kit.made_again
        thing._kit.made_again = {
            name: (value, _items_of(value))
            for name, value in own.items()
            if type(value) not in SIMPLE
            if (name in known and known[name][0] is value) or obstacle_in(value)
        }


def note_what_is_shared(things: list[Stateful]) -> None:
    """A list that is one thing's state must stay the same list for a typed thing that has it."""
    values = (value for thing in things for value in state_attributes(thing).values())
    lists = {id(value) for value in values if isinstance(value, list | dict | set)}
    for thing in filter(is_typed, things) if lists else ():
        own = own_attributes(thing)
        thing._kit.shared = frozenset(name for name in own if id(own[name]) in lists)


def note_as_looks(thing: Stateful, names: Iterable[str]) -> None:
    thing._kit.looks |= set(names) - thing._kit_names - thing._kit_fields - ALWAYS_STATE


class LooksWatch:
    """Whatever attribute of these things is set before `end` is looks from then on."""

    def __init__(self, things: Iterable[Stateful]) -> None:
        self.watched = [(thing, vars(thing).copy()) for thing in things]

    def end(self) -> None:
        for thing, before in self.watched:
            own = vars(thing)
            if len(own) != len(before) or any(map(is_not, own.values(), before.values())):
                note_as_looks(thing, [n for n in own if own[n] is not before.get(n, before)])


def copy_lists_of_class(thing: Stateful, base: type) -> None:
    """`bullets = []` in a class would be one list for all: give each its own."""
    for name in _lists_of_class(type(thing), base):  # type: ignore[arg-type]
        if name not in vars(thing):
            value = getattr(thing, name)
            vars(thing)[name] = copy.copy(value) if obstacle_in(value) else copy.deepcopy(value)


@lru_cache(maxsize=32)
def _lists_of_class(kind: type, base: type) -> list[str]:
    found = class_attributes(kind, base).items()
    return [name for name, value in found if isinstance(value, list | dict | set)]


def class_attributes(kind: type, base: type) -> dict[str, Any]:
    """Those that a maker's classes add to one of the kit's, but for constants in capitals."""
    classes = [each for each in kind.__mro__ if each.__module__.startswith("scenes.")]
    found = {name: value for each in reversed(classes) for name, value in vars(each).items()}
    return {n: v for n, v in found.items() if not (n[0] == "_" or n.isupper() or hasattr(base, n))}


class Default[Value]:
    """Like a property, but a maker's own attribute of the same name takes its place."""

    def __init__(self, method: Callable[[Any], Value]) -> None:
        self.method, self.__doc__ = method, method.__doc__

    if TYPE_CHECKING:

        def __set__(self, thing: object, value: Value) -> None: ...

    def __get__(self, thing: object, kind: object = None) -> Value:
        return self if thing is None else self.method(thing)  # type: ignore[return-value]


def _items_of(value: object) -> list[int]:
    items = value.values() if isinstance(value, dict) else value
    return list(map(id, items)) if isinstance(value, list | dict | set) else []  # type: ignore[call-overload]
