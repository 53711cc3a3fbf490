"""The files of saved games: reading them, setting them aside, and offering them again."""

import contextlib
import glob
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.app.play.recordings import rules_of
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.disk.version import VERSION
from lanterne.errors import Mistake
from lanterne.host import save_file

MOST_BYTES_OF_FORMAT_1 = 256 * 2**20  # it kept every action, however long the game
START_OF_FORMAT_1 = b'{"version": 1,'


class SaveFile(NamedTuple):
    path: Path
    content: dict[str, Any]
    is_whole: bool  # its checksum is right


class Unreadable(Exception):
    """Its argument says why: "damaged" or "newer"."""


def path_of(entry: Entry) -> Path:
    return storage.home() / "saves" / f"{entry.key}.json"


def read(path: Path) -> SaveFile | None:
    try:
        with path.open("rb") as file:
            is_format_1 = file.read(len(START_OF_FORMAT_1)) == START_OF_FORMAT_1
        text = storage.read_text(
            path, MOST_BYTES_OF_FORMAT_1 if is_format_1 else save_file.MOST_BYTES
        )
        content = json.loads(text)
        if 1 <= content["version"] <= save_file.FORMAT and isinstance(content["report"], dict):
            return SaveFile(path, content, save_file.is_whole(text, content))
        raise Unreadable("newer" if content["version"] > save_file.FORMAT else "damaged")
    except (Mistake, ValueError, LookupError, TypeError, RecursionError, IsADirectoryError):
        raise Unreadable("damaged") from None
    except OSError:
        return None  # most often, there is none


def stamp_of(path: Path) -> object:
    """It changes when another copy of the pack writes the file."""
    with contextlib.suppress(OSError):
        return path.stat().st_mtime_ns, path.stat().st_size
    return None


def set_aside(path: Path, entry: Entry, why: str) -> Path:
    with contextlib.suppress(OSError):
        return storage.set_aside(path, why, beside=path_of(entry))
    return path


def until_mended(why: str, entry: Entry) -> str:
    """For `set_aside`: the file is offered again when the game or the pack has changed."""
    return f"{why}-{VERSION}_{rules_of(entry)}"


def to_offer_again(entry: Entry) -> SaveFile | None:
    """The latest save that was set aside for what may have been a fault of the game's."""
    folder, found = path_of(entry).parent, []
    for path in folder.glob(f"{glob.escape(entry.key)}.*-*.json"):
        name = re.fullmatch(r"\.(damaged|failed)(-.+)?-\d+", path.stem.removeprefix(entry.key))
        with contextlib.suppress(Unreadable, OSError):
            if name and (file := read(path)):
                # Release 0.2.0 called a save damaged when it was the game that had a mistake.
                is_wronged = name[2] is None and file.content["version"] == 1
                is_mended = (
                    name[2] and entry.game and name[1] + name[2] != until_mended(name[1], entry)
                )
                found += [(path.stat().st_mtime, file)] if is_wronged or is_mended else []
    return max(found, key=lambda each: each[0])[1] if found else None
