"""Writes changes, and takes them back. What a text editor has saved meanwhile is kept."""

import contextlib
import difflib
import itertools
import os
import stat
from pathlib import Path

from lanterne.app.editor.changes import Change
from lanterne.app.editor.source import Refusal, Source
from lanterne.app.studio.style import short_name
from lanterne.disk import files, storage
from lanterne.rules.game import Setup

MOST_STEPS = 500


class History:
    def __init__(self) -> None:
        self.done: list[tuple[Change, Setup, Setup]] = []  # with what was shown before and after
        self.undone: list[tuple[Change, Setup, Setup]] = []

    def note(self, change: Change, before: Setup, after: Setup) -> None:
        self.done, self.undone = [*self.done[1 - MOST_STEPS :], (change, before, after)], []


def backward(change: Change) -> Change:
    return {path: (new, old) for path, (old, new) in change.items()}


def write(change: Change) -> Change:
    """All of it, or none. Returns it as it was written, with what others had changed."""
    real: Change = {}
    for path, (old, new) in change.items():
        name, now = short_name(path), path.read_bytes() if path.is_file() else None
        if now is not None and not (
            os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR
        ):
            raise Refusal("read_only", file=name)
        if now != old and (new := merged(old, new, now)) is None:
            raise Refusal("changed_meanwhile", file=name)
        if new is not None and path.suffix.lower() == ".py":
            try:
                Source(path, new).tree  # noqa: B018
            except SyntaxError:
                raise Refusal("has_a_mistake", file=name) from None
        real[path] = now, new
    written: list[Path] = []
    try:
        for path, (_, new) in real.items():
            put(path, new)
            written.append(path)
    except OSError as error:
        for each in written:
            with contextlib.suppress(OSError):
                put(each, real[each][0])
        raise Refusal("cannot_write", file=short_name(path), cause=error.strerror) from None
    return real


def put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        storage.write_atomically(path, content)
    files.forget(path)


def merged(base: bytes | None, ours: bytes | None, theirs: bytes | None) -> bytes | None:
    """With the changes of both, or None if they have changed the same lines."""
    if base is None or ours is None or theirs is None:
        return None
    lines = base.splitlines(keepends=True)
    edits = []
    for other in (each.splitlines(keepends=True) for each in (ours, theirs)):
        steps = difflib.SequenceMatcher(None, lines, other, autojunk=False).get_opcodes()
        edits += [(a, b, other[c:d]) for what, a, b, c, d in steps if what != "equal"]
    edits.sort()
    if any(
        second[0] < first[1] or first[:2] == second[:2]
        for first, second in itertools.pairwise(edits)
    ):
        return None
    for start, end, new in reversed(edits):
        lines[start:end] = new
    return b"".join(lines)
