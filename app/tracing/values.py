"""Works out, with nothing run, every text that an expression of a game may be.

A value is a text, a whole number, or the syntax of a list or a dictionary. A path is a text.
What cannot be known is a blank in the text: f"level{self.level}.txt" has the blank NUMBER.
"""

import ast
import contextlib
import csv
import itertools
import json
import posixpath
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath
from string import Formatter
from typing import Any

from app.tracing.origins import RESULT, Function, Origins, Variable, each_of, last_name
from kit.loading import sources

ANYTHING, NUMBER = "\ue000", "\ue001"  # no file has these letters in its name
UNTESTED = "\ue002"  # marks a name that is only known to be in the game's folder
MOST_VALUES, MOST_STEPS = 5000, 50_000  # of one expression

type Value = str | int | ast.expr
type Values = set[Value]

ON_PATHS: dict[str, Callable[..., str]] = {
    **dict.fromkeys(("Path", "PurePath", "joinpath"), lambda *parts: posixpath.join("", *parts)),
    **dict.fromkeys(("parent", "dirname"), lambda path: posixpath.normpath(f"{path}/..")),
    **dict.fromkeys(("name", "basename"), posixpath.basename),
    **dict.fromkeys(("cwd", "getcwd"), lambda: "."),
    "home": lambda: "~",
    "stem": lambda path: PurePosixPath(path).stem,
    "with_name": lambda path, name: posixpath.join(posixpath.dirname(path), name),
    "with_suffix": lambda path, suffix: posixpath.splitext(path)[0] + suffix,
}
ON_TEXTS = {"lower", "upper", "title", "capitalize", "casefold", "strip", "lstrip", "rstrip"}
ON_TEXTS |= {"replace", "removeprefix", "removesuffix", "zfill", "split", "splitlines", "partition"}
UNCHANGED = {"str", "fspath", "resolve", "absolute", "abspath", "realpath", "normpath", "as_posix"}
UNCHANGED |= {"read", "decode", "expanduser"}
REORDERED = {"list", "tuple", "set", "sorted", "reversed", "iter", "cycle", "deque", "copy"}
REORDERED |= {"sample", "choices", "keys", "readlines"}
OF_DICE = {"choice", "choices", "sample"}
ONE_OF = {"choice", "next", "pop", "popleft"}
NUMBERS = {"int", "len", "round", "abs", "floor", "ceil", "randrange", "index", "count", "randint"}
PARSERS: dict[str, Callable[[str], Any]] = {
    "json": json.loads,
    "tomllib": tomllib.loads,
    "reader": lambda text: [*csv.reader(text.splitlines())],
    "DictReader": lambda text: [*csv.DictReader(text.splitlines())],
}


def as_syntax(data: object) -> ast.expr:
    if isinstance(data, dict):
        return ast.Dict([*map(as_syntax, data)], [*map(as_syntax, data.values())])
    return ast.List([*map(as_syntax, data)]) if isinstance(data, list | tuple) else constant(data)


def constant(value: object) -> ast.expr:
    return value if isinstance(value, ast.expr) else ast.Constant(value)


def bag_of(values: Iterable[Any]) -> Values:
    """A collection whose order is not known."""
    return {ast.Set([*map(constant, values)])}


def formatted(value: Value, style: str) -> str:
    with contextlib.suppress(ValueError):
        return NUMBER if value == NUMBER else format(value, style)
    return ANYTHING


