"""Where a game's own code sets an attribute, and whether its rules read one."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, ModuleType

from lanterne.algorithms.geometry import Point, Rect
from lanterne.loading import literals
from lanterne.loading.blame import Place
from lanterne.loading.syntax import last_name

RULES = {"step", "set_up", "report", "result"}
LOOKS = {"build", "draw", "react", "xray"}
CHANGE_IN_PLACE = {"append", "extend", "insert", "add", "update", "pop", "remove", "clear"}
CHANGE_IN_PLACE |= {"discard", "setdefault", "sort", "reverse", "popleft", "appendleft"}


def codes_in(code: CodeType) -> Iterator[CodeType]:
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield each
            yield from codes_in(each)


@lru_cache(maxsize=8)
def reached_from(starts: frozenset[str], files: tuple[CodeType, ...]) -> dict[str, set[str]]:
    """The functions that these lead to, by name, and the names that each of them mentions."""
    mentions: dict[str, set[str]] = {}
    for code in (code for file in files for code in codes_in(file) if code.co_flags & CO_OPTIMIZED):
        inner = (name for each in (code, *codes_in(code)) for name in each.co_names)
        mentions.setdefault(code.co_name, set()).update(inner)
    found: dict[str, set[str]] = {}
    new = mentions.keys() & starts
    while new:
        found |= {name: mentions[name] for name in new}
        new = set().union(*map(found.__getitem__, new)) & mentions.keys()
        new -= {*found, *LOOKS, *RULES, "__init__"}
    return found


def functions_from(starts: set[str], modules: list[ModuleType]) -> dict[str, set[str]]:
    files = tuple(vars(each)["__code__"] for each in modules if "__code__" in vars(each))
    return reached_from(frozenset(starts), files)


def do_rules_read(name: str, kind: type | None, game: type) -> bool:
    """An attribute of this class, or with None, a variable or a field of anything."""
    modules = literals.modules_of(game)
    readers = {each for each, names in functions_from(RULES, modules).items() if name in names}
    family = {each.__name__ for each in kind.__mro__} if kind else set()
    is_read_by_others = is_shared = False
    for owner, function in _functions_in(modules) if readers else ():
        for node in ast.walk(function):
            target = node.target if isinstance(node, ast.AugAssign) else node
            if last_name(target) != name:
                continue
            is_its_own = isinstance(target, ast.Attribute) and ast.unparse(target.value) == "self"
            is_read = node is not target or isinstance(getattr(node, "ctx", None), ast.Load)
            is_shared |= is_its_own and owner not in family
            if is_read and function.name in readers:
                if kind is None or (is_its_own and owner in family):
                    return True
                is_read_by_others |= isinstance(target, ast.Attribute) and not is_its_own
    # `coin.glow` is surely this one only if nothing else has an attribute of that name.
    is_the_kits = any(name in vars(each) for each in _kits_classes(kind)) if kind else False
    return is_read_by_others and not (is_shared or is_the_kits)


def _kits_classes(kind: type) -> list[type]:
    return [Point, Rect, *(k for k in kind.__mro__ if not k.__module__.startswith("scenes."))]


def _functions_in(modules: list[ModuleType]) -> Iterator[tuple[str, ast.FunctionDef]]:
    """Each with the name of its class."""
    for module in modules:
        for node in ast.walk(literals.tree_of(module)):
            if isinstance(node, ast.Module | ast.ClassDef):
                owner = getattr(node, "name", "")
                yield from ((owner, f) for f in node.body if isinstance(f, ast.FunctionDef))


def line_that_changes(name: str, kind: str, game: type, starts: set[str]) -> Place | None:
    """For choice: one that these functions lead to, in that class, and not to a plain value."""
    modules = literals.modules_of(game)
    wanted, found = functions_from(starts, modules), []
    for module in modules:
        for owner, function in _functions_in([module]):
            for line, rank in _changes(function, name):
                order = function.name not in wanted, rank == 2, owner != kind, rank
                found.append((order, Path(module.__file__ or ""), line))
    return min(found, key=lambda each: each[0])[1:] if found else None


def is_set(name: str, game: type) -> bool:
    functions = _functions_in(literals.modules_of(game))
    return any(rank < 2 for _, function in functions for _, rank in _changes(function, name))


def _changes(function: ast.AST, name: str) -> Iterator[tuple[int, int]]:
    """Each line, with 0 if it surely changes it, 1 for a plain value, and 2 if it only uses it."""

    def is_it(node: ast.AST) -> bool:
        return name in map(last_name, ast.walk(node))

    for node in ast.walk(function):
        match node:
            case ast.Assign(targets, value) if any(map(is_it, targets)):
                yield node.lineno, isinstance(value, ast.Constant)
            case ast.AugAssign(target) | ast.AnnAssign(target) if is_it(target):
                yield node.lineno, 0
            case ast.Call(ast.Attribute(owner, verb)) if verb in CHANGE_IN_PLACE and is_it(owner):
                yield node.lineno, 0
            case ast.Attribute(attr=used) | ast.Name(used) if used == name:
                yield node.lineno, 2
