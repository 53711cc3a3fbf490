"""Choosing a file, inside the game: so it needs no other library, and works with a gamepad."""

import contextlib
import itertools
import os
from pathlib import Path

from lanterne.assets.glb import SUFFIXES
from lanterne.menus.list_dialog import Row
from lanterne.messages.words import Narrator

MOST_ENTRIES = 5000  # that are looked at, in one folder


def first_folder() -> Path:
    with contextlib.suppress(RuntimeError):  # there may be no home
        downloads = Path.home() / "Downloads"
        return downloads if downloads.is_dir() else Path.home()
    return Path.cwd()


def rows_in(folder: Path, say: Narrator, suffixes: tuple[str, ...] = SUFFIXES) -> list[Row]:
    """The way up, the files of this kind, then the folders. Each row's answer is a path."""
    models, folders = [], []
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in itertools.islice(entries, MOST_ENTRIES):
            with contextlib.suppress(OSError):
                if entry.name.startswith("."):
                    continue
                if entry.is_dir():
                    folders.append(Row(entry.path, entry.name, say("folder")))
                elif entry.name.lower().endswith(suffixes):
                    models.append(
                        Row(entry.path, entry.name, f"{entry.stat().st_size / 2**20:.1f} MB")
                    )
    if folder.parent != folder:
        above = [Row(str(folder.parent), say("parent_folder"), str(folder.parent))]
    else:  # on Windows, each drive has a root of its own
        drives: list[str] = getattr(os, "listdrives", list)()
        above = [Row(drive, drive, say("folder")) for drive in drives if Path(drive) != folder]
    by_name = (sorted(rows, key=lambda row: row.text.casefold()) for rows in (models, folders))
    return above + list(itertools.chain(*by_name))
