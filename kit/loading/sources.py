"""Imports the files that designers edit, in a way that can be done again while the pack runs."""

import ast
import builtins
import contextlib
import importlib
import io
import itertools
import re
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

from kit.host import storage
from kit.host.child import PACK as PACK
from kit.loading import set_order
from kit.loading.errors import phrase

BANK = "audio.bank"
EDITABLE = ("scenes.", "entities.", BANK)
MAIN_FILES = ("__init__.py", "game.py")  # a folder with one of these is a game
MOST_BYTES = 4 * 2**20

LOADED: dict[Path, bytes] = {}  # each editable file, as it was when it was last imported
EDITED: set[Path] = set()  # those that have changed since the pack started
PLACES: dict[str, Path] = {}  # the module of each game that was named by its path
STAND_INS: dict[Path, bytes] = {}  # to import in place of what these files hold
_failed: dict[str, BaseException] = {}  # imports not to try again until something is saved


class Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType | None:
        path = Path(self.path)
        if path in STAND_INS:
            return compiled(STAND_INS[path], self.path, fullname.startswith("scenes."))
        is_first_time = path not in LOADED
        if path.stat().st_size > MOST_BYTES:
            raise ImportError(
                phrase("{name} is over the limit of {most} MB", path.name, MOST_BYTES // 2**20)
            )
        content = path.read_bytes()
        if LOADED.get(path, content) != content:
            EDITED.add(path)
        LOADED[path] = content
        # Python's saved bytecode knows a file by its size and the second that it was written, so
        # it misses a quick second save. It is trusted only to start the pack's own games faster.
        is_at_rest = time.time() - path.stat().st_mtime > 3
        if (
            is_first_time
            and is_at_rest
            and path.is_relative_to(PACK)
            and path.parent != PACK / "scenes"
        ):
            return super().get_code(fullname)
        return compiled(LOADED[path], self.path, fullname.startswith("scenes."))

    def exec_module(self, module: ModuleType) -> None:
        """An endless loop in a shared file is waited for once, and not once for each game."""
        if self.path in _failed:
            raise _failed[self.path]
        if module.__name__.startswith("scenes."):
            vars(module)["__builtins__"] = vars(builtins) | FOR_SCENES
        try:
            code = vars(module)["__code__"] = self.get_code(
                module.__name__
            )  # a save names its parts
            exec(code or "", vars(module))
        except BaseException as error:
            _failed[self.path] = error
            raise

    def source_to_code(self, data: Any, path: Any, *_: Any, **__: Any) -> CodeType:  # type: ignore[override]
        return compiled(bytes(data), str(path))


class Finder:
    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(EDITABLE):
            return None
        spec = (
            spec_at(name, PLACES[name]) if name in PLACES else PathFinder.find_spec(name, folders)
        )
        if spec and spec.origin and spec.origin.lower().endswith(".py"):
            spec.loader = Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, Finder())


def main_file_in(folder: Path, names: Sequence[str] = MAIN_FILES) -> Path | None:
    """In any letter case."""
    files = {path.name.lower(): path for path in folder.glob("*.[pP][yY]")}
    return next((files[name] for name in names if name in files), None)


def spec_at(name: str, path: Path) -> ModuleSpec | None:
    """Even a lone file is a package, so that the files beside it are its own."""
    file, folder = (path / "__init__.py", path) if path.is_dir() else (path, path.parent)
    if file.is_file():
        loader, search = Loader(name, str(file)), [str(folder)]
        return spec_from_file_location(name, file, loader=loader, submodule_search_locations=search)
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    return spec if path.is_dir() else None


