"""What a thing holds at one moment is its *content*.

That is a tuple of the names of its fields, then their values, then its items. It goes only one step
deep. Each kind of thing reads and writes its own: see lanterne/state/kinds.py.
"""

from datetime import date, datetime, timedelta
from datetime import time as time_of_day
from decimal import Decimal
from fractions import Fraction
from operator import is_
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.state.attributes import SIMPLE

type Content = tuple[Any, ...]


class Names(tuple[str, ...]):
    kind: type | None = None  # the class that it had then, as play may give it another


NO_NAMES = Names()
NOTHING: Content = (NO_NAMES,)
KEY, LEVEL = "_kit_key", "_kit_level"  # the first two fields of a game or an entity

# Values that never change and hold nothing that does. They need no looking into.
NUMPYS = {kind for kind in np.sctypeDict.values() if kind not in (np.void, np.object_)}
ATOMS = SIMPLE | NUMPYS | {Point, Rect, Names, bytes, complex, Decimal, Fraction, range}
ATOMS |= {date, datetime, time_of_day, timedelta}
SHORT = 8  # a tuple of no more atoms than this counts as one


class Kind:
    """This one is for what has no content that can be seen."""

    is_built_whole = False  # it cannot change, so it is made from its content in one go
    is_hashed = False  # so what it holds must be finished before it is filled

    def read(self, thing: Any) -> Content:
        return NOTHING

    def is_same(self, first: Content, second: Content) -> bool:
        return len(first) == len(second) and all(map(is_, first, second))

    def write(self, thing: Any, content: Content) -> None:
        """Give it this content, in place."""


FIXED = Kind()  # it never changes
OPAQUE = Kind()  # it may change unseen, as a generator does: only a replay brings it back
LOOKS = Kind()  # a piece of the engine


class NamesOf(dict[tuple[str, ...], Names]):
    """The same names always give the very same object, so contents are quick to compare."""

    def __init__(self, kind: type | None) -> None:
        self.kind = kind

    def __missing__(self, names: tuple[str, ...]) -> Names:
        found = self[names] = Names(names)
        found.kind = self.kind
        return found


OF_ANY_CLASS = NamesOf(None)


def content_of(fields: dict[str, Any], items: Any = (), names: NamesOf = OF_ANY_CLASS) -> Content:
    return (names[tuple(fields)], *fields.values(), *items)


def fields_in(content: Content) -> dict[str, Any]:
    return dict(zip(content[0], content[1:], strict=False))


def items_in(content: Content) -> Content:
    return content[1 + len(content[0]) :]


def inside(content: Content) -> list[Any]:
    """The things in it that need looking into."""
    if ATOMS.issuperset(map(type, content)):
        return []
    return [each for each in content if type(each) not in ATOMS and not is_short(each)]


def is_short(value: Any) -> bool:
    return type(value) is tuple and len(value) <= SHORT and ATOMS.issuperset(map(type, value))