def may_pass(name: str, how: str, texts: tuple[str, ...]) -> bool:
    ways = {name, posixpath.basename(name), posixpath.basename(name).lower()}
    passes = (texts[0] in way if how == "contains" else getattr(way, how)(texts) for way in ways)
    return ANYTHING in name or NUMBER in name or any(passes)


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
            return {node.value} if type(node.value) in (str, int) else set()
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
            case ast.Subscript(collection, ast.Slice()):
                return {
                    each if isinstance(each, ast.expr) else ANYTHING for each in self.of(collection)
                }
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
            case ast.Dict(keys, parts):
                return [key or each_of(part) for key, part in zip(keys, parts, strict=True)]
            case str() if value != ANYTHING:
                return [*map(constant, value.splitlines() if "\n" in value else [value, *value])]
        return getattr(value, "elts", [constant(ANYTHING)])

    def parts(self, value: Value, keys: Values) -> list[ast.expr]:
        """What `value[key]` may be."""
        is_sure = keys and not any(ANYTHING in str(key) or NUMBER in str(key) for key in keys)
        match value:
            case ast.Dict(own_keys, parts):
                return [
                    part if key else ast.Subscript(part, constant(ANYTHING))
                    for key, part in zip(own_keys, parts, strict=True)
                    if not (is_sure and isinstance(key, ast.Constant)) or key.value in keys
                ]
            case ast.Tuple(parts) | ast.List(parts):
                is_sure = is_sure and not any(isinstance(each, ast.Starred) for each in parts)
                return [part for index, part in enumerate(parts) if not is_sure or index in keys]
        return getattr(value, "elts", [constant(ANYTHING)])

    # Names

    def of_name(self, node: ast.Name) -> Values:
        origins, variable = self.origins, self.origins.variable(node)
        if node.id == "__file__":
            return {origins.files[[*origins.around(node)][-1]].as_posix()}  # type: ignore[index]
        if isinstance(scope := origins.scope_of(node), ast.ClassDef) and not variable[0]:
            found = self.of_all(origins.of_attribute(node.id, scope.name))
            return found | self.of_all(origins.variables[variable]) or {ANYTHING}
        if variable in self.given:
            inside = (e for e in origins.variables[variable] if variable[0] in origins.around(e))
            return self.given[variable] | self.of_all(inside)
        values = origins.variables[variable if variable[0] else (None, origins.real_name(node.id))]
        return self.passing_tests(node, self.of_all(values)) if values else {ANYTHING}

    def passing_tests(self, node: ast.Name, values: Values) -> Values:
        """Under `if name.endswith(".png")`, a name is only one of those that do."""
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
            if found := {ON_PATHS[name](each) for each in paths if isinstance(each, str)}:
                return {*found}
        kind = origins.class_of(node) if owner == "self" else owner * (owner in origins.classes)
        values = origins.of_attribute(name, kind)
        values += origins.variables[None, name] if owner in origins.imported else []
        found = self.of_all(values := values + self.spread_as(name))
        match name:
            case "level":
                return found | {NUMBER}
            case "__name__":
                return {
                    each
                    for each in origins.classes
                    if origins.are_kin(each, origins.class_of(node))
                }
            case "asset_folder":
                return {"."}
        return found if values else {ANYTHING}

    def spread_as(self, name: str) -> list[ast.expr]:
        """What `Actor(**looks)` may put in an attribute."""
        tables = (each for each in self.of_all(self.origins.spread) if isinstance(each, ast.Dict))
        return [part for each in tables for part in self.parts(each, {name})]

    # Sums and calls

    def of_sum(self, node: ast.BinOp) -> Values:
        left, right = self.of(node.left), self.of(node.right)
        collections = {each for each in left | right if isinstance(each, ast.expr)}
        templates = [each for each in left if isinstance(each, str) and "%" in each]
        if isinstance(node.op, ast.Mod) and templates:
            given = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
            braced = (re.sub(r"%([-0-9.]*)[dsi]", r"{:\1}", each) for each in templates)
            return self.filled(braced, ast.Call(node.left, given, []))
        if collections:
            lists = (each for each in collections if not isinstance(each, ast.Dict))
            tables = {each for each in collections if isinstance(each, ast.Dict)}
            return tables | bag_of(item for each in lists for item in self.items(each))  # type: ignore[return-value]
        is_on_numbers = any(isinstance(each, int) or each == NUMBER for each in left | right)
        has_words = any(str(each).strip(ANYTHING + NUMBER + "-0123456789") for each in left | right)
        if not isinstance(node.op, ast.Add | ast.Div) or (is_on_numbers and not has_words):
            return {NUMBER}
        between = "/" * isinstance(node.op, ast.Div)
        return self.combined(lambda one, other: f"{one}{between}{other}", node.left, node.right)

    def filled(self, templates: Iterable[str], call: ast.Call) -> Values:
        """What `format` makes of them."""
        given = {str(n): each for n, each in enumerate(call.args)}
        given |= {each.arg or "": each.value for each in call.keywords}
        found = set[Value]()
        for template in templates:
            parts, places = list[ast.expr](), map(str, itertools.count())
            with contextlib.suppress(ValueError):
                for text, blank, style, _ in Formatter().parse(template):
                    parts.append(constant(text))
                    if blank is not None:
                        value = given.get(blank or next(places), constant(ANYTHING))
                        parts.append(ast.FormattedValue(value, -1, constant(style)))
            found |= self.of(ast.JoinedStr(parts))
        return found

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
        usual = self.of_known_call(name, given, call)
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

    def of_known_call(self, name: str, given: list[ast.expr], call: ast.Call) -> Values:
        match name, given:
            case "join", [ast.Constant(glue), ast.List(parts) | ast.Tuple(parts)]:
                return self.combined(lambda *texts: glue.join(map(str, texts)), *parts)
            case "join", [first, *_] if not isinstance(first, ast.Constant):
                return self.combined(posixpath.join, *given)
            case "format", [template, *_]:
                return self.filled(map(str, self.leaves(template)), call)
            case "get" | "pop" | "setdefault", [collection, key, *usual]:
                return self.of(ast.Subscript(collection, key)) | self.of_all(usual)
            case "getattr", [thing, attribute, *usual]:
                names = map(str, self.leaves(attribute))
                return self.of_all([*(ast.Attribute(thing, each) for each in names), *usual])
            case "dict", _:
                names = [constant(each.arg) if each.arg else None for each in call.keywords]
                return {ast.Dict(names, [each.value for each in call.keywords])} | self.of_all(
                    given
                )
            case "items" | "values", [table]:
                value = ast.Subscript(table, constant(ANYTHING))
                return bag_of([value if name == "values" else ast.Tuple([each_of(table), value])])
            case "enumerate", [collection, *_]:
                return bag_of([ast.Tuple([constant(NUMBER), each_of(collection)])])
            case "zip", _:
                return bag_of([ast.Tuple([*map(each_of, given)])])
            case "range", [*ends]:
                numbers = [each.value for each in ends if isinstance(each, ast.Constant)]
                with contextlib.suppress(TypeError, ValueError):
                    if len(numbers) == len(ends) and len(range(*numbers)) < 100:
                        return bag_of(range(*numbers))
                return bag_of([NUMBER])
            case "min" | "max", _:
                return self.of_all(given if given[1:] else map(each_of, given))
            case "open" | "read_text", [path, *_]:
                files = (file for each in self.leaves(path) for file in self.opened(str(each)))
                return {sources.decode(sources.content_of(file))[0] for file in files} or {ANYTHING}
            case "load" | "loads" | "reader" | "DictReader", [text, *_]:
                parse = PARSERS.get(name) or PARSERS.get(
                    last_name(getattr(call.func, "value", call)), json.loads
                )
                return self.combined(lambda each: parse(each.lstrip("\ufeff")), text) or {ANYTHING}
            case "glob" | "rglob" | "iglob" | "iterdir" | "listdir" | "scandir", _:
                return bag_of(self.listed(name, given))
            case _, [first, *_] if name in UNCHANGED:
                return {str(each) if isinstance(each, int) else each for each in self.of(first)}
            case _, [first, *_] if name in REORDERED:
                tables = {each for each in self.of(first) if isinstance(each, ast.Dict)}
                return {*tables} if tables and name == "copy" else bag_of([each_of(first)])
            case _, [first, *_] if name in ONE_OF:
                return self.of(each_of(first))
            case _, [_, *_] if name in ON_TEXTS:
                return self.combined(getattr(str, name), *given)
            case _ if name in ON_PATHS:
                return self.combined(ON_PATHS[name], *given)
        return {NUMBER if name in NUMBERS else ANYTHING}

    def listed(self, how: str, given: list[ast.expr]) -> Iterator[str]:
        """What is in a folder now. To list a whole Desktop is not to use all that is on it."""
        parts = [*given] if "glob" in how else [*given, constant("*")]
        parts[1:1] = [constant("**")] * (how == "rglob")
        for each in map(str, self.combined(posixpath.join, *parts)):
            with contextlib.suppress(ValueError):  # it is outside the game's folder
                pattern = (self.folder / each).relative_to(self.folder).as_posix()
                mark = UNTESTED * (pattern in ("*", "**/*", "*.*"))
                paths = self.folder.glob(pattern.replace(NUMBER, "[0-9]*"))
                for path in itertools.islice(paths, MOST_VALUES):
                    if "/." not in f"/{path.relative_to(self.folder).as_posix()}":
                        yield mark + (path.name if how == "listdir" else path.as_posix())
