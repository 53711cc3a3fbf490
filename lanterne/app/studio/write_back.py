"""Writes the sliders' numbers into the game's files, and changes no other byte of them."""

import ast
import io
import os
import stat
from pathlib import Path
from typing import TYPE_CHECKING

from lanterne.app.studio.style import short_name
from lanterne.disk import storage
from lanterne.loading import constants, literals, sources
from lanterne.loading.literals import Spot
from lanterne.tuning import Value

if TYPE_CHECKING:  # a script's process uses this file too, and has no catalog
    from lanterne.catalog.entry import Entry


class Refusal(Exception):
    """Nothing was written. The name of a sentence in `words.py` says why."""

    def __init__(self, sentence: str, **blanks: str) -> None:
        self.sentence, self.blanks = sentence, blanks


def spot_of(entry: "Entry", name: str) -> Spot | None:
    spot, is_exact = literals.find(entry.game_class(), ("tuning", *name.split(".")))
    return spot if is_exact else None


def comment_on(entry: "Entry", name: str) -> str:
    """The comment on a tuning number's line. It begins with the unit."""
    spot = spot_of(entry, name)
    return comment_at(spot.path, spot.line) if spot else ""


def comment_at(path: Path, number: int) -> str:
    line = io.StringIO(storage.decode(sources.LOADED[path])[0], "").readlines()[number - 1]
    return line.partition("#")[2].strip()


def write_back(entry: "Entry", changes: dict[str, Value]) -> list[Path]:
    edits: dict[Path, dict[ast.expr, Value]] = {}
    for name, value in changes.items():
        spot = spot_of(entry, name)
        # A default in a shared entity is every game's, and `pi / 3` is worth more than 1.047.
        if spot is None or not entry.holds(spot.path) or not is_number(spot.node):
            raise Refusal("not_a_literal", name=name)
        assert isinstance(spot.node, ast.expr)
        if edits.setdefault(spot.path, {}).setdefault(spot.node, value) != value:
            raise Refusal("not_a_literal", name=name)  # two sliders share one constant
    return write_numbers(edits)


def write_numbers(edits: dict[Path, dict[ast.expr, Value]]) -> list[Path]:
    path = Path()
    try:
        contents = {}
        for path in edits:
            if not path.exists() or path.read_bytes() != sources.LOADED[path]:
                raise Refusal("changed_on_disk", file=short_name(path))
            if not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
                raise PermissionError
            contents[path] = edited(sources.LOADED[path], edits[path])
        for path, content in contents.items():
            storage.write_atomically(path, content)
    except (OSError, UnicodeError):
        raise Refusal("read_only", file=short_name(path)) from None
    return list(edits)


def edited(content: bytes, edits: dict[ast.expr, Value]) -> bytes:
    text, encoding = storage.decode(content)
    if text.encode(encoding) != content:
        raise UnicodeError

    def written(node: ast.expr, value: Value) -> str:
        return repr(float(value) if isinstance(ast.literal_eval(node), float) else value)

    texts = {node: written(node, value) for node, value in edits.items()}
    return sources.rewritten(text, texts).encode(encoding)


def is_number(node: ast.AST) -> bool:
    is_switch = isinstance(node, ast.Constant) and isinstance(node.value, bool)
    return is_switch or constants.is_number(node)
