"""Finds what the rules read or change that a replay, a rewind or a save could not repeat."""

import ast
import datetime
import random
import time
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, TypeGuard

import numpy as np
import ursina

from app.commands.check.lint import is_kind_of, stored_names
from app.commands.check.typos import Finding
from kit.cast import Cast
from kit.entity import GameEntity
from kit.game import Game
from kit.loading import literals
from kit.loading.lost_state import CHANGE_IN_PLACE
from kit.loading.problems import Problem
from kit.loading.sources import INPUT_ADVICE
from kit.loading.validation import THE_FRAMES

START_HERE = {"step", "set_up", "report", "result"}
LOOKS = {"build", "draw", "react", "xray"}
CLOCKS = (time.time, time.monotonic, time.perf_counter, datetime.datetime.now, datetime.date.today)
FREE_TO_SET = {"state", "level", "name", "layer", "outcome", "ended_at", "restart"}
DICE = "gives another game each time: use the game's dice, as in game.rng.randint(1, 6)"
ONLY_LOOKS = "is only looks here, and is not rewound or saved: set it in draw"


def problems_in(game: type[Game]) -> Iterator[Problem]:
    modules = literals.modules_of(game)
    in_play = functions_in_play(modules)
    for module in modules:
        found: list[Finding] = []
        for statement in literals.tree_of(module).body:
            if isinstance(statement, ast.ClassDef):
                for part in statement.body:
                    found += findings(part, getattr(module, statement.name, None), module, in_play)
            elif is_a_hook(statement):
                cause = f"{statement.name} is outside its class: move it to the right"
                found.append((statement, cause))
            else:
                found += findings(statement, None, module, in_play)
        for node, cause in sorted(found, key=lambda finding: finding[0].lineno):
            yield Problem(Path(module.__file__ or ""), node.lineno, detail=cause)


def findings(part: ast.stmt, kind: Any, module: ModuleType, in_play: set[str]) -> Iterator[Finding]:
    """In one statement of a file, or of the class `kind`."""
    if not isinstance(part, ast.FunctionDef):  # it runs once, so only dice matter
        yield from (each for each in outside_things(part, module) if DICE in each[1])
    elif part.name in THE_FRAMES and is_kind_of(kind, Game) and "super" not in ast.unparse(part):
        yield part, f"{part.name} is a name that Lanterne uses: choose another"
    elif part.name in in_play or (part.name == "__init__" and is_of_the_cast(kind)):
        yield from outside_things(part, module)
        yield from variables_changed(part, module)
        yield from names_taken(part, kind) if is_of_the_cast(kind) else ()


def is_a_hook(node: ast.stmt) -> TypeGuard[ast.FunctionDef]:
    match node:
        case ast.FunctionDef(name, ast.arguments(args=[ast.arg("self"), *_])):
            return name in START_HERE | LOOKS
    return False


def is_of_the_cast(kind: object) -> bool:
    return is_kind_of(kind, Game) or is_kind_of(kind, GameEntity)


def functions_in_play(modules: list[ModuleType]) -> set[str]:
    """The names of `step` and its like, and of all that they lead to."""
    functions = [
        node
        for module in modules
        for node in ast.walk(literals.tree_of(module))
        if isinstance(node, ast.FunctionDef)
    ]
    decorators = {ast.unparse(node) for each in functions for node in each.decorator_list}
    functions = [each for each in functions if each.name not in decorators]  # they run on import
    found: set[str] = set()
    new = START_HERE
    while new:
        found |= new
        nodes = [node for each in functions if each.name in new for node in ast.walk(each)]
        mentioned = {getattr(node, "attr", getattr(node, "id", "")) for node in nodes}
        new = {each.name for each in functions} & mentioned - found - LOOKS - {"__init__"}
    return found


def outside_things(tree: ast.AST, module: ModuleType) -> Iterator[Finding]:
    own = local_names(tree)
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Name | ast.Attribute)
            and ast.unparse(node).split(".")[0] not in own
        ):
            thing = literals.evaluated(node, module)
            if (
                isinstance(node, ast.Attribute)
                and node.attr == "dt"
                and literals.evaluated(node.value, module) is time
            ):
                yield node, "time.dt is not the same in a replay: use TICK"
            elif cause := objection_to(thing, ast.unparse(node)):
                yield node, cause


def objection_to(thing: object, written: str) -> str:
    owner = getattr(thing, "__self__", None)
    if owner is random.random.__self__ or isinstance(owner, np.random.RandomState):  # type: ignore[attr-defined]
        return f"{written} {DICE}"
    if thing is time.sleep:
        return f"{written} freezes the whole window: use self.after(seconds, self.method)"
    if callable(thing) and thing in CLOCKS:
        return f"{written} is not the same in a replay: use game.seconds"
    if thing is ursina.held_keys:
        return f'{written} cannot be replayed: use game.held("left"), or game.actions.direction'
    if thing is ursina.mouse:
        return f"{written} cannot be replayed: use game.actions.pointer, or game.actions.tap"
    if thing is ursina.destroy or thing is ursina.invoke:
        return f"{written} cannot be rewound: use game.remove, or self.after"
    if written == "input" and thing is None:
        return INPUT_ADVICE
    return ""


def variables_changed(function: ast.FunctionDef, module: ModuleType) -> Iterator[Finding]:
    own = local_names(function)
    for node in ast.walk(function):
        match node:
            case ast.Global([name, *_]):
                pass
            case ast.Call(ast.Attribute(ast.Name(name), action)) if action in CHANGE_IN_PLACE:
                name = "" if name in own or not is_a_container(module, name) else name
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                name = "" if name in own or not is_a_container(module, name) else name
            case ast.Attribute(ast.Name(kind), name, ast.Store()):
                name = (
                    name if kind not in own and is_of_the_cast(getattr(module, kind, None)) else ""
                )
            case _:
                name = ""
        if name and name[0] != "_" and isinstance(node, ast.expr | ast.stmt):
            yield (
                node,
                f"{name} is not rewound or saved: keep it in the game, as game.{name.lower()}",
            )


def is_a_container(module: ModuleType, name: str) -> bool:
    return isinstance(getattr(module, name, None), list | dict | set)


def names_taken(method: ast.FunctionDef, kind: Any) -> Iterator[Finding]:
    """`self.ticks = 3` upsets the kit, and `self.scale_x = 2` in `step` is only looks."""
    base = Game if issubclass(kind, Game) else GameEntity
    own = {**vars(base), **(vars(Cast) if base is Game else {})}
    taken = {name for name in own if callable(own[name])} - {"result", "report"}
    if base is Game:
        taken |= Game._kit_names
    elif kind._kit_fields:  # an Actor
        taken |= {"parent", "children"}
    for node in ast.walk(method):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name not in FREE_TO_SET:
                if name in taken:
                    yield node, f"self.{name} is a name that Lanterne uses: choose another"
                elif method.name == "step" and is_ursinas(name, kind):
                    yield node, f"self.{name} {ONLY_LOOKS}"


def is_ursinas(name: str, kind: type) -> bool:
    """Is this one of Ursina's attributes, that the class has not made part of its state?"""
    attribute = getattr(kind, name, None)
    module = getattr(getattr(attribute, "fset", None), "__module__", "")
    is_inherited = attribute is getattr(GameEntity, name, None)
    return is_inherited and (name == "position" or module == "ursina.entity")


def local_names(tree: ast.AST) -> set[str]:
    if not isinstance(tree, ast.FunctionDef):
        return set()
    arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return arguments | {name.id for name in stored_names(tree)}
