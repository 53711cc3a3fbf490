"""In a game with no `tuning` dataclass, the numbers in capitals at the top of its file are that."""

import ast
import dataclasses
import math
from collections.abc import Iterator
from numbers import Real
from pathlib import Path
from typing import Annotated

from lanterne.disk import storage
from lanterne.loading import sources
from lanterne.tuning import Between, Constants, Value

ANY_SIZE = Between(-math.inf, math.inf)


def numbers_in(tree: ast.Module) -> dict[str, ast.expr]:
    """Each `NAME = number` that nothing changes afterward, and where the number is written."""
    numbers: dict[str, ast.expr] = {}
    for statement in tree.body:
        for name, value in assignments(statement):
            numbers.pop(name, None)
            if name.isupper() and name[0] != "_" and is_number(value):
                numbers[name] = value
    variables = {n for node in ast.walk(tree) if isinstance(node, ast.Global) for n in node.names}
    return {name: value for name, value in numbers.items() if name not in variables}


def assignments(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    match statement:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
            ast.Name(name), _, ast.expr() as value
        ):
            yield name, value
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            yield from zip(map(ast.unparse, names), values, strict=False)


def is_number(node: ast.AST) -> bool:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        node = node.operand
    is_plain = isinstance(node, ast.Constant) and type(node.value) in (int, float)
    return is_plain and abs(ast.literal_eval(node)) < 1e300


def tuning_of(path: Path) -> Constants:
    """A whole number has a slider with whole steps, but can be set to any number."""
    numbers = {n: ast.literal_eval(node) for n, node in numbers_in(sources.tree_of(path)).items()}
    kinds = {int: Annotated[Real, ANY_SIZE], float: Annotated[float, ANY_SIZE]}
    fields = [(name, kinds[type(value)], value) for name, value in numbers.items()]
    return dataclasses.make_dataclass("Tuning", fields, bases=(Constants,), frozen=True)()


def with_changes(content: bytes, changes: dict[str, Value]) -> bytes:
    """The file as it would be with other numbers: so all that is worked out from them follows."""
    text, encoding = storage.decode(content)
    nodes = numbers_in(sources.parse(text, ""))
    edits = {
        nodes[name]: repr(type(ast.literal_eval(nodes[name]))(0) + value)
        for name, value in changes.items()
    }
    return sources.rewritten(text, edits).encode(encoding, "replace")
