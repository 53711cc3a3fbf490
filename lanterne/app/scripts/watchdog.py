"""Stops a script's endless loop. Slow is not endless: a world may take a minute to build."""

import ast
import ctypes
import sys
import threading
import time
import traceback
from types import FrameType

from lanterne.app.scripts.modules import OwnFiles

GLANCE = 0.1  # seconds between two looks
IN_PLAY, AT_THE_START = 3, 8  # seconds in one `while` loop, with no frame drawn
LONGEST = 120  # seconds of any other work


class Stuck(BaseException):
    """Not an Exception, so that the script's own `except Exception:` cannot swallow it."""


class Watchdog(threading.Thread):
    def __init__(self, own: OwnFiles) -> None:
        super().__init__(daemon=True)
        self.own, self.frames = own, 0

    def run(self) -> None:
        main = threading.main_thread().ident or 0
        frames, loop, looks, worked = 0, None, 0, time.process_time()
        while True:
            time.sleep(GLANCE)
            if frames != self.frames:
                frames, loop, worked = self.frames, None, time.process_time()
                continue
            last, loop = loop, self.loop_in(sys._current_frames().get(main))
            looks = looks + 1 if loop and loop == last else 0
            patience = IN_PLAY if frames else AT_THE_START
            if looks * GLANCE > patience or time.process_time() - worked > LONGEST:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(main), ctypes.py_object(Stuck)
                )
                looks, worked = 0, time.process_time()

    def loop_in(self, top: FrameType | None) -> tuple[int, int] | None:
        """The outermost `while` of the script's own that is running, and draws no frames."""
        for frame, line in reversed([*traceback.walk_stack(top)] if top else []):
            for file in self.own.files:
                for node in ast.walk(file.tree) if frame.f_globals is vars(file.module) else ():
                    is_inside = isinstance(node, ast.While) and (
                        frame.f_code.co_firstlineno
                        <= node.lineno
                        <= (line or 0)
                        <= (node.end_lineno or 0)
                    )
                    if is_inside and not (self.frames and ".step(" in ast.unparse(node)):
                        return id(frame), getattr(node, "lineno", 0)
        return None
