"""States as JSON, for files. Reading one back runs no code and imports nothing.

What JSON has no form for is an object with a tag: `{"tuple": [1, 2]}`, or
`{"class": "entities.player.PlayerState", "fields": {…}}`.
"""

import dataclasses
import enum
import json
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from typing import Any

from kit.loading.old_names import class_today

OURS = ("scenes.", "entities.", "kit.")  # the only modules whose classes a file can name
HOLDERS: dict[str, type] = {"tuple": tuple, "set": set, "frozenset": frozenset, "deque": deque}
HUGE = 1e19  # a number past this is written with a tag: without one, it is a sign of damage


class NotPlain(Exception):
    """The message names the kind of thing that a file cannot hold."""


def as_json(value: Any) -> Iterator[str]:
    """The text, in small pieces, so that the work can be spread over several frames."""
    kind: Any = type(value)
    if is_simple(value) or (kind is list and all(map(is_simple, value))):
        yield json.dumps(value)
    elif isinstance(value, enum.Enum):
        yield json.dumps({"class": name_of(kind), "member": value.name})
    elif (names := fields_of(kind)) is not None:
        yield f'{{"class": "{name_of(kind)}", "fields": '
        yield from table((name, as_json(getattr(value, name))) for name in names)
        yield "}"
    elif kind is list:
        yield from row(map(as_json, value))
    elif kind is tuple and all(map(is_simple, value)):
        yield json.dumps({"tuple": value})
    elif kind in HOLDERS.values():
        yield from table([(kind.__name__, as_json(list(value)))])
    elif isinstance(value, dict):
        yield from table([("dict", row(as_json(list(pair)) for pair in value.items()))])
    elif kind is date:
        yield json.dumps({"date": value.isoformat()})
    elif isinstance(value, int | float):  # a huge one, or one of numpy's
        number = float(value) if isinstance(value, float) else int(value)
        yield json.dumps(number if is_simple(number) else {"huge": number})
    else:
        raise NotPlain(kind.__name__)


def is_simple(value: Any) -> bool:
    kind = type(value)
    return abs(value) < HUGE if kind is int or kind is float else kind in (str, bool, type(None))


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


@lru_cache(maxsize=64)
def fields_of(kind: type) -> tuple[str, ...] | None:
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    return getattr(kind, "_fields", None) if issubclass(kind, tuple) else None


def from_json(value: Any) -> Any:
    """Raises ValueError, TypeError or LookupError if it is not what `as_json` writes."""
    match value:
        case list():
            return [from_json(item) for item in value]
        case {"class": str(name), "member": str(member)}:
            kinds = [kind for kind in classes_like(name) if issubclass(kind, enum.Enum)]
            return next(kind[member] for kind in kinds if member in kind.__members__)
        case {"class": str(name), "fields": dict(fields)}:
            return rebuilt(name, {key: from_json(item) for key, item in fields.items()})
        case {"dict": list(pairs)}:
            return dict(from_json(pairs))
        case {"huge": int(number) | float(number)}:
            return number
        case {"date": str(text)}:
            return date.fromisoformat(text)
        case dict():
            [(tag, items)] = value.items()
            return HOLDERS[tag](from_json(items))
    if not is_simple(value):
        raise ValueError("no game reaches such a number")
    return value


def class_named(name: str) -> type | None:
    module, _, last = class_today(name).rpartition(".")
    found = getattr(sys.modules.get(module), last, None) if name.startswith(OURS) else None
    return found if isinstance(found, type) and found.__module__.startswith(OURS) else None


def classes_like(name: str) -> list[type]:
    """The class of this name. If it is gone, all that it may have become: its neighbours first."""
    if kind := class_named(name):
        return [kind]
    modules = sorted(
        (m for m in sys.modules if m.startswith(OURS)), key=lambda m: not name.startswith(f"{m}.")
    )
    things = (thing for module in modules for thing in vars(sys.modules[module]).values())
    return [
        thing for thing in things if isinstance(thing, type) and thing.__module__.startswith(OURS)
    ]


def rebuilt(name: str, fields: dict[str, Any]) -> Any:
    """A class that was renamed is known by its fields. Fields that are new get their defaults."""

    def likeness(kind: type) -> float:
        own = set(fields_of(kind) or ())
        return len(own & fields.keys()) / max(len(own | fields.keys()), 1)

    kind: Any = max((k for k in classes_like(name) if fields_of(k) is not None), key=likeness)
    if class_named(name) is None and likeness(kind) < 0.5:
        kind = dataclasses.make_dataclass("Gone", list(fields))  # its fields can still be handed on
    kept = {key: item for key, item in fields.items() if key in (fields_of(kind) or ())}
    if issubclass(kind, tuple):
        return kind(**kept)
    thing = object.__new__(kind)
    for field in dataclasses.fields(kind):
        if field.name in kept:
            object.__setattr__(thing, field.name, kept[field.name])
    return thing
