"""Finds the line where play gives an attribute a value that cannot be state."""

import ast
from collections.abc import Iterator

from kit.game import Game
from kit.loading import literals
from kit.loading.blame import Place
from kit.loading.problems import Problem
from kit.state.capture import Lost

NOT_PLAY = {"__init__", "set_up", "build", "draw", "react", "xray", "paint", "shine"}
CHANGE_IN_PLACE = {"append", "extend", "insert", "add", "update", "pop", "remove", "clear"}


def problem_of(lost: Lost, game: type[Game]) -> Problem | None:
    """None if the rules do not set it, or if its name says that it is only a private cache."""
    place = line_that_sets(lost.name, lost.kind, game)
    is_cache = lost.name.startswith("_") and lost.what not in ("function", "method")
    if place is None or is_cache:
        return None
    return Problem(*place, "not_state", f"{lost.kind.__name__}.{lost.name}: {lost.what}")


def line_that_sets(name: str, kind: type, game: type[Game], anywhere: bool = False) -> Place | None:
    """In its own class for choice, and a line that sets more than a plain number or None."""
    spots = [spot for spot in map(literals.class_spot, kind.__mro__) if spot]
    spots += [literals.Spot(each, literals.tree_of(each)) for each in literals.modules_of(game)]
    found = [
        (is_plain, spot.path, line)
        for spot in spots
        for line, is_plain in changes(spot.node, name, anywhere)
    ]
    return min(found, key=lambda each: each[0])[1:] if found else None


def changes(tree: ast.AST, name: str, anywhere: bool) -> Iterator[tuple[int, bool]]:
    def is_it(node: ast.AST) -> bool:
        return any(isinstance(each, ast.Attribute) and each.attr == name for each in ast.walk(node))

    for method in ast.walk(tree):
        is_play = isinstance(method, ast.FunctionDef) and (anywhere or method.name not in NOT_PLAY)
        for node in ast.walk(method) if is_play else ():
            match node:
                case ast.Assign(targets, value) if any(map(is_it, targets)):
                    yield node.lineno, isinstance(value, ast.Constant)
                case ast.AugAssign(target) | ast.AnnAssign(target) if is_it(target):
                    yield node.lineno, False
                case ast.Call(ast.Attribute(owner, action)) if action in CHANGE_IN_PLACE and is_it(
                    owner
                ):
                    yield node.lineno, False
