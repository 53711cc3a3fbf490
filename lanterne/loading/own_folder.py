"""`open("words.txt")` finds the file beside the game, wherever Lanterne was started from."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from lanterne.disk.places import PACK


class InOwnFolder:
    """While a game's code runs, its folder is the working one. What a person typed is not moved."""

    def __init__(self, game_file: Path | None) -> None:
        self.folder, self.before = folder_of(game_file), ""

    def __enter__(self) -> None:
        try:
            if self.folder and (before := os.getcwd()) != self.folder:  # noqa: PTH109  (each tick)
                os.chdir(self.folder)
                self.before = before
        except OSError:  # the folder is being moved
            pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self.before:
            with suppress(OSError):
                os.chdir(self.before)


@lru_cache(maxsize=256)
def folder_of(game_file: Path | None) -> str:
    """The pack's own games have no use for it."""
    if game_file is None or game_file.is_relative_to(PACK / "audio"):
        return ""
    is_ours = game_file.parent.parent == PACK / "scenes"
    is_ours = is_ours and (PACK / "entities" / game_file.parent.name).is_dir()
    return "" if is_ours else str(game_file.parent)
