"""Checking a game plays it. The maker's high score must not become the pilot's."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lanterne.app import files
from lanterne.loading import blame

_originals: dict[Path, bytes | None] = {}  # None for a file that was not there
_is_watching = False


@contextmanager
def files_put_back() -> Iterator[None]:
    """Each file that a game writes, renames or removes in here is afterwards as it was."""
    global _is_watching
    _is_watching = True
    try:
        yield
    finally:
        _is_watching = False
        put_back()


def put_back() -> None:
    while _originals:
        path, content = _originals.popitem()
        if content is None:
            path.unlink(missing_ok=True)
        elif content != content_of(path):
            files.write(path, content)


def note(event: str, details: tuple[Any, ...]) -> None:
    """Python calls this just before it does anything to a file."""
    if not _is_watching or event not in ("open", "os.rename", "os.remove"):
        return
    if event == "open" and not details[2] & (os.O_WRONLY | os.O_RDWR):
        return
    for name in details[: 2 if event == "os.rename" else 1]:
        if not isinstance(name, int) and blame.callers_place():
            path = Path(os.fsdecode(name)).absolute()
            is_plain = path.is_file() or not os.path.lexists(path)
            if is_plain and "__pycache__" not in path.parts and path not in _originals:
                _originals[path] = content_of(path)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


sys.addaudithook(note)
