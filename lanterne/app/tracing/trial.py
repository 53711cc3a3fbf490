"""Plays a game in a process of its own, and notes each file that it really opens."""

import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import every_level_of
from lanterne.clock import ticks_in
from lanterne.engine.children import Child, command_for
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.loading import sources

TICKS = ticks_in(5)  # of each level of each mode
PATIENCE = 15  # seconds, for all of them
CHANGES = os.O_WRONLY | os.O_RDWR


def opened_in_play(entry: Entry) -> set[Path]:
    with tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True) as folder:
        notes = Path(folder, "notes")
        notes.touch()
        command = command_for(__name__, notes, entry.path, with_engine=True)
        with Child(command, entry.main_file.parent, {"LANTERNE_HOME": folder}) as child:
            child.wait(PATIENCE)
        return {Path(json.loads(line)) for line in notes.read_text().splitlines()}


def main(notes: str, path: str) -> None:
    with Path(notes).open("w", 1) as file:
        watch_play(Path(path), Path.cwd(), lambda name: print(json.dumps(name), file=file))
    os._exit(0)  # a game may have started a thread


def watch_play(path: Path, folder: Path, note: Callable[[str], None]) -> None:
    """The watch cannot be ended, so this Python is good for nothing else afterwards."""
    catalog = Catalog()
    sys.addaudithook(watcher(folder, note))
    entry = catalog.find(str(path))
    for setup in every_level_of(entry.game_class()):
        with contextlib.suppress(Mistake), contextlib.closing(Run(entry, setup)) as run:
            keys = run.random_keys(0)
            while run.game.ticks < TICKS and not run.game.is_over:
                run.tick(next(keys))
    for each in list(sources.LOADED):
        note(str(each))


def watcher(folder: Path, note: Callable[[str], None]) -> Callable[[str, tuple[Any, ...]], None]:
    """For Python to call at each `open`. A trial must not change the maker's files."""

    def watch(event: str, details: tuple[Any, ...]) -> None:
        if event not in ("open", "os.remove", "os.rename") or isinstance(details[0], int):
            return
        path = Path(os.path.normpath(Path(os.fsdecode(details[0])).absolute()))
        if path.is_relative_to(folder) and (event != "open" or details[2] & CHANGES):
            raise PermissionError(path)
        if path.suffix.lower() != ".py":  # Lanterne reads each of those, as it looks for the game
            note(str(path))

    return watch
