"""What Python's own functions give, for those that make the name of a file or choose one."""

import ast
import contextlib
import csv
import itertools
import json
import posixpath
import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath
from string import Formatter
from typing import TYPE_CHECKING, Any

from lanterne.app.tracing.blanks import (
    ANYTHING,
    MOST_VALUES,
    NUMBER,
    UNTESTED,
    Value,
    Values,
    bag_of,
    constant,
    formatted,
)
from lanterne.app.tracing.origins import EachOf
from lanterne.disk import storage
from lanterne.loading import sources
from lanterne.loading.syntax import last_name

if TYPE_CHECKING:
    from lanterne.app.tracing.values import Reader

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
ON_TEXTS |= {"replace", "removeprefix", "removesuffix", "split", "splitlines", "partition"}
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


def result_of(reader: "Reader", name: str, given: list[ast.expr], call: ast.Call) -> Values:
    match name, given:
        case "join", [ast.Constant(str(glue)), ast.List(parts) | ast.Tuple(parts)]:
            return reader.combined(lambda *texts: glue.join(map(str, texts)), *parts)
        case "join", [_, _, *_] if last_name(getattr(call.func, "value", call.func)):
            return reader.combined(posixpath.join, *given)
        case "zfill", [text, width]:
            return reader.combined(lambda each, n: formatted(each, f"0>{n}"), text, width)
        case "format", [template, *_]:
            return filled(reader, map(str, reader.leaves(template)), call)
        case _, [first, *_] if name in UNCHANGED:
            return {str(each) if isinstance(each, int) else each for each in reader.of(first)}
        case _, [_, *_] if name in ON_TEXTS:
            return reader.combined(getattr(str, name), *given)
        case _ if name in ON_PATHS:
            return reader.combined(ON_PATHS[name], *given)
        case "open" | "read_text", [path, *_]:
            files = (file for each in reader.leaves(path) for file in reader.opened(str(each)))
            return {storage.decode(sources.content_of(file))[0] for file in files} or {ANYTHING}
        case "load" | "loads" | "reader" | "DictReader", [text, *_]:
            library = last_name(getattr(call.func, "value", call))
            parse = PARSERS.get(name) or PARSERS.get(library, json.loads)
            return reader.combined(lambda each: parse(each.lstrip("\ufeff")), text) or {ANYTHING}
        case "glob" | "rglob" | "iglob" | "iterdir" | "listdir" | "scandir", _:
            return bag_of(listed(reader, name, given))
    return from_a_collection(reader, name, given, call)


def from_a_collection(reader: "Reader", name: str, given: list[ast.expr], call: ast.Call) -> Values:
    match name, given:
        case "get" | "pop" | "setdefault", [collection, key, *usual]:
            return reader.of(ast.Subscript(collection, key)) | reader.of_all(usual)
        case "getattr", [thing, attribute, *usual]:
            names = map(str, reader.leaves(attribute))
            return reader.of_all([*(ast.Attribute(thing, each) for each in names), *usual])
        case "dict", _:
            keys = [constant(each.arg) if each.arg else None for each in call.keywords]
            return reader.of_all([*given, ast.Dict(keys, [each.value for each in call.keywords])])
        case "items" | "values", [table]:
            value = ast.Subscript(table, constant(ANYTHING))
            return bag_of([value if name == "values" else ast.Tuple([EachOf(table), value])])
        case "enumerate", [collection, *_]:
            return bag_of([ast.Tuple([constant(NUMBER), EachOf(collection)])])
        case "zip" | "product", _:
            return bag_of([ast.Tuple([*map(EachOf, given)])])
        case "range", [*ends]:
            numbers: list[Any] = [each.value for each in ends if isinstance(each, ast.Constant)]
            with contextlib.suppress(TypeError, ValueError):
                if len(numbers) == len(ends) and len(range(*numbers)) < 100:
                    return bag_of(range(*numbers))
            return bag_of([NUMBER])
        case "min" | "max", _:
            return reader.of_all(given if given[1:] else map(EachOf, given))
        case _, [first, *_] if name in REORDERED:
            tables = {each for each in reader.of(first) if isinstance(each, ast.Dict)}
            return {*tables} if tables and name == "copy" else bag_of([EachOf(first)])
        case _, [first, *_] if name in ONE_OF:
            return reader.of(EachOf(first))
    return {NUMBER if name in NUMBERS else ANYTHING}


def filled(reader: "Reader", templates: Iterable[str], call: ast.Call) -> Values:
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
        found |= reader.of(ast.JoinedStr(parts))
    return found


def listed(reader: "Reader", how: str, given: list[ast.expr]) -> Iterator[str]:
    """What is in a folder now. To list a whole Desktop is not to use all that is on it."""
    parts = [*given] if "glob" in how else [*given, constant("*")]
    parts[1:1] = [constant("**")] * (how == "rglob")
    for each in map(str, reader.combined(posixpath.join, *parts)):
        with contextlib.suppress(ValueError):  # it is outside the game's folder
            pattern = (reader.folder / each).relative_to(reader.folder).as_posix()
            mark = UNTESTED * (not pattern.strip("*/."))
            paths = reader.folder.glob(pattern.replace(NUMBER, "[0-9]*"))
            for path in itertools.islice(paths, MOST_VALUES):
                if "/." not in f"/{path.relative_to(reader.folder).as_posix()}":
                    yield mark + (path.name if how == "listdir" else path.as_posix())
