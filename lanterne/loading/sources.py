"""The text and the syntax of the files that designers edit, as they were last imported."""

import ast
import contextlib
import importlib
import io
import itertools
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from lanterne.disk import storage
from lanterne.loading import set_order

BANK = "audio.bank"
EDITABLE = ("scenes.", "entities.", BANK)
MAIN_FILES = ("__init__.py", "game.py")  # a folder with one of these is a game
PLAYS = re.compile(rb"(?ms)^(from|import) +lanterne\b.*^ *(lanterne\.)?play\(")
MOST_BYTES = 4 * 2**20

LOADED: dict[Path, bytes] = {}  # each editable file, as it was when it was last imported
EDITED: set[Path] = set()  # those that have changed since the pack started
PLACES: dict[str, Path] = {}  # the module of each game that was named by its path
STAND_INS: dict[Path, bytes] = {}  # to import in place of what these files hold
FAILED: dict[str, BaseException] = {}  # imports not to try again until something is saved


def main_file_in(folder: Path, names: Sequence[str] = MAIN_FILES) -> Path | None:
    """In any letter case. A main.py will do for a game.py, if it is one of Lanterne's."""
    files = {path.name.lower(): path for path in folder.glob("*.[pP][yY]")}
    if "main.py" in files and PLAYS.search(content_of(files["main.py"])):
        files.setdefault("game.py", files["main.py"])
    return next((files[name] for name in names if name in files), None)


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
    FAILED.clear()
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
