"""What an expression may be: a text, a whole number, or the syntax of a list or a dictionary.

A path is a text. What cannot be known is a blank in it: f"level{self.level}.txt" has NUMBER.
"""

import ast
import contextlib
import posixpath
from collections.abc import Iterable
from typing import Any

ANYTHING, NUMBER = "\ue000", "\ue001"  # no file has these letters in its name
UNTESTED = "\ue002"  # marks a name that is only known to be in the game's folder
MOST_VALUES = 5000  # of one expression

type Value = str | int | ast.expr
type Values = set[Value]


def as_syntax(data: object) -> ast.expr:
    if isinstance(data, dict):
        return ast.Dict([*map(as_syntax, data)], [*map(as_syntax, data.values())])
    return ast.List([*map(as_syntax, data)]) if isinstance(data, list | tuple) else constant(data)


def constant(value: Any) -> ast.expr:
    return value if isinstance(value, ast.expr) else ast.Constant(value)


def bag_of(values: Iterable[Any]) -> Values:
    """A collection whose order is not known."""
    return {ast.Set([*map(constant, values)])}


def formatted(value: Value, style: str) -> str:
    with contextlib.suppress(ValueError):
        return str(value) if value in (NUMBER, ANYTHING) else format(value, style)
    return ANYTHING


def sliced(text: str, part: ast.Slice) -> str:
    """As in `name[:-4]`."""
    with contextlib.suppress(ValueError, TypeError):
        if ANYTHING not in text and NUMBER not in text and not part.step:
            start, end = (ast.literal_eval(e) if e else None for e in (part.lower, part.upper))
            return text[start:end]
    return ANYTHING


def may_pass(name: str, how: str, texts: tuple[str, ...]) -> bool:
    ways = {name, posixpath.basename(name), posixpath.basename(name).lower()}
    passes = (texts[0] in way if how == "contains" else getattr(way, how)(texts) for way in ways)
    return ANYTHING in name or NUMBER in name or any(passes)
