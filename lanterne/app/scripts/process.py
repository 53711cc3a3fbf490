"""One process that plays a script, as the pack sees it.

Orders go down its standard input, a line of JSON each, and it ends when that closes. Its events
come up among its error output, each after a MARK.
"""

import contextlib
import json
import sys
from collections import deque
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.engine.children import PIPE, Child, command_for
from lanterne.engine.threads import Task

MARK = b"\x1elanterne "
TO_LEAVE = 2  # seconds that a script is given to end by itself


class Launch(NamedTuple):
    """What the process is told as it starts."""

    id: str
    script: str
    language: str
    picture: str = ""  # where to keep one for its card
    held: dict[str, Any] = {}  # the numbers that sliders or --set have changed
    place: list[int] | None = None  # of the window: x, y, width and height
    waits_for_a_fix: bool = False  # a mistake before the first frame is shown, and does not end it
    has_tools: bool = True
    size: tuple[int, int] | None = None
    offscreen: bool = False
    frames: int | None = None
    screenshot: str = ""
    picture_format: str = "PNG"
    report: str = ""


class ScriptProcess:
    def __init__(self, launch: Launch) -> None:
        self.events: deque[dict[str, Any]] = deque()
        self.last_lines: deque[str] = deque(maxlen=200)  # they tell of a crash
        command = command_for("lanterne.app.scripts.runner", json.dumps(launch._asdict()))
        folder = Path(launch.script).parent  # as an editor's Run button has it
        self.child = Child(command, folder, stdin=PIPE, stdout=None, stderr=PIPE)
        self.reader = Task(self.read)

    def read(self) -> None:
        for line in self.child.lines():
            printed, is_event, event = line.partition(MARK)
            if printed:
                self.last_lines.append(printed.decode(errors="replace"))
                print(self.last_lines[-1], end="", file=sys.stderr)
            with contextlib.suppress(ValueError):
                self.events += [json.loads(event)] if is_event else []

    def has_ended(self) -> bool:
        """Once it is true, all of its events have come."""
        if has_ended := self.child.status is not None:
            self.reader.wait(0.2)  # a program that it started may keep the pipe open
        return has_ended

    def send(self, do: str, **details: object) -> None:
        self.child.send({"do": do, **details})

    def stop(self, patience: float = TO_LEAVE) -> None:
        self.send("stop")
        self.child.wait(patience)
        self.child.end()
        self.has_ended()
