"""An exported game is played from a copy of its files, in the player's data folder.

So it can write beside itself: the program's own folder may be read-only, or sealed by macOS.
"""

import hashlib
import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from lanterne.disk import storage
from lanterne.errors import Mistake

FORMAT = 1


def playable(packed: Path, names: Iterable[str], place: Path) -> Path:
    """The folder to play from. With no data folder to write to, it is the packed one."""
    sources = {name: packed_file(packed, name) for name in names}
    copy = storage.home() / place
    try:
        bring_up_to_date(copy, sources)
    except OSError:
        return packed
    return copy


def packed_file(packed: Path, name: str) -> Path:
    """A bundle for macOS has é as an e and an accent, and Python would not import that."""
    for path in (packed / name, packed / unicodedata.normalize("NFD", name)):
        if path.is_file():
            return path
    raise Mistake("this program lacks {path}. Unzip the whole of it again.", packed / name)


def bring_up_to_date(copy: Path, sources: dict[str, Path]) -> None:
    """A new version of the game replaces the old one's files, but none that play has changed."""
    record = copy.with_suffix(".json")
    before, now = copied_before(record), {name: hash_of(path) for name, path in sources.items()}
    for name, old in before.items():
        path = copy / name
        if now.get(name) != old and path.is_file() and hash_of(path) == old:
            path.unlink()
    for name, source in sources.items():
        is_new_code = name.lower().endswith(".py") and before.get(name) != now[name]
        if is_new_code or not (copy / name).exists():
            storage.write_atomically(copy / name, source.read_bytes())
    if now != before:
        storage.write_atomically(record, json.dumps({"version": FORMAT, "files": now}).encode())


def copied_before(record: Path) -> dict[str, str]:
    try:
        return dict(json.loads(record.read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def hash_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
