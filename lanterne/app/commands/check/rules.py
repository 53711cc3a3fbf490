"""Finds what the rules read or set that a replay, a rewind or a save could not repeat."""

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

from lanterne.app.commands.check.lint import is_kind_of, stored_names
from lanterne.app.commands.check.typos import Finding
from lanterne.catalog.validation import THE_FRAMES
from lanterne.errors import phrase
from lanterne.loading import literals, usage
from lanterne.loading.problems import Problem
from lanterne.loading.projects import INPUT_ADVICE
from lanterne.rules.cast import Cast
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

CLOCKS = (time.time, time.monotonic, time.perf_counter, datetime.datetime.now, datetime.date.today)
FREE_TO_SET = {"state", "level", "name", "layer", "outcome", "ended_at", "restart", "ray", "pick"}
DICE = "gives another game each time"


def problems_in(game: type[Game]) -> Iterator[Problem]:
    modules = literals.modules_of(game)
    in_play = set(usage.functions_from(usage.RULES, modules))
    for module in modules:
        found: list[Finding] = []
        for statement in literals.tree_of(module).body:
            if isinstance(statement, ast.ClassDef):
                for part in statement.body:
                    found += findings(part, getattr(module, statement.name, None), module, in_play)
            elif is_a_hook(statement):
                cause: str = phrase(
                    "{name} is outside its class: move it to the right", statement.name
                )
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
        yield part, phrase("{name} is a name that Lanterne uses: choose another", part.name)
    elif part.name in in_play or (part.name == "__init__" and is_of_the_cast(kind)):
        yield from outside_things(part, module)
        yield from names_taken(part, kind) if is_of_the_cast(kind) else ()


def is_a_hook(node: ast.stmt) -> TypeGuard[ast.FunctionDef]:
    match node:
        case ast.FunctionDef(name, ast.arguments(args=[ast.arg("self"), *_])):
            return name in usage.RULES | usage.LOOKS
    return False


def is_of_the_cast(kind: object) -> bool:
    return is_kind_of(kind, Game) or is_kind_of(kind, GameEntity)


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
                yield (
                    node,
                    phrase("{code} is not the same in a replay: use {other}", "time.dt", "TICK"),
                )
            elif cause := objection_to(thing, ast.unparse(node)):
                yield node, cause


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
        return phrase("{code} is not the same in a replay: use {other}", written, "game.seconds")
    if thing is ursina.held_keys:
        return phrase(
            "{code} cannot be replayed: use {one}, or {other}",
            written,
            'game.held("left")',
            "game.actions.direction",
        )
    if thing is ursina.mouse:
        return phrase(
            "{code} cannot be replayed: use {one}, or {other}",
            written,
            "game.actions.pointer",
            "game.actions.tap",
        )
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
        taken |= kind._kit_names - {"game"} | (
            {"parent", "children"} if kind._kit_fields else set()
        )
    for node in ast.walk(method):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name not in FREE_TO_SET:
                if name in taken:
                    yield (
                        node,
                        phrase(
                            "{name} is a name that Lanterne uses: choose another", f"self.{name}"
                        ),
                    )
                elif method.name == "step" and is_ursinas(name, kind):
                    yield (
                        node,
                        phrase(
                            "self.{name} is only looks here, and is not rewound or saved:"
                            " set it in draw",
                            name,
                        ),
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
    return arguments | {name.id for name in stored_names(tree)}
