"""What cannot go in a browser is told at its line, before anything is built."""

import ast
import importlib
from collections.abc import Iterator
from pathlib import Path

import ursina

from lanterne.app.export.imports import Imports, plain_name, syntax_of
from lanterne.browser import offers
from lanterne.catalog.entry import Entry
from lanterne.errors import Mistake, phrase
from lanterne.loading.problems import Problem


def refuse_what_cannot_go(entry: Entry, imports: Imports) -> None:
    if entry.kind == "script":
        calls = (n for n in ast.walk(syntax_of(entry.main_file)) if isinstance(n, ast.Call))
        line = next((n.lineno for n in calls if ast.unparse(n.func).endswith("Ursina")), 1)
        cause = phrase(
            "an Ursina script cannot go in a browser: make it a Game, or export a program"
        )
        raise Problem(entry.main_file, line, detail=cause)
    for name, place in imports.others.items():
        if (top := name.partition(".")[0]) in offers.MODULES_LACKING and place[0] in imports.own:
            raise Problem(*place, detail=phrase("a browser has no {name}", top))
    for file in sorted(imports.own):
        for line, name in ursinas_names_in(file):
            if name not in offers.URSINAS_NAMES:
                cause = phrase(
                    "a browser lacks Ursina's {name}: use an Actor, a Text or a shape", name
                )
                raise Problem(file, line, detail=cause)


def ursinas_names_in(file: Path) -> Iterator[tuple[int, str]]:
    nodes = list(ast.walk(syntax_of(file)))
    stars = [n.module for n in nodes if isinstance(n, ast.ImportFrom) and n.names[0].name == "*"]
    own = {getattr(n, "name", None) or getattr(n, "arg", None) for n in nodes}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    if "ursina" in stars and "lanterne" in stars[stars.index("ursina") :]:
        own |= set(vars(importlib.import_module("lanterne.front_door")))  # it stands above the app
    aliases = {"ursina"} | {
        n.asname for n in nodes if isinstance(n, ast.alias) and n.name == "ursina"
    }
    lacking, cleared = offers.ENTITYS_LACKING - names_in_plain_classes(nodes), switched_off(nodes)
    for node in nodes:
        match node:
            case ast.ImportFrom("ursina", names, 0):
                yield from ((node.lineno, each.name) for each in names if each.name != "*")
            case ast.ImportFrom(str(module), _, 0) | ast.alias(module) if is_lacking(module):
                yield node.lineno, module.rpartition(".")[2]
            case ast.Attribute(ast.Name(owner), name) if owner in aliases:
                yield node.lineno, name
            case ast.Call(function, _, keywords) if ast.unparse(function).endswith("Entity"):
                given = {str(each.arg) for each in keywords}
                yield from ((node.lineno, name) for name in given & offers.ENTITYS_LACKING)
            case ast.Attribute(_, name, ast.Store()) if name in lacking and node not in cleared:
                yield node.lineno, name
            case ast.Name(name) if "ursina" in stars and name not in own:
                home = getattr(getattr(ursina, name, None), "__module__", "")
                yield from [(node.lineno, name)] * home.startswith("ursina.")


def is_lacking(module: str) -> bool:
    """Its `shader` and `collider` go along, but only for its `Entity` to import."""
    top, _, inner = module.partition(".")
    is_offered = f"{inner.replace('.', '/')}.py" in offers.URSINAS_FILES
    return top == "ursina" and inner != "" and (inner in ("shader", "collider") or not is_offered)


def names_in_plain_classes(nodes: list[ast.AST]) -> set[str]:
    """A class that is no entity may have a `collider` of its own."""
    plain = [node for node in nodes if isinstance(node, ast.ClassDef) and not node.bases]
    inside = [each for node in plain for each in ast.walk(node)]
    fields = {each.id for each in inside if isinstance(each, ast.Name)}
    return fields | {
        each.attr
        for each in inside
        if isinstance(each, ast.Attribute) and ast.unparse(each.value) == "self"
    }


def switched_off(nodes: list[ast.AST]) -> set[ast.expr]:
    """Whatever is given None or False."""
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    off = [node for node in assignments if ast.unparse(node.value) in ("None", "False")]
    return {target for node in off for target in node.targets}


def with_no_wheel(mistake: Mistake, more: list[str], imports: Imports) -> Mistake:
    """From what uv says, to the line that imports the package."""
    said = plain_name(str(mistake))
    if "no-solution-found" not in said.replace(" ", "-"):
        return mistake
    listed = [plain_name(line).split("=")[0].strip("<>~! ") for line in more]
    name = next((each for each in listed if each in said), listed[0])
    places = {plain_name(n.partition(".")[0]): place for n, place in imports.others.items()}
    cause = phrase("{name}, or a package that it needs, has no wheel for the browser", name)
    return Problem(*places.get(name, next(iter(places.values()))), detail=cause)
