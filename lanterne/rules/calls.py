"""A method that is to be called later. It is kept by its name, as a function cannot be saved."""

from functools import partial
from inspect import CO_VARARGS
from types import FunctionType
from typing import Any, NamedTuple

from lanterne.errors import phrase
from lanterne.state.attributes import Stateful

NO_BRACKETS = phrase("give a method of the game or of an entity, with no brackets: self.explode")


class Call(NamedTuple):
    thing: Any  # the game or an entity
    method: str
    arguments: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...] = ()

    @property
    def exists(self) -> bool:
        """An edit may have taken it away."""
        return _is_ours(self.thing, self.method)

    def make(self, *more: object) -> None:
        if self.exists:
            getattr(self.thing, self.method)(*self.arguments, *more, **dict(self.named))


def call_of(method: Any, *arguments: object, more: int = 0) -> Call:
    """It takes `self.explode`, or with its arguments, `(self.buy, "key")` or a `partial`.

    It will be given so many `more` arguments.
    """
    named = {}
    if isinstance(method, tuple) and method:
        return call_of(*method, *arguments, more=more)
    if isinstance(method, partial):
        method, arguments, named = method.func, (*method.args, *arguments), method.keywords
    thing, name = getattr(method, "__self__", None), getattr(method, "__name__", "")
    if name == "<lambda>":
        code = 'self.buy, or (self.buy, "key")'
        raise TypeError(phrase("a lambda cannot be saved: give a method, as in {code}", code))
    if not _is_ours(thing, name):
        raise TypeError(NO_BRACKETS)
    if not (named or can_take(method.__func__, count := 1 + len(arguments) + more)):
        raise TypeError(
            phrase(
                "{name} will be given {count} values after self: its def must take them",
                name,
                count - 1,
            )
        )
    return Call(thing, name, arguments, tuple(named.items()))


def can_take(function: FunctionType, count: int) -> bool:
    code = function.__code__
    needed = code.co_argcount - len(function.__defaults__ or ())
    return needed <= count and (count <= code.co_argcount or bool(code.co_flags & CO_VARARGS))


def _is_ours(thing: object, name: str) -> bool:
    function = getattr(type(thing), name, None)
    is_method = isinstance(function, FunctionType) and not name.startswith(("__", "_kit"))
    return (
        isinstance(thing, Stateful) and is_method and not function.__module__.startswith("ursina")
    )
