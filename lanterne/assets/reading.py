"""Reads a model in another process, so that a slow file cannot freeze the game."""

from pathlib import Path

from lanterne.assets.converter import Imported, imported_from
from lanterne.assets.glb import BadModel
from lanterne.engine.children import TimeoutExpired, answer_of, command_for
from lanterne.engine.threads import Lock, Task

PATIENCE = 120  # seconds, for one file


class Reading:
    """It starts when it is made. Once its `task` is done, ask for its `result()`."""

    one_at_a_time = Lock()

    def __init__(self, path: Path) -> None:
        self.is_wanted = True
        self.task = Task(self._read, path)

    def _read(self, path: Path) -> bytes | BadModel:
        with self.one_at_a_time:
            try:
                if self.is_wanted:
                    done = answer_of(command_for("lanterne.assets.converter", path), PATIENCE)
                    if done.status == 0:
                        return done.output
            except TimeoutExpired:
                return BadModel("too_slow", PATIENCE)
            except OSError as error:
                return BadModel("unreadable", error.strerror)
        return BadModel("crashed")

    def result(self) -> Imported:
        """Waits for it, if need be. Raises BadModel."""
        if isinstance(answer := self.task.result(), BadModel):
            raise answer
        return imported_from(answer)
