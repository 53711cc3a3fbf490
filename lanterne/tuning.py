"""Tuning: the numbers that a designer changes. They live in frozen dataclasses, which may nest.

Each number has a dotted name, such as `player.speed`, for `--set` and for reports.
"""

import dataclasses
import math
from collections.abc import Hashable, Iterator
from functools import lru_cache
from numbers import Real
from typing import Annotated, Any, NamedTuple, get_type_hints

from lanterne.errors import Mistake, phrase, quoted, suggest

type Value = float | int | bool


class Between(NamedTuple):
    """The limits of a tuning number: `size: Annotated[int, Between(2, 12)]`."""

    low: float
    high: float


Amount = Annotated[float, Between(0, 10_000)]
Size = Annotated[float, Between(1, 10_000)]
Length = Annotated[float, Between(0.1, 10_000)]  # as Size, for worlds measured in metres
Seconds = Annotated[float, Between(0, 3600)]
Share = Annotated[float, Between(0, 1)]  # a part of a whole
Count = Annotated[int, Between(0, 1000)]


class Constants:
    """The tuning of a game that has no dataclass for it: see lanterne/loading/constants.py."""


class Knob(NamedTuple):
    """One number of a tuning."""

    name: str
    value: Value
    kind: type
    limits: Between


@lru_cache(maxsize=32)
def hints_of(kind: Hashable) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def knobs(tuning: Any, prefix: str = "") -> Iterator[Knob]:
    hints = hints_of(tuning.__class__)
    for field in dataclasses.fields(tuning):
        name, value, hint = prefix + field.name, getattr(tuning, field.name), hints[field.name]
        kind = getattr(hint, "__origin__", hint)
        if dataclasses.is_dataclass(value):
            yield from knobs(value, prefix=name + ".")
        elif kind in (float, int, bool, Real):
            limits = [note for note in getattr(hint, "__metadata__", ()) if type(note) is Between]
            yield Knob(name, value, kind, limits[0] if limits else Between(-1e9, 1e9))


def values(tuning: Any) -> dict[str, Value]:
    return {knob.name: knob.value for knob in knobs(tuning)}


def changed[Tuning](tuning: Tuning, changes: dict[str, Value]) -> Tuning:
    """A copy of a tuning with some values replaced."""
    for name, value in changes.items():
        tuning = _replace(tuning, name.split("."), value)
    return tuning


def _replace(tuning: Any, path: list[str], value: Value) -> Any:
    first, *rest = path
    inner = _replace(getattr(tuning, first), rest, value) if rest else value
    return dataclasses.replace(tuning, **{first: inner})


def fault(knob: Knob, value: object) -> str:
    """What is wrong with giving this value to this knob, or "" when nothing is."""
    if knob.kind is bool:
        return "" if isinstance(value, bool) else phrase("{name} must be true or false", knob.name)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return phrase("{name} must be a number", knob.name)
    if not knob.limits.low <= value <= knob.limits.high:
        low, high = f"{knob.limits.low:,.10g}", f"{knob.limits.high:,.10g}"
        return phrase("{name} must be between {low} and {high}", knob.name, low, high)
    if knob.kind is int and not isinstance(value, int):
        return phrase("{name} must be a whole number", knob.name)
    return ""


def read_change(tuning: Any, text: str) -> tuple[str, Value]:
    """Understand "player.speed=200", as typed after --set."""
    name, equals, written = (part.strip() for part in text.partition("="))
    if not equals:
        raise Mistake("{text} should look like NAME=VALUE.", quoted(text))
    known = {knob.name.lower(): knob for knob in knobs(tuning)}
    if name.lower() not in known:
        same_ending = [full for full in known if full.endswith("." + name.lower())]
        advice = suggest(same_ending[0] if same_ending else name, known)
        raise Mistake("there is no tuning value called {name}: {advice}", quoted(name), advice)
    knob, value = known[name.lower()], _read_value(written)
    if problem := fault(knob, value):
        raise Mistake("{cause}, not {text}.", problem, quoted(written))
    return knob.name, value


def _read_value(text: str) -> Any:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    try:
        number = float(text)
    except ValueError:
        return text
    if not math.isfinite(number):
        return text
    return int(number) if number.is_integer() else number
