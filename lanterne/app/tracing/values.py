"""Works out, with nothing run, every text that an expression of a game may be."""

import ast
import contextlib
import itertools
import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lanterne.app.tracing.blanks import (
    ANYTHING,
    MOST_VALUES,
    NUMBER,
    UNTESTED,
    Value,
    Values,
    as_syntax,
    bag_of,
    constant,
    formatted,
    may_pass,
    sliced,
)
from lanterne.app.tracing.known_calls import OF_DICE, ON_PATHS, filled, result_of
from lanterne.app.tracing.origins import RESULT, EachOf, Function, Origins, Spread, Variable
from lanterne.loading.syntax import last_name

MOST_STEPS = 200_000  # for one expression


class Reader:
    def __init__(self, origins: Origins, folder: Path, opened: Callable[[str], list[Path]]) -> None:
        """`opened` gives the files that `open` would find under a name."""
        self.origins, self.folder, self.opened = origins, folder, opened
        self.known: dict[ast.expr, Values] = {}
        self.given: dict[Variable, Values] = {}  # to the functions that are being followed
        self.following: list[Function] = []
        self.steps = 0

    def texts(self, node: ast.expr, is_deep: bool = False) -> set[str]:
        """If `is_deep`, those in its lists and the values of its dictionaries count too."""
        self.known, self.given, self.following, self.steps = {}, {}, [], 0
        try:
            values = self.leaves(node) if is_deep else self.of(node)
        except RecursionError:
            return set()
        return {each for each in values if isinstance(each, str)}

    def leaves(self, node: ast.expr) -> Values:
        found, to_open = set[Value](), self.of(node)
        while to_open := to_open - found:
            found |= to_open
            inner = (each for each in to_open if isinstance(each, ast.expr))
            to_open = self.of_all(part for each in inner for part in self.parts(each, {ANYTHING}))
        return {each for each in found if not isinstance(each, ast.expr)}

    def of_all(self, nodes: Iterable[ast.expr]) -> Values:
        return {value for node in nodes for value in self.of(node)}

    def of(self, node: ast.expr) -> Values:
        if isinstance(node, ast.Constant):
            return {node.value} if isinstance(node.value, str | int) else set()
        if node not in self.known:
            self.known[node], self.steps = set(), self.steps + 1  # it may be made from itself
            self.known[node] = self.worked_out(node) if self.steps < MOST_STEPS else {ANYTHING}
        return self.known[node]

    def worked_out(self, node: ast.expr) -> Values:
        match node:
            case ast.List() | ast.Tuple() | ast.Set() | ast.Dict():
                return {node}
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
                return bag_of(self.of(item))
            case ast.DictComp(key, value):
                return {ast.Dict([key], [value])}
            case ast.Name():
                return self.of_name(node)
            case ast.Attribute():
                return self.of_attribute(node)
            case ast.Starred(collection):
                return self.of_all(i for each in self.of(collection) for i in self.items(each))
            case ast.Subscript(ast.Attribute(path, "parents"), ast.Constant(int(count))):
                return self.combined(lambda p: posixpath.normpath(p + "/.." * (count + 1)), path)
            case ast.Subscript(whole, ast.Slice() as part):
                values = self.of(whole)
                return {sliced(each, part) if isinstance(each, str) else each for each in values}
            case Spread(table, key):
                tables = (each for each in self.of(table) if isinstance(each, ast.Dict))
                return self.of_all(p for each in tables for p in self.parts(each, self.of(key)))
            case ast.Subscript(collection, key):
                keys = self.of(key)
                return self.of_all(
                    p for each in self.of(collection) for p in self.parts(each, keys)
                )
            case ast.IfExp(_, one, other):
                return self.of(one) | self.of(other)
            case ast.BoolOp(_, choices):
                return self.of_all(choices)
            case ast.NamedExpr(_, value):
                return self.of(value)
            case ast.JoinedStr(parts):
                return self.combined(lambda *texts: "".join(map(str, texts)), *parts)
            case ast.FormattedValue(value, _, style):
                return self.combined(formatted, value, style or constant(""))
            case ast.BinOp():
                return self.of_sum(node)
            case ast.UnaryOp():
                return {NUMBER}
            case ast.Call():
                return self.of_call(node)
        return {ANYTHING}

    def combined(self, make: Callable[..., Any], *nodes: ast.expr) -> Values:
        """What a function makes of each choice of values."""
        found = set[Value]()
        choices = itertools.product(*(self.leaves(node) or {ANYTHING} for node in nodes))
        for values in itertools.islice(choices, MOST_VALUES):
            self.steps += 1
            with contextlib.suppress(TypeError, ValueError):
                made = make(*values)
                found.add(made if isinstance(made, str) else as_syntax(made))
        if next(choices, None):  # there are too many, so only what never changes is kept
            sure = (each if len(each := self.leaves(node)) == 1 else {ANYTHING} for node in nodes)
            found |= self.combined(make, *(constant(*each) for each in sure))
        return found

    # Collections

    def items(self, value: Value) -> list[ast.expr]:
        """What a `for` takes from it. A file's text gives its lines."""
        match value:
            case ast.Dict():
                return [key for key, _ in self.pairs(value)]
            case str() if value != ANYTHING:
                return [*map(constant, value.splitlines() if "\n" in value else [value, *value])]
        return getattr(value, "elts", [constant(ANYTHING)])

    def parts(self, value: Value, keys: Values) -> list[ast.expr]:
        """What `value[key]` may be."""
        is_sure = keys and not any(ANYTHING in str(key) or NUMBER in str(key) for key in keys)
        match value:
            case ast.Dict():
                return [
                    part
                    for key, part in self.pairs(value)
                    if not (is_sure and type(own := getattr(key, "value", None)) in (str, int))
                    or own in keys
                ]
            case ast.Tuple(parts) | ast.List(parts):
                is_sure = is_sure and not any(type(each) is ast.Starred for each in parts)
                return [part for index, part in enumerate(parts) if not is_sure or index in keys]
        return getattr(value, "elts", [constant(ANYTHING)])

    def pairs(self, table: ast.Dict) -> list[tuple[ast.expr, ast.expr]]:
        """Its keys and values, and those of the dictionaries that it spreads with `**`."""
        tables, pairs = [table], []
        for each in tables:
            for key, part in zip(each.keys, each.values, strict=True):
                if key:
                    pairs.append((key, part))
                else:
                    tables += {e for e in self.of(part) if isinstance(e, ast.Dict)} - {*tables}
        return pairs

    # Names

    def of_name(self, node: ast.Name) -> Values:
        origins, variable = self.origins, self.origins.variable(node)
        if node.id == "__file__":
            return {origins.files[[*origins.around(node)][-1]].as_posix()}  # type: ignore[index]
        if isinstance(scope := origins.scope_of(node), ast.ClassDef) and not variable[0]:
            found = self.of_all(origins.of_attribute(node.id, scope.name))
            return found | self.of_all(origins.variables[variable]) or {ANYTHING}
        if {"Enum", "StrEnum"} & {*origins.lineage(node.id)}:
            members = (
                e for e in ast.walk(origins.classes.get(node.id, node)) if isinstance(e, ast.Assign)
            )
            return bag_of(part for e in members for part in (last_name(e.targets[0]), e.value))
        if value := origins.just_set(node):
            return self.of(value)
        if variable in self.given:
            inside = (e for e in origins.variables[variable] if variable[0] in [*origins.around(e)])
            return self.given[variable] | self.of_all(inside)
        values = origins.variables[variable if variable[0] else (None, origins.real_name(node.id))]
        return self.passing_tests(node, self.of_all(values)) if values else {ANYTHING}

    def passing_tests(self, node: ast.Name, values: Values) -> Values:
        """Under `if name.endswith(".png")`, a name is only one of those that do."""
        how: str
        for test in self.origins.tests_before(node):
            match test:
                case ast.Call(ast.Attribute(subject, "startswith" | "endswith" as how), [wanted]):
                    texts = tuple(map(str, self.leaves(wanted)))
                case ast.Compare(ast.Attribute(subject, "suffix"), [ast.Eq() | ast.In()], [wanted]):
                    how, texts = "endswith", tuple(map(str, self.leaves(wanted)))
                case ast.Compare(ast.Constant(str(text)), [ast.In()], [subject]):
                    how, texts = "contains", (text,)
                case _:
                    continue
            if node.id in map(last_name, ast.walk(subject)) and ANYTHING not in "".join(texts):
                names = (str(each).replace(UNTESTED, "") for each in values)
                values = {name for name in names if may_pass(name, how, texts)}
        return values

    def of_attribute(self, node: ast.Attribute) -> Values:
        origins, name, owner = self.origins, node.attr, last_name(node.value)
        if name in ("parent", "name", "stem") and owner != "self":
            paths = (each for each in self.of(node.value) if each != ANYTHING)
            if parts := {ON_PATHS[name](each) for each in paths if isinstance(each, str)}:
                return {*parts}
        kind = origins.class_of(node) if owner == "self" else owner * (owner in origins.classes)
        values = origins.of_attribute(name, kind)
        values += origins.variables[None, name] if owner in origins.imported else []
        found = self.of_all([*values, *origins.spread_as(name)])
        match name:
            case "level":
                return found | {NUMBER}
            case "__name__":
                own = origins.class_of(node)
                return {each for each in origins.classes if origins.are_kin(each, own)}
            case "mode" | "difficulty":
                choices = origins.of_attribute("modes" if name == "mode" else "difficulties")
                if choices:  # the usual one has no name
                    return found | self.of_all(map(EachOf, choices)) | {""}
            case "value" if not values:  # of an Enum
                return self.of(node.value)
            case "asset_folder":
                return {"."}
        return found if found or values else {ANYTHING}

    # Sums and calls

    def of_sum(self, node: ast.BinOp) -> Values:
        left, right = self.of(node.left), self.of(node.right)
        collections = {each for each in left | right if isinstance(each, ast.expr)}
        templates = [each for each in left if isinstance(each, str) and "%" in each]
        if isinstance(node.op, ast.Mod) and templates:
            given = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
            braced = (re.sub(r"%([-0-9.]*)[dsi]", r"{:\1}", each) for each in templates)
            return filled(self, braced, ast.Call(node.left, given, []))
        if collections:
            lists = (each for each in collections if not isinstance(each, ast.Dict))
            tables = {each for each in collections if isinstance(each, ast.Dict)}
            return tables | bag_of(item for each in lists for item in self.items(each))
        is_on_numbers = any(isinstance(each, int) or each == NUMBER for each in left | right)
        has_words = any(str(each).strip(ANYTHING + NUMBER + "-0123456789") for each in left | right)
        if not isinstance(node.op, ast.Add | ast.Div) or (is_on_numbers and not has_words):
            return {NUMBER}
        between = "/" * isinstance(node.op, ast.Div)
        return self.combined(lambda one, other: f"{one}{between}{other}", node.left, node.right)

    def of_call(self, call: ast.Call) -> Values:
        """Most methods do the same as a function that is given their owner first."""
        name, given = self.origins.real_name(last_name(call.func)), list(call.args)
        owner = getattr(call.func, "value", None)
        if owner and not self.origins.is_library(owner) and name not in OF_DICE:
            given.insert(0, owner)
        if name in self.origins.classes:
            return {ast.Tuple(call.args)}  # it may be a named tuple
        own = self.origins.own_functions(call)
        found = {value for function in own for value in self.answers(function, call)}
        usual = result_of(self, name, given, call)
        return found | usual - {ANYTHING} if own else usual

    def answers(self, function: Function, call: ast.Call) -> Values:
        if function in self.following:
            return set()
        given = {name: self.of(value) for name, value in self.origins.arguments(call, function)}
        before = self.known, self.given, self.following
        self.known, self.given, self.following = {}, self.given | given, [*self.following, function]
        answers = self.of_all(self.origins.variables[function, RESULT])
        self.known, self.given, self.following = before
        return answers
