"""Finds what the rules read or set that a replay, a rewind or a save could not repeat."""

import ast
import datetime
import random
import time
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np
import ursina

from lanterne.app.commands.check.lint import as_problems, is_kind_of
from lanterne.app.commands.check.typos import Finding
from lanterne.catalog.validation import THE_FRAMES, name_is_taken
from lanterne.errors import phrase
from lanterne.loading import literals, usage
from lanterne.loading.own_loops import INPUT_ADVICE
from lanterne.loading.problems import Problem
from lanterne.loading.syntax import names_set
from lanterne.rules.cast import Cast
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

CLOCKS = (time.time, time.monotonic, time.perf_counter, datetime.datetime.now, datetime.date.today)
FREE_TO_SET = {"state", "level", "name", "layer", "outcome", "ended_at", "restart", "ray", "pick"}
DICE = "gives another game each time"
FOR_KEYS = 'game.held("left")', "game.actions.direction"
FOR_THE_MOUSE = "game.actions.pointer", "game.actions.tap"


def problems_in(game: type[Game]) -> Iterator[Problem]:
    modules = literals.modules_of(game)
    in_play = set(usage.functions_from(usage.RULES, modules))
    for module in modules:
        found: list[Finding] = []
        for statement in literals.tree_of(module).body:
            if isinstance(statement, ast.ClassDef):
                for part in statement.body:
                    found += findings(part, getattr(module, statement.name, None), module, in_play)
            else:
                found += findings(statement, None, module, in_play)
        yield from as_problems(module, found)


def findings(part: ast.stmt, kind: Any, module: ModuleType, in_play: set[str]) -> Iterator[Finding]:
    """In one statement of a file, or of the class `kind`."""
    if not isinstance(part, ast.FunctionDef):  # it runs once, so only dice matter
        yield from (each for each in outside_things(part, module) if DICE in each[1])
    elif part.name in THE_FRAMES and is_kind_of(kind, Game) and "super" not in ast.unparse(part):
        yield part, name_is_taken(part.name)
    elif part.name in in_play or (part.name == "__init__" and is_of_the_cast(kind)):
        yield from outside_things(part, module)
        yield from names_taken(part, kind) if is_of_the_cast(kind) else ()


def is_of_the_cast(kind: object) -> bool:
    return is_kind_of(kind, Game) or is_kind_of(kind, GameEntity)


def outside_things(tree: ast.AST, module: ModuleType) -> Iterator[Finding]:
    own = local_names(tree)
    for node in ast.walk(tree):
        if not isinstance(node, ast.Name | ast.Attribute):
            continue
        if (written := ast.unparse(node)).split(".")[0] in own:
            continue
        owner = literals.evaluated(node.value, module) if isinstance(node, ast.Attribute) else None
        if owner is time and written.endswith(".dt"):
            yield node, not_the_same("time.dt", "TICK")
        elif cause := objection_to(literals.evaluated(node, module), written):
            yield node, cause


def not_the_same(code: str, other: str) -> str:
    return phrase("{code} is not the same in a replay: use {other}", code, other)


def objection_to(thing: object, written: str) -> str:
    owner = getattr(thing, "__self__", None)
    if owner is random.random.__self__ or isinstance(owner, np.random.RandomState):  # type: ignore[attr-defined]
        return phrase(
            "{code} gives another game each time: use the game's dice, as in"
            " game.rng.randint(1, 6)",
            written,
        )
    if thing is time.sleep:
        return phrase(
            "{code} freezes the whole window: use self.after(seconds, self.method)", written
        )
    if callable(thing) and thing in CLOCKS:
        return not_the_same(written, "game.seconds")
    if thing is ursina.held_keys or thing is ursina.mouse:
        one, other = FOR_THE_MOUSE if thing is ursina.mouse else FOR_KEYS
        return phrase("{code} cannot be replayed: use {one}, or {other}", written, one, other)
    if thing is ursina.destroy or thing is ursina.invoke:
        return phrase("{code} cannot be rewound: use game.remove, or self.after", written)
    if written == "input" and thing is None:
        return INPUT_ADVICE
    return ""


def names_taken(method: ast.FunctionDef, kind: Any) -> Iterator[Finding]:
    """`self.ticks = 3` upsets the kit, and `self.scale_x = 2` in `step` is only looks."""
    base = Game if issubclass(kind, Game) else GameEntity
    own = {**vars(base), **(vars(Cast) if base is Game else {})}
    taken = {name for name in own if callable(own[name])} - {"result", "report"}
    if base is Game:
        taken |= Game._kit_names
    else:
        taken |= kind._kit_names - {"game"}
        taken |= {"parent", "children"} if kind._kit_fields else set()
    for node in ast.walk(method):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name not in FREE_TO_SET:
                if name in taken:
                    yield node, name_is_taken(f"self.{name}")
                elif method.name == "step" and is_ursinas(name, kind):
                    yield node, only_looks(name)


def only_looks(name: str) -> str:
    return phrase(
        "self.{name} is only looks here, and is not rewound or saved: set it in draw", name
    )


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
    return arguments | names_set(tree)
