"""State as JSON, for files. Reading it back runs no code and imports nothing.

What JSON has no form for is an object with a tag: `{"tuple": [1, 2]}`, or
`{"class": "entities.player.PlayerState", "fields": {…}}`. Whatever can be changed in place is
numbered as it is met, and is `{"same": number}` when it is met again.
"""

import dataclasses
import enum
import json
import sys
from collections import ChainMap, defaultdict, deque
from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import Any

from kit.loading.old_names import class_today
from kit.loading.sources import EDITABLE
from kit.state.values import FORMS, OURS, SIMPLE, TABLES, class_in, form_of, has_fields, parts_of

HUGE = 1e19  # a number past this is written with a tag: without one, it is a sign of damage
BUILT_IN = {kind.__name__: kind for kind in (int, float, bool, str, list, tuple, set, *TABLES)}
FORMS_BY_TAG = {kind.__name__: form for kind, form in FORMS.items()}


class NotPlain(Exception):
    """The message names the kind of thing that a file cannot hold."""


def as_json(value: Any) -> Iterator[str]:
    """The text, in small pieces, so that the work can be spread over several frames."""
    return _Writer().pieces(value)


def from_json(value: Any) -> Any:
    """Raises ValueError, TypeError or LookupError if it is not what `as_json` writes."""
    return _Reader().value(value)


class _Writer:
    def __init__(self) -> None:
        self.numbers: dict[int, tuple[int, Any]] = {}  # by id. The value is kept, so its id is

    def pieces(self, value: Any) -> Iterator[str]:
        kind: Any = type(value)
        if is_simple(value):
            yield json.dumps(value)
        elif kind in SIMPLE:
            yield json.dumps({"huge": value})
        elif kind is tuple or kind is frozenset:
            yield from table([(kind.__name__, self.items(value))])
        elif isinstance(value, enum.Enum):
            member = value.value if isinstance(value, enum.Flag) else value.name
            yield json.dumps({"class": name_of(kind), "member": member})
        elif isinstance(value, type) and is_nameable(value):
            yield json.dumps({"type": name_of(value).removeprefix("builtins.")})
        elif isinstance(value, tuple) and has_fields(kind):
            yield from self.fields(value)
        elif id(value) in self.numbers:
            yield json.dumps({"same": self.numbers[id(value)][0]})
        else:
            self.numbers[id(value)] = len(self.numbers), value
            yield from self.numbered(value, kind)

    def numbered(self, value: Any, kind: Any) -> Iterator[str]:
        if kind is list:
            return self.items(value)
        if form := form_of(value):
            return iter([json.dumps({form.__name__: FORMS[form].simplified(value)})])
        if kind is set:
            return table([("set", self.items(value))])
        if kind is deque:
            return table([("deque", self.items(value)), ("most", self.pieces(value.maxlen))])
        if kind is ChainMap:
            return table([("ChainMap", self.items(value.maps))])
        if kind is dict and all(map(is_simple, (*value, *value.values()))):  # as most actors are
            return iter([json.dumps({"dict": list(value.items())})])
        if issubclass(kind, dict):
            entries = [("dict", row(map(self.items, value.items())))]
            entries += [("kind", as_json(kind.__name__))] if kind in TABLES[1:] else []
            entries += (
                [("factory", self.pieces(value.default_factory))] if kind is defaultdict else []
            )
            return table(entries)
        if has_fields(kind):
            return self.fields(value)
        raise NotPlain(kind.__name__)

    def items(self, items: Any) -> Iterator[str]:
        if all(map(is_simple, items)):
            yield json.dumps(list(items))
        else:
            yield from row(map(self.pieces, items))

    def fields(self, value: Any) -> Iterator[str]:
        fields = table((name, self.pieces(part)) for name, part in parts_of(value).items())
        return table([("class", as_json(name_of(type(value)))), ("fields", fields)])


