"""While `export` tries a program, the folders that a friend will not have seem to be missing."""

import errno
import json
import os
import sys
from pathlib import Path
from typing import Any

VARIABLE = "LANTERNE_REACH"  # whether each folder can be reached. Helper processes inherit it


def hide_folders() -> None:
    """Of the folders that hold a file, the innermost decides."""
    reach = {Path(name): can for name, can in json.loads(os.environ[VARIABLE]).items()}

    def refuse(event: str, details: tuple[Any, ...]) -> None:
        if event in ("open", "os.listdir", "os.scandir") and not isinstance(details[0], int):
            path = Path(os.path.realpath(os.fsdecode(details[0] or ".")))
            if not next((reach[each] for each in (path, *path.parents) if each in reach), True):
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))

    sys.addaudithook(refuse)
