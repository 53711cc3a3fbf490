"""What can be state: the values that can be copied, compared, and written to a file as data."""

import dataclasses
import enum
import sys
from array import array
from base64 import b64decode, b64encode
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, reduce
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
import panda3d.core
from ursina import Vec2, Vec3, Vec4
from ursina.color import Color

from kit.algorithms.geometry import Point
from kit.loading.sources import EDITABLE

OURS = (*EDITABLE, "kit.")  # the only modules whose classes a file can name
SIMPLE = frozenset([int, float, bool, str, type(None)])
TABLES = (dict, Counter, OrderedDict, defaultdict)
CONTAINERS = frozenset([list, tuple, set, frozenset, deque, ChainMap, *TABLES])


class Form(NamedTuple):
    """How a value that holds no other is turned into simple ones, and back."""

    simplified: Callable[[Any], Any]
    rebuilt: Callable[[Any], Any]


def as_numbers(kind: type) -> Form:
    return Form(list, lambda numbers: kind(*numbers))


def as_text(kind: Any) -> Form:
    return Form(str, getattr(kind, "fromisoformat", kind))


def dice_from(state: Any) -> Random:
    dice = Random(0)
    dice.setstate((state[0], tuple(state[1]), state[2]))
    return dice


def array_from(parts: list[Any]) -> Any:
    kind, shape, content = parts
    return np.frombuffer(b64decode(content), np.dtype(str(kind))).reshape(shape).copy()


ARRAY = Form(lambda a: [a.dtype.str, a.shape, b64encode(a.tobytes()).decode()], array_from)
VECTORS = (Vec2, Vec3, Vec4, Color, panda3d.core.LVector2f, panda3d.core.LVector3f)
FORMS: dict[type, Form] = {
    **{kind: as_numbers(kind) for kind in (*VECTORS, panda3d.core.LPoint3f)},
    **{kind: as_text(kind) for kind in (date, datetime, time, complex, Decimal)},
    **{kind: Form(kind.hex, kind.fromhex) for kind in (bytes, bytearray)},
    Fraction: Form(lambda f: [f.numerator, f.denominator], lambda parts: Fraction(*parts)),
    timedelta: Form(lambda t: [t.days, t.seconds, t.microseconds], lambda p: timedelta(*p)),
    range: Form(lambda r: [r.start, r.stop, r.step], lambda parts: range(*parts)),
    array: Form(lambda a: [a.typecode, a.tolist()], lambda parts: array(*parts)),
    Random: Form(Random.getstate, dice_from),
    np.ndarray: ARRAY,
    np.generic: Form(ARRAY.simplified, lambda parts: array_from(parts)[()]),
}


def form_of(value: object) -> type | None:
    """Its key in FORMS, if it has one."""
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "OV":
        return None
    kind = np.generic if isinstance(value, np.generic) else type(value)
    return kind if kind in FORMS else None


def is_flat(items: Any) -> bool:
    """Are these all numbers, text, or None?"""
    return SIMPLE.issuperset(map(type, items))


def is_fixed(value: object) -> bool:
    """A number, some text, or a tuple of those: nothing in it can ever change."""
    return type(value) in SIMPLE or (type(value) in (tuple, Point) and is_flat(value))


def is_state_itself(value: object) -> bool:
    """Whether it can be state, if all that it holds can."""
    kind: Any = type(value)
    is_known = kind in SIMPLE or kind in CONTAINERS or isinstance(value, enum.Enum)
    return is_known or has_fields(kind) or form_of(value) is not None


@lru_cache(maxsize=128)
def has_fields(kind: Any) -> bool:
    """A dataclass, a named tuple, or a class of the game's that is built on no library's."""
    if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        return kind.__module__.startswith(OURS)
    is_own = all(base.__module__.startswith((*EDITABLE, "abc")) for base in kind.__mro__[:-1])
    return kind is SimpleNamespace or (is_own and kind is not object)


def parts_of(thing: object) -> dict[str, Any]:
    """Its fields, by name."""
    if (own := getattr(thing, "__dict__", None)) is not None:
        return own.copy()
    names = getattr(thing, "_fields", None) or getattr(thing, "__slots__", ())
    return {name: getattr(thing, name) for name in names if hasattr(thing, name)}


def same(first: Any, second: Any, seen: set[tuple[int, int]] | None = None) -> bool:
    """Equal all the way down, even for arrays and for classes that have no `==` of their own."""
    seen = set() if seen is None else seen
    kind: Any = type(first)
    ours: dict[Any, Any]
    theirs: dict[Any, Any]
    if first is second or (id(first), id(second)) in seen:
        return True
    if kind in SIMPLE or kind is not type(second):
        return kind in SIMPLE and type(second) in SIMPLE and first == second
    if kind is tuple and is_flat(first) and is_flat(second):
        return bool(first == second)
    if form := form_of(first):
        return FORMS[form].simplified(first) == FORMS[form].simplified(second)
    if isinstance(first, list | tuple | deque):
        ours, theirs = dict(enumerate(first)), dict(enumerate(second))
    elif isinstance(first, dict):
        ours, theirs = first, second
    elif has_fields(first.__class__):
        ours, theirs = parts_of(first), parts_of(second)
    else:
        return bool(first == second)
    seen.add((id(first), id(second)))  # things may hold one another
    return ours.keys() == theirs.keys() and all(same(ours[k], theirs[k], seen) for k in ours)


def class_in(module: str, name: str) -> type | None:
    """A class that is already imported. It may be inside another: "Ghost.Mode"."""
    outer: object = sys.modules.get(module)
    found = reduce(lambda inside, part: getattr(inside, part, None), name.split("."), outer)
    return found if isinstance(found, type) else None


def latest(kind: type) -> type | None:
    """The class that has this one's name now, if there is one."""
    is_editable = kind.__module__.startswith(EDITABLE)
    return class_in(kind.__module__, kind.__qualname__) if is_editable else kind
