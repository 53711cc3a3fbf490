"""Spots a script's endless loop. Slow is not endless: a world may take a minute to build."""

import ast
import time

from lanterne.app.scripts.modules import OwnFiles
from lanterne.engine.watchdog import stack

IN_PLAY, AT_THE_START = 3, 8  # seconds in one `while` loop, with no frame drawn
LONGEST = 120  # seconds of any other work


class Lookout:
    def __init__(self, own: OwnFiles) -> None:
        self.own = own
        self.frames = self.frames_seen = 0
        self.loop: tuple[int, int] | None = None
        self.in_loop, self.worked = 0.0, time.process_time()

    def is_stuck_after(self, seconds: float) -> bool:
        if self.frames_seen != self.frames:
            self.frames_seen, self.loop, self.worked = self.frames, None, time.process_time()
            return False
        last, self.loop = self.loop, self.running_loop()
        self.in_loop = self.in_loop + seconds if self.loop and self.loop == last else 0
        patience = IN_PLAY if self.frames else AT_THE_START
        if self.in_loop <= patience and time.process_time() - self.worked <= LONGEST:
            return False
        self.in_loop, self.worked = 0, time.process_time()
        return True

    def running_loop(self) -> tuple[int, int] | None:
        """The outermost `while` of the script's own that is running, and draws no frames."""
        for frame in stack():
            first, line = frame.f_code.co_firstlineno, frame.f_lineno or 0
            trees = (file.tree for file in self.own.files if frame.f_globals is vars(file.module))
            for loop in (n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.While)):
                is_inside = first <= loop.lineno <= line <= (loop.end_lineno or 0)
                if is_inside and not (self.frames and ".step(" in ast.unparse(loop)):
                    return id(frame), loop.lineno
        return None
