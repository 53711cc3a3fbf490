"""A method that is to be called later. It is kept by its name, as a function cannot be saved."""

from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from lanterne.errors import phrase
from lanterne.state.attributes import Stateful


class Call(NamedTuple):
    thing: Any  # the game or an entity
    method: str
    arguments: tuple[Any, ...]

    def make(self, *more: object) -> None:
        if _is_ours(self.thing, self.method):  # an edit may have taken it away
            getattr(self.thing, self.method)(*self.arguments, *more)


def call_of(method: Any, *arguments: object) -> Call:
    """It takes `self.explode`, or with its arguments, `(self.buy, "key")`."""
    if isinstance(method, tuple) and method:
        return call_of(*method, *arguments)
    if isinstance(method, partial) and not method.keywords:
        return call_of(method.func, *method.args, *arguments)
    thing, name = getattr(method, "__self__", None), getattr(method, "__name__", "")
    if name == "<lambda>":
        raise TypeError(
            phrase(
                "a lambda cannot be saved: give a method, as in {code}",
                'self.buy, or (self.buy, "key")',
            )
        )
    if not _is_ours(thing, name):
        raise TypeError(
            phrase("give a method of the game or of an entity, with no brackets: self.explode")
        )
    return Call(thing, name, arguments)


def _is_ours(thing: object, name: str) -> bool:
    function = getattr(type(thing), name, None)
    is_method = isinstance(function, FunctionType) and not name.startswith(("__", "_kit"))
    return (
        isinstance(thing, Stateful) and is_method and not function.__module__.startswith("ursina")
    )
