"""What a lesson's check is made of. A check is a file `lesson_N.py` in this folder.

It lists GOALS. Each plays the student's copy, and looks only at what happens.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from lanterne.catalog.entry import Entry
from lanterne.controls.actions import Actions
from lanterne.host.run import Run
from lanterne.rules.game import Setup
from lanterne.tuning import Value


class Wrong(Exception):
    """What is still wrong, and where to look: `Wrong("It has {count} lives.", count=2)`."""

    def __init__(self, sentence: str, **blanks: object) -> None:
        self.sentence, self.blanks = sentence, blanks


class Trials:
    """Starts the student's game as often as a goal needs."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.runs: list[Run] = []

    def start(self, changes: dict[str, Value] | None = None, seed: int = 0, level: int = 1) -> Any:
        """`changes` pin the tuning that the goal depends on, whatever the student has tried."""
        self.runs.append(Run(self.entry, Setup(seed, level, changes or {}, one_level=True)))
        return self.runs[-1].game

    def play(self, ticks: int, actions: Actions = Actions()) -> None:
        for _ in range(ticks):
            self.runs[-1].tick(actions)

    def save_and_load(self) -> Any:
        """The game as a rewind, a live edit or a saved game would bring it back."""
        self.runs.append(Run.resumed(self.entry, self.runs[-1].park()))
        return self.runs[-1].game

    def clear(self) -> None:
        while self.runs:
            self.runs.pop().close()


class Goal(NamedTuple):
    judge: Callable[[Any], None]  # it raises Wrong if the goal is not met
    sentence: str
