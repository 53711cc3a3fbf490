"""Quick, exact copies of state, which can be read back into a newer version of its classes.

Pickle does the copying. What it writes stays in memory: it is never a file.
"""

import io
import pickle
from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

import numpy as np

from kit.state.values import VECTORS, has_fields, is_state_itself, latest


class Named(NamedTuple):
    """Stands for an entity, so that a copy keeps none alive. The name "" is the game."""

    name: str


class Part(NamedTuple):
    """Stands for what is made again rather than copied: the tuning, the dice, a Ground."""

    owner: str  # an entity's name, "" for the game, or a module's
    path: str


type Link = Named | Part


class NotState(TypeError):
    def __init__(self, value: object) -> None:
        super().__init__(f"a {type(value).__name__} cannot be state")
        self.value = value


class Copy(NamedTuple):
    data: bytes
    # Pickle knows a class by its name, and after a live edit the name means another class.
    # So we keep the classes themselves, with the links, and give pickle their numbers.
    outside: list[type | Link]

    def read(self, follow: Callable[[Link], Any], renew: bool = False) -> Iterator[Any]:
        """Each value that was added. With `renew`, objects are of their class's latest version."""

        def look_up(number: int) -> Any:
            thing = self.outside[number]
            return (renew and latest(thing)) or thing if isinstance(thing, type) else follow(thing)

        file = io.BytesIO(self.data)
        reader = _Reader(file)
        reader.look_up = look_up
        while file.tell() < len(self.data):
            yield reader.load()


class Copier(pickle.Pickler):
    """What two values share before the copy, they share after it."""

    def __init__(self, link_to: Callable[[Any], Link | None], linked: Container[type] = ()) -> None:
        """`linked` are the classes with fields of which some objects have a link."""
        self.linked, self.ordinary = linked, set[type]()
        self.file, self.link_to, self.is_strict = io.BytesIO(), link_to, False
        self.outside: list[type | Link] = []
        super().__init__(self.file, 4)

    def add(self, value: object, is_strict: bool = False) -> None:
        """If strict, it raises NotState for what a saved game could not hold."""
        self.is_strict = is_strict
        self.dump(value)

    def finish(self) -> Copy:
        return Copy(self.file.getvalue(), self.outside)

    def reducer_override(self, thing: Any) -> Any:
        """Pickle asks here about all but numbers, text and the built-in containers."""
        kind: Any = type(thing)
        if kind in self.ordinary or thing is _outside:
            return NotImplemented
        link = thing if isinstance(thing, type) or kind in (Named, Part) else self.link_to(thing)
        if link is not None:
            self.outside.append(link)
            return _outside, (len(self.outside) - 1,)
        if kind in VECTORS:
            return kind, tuple(thing)
        if has_fields(thing.__class__) and kind not in self.linked:
            self.ordinary.add(kind)  # the next of its kind needs no questions
        elif self.is_strict and not (is_state_itself(thing) or _is_used_by_pickle(thing)):
            raise NotState(thing)
        return NotImplemented


def _outside(number: int) -> None:
    """Only its name is ever used: `read` puts a real look-up in its place."""


def _is_used_by_pickle(thing: Any) -> bool:
    module = str(getattr(thing, "__module__", ""))
    is_helper = callable(thing) and module.startswith(("numpy._core", "copyreg", "array"))
    return is_helper or isinstance(thing, np.dtype) or thing is getattr


class _Reader(pickle.Unpickler):
    look_up: Callable[[int], Any]

    def find_class(self, module: str, name: str) -> Any:
        return self.look_up if name == _outside.__name__ else super().find_class(module, name)
