"""What the syntax of a script says: what has changed, and which of its code can still run."""

import ast
import copy
from collections import defaultdict
from collections.abc import Iterable, Iterator

from lanterne.loading.syntax import FUNCTIONS

HOOKS = ("update", "input", "text_input", "on_")  # how the names begin that Ursina itself calls
# To call one of these again makes nothing and changes nothing.
PLAIN_CALLS = {"Vec2", "Vec3", "Vec4", "Color", "color", "hsv", "rgb", "math", "floor", "ceil"}
PLAIN_CALLS |= {"abs", "dict", "float", "int", "len", "list", "max", "min", "range", "round"}
PLAIN_CALLS |= {"set", "sqrt", "str", "sum", "tuple"}


def top_level(tree: ast.Module, is_main: bool) -> Iterator[ast.stmt]:
    for statement in tree.body:
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
                yield from statement.body if is_main else statement.orelse
            case _:
                yield statement


def is_idle(statement: ast.stmt) -> bool:
    """`pass`, or a docstring."""
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, ast.Pass)


def identity(statement: ast.stmt) -> str:
    """What stays the same when a statement is edited, and not replaced by another."""
    match statement:
        case ast.Assign([target, *_]) | ast.AnnAssign(target):
            return f"{ast.unparse(target)} ="
        case ast.Expr(ast.Call(function)):
            return f"{ast.unparse(function)}()"
        case ast.Import() | ast.ImportFrom():
            return ast.unparse(statement)
    return f"{type(statement).__name__} {getattr(statement, 'name', '')}"


def outline(node: ast.AST) -> str:
    """Its text, without the bodies of the functions inside it."""
    node = copy.deepcopy(node)
    for inner in ast.walk(node):
        if inner is not node and isinstance(inner, FUNCTIONS):
            inner.body = []
    return ast.dump(node)


def is_plain(value: ast.expr) -> bool:
    calls = [node for node in ast.walk(value) if isinstance(node, ast.Call | ast.Lambda)]
    return all(
        isinstance(call, ast.Call) and ast.unparse(call.func).partition(".")[0] in PLAIN_CALLS
        for call in calls
    )


def name_read_by(node: ast.AST) -> str:
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
            return name
    return ""


def names_read(node: ast.AST) -> set[str]:
    """At once, and not later by a function inside it."""
    if isinstance(node, FUNCTIONS):
        return set()
    return {name_read_by(node)}.union(*map(names_read, ast.iter_child_nodes(node)))


class Uses:
    """Where each name is read, in a script and its helpers."""

    def __init__(self, trees: Iterable[ast.Module]) -> None:
        self.parents: dict[ast.AST, ast.AST] = {}
        self.of: dict[str, list[ast.expr]] = defaultdict(list)
        for node in (node for tree in trees for node in ast.walk(tree)):
            self.parents |= dict.fromkeys(ast.iter_child_nodes(node), node)
            if isinstance(node, ast.expr) and (name := name_read_by(node)):
                self.of[name].append(node)

    def can_run_again(self, node: ast.AST, asked: tuple[ast.AST, ...] = ()) -> bool:
        """False for the top level, and for a function that nothing else than that calls."""
        while not isinstance(node, FUNCTIONS):
            is_the_loop = isinstance(node, ast.While) and "step" in names_read(node)
            if is_the_loop or node not in self.parents:
                return is_the_loop
            node = self.parents[node]
        if isinstance(node, ast.Lambda) or node.name.startswith(HOOKS) or node.decorator_list:
            return True
        name, owner = node.name, self.parents[node]
        if isinstance(owner, ast.ClassDef):
            if name != "__init__":
                return True  # a class that it derives from may call it
            name = owner.name
        return node not in asked and (
            not self.of[name]
            or any(
                getattr(self.parents[use], "func", None) is not use  # it is passed, and not called
                or self.can_run_again(use, (*asked, node))
                for use in self.of[name]
            )
        )


def misnamed_arrows(tree: ast.Module) -> list[ast.Constant]:
    """As in `held_keys["left"]`, which Ursina never sets. A script may set or bind it itself."""
    found, own = [], set[object]()
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(keys, ast.Constant() as key) if name_read_by(keys) == "held_keys":
                found.append(key)
                own |= {key.value} if isinstance(node.ctx, ast.Store) else set()
            case ast.Call(function, [_, ast.Constant(name)]) if "bind" in name_read_by(function):
                own.add(name)
    return [key for key in found if key.value in {"left", "right", "up", "down"} - own]
