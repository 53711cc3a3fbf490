"""What this copy of Lanterne is, when `export` has made a program of it."""

import json
from pathlib import Path
from typing import NamedTuple

from kit.host.child import PACK

FILE = "program.json"
FORMAT = 1


class Program(NamedTuple):
    name: str
    top: str  # the folder that was unzipped, from the pack's
    game: str = ""  # the id of its one game. With none, it is the whole workshop
    path: str = ""  # of a maker's game, from the pack's folder
    is_in_scenes: bool = False  # it was found in a folder of scenes, and not named by its path
    version: int = FORMAT

    @property
    def folder(self) -> Path:
        return (PACK / self.top).resolve()


PROGRAM = Program(**json.loads((PACK / FILE).read_bytes())) if (PACK / FILE).exists() else None
ONLY_GAME = PROGRAM.game if PROGRAM else ""  # with one, there is no hub and no studio
