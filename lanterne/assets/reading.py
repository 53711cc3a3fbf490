"""Reads a model in another process, so that a slow file cannot freeze the game."""

import subprocess
import threading
from pathlib import Path

from lanterne.assets.converter import Imported, imported_from
from lanterne.assets.glb import BadModel
from lanterne.engine.children import command_for

PATIENCE = 120  # seconds, for one file


class Reading(threading.Thread):
    """It starts when it is made. Once `is_alive()` is false, ask for its `result()`."""

    one_at_a_time = threading.Lock()

    def __init__(self, path: Path) -> None:
        super().__init__(daemon=True)
        self.path = path
        self.is_wanted = True
        self.answer: bytes | BadModel = BadModel("crashed")
        self.start()

    def run(self) -> None:
        command = command_for("lanterne.assets.converter", self.path)
        with self.one_at_a_time:
            try:
                if self.is_wanted:
                    done = subprocess.run(command, capture_output=True, timeout=PATIENCE)
                    self.answer = self.answer if done.returncode else done.stdout
            except subprocess.TimeoutExpired:
                self.answer = BadModel("too_slow", PATIENCE)
            except OSError as error:
                self.answer = BadModel("unreadable", error.strerror)

    def result(self) -> Imported:
        """Waits for it, if need be. Raises BadModel."""
        self.join()
        if isinstance(self.answer, BadModel):
            raise self.answer
        return imported_from(self.answer)
