"""Small questions about a syntax tree."""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def last_name(node: ast.AST) -> str:
    """`load`, for both `load` and `numpy.load`."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def stored_names(tree: ast.AST) -> list[ast.Name]:
    return [n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]


def names_set(tree: ast.AST) -> set[str]:
    return {name.id for name in stored_names(tree)}
