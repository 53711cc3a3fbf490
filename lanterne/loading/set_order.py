"""Notices when the order of a set reaches the rules, at the line where it does.

That order changes from one run to the next for text and objects, and after a rewind for any set
that play has changed. So as a game's file is compiled, `list(things)` becomes
`list(__in_order__(things))`, and so on for each way of taking things in order.
"""

import ast
import sys
from collections.abc import Callable
from typing import Any

HOOK = "__in_order__"
IN_ORDER = {"list", "tuple", "iter", "enumerate", "zip", "deque", "cycle"}
IN_ORDER |= {"join", "extend", "fromkeys"}  # methods
IN_ANY_ORDER = {"sorted", "set", "frozenset", "len", "any", "all", "sum", "min", "max", "Counter"}
KEEP_AN_ORDER = {"rng", "append", "insert", "appendleft"}  # in a loop

listener: Callable[[Any, Any], None] = lambda things, frame: None  # noqa: E731


def in_order(things: Any) -> Any:
    if isinstance(things, set | frozenset) and len(things) > 1:
        listener(things, sys._getframe(1))
    return things


def is_steady(value: Any) -> bool:
    """Whether its hash is the same in each run."""
    if isinstance(value, tuple | frozenset):
        return all(map(is_steady, value))
    if getattr(getattr(value, "__dataclass_params__", None), "frozen", False):
        return all(is_steady(getattr(value, name)) for name in value.__dataclass_fields__)
    return hasattr(value, "__float__") and not isinstance(value, str)


def watched(tree: ast.Module) -> ast.Module:
    harmless: set[ast.AST] = set()
    for node in list(ast.walk(tree)):  # each comes after the one that holds it
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args) if name in IN_ANY_ORDER:
                harmless.update(args)
            case ast.Call(ast.Attribute(owner, "pop") as method, []):
                method.value = _hooked(owner)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args) if name in IN_ORDER:
                node.args = args if node in harmless else [*map(_hooked, args)]
            case ast.ListComp(_, loops) | ast.GeneratorExp(_, loops) | ast.DictComp(_, _, loops):
                for loop in loops:
                    harmless.update([loop.iter] if node in harmless else [])
                    loop.iter = loop.iter if node in harmless else _hooked(loop.iter)
            case ast.For() if _keeps_an_order(node):
                node.iter = _hooked(node.iter)
            case ast.For():
                harmless.add(node.iter)
            case ast.Starred(value, ast.Load()) if node not in harmless:
                node.value = _hooked(value)
            case ast.Set(items):
                harmless.update(items)
            case ast.Assign([ast.Tuple() | ast.List()], value) if not isinstance(value, ast.Tuple):
                node.value = _hooked(value)
    return tree


def _hooked(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Starred | ast.Constant | ast.List | ast.Tuple):
        return node
    name = ast.copy_location(ast.Name(HOOK, ast.Load()), node)
    return ast.copy_location(ast.Call(name, [node], []), node)


def _keeps_an_order(loop: ast.For) -> bool:
    """Whether it matters which comes first: it throws dice, makes a list, or picks one."""
    names = {node.id for node in ast.walk(loop.target) if isinstance(node, ast.Name)}
    for node in (node for statement in loop.body for node in ast.walk(statement)):
        match node:
            case ast.Attribute(attr=name) if name in KEEP_AN_ORDER:
                return True
            case ast.Attribute(ast.Name("self" | "game"), "add"):
                return True
            case ast.Return(ast.Name(name)) | ast.Yield(ast.Name(name)) if name in names:
                return True
            case ast.Assign([ast.Attribute(ast.Name(owner))], ast.Name(name)):
                if name in names and owner not in names:
                    return True
    return False
