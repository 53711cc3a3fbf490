"""Choosing a file, inside the game: so it needs no other library, and works with a gamepad."""

import contextlib
import itertools
import os
from collections.abc import Sequence
from pathlib import Path

from lanterne.assets.glb import SUFFIXES
from lanterne.controls.devices import Signal
from lanterne.menus.list_dialog import ListDialog, Row
from lanterne.messages.words import Narrator
from lanterne.showing.view import View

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


class Chooser:
    """A list over the game, which waits. Write `answered`, and call `show` or `show_folder`."""

    def __init__(self, view: View) -> None:
        self.view, view.dialog = view, self
        self._dialog = ListDialog(view.stage.output, view.theme, view.say("close"), self.answered)

    @property
    def folder(self) -> Path:
        """The last one that was shown."""
        return self.view.kept.get("folder") or first_folder()

    def show(self, heading: str, note: str, rows: Sequence[Row], current: str = "") -> None:
        """It opens on the row whose answer is `current`. It is fine to call this at every frame."""
        self._dialog.show(heading, note, list(rows), current)

    def show_folder(
        self,
        heading: str,
        folder: Path | None = None,
        suffixes: tuple[str, ...] = SUFFIXES,
        first: Sequence[Row] = (),
    ) -> None:
        """After the `first` rows, its files and its folders. Their answers are their paths."""
        folder = self.view.kept["folder"] = folder or self.folder
        self.show(heading, str(folder), [*first, *rows_in(folder, self.view.say, suffixes)])

    def answered(self, answer: str) -> None:
        """The answer of a row, or CLOSE."""
        self.close()

    def draw(self, seconds: float) -> None:
        """Each frame, while it is open."""

    def handle(self, signal: Signal) -> None:
        self._dialog.handle(signal)

    def close(self) -> None:
        self._dialog.close()
        self.view.dialog = None
