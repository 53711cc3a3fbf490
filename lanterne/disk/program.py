"""What this copy of Lanterne is, when `export` has made a program of it."""

import json
import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lanterne.disk import out_of_reach
from lanterne.disk.places import PACK

FILE, GAME_FOLDER = "program.json", "game"  # both are in the pack's folder
FORMAT = 2


@dataclass(frozen=True)
class Program:
    name: str
    top: str  # the folder that was unzipped, from the pack's
    game: str = ""  # the id of its one game. With none, it is the whole workshop
    main: str = ""  # the file or the folder that is a maker's game, in GAME_FOLDER
    files: list[str] = field(default_factory=list)  # all that are in GAME_FOLDER
    is_in_scenes: bool = False  # it was found in a folder of scenes, and not named by its path
    born: float = 0  # when its maker first played it. Two games may have one name, but not this
    version: int = FORMAT

    @property
    def folder(self) -> Path:
        return (PACK / self.top).resolve()

    @property
    def copy(self) -> Path:
        """Where a maker's game is copied to, from the data folder."""
        return Path("files", f"{self.born * 1e6:.0f}")

    @cached_property
    def path(self) -> Path | None:
        """Where a maker's game is played from."""
        from lanterne.disk.game_copy import playable  # its data folder needs PROGRAM

        if not self.main:
            return None
        return playable(PACK / GAME_FOLDER, self.files, self.copy) / self.main


PROGRAM = Program(**json.loads((PACK / FILE).read_bytes())) if (PACK / FILE).exists() else None
ONLY_GAME = PROGRAM.game if PROGRAM else ""  # with one, there is no hub and no studio

if out_of_reach.VARIABLE in os.environ:
    out_of_reach.hide_folders()