def import_or_look_beside(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> ModuleType:
    """`import levels` finds a levels.py beside the game, as it would under plain Python."""
    try:
        return builtins.__import__(name, globals, locals, fromlist, level)
    except ModuleNotFoundError as error:
        file, first = Path((globals or {}).get("__file__", "")), name.partition(".")[0]
        is_beside = (file.parent / f"{first}.py").is_file() or (file.parent / first).is_dir()
        if level or error.name != first or not is_beside:
            raise
    return builtins.__import__(name, globals, locals, fromlist, 1)


INPUT_ADVICE = phrase(
    "input() would freeze the window: use {code} in step", 'game.pressed("confirm")'
)


def refuse_input(prompt: object = "") -> NoReturn:
    raise RuntimeError(INPUT_ADVICE)


FOR_SCENES = {
    "__import__": import_or_look_beside,
    "input": refuse_input,
    "open": lambda *arguments, **named: builtins.open(*arguments, **named),  # noqa: SIM115, PTH123
    set_order.HOOK: set_order.in_order,
}


@lru_cache(maxsize=256)
def compiled(content: bytes, path: str, watches_sets: bool = False) -> CodeType:
    """An exported program's Python would leave out each `assert`, unless told."""
    tree = parse(storage.decode(content)[0], path)
    tree = set_order.watched(tree) if watches_sets else tree
    return compile(tree, path, "exec", dont_inherit=True, optimize=0)


def parse(text: str, path: str) -> ast.Module:
    try:
        return ast.parse(as_parsed(text), path)
    except SyntaxError as error:
        error.filename = path  # one caused by a zero byte comes without
        raise


def tree_of(path: Path) -> ast.Module:
    """An editable file's syntax, as it was imported, or else as it is on disk."""
    return _tree(LOADED.get(path) or content_of(path))


@lru_cache(maxsize=32)
def _tree(content: bytes) -> ast.Module:
    try:
        return parse(storage.decode(content)[0], "")
    except (SyntaxError, RecursionError, MemoryError):  # the last two, if it nests too deep
        return ast.Module([], [])


def as_parsed(text: str) -> str:
    """Python as an editor may have saved it, made plain: no BOM, and no tabs among the spaces."""
    text = text.removeprefix("\ufeff")
    if "\t" in text:
        try:
            ast.parse(text)
        except SyntaxError:
            return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
    return text


def rewritten(text: str, edits: Mapping[Any, str]) -> str:
    """The text with some nodes of its tree replaced, and every other character as it was."""
    offset = offsets_in(text)
    for node in sorted(edits, key=lambda node: (-node.lineno, -node.col_offset)):
        start = offset(node.lineno, node.col_offset)
        text = text[:start] + edits[node] + text[offset(node.end_lineno, node.end_col_offset) :]
    return text


def offsets_in(text: str) -> Callable[[int, int], int]:
    """From a line and a column of its syntax tree, to a place in the text."""
    lines, parsed = (io.StringIO(each, "").readlines() for each in (text, as_parsed(text)))
    ends = list(itertools.accumulate(map(len, lines)))
    # The parser counts columns in UTF-8 bytes, and may have seen tabs as spaces, or no BOM.
    # Those differences are all at the start of a line, so count from its end.
    return lambda line, column: ends[line - 1] - len(parsed[line - 1].encode()[column:].decode())


def forget(*packages: str) -> dict[str, ModuleType]:
    """Make the next import of these, and of everything in them, read the files again."""
    prefixes = tuple(f"{package}." for package in packages)
    names = [name for name in sys.modules if f"{name}.".startswith(prefixes)]
    forgotten = {name: sys.modules.pop(name) for name in names if name.startswith(EDITABLE)}
    for name in forgotten:
        parent, _, child = name.rpartition(".")
        if parent in sys.modules:
            vars(sys.modules[parent]).pop(child, None)
    if any(name.startswith("entities.") for name in forgotten):
        sys.modules.pop("lanterne", None)  # it holds some of their classes
    _failed.clear()
    importlib.invalidate_caches()
    return forgotten


def lines_of(path: Path) -> list[str]:
    """A file's lines as they are on disk, or none if it cannot be read."""
    text = storage.decode(content_of(path))[0].removeprefix("\ufeff")
    return re.split(r"\r\n|\r|\n", text) if path.is_file() else []


def content_of(path: Path) -> bytes:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(MOST_BYTES)
    return b""
