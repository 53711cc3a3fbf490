"""Writes a game's file, but never one that is read-only, nor over what someone else has saved."""

import ast
import itertools
import os
import stat
from collections.abc import Iterable, Sequence
from pathlib import Path

from lanterne.app.editor import source as editing
from lanterne.app.editor.source import Source, Splice
from lanterne.app.studio.write_back import Refusal
from lanterne.disk import storage


def on_disk(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Refusal("cannot_read", file=path.name, cause=error.strerror or "") from None


def require_writable(path: Path) -> None:
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise Refusal("read_only", file=path.name)


def write_over(path: Path, known: bytes | None, content: bytes) -> None:
    require_writable(path)
    if on_disk(path) != known:
        raise Refusal("changed", file=path.name)
    try:
        storage.write_atomically(path, content)
    except PermissionError:
        raise Refusal("read_only_folder", file=path.name) from None
    except OSError as error:
        raise Refusal("cannot_write", file=path.name, cause=error.strerror or "") from None


def source_of(path: Path, content: bytes | None) -> Source:
    """One that is gone or half typed is someone else's for now."""
    try:
        if (source := Source(path, content or b"")).tree.body:
            return source
    except (SyntaxError, ValueError):
        pass
    raise Refusal("changed", file=path.name)


def spliced(source: Source, splices: Iterable[Splice]) -> bytes:
    try:
        return source.spliced(splices).content
    except editing.Refusal:
        raise Refusal("odd_bytes", file=source.path.name) from None


def appending(source: Source, first: ast.AST, last: ast.AST, texts: Sequence[str]) -> list[Splice]:
    """More arguments, or more of a table, after the item that goes from `first` to `last`."""
    start, end = source.span(first)[0], source.span(last)[1]
    has_its_line = not source.text[source.line_start(start) : start].strip()
    rest = editing.REST_OF_LINE.match(source.text, end)
    if not (has_its_line and rest):
        return [(end, end, "".join(f", {text}" for text in texts))]
    lines = "".join(f"{source.indent_at(start)}{text},{source.newline}" for text in texts)
    comma = "," * (bool(texts) and not editing.NEXT_COMMA.match(source.text, end))
    return [(end, end, comma), (rest.end(), rest.end(), lines)]


def start_of(source: Source, node: ast.stmt) -> int:
    return min(source.span(each)[0] for each in [node, *getattr(node, "decorator_list", [])])


def top_of(source: Source, node: ast.stmt) -> int:
    """The start of its first line, or of the comments just above."""
    before = source.text[: source.line_start(start_of(source, node))]
    comments = itertools.takewhile(
        lambda line: line.lstrip().startswith("#"), reversed(before.splitlines(keepends=True))
    )
    return len(before) - sum(map(len, comments))


def in_class(source: Source, holder: ast.ClassDef, line: str) -> list[Splice]:
    """One more setting, above its methods."""
    body = holder.body
    if settings := list(itertools.takewhile(lambda n: not isinstance(n, ast.FunctionDef), body)):
        return source.inserting_after(settings[-1], [line])
    at = top_of(source, body[0])
    return [(at, at, source.indent_at(start_of(source, body[0])) + line + 2 * source.newline)]
