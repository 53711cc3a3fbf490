"""Follows a game's imports: to its own files, to the pack's, and to other packages."""

import ast
import contextlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path

from lanterne.app.export.systems import MODULES_LEFT_OUT, PACKAGES
from lanterne.app.tracing.folder import Folder
from lanterne.app.tracing.loads import MODULE, loads_in
from lanterne.app.tracing.origins import Origins
from lanterne.app.tracing.values import Reader
from lanterne.catalog.catalog import BUILT_IN
from lanterne.catalog.entry import Entry, is_one_of_ours
from lanterne.catalog.scripts import file_of
from lanterne.disk import storage
from lanterne.disk.places import PACK
from lanterne.errors import Mistake, phrase, quoted
from lanterne.loading import projects, sources
from lanterne.loading.problems import Problem

REQUIREMENT = re.compile(
    r"([A-Za-z0-9][\w.-]*) *(\[[\w, .-]*\])?( *,? *[<>=!~]=?=? *[\w.*+!]+)* *(;[^@]*)?", re.ASCII
)
MOST_BYTES = 64 * 1024  # of a requirements.txt
MAY_FAIL = re.compile(r"ImportError|ModuleNotFoundError|Exception")


@dataclass
class Imports:
    own: set[Path] = field(default_factory=set)  # Python files that are not the pack's
    of_pack: set[Path] = field(default_factory=set)  # folders in scenes/ and entities/
    others: dict[str, tuple[Path, int]] = field(default_factory=dict)  # and who needs each


def imports_of(entry: Entry, folders: list[Path]) -> Imports:
    found, seen = Imports(), set[Path]()
    to_read = [entry.main_file, *entry.files, *entry.main_file.parent.glob("ursina_settings.py")]
    if entry.kind == "game" and entry.path.is_dir():  # `files` is empty if it has a mistake
        to_read += filter(None, [sources.main_file_in(entry.path, ["game.py"])])
        to_read += [f for f in entry.path.glob("sounds.py") if b"@recipe" in sources.content_of(f)]
    while to_read := to_read or [*named_in_play(found.own, entry) - seen]:
        if (file := to_read.pop()) in seen:
            continue
        seen.add(file)
        if folder := packs_folder_of(file):
            found.of_pack.add(folder)
            to_read += folder.rglob("*.py")
        elif file.parent != PACK / "entities":
            found.own.add(file)
        for name, line, is_needed in names_in(syntax_of(file)):
            files = [*files_for(name, file, entry, folders)]
            to_read += files
            if is_needed and not files and not name.startswith("."):
                found.others.setdefault(name, (file, line))
    return found


def syntax_of(file: Path) -> ast.Module:
    """Of a file with a mistake, each line that makes sense by itself: it can still be handed in."""
    text, body = "\n".join(sources.lines_of(file)), []
    with contextlib.suppress(SyntaxError, RecursionError, MemoryError):
        return sources.parse(text, str(file))
    for line in text.splitlines():
        with contextlib.suppress(SyntaxError, RecursionError, MemoryError):
            body += ast.parse(line.strip() + " pass" * line.rstrip().endswith(":")).body
    return ast.Module(body, [])


def reader_of(code: set[Path], folder: Folder) -> Reader:
    return Reader(
        Origins({file: syntax_of(file) for file in sorted(code)}), folder.path, folder.opened
    )


def named_in_play(code: set[Path], entry: Entry) -> set[Path]:
    """The modules whose names are worked out, as in `import_module(f"level{n}")`."""
    if not any(re.search(rb"import_module|__import__", sources.content_of(f)) for f in code):
        return set()
    folder = Folder(entry)
    names = {each.name for each in loads_in(reader_of(code, folder)) if each.kind == MODULE}
    inside = {re.sub(r"^(scenes\.[^.]+|\W*)\.", "", name).replace(".", "/") for name in names}
    return {path for name in inside for path in folder.opened(f"{name}.py")}


