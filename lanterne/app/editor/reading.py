"""What the expressions of a game's files are worth, and where each is written."""

import ast
import dataclasses
import inspect
import math
from functools import cached_property
from numbers import Real
from pathlib import Path
from types import BuiltinFunctionType, ModuleType
from typing import Any, NamedTuple

from lanterne.app.editor.record import Record
from lanterne.app.editor.source import Source
from lanterne.app.editor.things import Written
from lanterne.catalog.entry import Entry
from lanterne.loading import constants, literals, sources
from lanterne.rules.game import Game

PAIRS = ("Point", "Vec2", "Rect")  # their numbers are a place or an area, as a tuple's are


class At(NamedTuple):
    """An expression, and its file."""

    source: Source
    node: Any

    def inner(self, node: ast.AST | None) -> "At":
        return At(self.source, node)


class Files:
    """A game's own Python files, as they were imported."""

    def __init__(self, entry: Entry, game: type[Game], old: "Files | None" = None) -> None:
        self.in_play: set[str] = set()  # the files that it has chosen among others, by name
        self.modules: dict[Source, ModuleType] = {}
        known = {each.path: each for each in old.modules} if old else {}
        for module in game._kit_modules.values():
            path = Path(module.__file__ or "")
            if (content := entry.files.get(path, sources.LOADED.get(path))) is not None:
                is_same = path in known and known[path].content == content
                self.modules[known[path] if is_same else Source(path, content)] = module
        by_name = {module.__name__: source for source, module in self.modules.items()}
        self.game, self.main = game, by_name[game.__module__]
        self.classes = [  # the game's, and those of its own that it is built on
            At(source, node)
            for kind in game.__mro__
            if (source := by_name.get(kind.__module__))
            for node in source.nodes
            if isinstance(node, ast.ClassDef) and node.name == kind.__name__
        ]
        self.record = Record(self.modules)

    @cached_property
    def written(self) -> dict[int, tuple[str, At]]:
        """The name and the place of each list, dictionary or dataclass, by its id."""
        found: dict[int, tuple[str, At]] = {}
        tables: list[Any] = [(each, each.values, module) for each, module in self.modules.items()]
        for source, node in self.classes:
            in_class = dict(pair for line in node.body for pair in constants.assignments(line))
            tables.append((source, in_class, self.game))
        to_see = [
            (name, At(source, node), getattr(owner, name, None))
            for source, nodes, owner in tables
            for name, node in nodes.items()
        ]
        for name, at, value in to_see:
            if parts := self.parts_of(at, value):
                found.setdefault(id(value), (name, at))
                to_see += [(f"{name} {key}", *part) for key, part in parts.items()]
        return found

    def setting(self, name: str) -> At | None:
        """What the game's class sets that name to."""
        found = (each.inner(literals.assigned(each.node.body, name)) for each in self.classes)
        return next((at for at in found if at.node), None)

    def parts_of(self, at: At, value: Any) -> dict[Any, tuple[At, Any]]:
        """By its key, where each part of a value is written, and that part."""
        match at.node, value:
            case ast.List(nodes) | ast.Tuple(nodes), list() | tuple() if len(nodes) == len(value):
                return {n: (at.inner(node), value[n]) for n, node in enumerate(nodes)}
            case ast.Dict(_, nodes), dict() if len(nodes) == len(value):
                return {k: (at.inner(n), value[k]) for k, n in zip(value, nodes, strict=True)}
            case ast.Call(), _ if type(value) is self.class_of(at):
                return {
                    n: (part, getattr(value, n, None)) for n, part in self.arguments(at).items()
                }
        return {}

    def definition(self, at: At) -> At | None:
        """From `WALLS` or `levels.WALLS` to what it is set to, at the top of a file."""
        match at.node:
            case ast.Name(name):
                owner: object = self.modules[at.source]
            case ast.Attribute(first, name):  # in `self.site.WALLS`, each mode may have its file
                by_name = literals.evaluated(first, self.modules[at.source])
                owner = self.record.values.get(first, by_name)
                if owner is not by_name and isinstance(owner, ModuleType):
                    self.in_play.add(owner.__name__.rpartition(".")[2])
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
        if degrees := self.degrees_in(at):
            return degrees
        here = Written(float(value), *at, is_locked=not constants.is_number(at.node))
        if not here.is_locked:
            return here
        there = self.definition(at)
        readers = {each.source for each in (*self.classes, at, there or at)}
        reads = sum(each.reads[name_of(at)] for each in readers)
        if there and constants.is_number(there.node) and reads == 1:
            return Written(float(value), *there, named_at=here)
        if there and (degrees := self.degrees_in(there)) and reads == 1:
            return degrees._replace(named_at=here)
        return here

    def degrees_in(self, at: At) -> Written | None:
        """The number in `radians(90)`."""
        match at.node:
            case ast.Call(function, [number]) if (
                literals.evaluated(function, self.modules[at.source]) is math.radians
            ):
                if degrees := self.number(at.inner(number)):
                    used = degrees.named_at and degrees.named_at._replace(is_in_degrees=True)
                    value = math.radians(degrees.value)
                    return degrees._replace(value=value, is_in_degrees=True, named_at=used)
        return None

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

    def entries(self, at: At) -> dict[str, At]:
        """Those of a dictionary whose keys are texts."""
        pairs = zip((getattr(key, "value", 0) for key in at.node.keys), at.node.values, strict=True)
        return {key: at.inner(value) for key, value in pairs if isinstance(key, str)}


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
