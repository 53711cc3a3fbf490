"""Finds where a value is written in a game's files, without running them."""

import ast
import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from lanterne.loading import sources
from lanterne.loading.constants import numbers_in
from lanterne.tuning import Constants


class Spot(NamedTuple):
    """An expression in a file."""

    module: ModuleType
    node: ast.AST

    @property
    def path(self) -> Path:
        return Path(self.module.__file__ or "")

    @property
    def line(self) -> int:
        return getattr(self.node, "lineno", 1)


def modules_of(game: type) -> list[ModuleType]:
    """The modules of the scene that a Game class comes from."""
    package = ".".join(game.__module__.split(".")[:2]) + "."
    return [module for name, module in list(sys.modules.items()) if f"{name}.".startswith(package)]


def find(game: type, where: Sequence[str | int]) -> tuple[Spot | None, bool]:
    """Follow a path such as ("tuning", "player", "speed") or ("LEVELS", 1, "start").

    It starts from a setting of the Game class, or from a name in one of its files:
    "rooms.LEVELS" is the one in `rooms.py`.
    Returns the last place reached, and whether that is the end of the path.
    """
    first = str(where[0]) if where else ""
    if first == "tuning" and isinstance(getattr(game, "tuning", None), Constants) and where[1:]:
        module = sys.modules.get(game.__module__)
        node = numbers_in(tree_of(module)).get(str(where[1])) if module else None
        return (Spot(module, node), True) if module and node else (class_spot(game), False)
    file, _, first = first.rpartition(".")
    modules = [each for each in modules_of(game) if each.__name__.endswith(file)]
    spot = in_class(game, first) or at_top_level(first, modules)
    if spot is None:
        return class_spot(game), False
    for step in where[1:]:
        inner = inside(followed(spot, game), step)
        if inner is None:
            return spot, False
        spot = inner
    return followed(spot, game), True


def inside(spot: Spot, step: str | int) -> Spot | None:
    found: ast.AST | None = None
    match spot.node:
        case ast.List(elts=items) | ast.Tuple(elts=items) if isinstance(step, int):
            found = items[step] if step < len(items) else None
        case ast.Dict(keys=keys, values=values):
            names = [key.value if isinstance(key, ast.Constant) else None for key in keys]
            found = values[names.index(step)] if step in names else None
        case ast.Call(func=function, args=args, keywords=keywords):
            kind = evaluated(function, spot.module)
            fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
            given: dict[object, ast.expr] = {f.name: a for f, a in zip(fields, args, strict=False)}
            found = (given | {word.arg: word.value for word in keywords}).get(step)
            if found is None and isinstance(kind, type):
                return in_class(kind, str(step))  # it is left to its default
    return Spot(spot.module, found) if found else None


def followed(spot: Spot, game: type) -> Spot:
    """From `speed=SPEED` to the value in `SPEED = 145`."""
    if isinstance(spot.node, ast.Name):
        return at_top_level(spot.node.id, [spot.module, *modules_of(game)]) or spot
    return spot


def evaluated(node: ast.expr, module: ModuleType) -> object:
    if isinstance(node, ast.Attribute):
        owner = evaluated(node.value, module)  # an object's attribute could run any code
        return getattr(owner, node.attr, None) if isinstance(owner, ModuleType | type) else None
    return getattr(module, node.id, None) if isinstance(node, ast.Name) else None


def at_top_level(name: str, modules: list[ModuleType]) -> Spot | None:
    for module in modules:
        if value := assigned(tree_of(module).body, name):
            return Spot(module, value)
    return None


def in_class(kind: type, name: str) -> Spot | None:
    for spot in filter(None, map(class_spot, kind.__mro__)):
        if value := assigned(getattr(spot.node, "body", []), name):
            return Spot(spot.module, value)
    return None


def class_spot(kind: type) -> Spot | None:
    module = sys.modules.get(kind.__module__)
    if module and kind.__module__.startswith(sources.EDITABLE):
        for node in ast.walk(tree_of(module)):
            if isinstance(node, ast.ClassDef) and node.name == kind.__name__:
                return Spot(module, node)
    return None


def assigned(statements: list[ast.stmt], name: str) -> ast.AST | None:
    for statement in reversed(statements):
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=target)], value=value)
                | ast.AnnAssign(target=ast.Name(id=target), value=value)
            ) if target == name:
                return value
            case ast.FunctionDef() if statement.name == name:
                return statement
    return None


def tree_of(module: ModuleType) -> ast.Module:
    return sources.tree_of(Path(module.__file__ or ""))