def packs_folder_of(file: Path) -> Path | None:
    for top in (BUILT_IN, PACK / "entities"):
        if file.is_relative_to(top) and file.parent != top:
            folder = top / file.relative_to(top).parts[0]
            return folder if is_one_of_ours(BUILT_IN / folder.name) else None
    return None


def names_in(node: ast.AST, is_needed: bool = True) -> Iterator[tuple[str, int, bool]]:
    """`from a import b` may need a.b. An import that is allowed to fail is not needed."""
    match node:
        case ast.Import(names):
            yield from ((each.name, node.lineno, is_needed) for each in names)
        case ast.ImportFrom(module, names, level):
            start = "." * level + (f"{module}." if module else "")
            yield from ((start + each.name, node.lineno, is_needed) for each in names)
        case ast.Call(function, [ast.Constant(str(name)), *_]):
            if ast.unparse(function).endswith(("import_module", "__import__")):
                yield name, node.lineno, is_needed
        case ast.Try(handlers=handlers):
            kinds = [ast.unparse(each.type) if each.type else "Exception" for each in handlers]
            is_needed &= not any(map(MAY_FAIL.search, kinds))
        case ast.If(test) if ast.unparse(test).endswith("TYPE_CHECKING"):
            is_needed = False
    for child in ast.iter_child_nodes(node):
        yield from names_in(child, is_needed)


def files_for(name: str, user: Path, entry: Entry, folders: list[Path]) -> Iterator[Path]:
    """Each file that importing this name may run."""
    dots, parts = len(name) - len(name.lstrip(".")), name.strip(".").split(".")
    places = [user.parent, entry.main_file.parent]
    if dots:
        places = [user.parents[min(dots, len(user.parents)) - 1]]
    elif entry.kind == "game" and (own := projects.own_folder_with(parts[0], user, entry.path)):
        places = [own]
    elif entry.kind == "game" and parts[0] == "scenes":
        places, parts = [*folders, entry.path.parent], parts[1:]
    elif entry.kind == "game":
        places = [PACK] if parts[0] == "entities" else []
    elif parts[0] == "ursina":
        places = []
    for place in places:
        modules = (".".join(parts[: count + 1]) for count in range(len(parts)))
        yield from filter(None, (file_of(place, module) for module in modules))


def more_packages(entry: Entry, imports: Imports) -> list[str]:
    """The lines of the game's requirements.txt that its imports need, or else why it cannot go."""
    listed, wanted = listed_by(entry), {}
    for name, place in imports.others.items():
        top = name.partition(".")[0]
        if lost := next((n for n in MODULES_LEFT_OUT if f"{name}.".startswith(f"{n}.")), ""):
            raise Problem(*place, detail=phrase("an exported program cannot have {name}", lost))
        if top not in PACKAGES | sys.stdlib_module_names:
            wanted[top] = place
    makers = metadata.packages_distributions() if wanted else {}
    for top, place in wanted.items():
        names = [*makers.get(top, []), top]
        if not listed.keys() & set(map(plain_name, names)) and (top in makers or not listed):
            cause = phrase(
                "the program will not have {name}, unless a requirements.txt beside the game"
                " lists {package}",
                top,
                names[0],
            )
            raise Problem(*place, detail=cause)
    ours = {"lanterne", "ursina", "panda3d", "numpy", "pillow"}  # at the versions that we need
    return [line for name, line in listed.items() if name not in ours] if wanted else []


def listed_by(entry: Entry) -> dict[str, str]:
    beside = entry.main_file.parent.glob("requirements.txt", case_sensitive=False)
    listed = {}
    for path in (each for each in beside if each.parent != PACK):
        for number, line in enumerate(storage.read_text(path, MOST_BYTES).splitlines(), 1):
            if not (line := line.partition("#")[0].strip()):
                continue
            if not (plain := REQUIREMENT.fullmatch(line)):
                raise Mistake(
                    "{place}: {line} cannot be exported:"
                    " write only a package's name and version,"
                    " as in noise==1.2",
                    f"{path}:{number}",
                    quoted(line),
                )
            listed[plain_name(plain[1])] = line
    return listed


def plain_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
