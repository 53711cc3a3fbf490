"""From an error to the line that a designer should look at: their own, and not one in the kit."""

import ast
import re
import sys
import traceback
from functools import lru_cache
from pathlib import Path
from types import FrameType

from lanterne.loading import sources
from lanterne.loading.projects import is_the_packs
from lanterne.sound import recipes

type Place = tuple[Path, int]  # a file and a line

path_named = lru_cache(maxsize=1024)(Path)  # a path is slow to make and to hash


def is_suspect(path: Path) -> bool:
    """When one of the pack's files fails untouched, it was most likely given a bad value."""
    return path in sources.LOADED and (path in sources.EDITED or not is_the_packs(path))


def place_of(error: BaseException, fallback: Path | None) -> Place:
    """The deepest line of the first of these lists that has one."""
    suspects, authors, editable, anywhere = [], [], [], []
    for frame, line in traceback.walk_tb(error.__traceback__):
        place = (Path(frame.f_code.co_filename), line or frame.f_code.co_firstlineno)
        anywhere.append(place)
        if place[0] in sources.LOADED:
            editable.append(place)
            if is_suspect(place[0]) or frame.f_code.co_name == "<module>":
                suspects.append(place)
        if (author := who_asked_for(frame)) and is_suspect(author[0]):
            authors.append(author)
    main_file = [(fallback, 1)] if fallback else []
    if fallback and is_suspect(fallback):
        editable = []  # the pack's own entities and pilots are the less likely to be at fault
    return (suspects or authors or editable or main_file or anywhere)[-1]


def callers_place() -> Place | None:
    """The line of a game's own file that is running."""
    frames = traceback.walk_stack(sys._getframe())
    places = ((path_named(frame.f_code.co_filename), line) for frame, line in frames)
    editable = [place for place in places if place[0] in sources.LOADED]
    return min(editable, key=lambda place: is_the_packs(place[0]), default=None)  # a maker's first


def who_asked_for(frame: FrameType) -> Place | None:
    """The line that added the entity which this frame is running, or the recipe that it renders."""
    if added_at := getattr(frame.f_locals.get("self"), "__dict__", {}).get("added_at"):
        return Path(added_at[0]), added_at[1]
    if frame.f_code is recipes.render.__code__:
        code = getattr(recipes.RECIPES.get(frame.f_locals["name"]), "__code__", None)
        return (Path(code.co_filename), code.co_firstlineno) if code else None
    return None


def method_with_no_self(detail: str, called_from: Path) -> Place | None:
    """Python complains where it is called, with one argument too many. The mistake is its `def`."""
    complaint = re.match(r"(?:.*\.)?(\w+)\.(\w+)\(\) takes .*positional arg", detail)
    if not complaint:
        return None
    beside = [path for path in sources.LOADED if path.is_relative_to(called_from.parent)]
    for path in filter(
        is_suspect, [called_from, *(beside if is_in_a_package(called_from) else [])]
    ):
        for node in ast.walk(sources.tree_of(path)):
            if isinstance(node, ast.ClassDef) and node.name == complaint[1]:
                for method in node.body:
                    if isinstance(method, ast.FunctionDef) and method.name == complaint[2]:
                        first = [argument.arg for argument in method.args.args[:1]]
                        is_right = first == ["self"] or method.decorator_list
                        return None if is_right else (path, method.lineno)
    return None


def class_with_no_base(detail: str, path: Path) -> Place | None:
    for node in sources.tree_of(path).body:
        is_bare = isinstance(node, ast.ClassDef) and not node.bases
        if is_bare and detail == f"{getattr(node, 'name', '')}() takes no arguments":
            return path, node.lineno
    return None


def value_refused(detail: str, used_at: Place) -> Place:
    """When a message quotes a value that the file writes out just once, the mistake is there."""
    lines = {
        node.lineno
        for node in ast.walk(sources.tree_of(used_at[0]))
        if isinstance(node, ast.Tuple) or isinstance(getattr(node, "value", None), str)
        if isinstance(node, ast.expr) and (written := ast.unparse(node))
        if detail.endswith(f", not {written}")
        or detail.startswith((f"{written} is not", f"there is no model called {written}"))
    }
    return (used_at[0], lines.pop()) if len(lines) == 1 else used_at


def is_in_a_package(path: Path) -> bool:
    return path.with_name("__init__.py").is_file()


def is_about_a_state(error: AttributeError, place: Place) -> bool:
    nodes = [
        node for node in ast.walk(sources.tree_of(place[0])) if isinstance(node, ast.Attribute)
    ]
    ending = f"state.{error.name}"
    return any(node.lineno == place[1] and ast.unparse(node).endswith(ending) for node in nodes)


def variable_of_the_file(error: BaseException) -> str:
    """`score = score + 1` makes a new `score`, inside the function. Is there one outside it?"""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    name = str(error).split("'")[1] if "'" in str(error) else ""
    return name if name in frame.f_globals else ""