class _Reader:
    def __init__(self) -> None:
        self.numbered: list[Any] = []

    def number[Thing](self, thing: Thing) -> Thing:
        """Before it is filled in, as it may hold itself."""
        self.numbered.append(thing)
        return thing

    def value(self, value: Any) -> Any:
        made: Any
        match value:
            case list():
                (made := self.number([])).extend(map(self.value, value))
            case {"class": str(name), "member": str() | int() as member}:
                made = member_of(name, member)
            case {"class": str(name), "fields": dict(fields)}:
                made = self.with_fields(class_with(name, fields.keys()), fields)
            case {"dict": list(pairs)}:
                made = self.number(BUILT_IN[value.get("kind", "dict")]())
                for key, item in pairs:
                    key = self.value(key)
                    made[key] = self.value(item)
                if "factory" in value:
                    made.default_factory = self.value(value["factory"])
            case {"tuple": list(items)}:
                made = tuple(map(self.value, items))
            case {"frozenset": list(items)}:
                made = frozenset(map(self.value, items))
            case {"set": list(items)}:
                (made := self.number(set())).update(map(self.value, items))
            case {"deque": list(items)}:
                (made := self.number(deque(maxlen=value.get("most")))).extend(
                    map(self.value, items)
                )
            case {"ChainMap": list(maps)}:
                made = self.number(ChainMap())
                made.maps = list(map(self.value, maps))
            case {"type": str(name)}:
                made = BUILT_IN.get(name.removeprefix("collections.")) or class_named(name)
                made = made if made and is_nameable(made) else None
            case {"same": int(number)}:
                made = self.numbered[number]
            case {"huge": int(made) | float(made)}:
                pass
            case dict():
                [(tag, simplified)] = value.items()
                made = self.number(FORMS_BY_TAG[tag].rebuilt(simplified))
            case _ if is_simple(value):
                made = value
            case _:
                raise ValueError("no game reaches such a number")
        return made

    def with_fields(self, kind: Any, fields: dict[str, Any]) -> Any:
        """Fields that are gone are left out. Those that are new get their defaults later."""
        names = field_names(kind) or fields.keys()
        if issubclass(kind, tuple):
            read = {name: self.value(part) for name, part in fields.items()}
            return kind(**{name: read[name] for name in read if name in names})
        thing = self.number(kind() if kind is SimpleNamespace else object.__new__(kind))
        for name, part in fields.items():
            value = self.value(part)
            if name in names and not name.startswith("__"):
                object.__setattr__(thing, name, value)
        for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
            if not hasattr(thing, field.name) and field.default is not dataclasses.MISSING:
                object.__setattr__(thing, field.name, field.default)  # a slot has no other way
        return thing


def is_simple(value: Any) -> bool:
    kind = type(value)
    return abs(value) < HUGE if kind is int or kind is float else kind in SIMPLE


def is_nameable(kind: type) -> bool:
    """A game may call a class that it has in its state: so, only its own and harmless ones."""
    return kind.__module__.startswith(EDITABLE) or kind in BUILT_IN.values()


def row(items: Iterable[Iterable[str]]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield ", " * bool(index)
        yield from item
    yield "]"


def table(entries: Iterable[tuple[str, Iterable[str]]]) -> Iterator[str]:
    yield "{"
    for index, (name, item) in enumerate(entries):
        yield f"{', ' * bool(index)}{json.dumps(name)}: "
        yield from item
    yield "}"


def name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def field_names(kind: type) -> Iterable[str]:
    return getattr(kind, "__dataclass_fields__", None) or getattr(kind, "_fields", ())


def class_named(name: str) -> type | None:
    """It must be imported already. The caller says whether it is one that a file may name."""
    parts = class_today(name).split(".")
    for cut in reversed(range(1, len(parts))):
        if (module := ".".join(parts[:cut])) in sys.modules:
            return class_in(module, ".".join(parts[cut:]))
    return None


def classes_beside(name: str) -> list[type]:
    """What a class that is gone may have been renamed to: the others of its game."""
    package = ".".join(name.split(".")[:2]) + "."
    modules = [sys.modules[each] for each in sys.modules if f"{each}.".startswith(package)]
    things = [thing for module in modules for thing in vars(module).values()]
    return [t for t in things if isinstance(t, type) and t.__module__.startswith(OURS)]


def member_of(name: str, member: str | int) -> enum.Enum:
    kinds = [kind] if (kind := class_named(name)) else classes_beside(name)
    for kind in kinds:
        if issubclass(kind, enum.Enum) and (isinstance(member, int) or member in kind.__members__):
            return kind(member) if isinstance(member, int) else kind[member]
    raise LookupError(f"{name} has no {member}")


def class_with(name: str, fields: Any) -> Any:
    """A class that was renamed is known by its fields."""
    if (kind := class_named(name)) and has_fields(kind):
        return kind

    def likeness(kind: type) -> float:
        own = set(field_names(kind))
        return len(own & fields) / max(len(own | fields), 1)

    kind = max(filter(has_fields, classes_beside(name)), key=likeness, default=None)
    if kind and likeness(kind) >= 0.5:
        return kind
    return dataclasses.make_dataclass("Gone", list(fields), module="scenes.gone")  # to hand them on
