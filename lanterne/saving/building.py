"""Makes things from their rows: those that play made, and that no `set_up` makes again."""

import dataclasses
import sys
from array import array
from functools import partial
from random import Random
from types import CellType, FunctionType, MethodType
from typing import Any

import numpy as np

from lanterne.errors import phrase
from lanterne.rules.entity import GameEntity
from lanterne.saving import names
from lanterne.saving.tables import Row, is_same
from lanterne.state.contents import inside
from lanterne.state.kinds import Holder, Kinds


class Misfit(Exception):
    """A state that cannot be carried over. The message says why."""


class NotData(Misfit):
    """It cannot be made from its row, but playing the actions again may make it."""


def is_built_whole(row: Row, renamed: dict[str, type]) -> bool:
    """It cannot be made empty and then filled."""
    kind = renamed.get(row.kind) or names.class_named(row.kind) or object
    is_a_tuple = row.role == "object" and issubclass(kind, tuple | frozenset)
    return is_a_tuple or row.role in ("function", "method") or row.kind == "functools.partial"


def is_known(row: Row, renamed: dict[str, type]) -> bool:
    """Whether its class is one that things can be made of."""
    is_code = row.role in ("function", "method") or row.kind in ("cell", "functools.partial")
    return is_code or row.kind in renamed or names.class_named(row.kind) is not None


def class_of(row: Row, renamed: dict[str, type]) -> Any:
    if kind := renamed.get(row.kind) or names.class_named(row.kind):
        return kind
    name = row.kind.rpartition(".")[2]
    raise (
        Misfit(phrase("the class {name} is gone", name))
        if names.is_gone(row.kind)
        else not_data(row)
    )


def not_data(row: Row) -> NotData:
    return NotData(phrase("a {kind} cannot be carried over", row.kind.rpartition(".")[2]))


def blank_for(row: Row, renamed: dict[str, type], kinds: Kinds) -> Any:
    """With nothing in it yet, so that others can already refer to it."""
    if row.role == "fixed" and row.kept is not None:
        return row.kept
    if row.role in ("fixed", "opaque") or (row.role == "object" and row.label):
        raise not_data(row)
    if row.kind == "cell":
        return CellType()
    kind = class_of(row, renamed)
    if row.role == "class" and names.may_be_held(kind):
        return kind
    if row.role == "member":
        return _member_of(kind, row.label)
    if row.role == "entity" and issubclass(kind, GameEntity):
        entity = GameEntity.__new__(kind)
        GameEntity.__init__(entity)
        return entity
    if row.role != "object" or hasattr(kind, "_kit_names"):
        raise not_data(row)
    how = kinds[kind]
    return how.blank(kind) if isinstance(how, Holder) else _numbers_for(row, kind)


def _member_of(kind: Any, label: str | int) -> Any:
    if isinstance(label, str) and label not in kind.__members__:
        raise Misfit(phrase("the member {name} is gone", f"{kind.__name__}.{label}"))
    return kind[label] if isinstance(label, str) else kind(label)


def _numbers_for(row: Row, kind: Any) -> Any:
    if kind is np.ndarray and row.values[0] != "?":
        size = int(np.prod(row.values[1]))
        is_sound = size <= (len(row.values) if row.values[0] == "O" else len(row.values[2]))
        return np.empty(row.values[1] if is_sound else -1, row.values[0])
    if kind is np.random.Generator and row.values[0][1] == "PCG64":
        return np.random.default_rng(0)
    if kind is array:
        return array(row.values[0])
    if kind in (Random, bytearray):
        return kind()
    if hasattr(kind, "num_components") and row.kind in names.STANDARD:
        return kind(*row.values)
    raise not_data(row)


def whole_from(row: Row, values: list[Any], renamed: dict[str, type]) -> Any:
    if row.role == "method":
        method = (
            names.method_named(values[0], row.label) if row.label else MethodType(*values[::-1])
        )
        if method is None and values[0] is not None:
            raise Misfit(phrase("the method {name} is gone", row.label))
        return method
    if row.role == "function":
        return _function_from(row, values)
    if row.kind == "functools.partial":
        made = partial(_do_nothing)  # its dictionary of keywords is filled later
        made.__setstate__((values[0] or _do_nothing, values[1], values[2], None))  # type: ignore[attr-defined]
        return made
    kind = class_of(row, renamed)
    if kind is frozenset:
        return frozenset(values)
    for name in getattr(kind, "_fields", ())[len(values) :]:  # an edit has added these
        if name not in kind._field_defaults:
            raise Misfit(phrase("the new field {name} has no default", name))
        values.append(kind._field_defaults[name])
    return tuple.__new__(kind, values)


def _do_nothing(*_: Any, **__: Any) -> None:
    """In place of a method of an entity that an edit has deleted."""


def _function_from(row: Row, values: list[Any]) -> Any:
    found, cells = names.code_at(row.label), tuple(values[len(row.names) + 2 :])
    if found is None or len(found[0].co_freevars) != len(cells):
        name = row.label[1].replace(".<locals>", "")
        raise Misfit(phrase("the function {name} has changed too much", name))
    known = names.found_at(".".join(row.label[:2]))
    if getattr(known, "__code__", None) is found[0]:
        return known
    function = FunctionType(*found, closure=cells)
    function.__defaults__, function.__kwdefaults__ = values[len(row.names) :][:2]
    vars(function).update(zip(row.names, values, strict=False))
    return function


def new_fields_of(thing: Any, fields: dict[str, Any]) -> dict[str, Any]:
    """The usual values of the fields that an edit has added to a dataclass."""
    found = {}
    for field in dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ():
        if field.name in fields or not field.init:
            continue
        if callable(field.default_factory):
            found[field.name] = field.default_factory()
        elif field.default is not dataclasses.MISSING:
            found[field.name] = field.default
        else:
            raise Misfit(phrase("the new field {name} has no default", field.name))
    return found


class Constants:
    """The texts and short tuples at the top of a game's files, so that `way is UP` stays true."""

    def __init__(self, modules: Any) -> None:
        values = [value for module in modules for value in vars(module).values()]
        plain = [v for v in values if isinstance(v, str | tuple) and not inside((v,))]
        self.known = {(type(value), value): value for value in plain}

    def like(self, value: Any) -> Any:
        if not isinstance(value, str | tuple):
            return value
        found = self.known.get((type(value), value))
        return (
            found if is_same(found, value) else sys.intern(value) if type(value) is str else value
        )
