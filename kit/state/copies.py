"""Quick, exact copies of plain data, which can be thawed into a newer version of its classes.

Pickle does the copying. What it writes stays in memory: it is never a file.
"""

import io
import pickle
import sys
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from kit.loading.sources import EDITABLE


class Frozen(NamedTuple):
    data: bytes
    # Pickle knows a class by its name, and after a live edit the name means another class.
    # So we keep the classes themselves, and give pickle their numbers.
    classes: list[type]


def _class_number(number: int) -> type:
    """Only its name is ever used: `thaw` puts a real look-up in its place."""
    raise NotImplementedError


class _Freezer(pickle.Pickler):
    classes: list[type]

    def reducer_override(self, thing: Any) -> Any:
        if not isinstance(thing, type):
            return NotImplemented
        self.classes.append(thing)
        return _class_number, (len(self.classes) - 1,)


class _Thawer(pickle.Unpickler):
    look_up: Callable[[int], type]

    def find_class(self, module: str, name: str) -> Any:
        return self.look_up if name == _class_number.__name__ else super().find_class(module, name)


def freeze(thing: object) -> Frozen:
    file = io.BytesIO()
    freezer = _Freezer(file, pickle.HIGHEST_PROTOCOL)
    freezer.classes = []
    freezer.dump(thing)
    return Frozen(file.getvalue(), freezer.classes)


def thaw(frozen: Frozen, renew: bool = False) -> Any:
    """With `renew`, each object is of its class's latest version."""
    thawer = _Thawer(io.BytesIO(frozen.data))
    thawer.look_up = [(renew and latest(kind)) or kind for kind in frozen.classes].__getitem__
    return thawer.load()


def latest(kind: type) -> type | None:
    """The class that has this one's name now, if there is one."""
    if not kind.__module__.startswith(EDITABLE):
        return kind
    module: object = sys.modules.get(kind.__module__)
    found = reduce(
        lambda inside, name: getattr(inside, name, None), kind.__qualname__.split("."), module
    )
    return found if isinstance(found, type) else None


def parts_of(state: object) -> dict[str, Any]:
    """A state's fields, by name."""
    if hasattr(state, "__dict__"):
        return vars(state).copy()
    return {
        name: getattr(state, name)
        for name in getattr(state, "__slots__", ())
        if hasattr(state, name)
    }
