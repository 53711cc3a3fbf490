"""What the expressions of a game's files are worth, worked out with none of its code run."""

import ast
import dataclasses
import inspect
import math
from numbers import Real
from pathlib import Path
from types import BuiltinFunctionType, ModuleType
from typing import Any, NamedTuple

from app.editor.source import Source
from app.editor.things import Written
from kit.game import Game
from kit.loading import constants, literals, sources
from kit.loading.catalog import Entry

PAIRS = ("Point", "Vec2", "Rect")  # their numbers are a place or an area, as a tuple's are


class At(NamedTuple):
    """An expression, and its file."""

    source: Source
    node: Any

    def inner(self, node: ast.AST) -> "At":
        return At(self.source, node)


class Files:
    """A game's own Python files, as they were imported."""

    def __init__(self, entry: Entry, running: Game, old: "Files | None" = None) -> None:
        self.running, game = running, type(running)
        self.in_play: set[str] = set()  # files that it has chosen among others, by their names
        self.modules: dict[Source, ModuleType] = {}
        known = {each.path: each for each in old.modules} if old else {}
        for module in game._kit_modules.values():
            path = Path(module.__file__ or "")
            if (content := entry.files.get(path, sources.LOADED.get(path))) is not None:
                is_same = path in known and known[path].content == content
                self.modules[known[path] if is_same else Source(path, content)] = module
        self.main = next(s for s in self.modules if self.modules[s].__name__ == game.__module__)
        self.game_class = next(
            node
            for node in reversed(self.main.nodes)
            if isinstance(node, ast.ClassDef) and node.name == game.__name__
        )

    def definition(self, at: At) -> At | None:
        """From `WALLS` or `levels.WALLS` to what it is set to, at the top of a file."""
        match at.node:
            case ast.Name(name):
                owner: object = self.modules[at.source]
            case ast.Attribute(ast.Name() as first, name):
                owner = literals.evaluated(first, self.modules[at.source])
            case ast.Attribute(ast.Attribute(ast.Name("self"), chosen), name) if isinstance(
                getattr(type(self.running), chosen, None), property
            ):  # `self.site.WALLS`, where each mode has a file of its own
                owner = getattr(self.running, chosen)
                self.in_play.add(getattr(owner, "__name__", "").rpartition(".")[2])
            case _:
                return None
        if not isinstance(owner, ModuleType) or name not in vars(owner):
            return None
        value = vars(owner)[name]
        same = [each for each in self.modules if vars(self.modules[each]).get(name, self) is value]
        for source in sorted(same, key=lambda each: self.modules[each] is not owner):
            if name in source.values:
                return At(source, source.values[name])
        return None

    def followed(self, at: At) -> At:
        for _ in range(8):
            at = self.definition(at) or at
        return at

    def value(self, at: At, /, **more: object) -> Any:
        """Of arithmetic on numbers, names and `math`. For anything else, None."""
        if constants.is_number(at.node):
            return ast.literal_eval(at.node)
        module = self.modules[at.source]
        for call in (node for node in ast.walk(at.node) if isinstance(node, ast.Call)):
            function = literals.evaluated(call.func, module)
            if not (isinstance(function, BuiltinFunctionType) and function.__module__ == "math"):
                return None
        try:
            return eval(compile(ast.Expression(at.node), "", "eval"), vars(module) | more)
        except Exception:  # it needs a function's own variables
            return None

    def number(self, at: At) -> Written | None:
        """A name that nothing else reads stands for its number."""
        value = None if isinstance(at.node, ast.Tuple | ast.List) else self.value(at)
        if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
            return None
        here = Written(float(value), *at, is_locked=not constants.is_number(at.node))
        if not here.is_locked:
            return here
        there = self.definition(at)
        reads = sum(
            each.reads[name_of(at)] for each in {self.main, at.source, (there or at).source}
        )
        if there and constants.is_number(there.node) and reads == 1:
            return Written(float(value), *there, named_at=here)
        return here

    def numbers(self, at: At) -> list[Written | None]:
        """Of each part of a tuple, a `Point` or a `Rect`."""
        node = at.node
        if isinstance(node, ast.Call) and name_of(at.inner(node.func)) in PAIRS:
            parts = [*node.args, *(each.value for each in node.keywords)]
        else:
            parts = node.elts if isinstance(node, ast.Tuple | ast.List) else []
        return [self.number(at.inner(part)) for part in parts] if len(parts) <= 6 else []

    def class_of(self, at: At) -> type | None:
        kind = literals.evaluated(at.node.func, self.modules[at.source])
        return kind if isinstance(kind, type) else None

    def arguments(self, at: At) -> dict[str, At]:
        """Those of a call to a class, by name."""
        names = [*parameters_of(self.class_of(at))]
        given = dict(zip(names, at.node.args, strict=False))
        given |= {each.arg: each.value for each in at.node.keywords if each.arg}
        return {name: at.inner(node) for name, node in given.items()}


def parameters_of(kind: Any) -> dict[str, Any]:
    """Each with its default."""
    if dataclasses.is_dataclass(kind):
        return {each.name: each.default for each in dataclasses.fields(kind)}
    if hasattr(kind, "_fields"):
        return dict.fromkeys(kind._fields) | kind._field_defaults
    if not inspect.isfunction(getattr(kind, "__init__", None)):
        return {}
    parameters = [*inspect.signature(kind.__init__).parameters.values()][1:]
    if parameters and parameters[0].kind is inspect.Parameter.VAR_POSITIONAL:
        return parameters_of(kind.__mro__[1])
    return {each.name: None for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD}


def name_of(at: At) -> str:
    return getattr(at.node, "id", None) or getattr(at.node, "attr", "")
