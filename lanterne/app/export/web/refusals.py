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
    for node in nodes:
        match node:
            case ast.ImportFrom(str(module), names, 0) if module.partition(".")[0] == "ursina":
                is_carried = f"{module.partition('.')[2] or '__init__'}.py" in offers.URSINAS_FILES
                for each in names:
                    if module == "ursina" and each.name != "*":
                        yield node.lineno, each.name
                    elif module != "ursina" and not is_carried:
                        yield node.lineno, module.rpartition(".")[2]
            case ast.Attribute(ast.Name(owner), name) if owner in aliases:
                yield node.lineno, name
            case ast.Call(function, _, keywords) if ast.unparse(function).endswith("Entity"):
                given = {str(each.arg) for each in keywords}
                yield from ((node.lineno, name) for name in given & offers.ENTITYS_LACKING)
            case ast.Name(name) if "ursina" in stars and name not in own:
                home = getattr(getattr(ursina, name, None), "__module__", "")
                yield from [(node.lineno, name)] * home.startswith("ursina.")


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
