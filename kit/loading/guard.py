"""Runs a scene's code so that nothing it does can end the pack, or freeze it.

    with guarded():
        game.tick(actions)

Whatever goes wrong inside comes out as a Problem.
"""

import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit.loading.errors import Mistake
from kit.loading.problems import explain
from kit.loading.sources import LOADED

PATIENCE = 2.2  # seconds
GLANCE = 0.1  # seconds between two looks of the watchdog
ASLEEP = 0.004  # a job that got less of the processor than this, between two looks


class Stuck(BaseException):
    """Not an Exception, so that a scene's own `except Exception:` cannot swallow it."""


class Watchdog(threading.Thread):
    """Raises Stuck inside the main thread when one job has gone on for too long."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.job: list[float] | None = None  # [its patience]: a list, so that no two jobs are one

    def run(self) -> None:
        # It counts its looks rather than reading the clock, which jumps when a laptop sleeps.
        seen, waited, worked = None, 0.0, time.process_time()
        while True:
            time.sleep(GLANCE)
            before, worked = worked, time.process_time()
            # Time that a busy computer gave to other programs is not the job's fault. Sleep is.
            share = min(worked - before, GLANCE) if worked - before > ASLEEP else GLANCE
            seen, waited = self.job, waited + share if self.job is seen else 0
            if seen is not None and waited >= seen[0] and not is_importing_a_library():
                waited -= 2 * GLANCE  # if it is swallowed, try again soon
                main = ctypes.c_ulong(threading.main_thread().ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(main, ctypes.py_object(Stuck))


def is_importing_a_library() -> bool:
    """That can take a long time on a slow disk, and is no fault of the scene that asked for it."""
    top = sys._current_frames()[threading.main_thread().ident or 0]
    for frame, _ in traceback.walk_stack(top):
        if Path(frame.f_code.co_filename) in LOADED:
            return False
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return True
    return False


_watchdog = Watchdog()
_watchdog.start()


@contextmanager
def guarded(fallback: Path | None = None, patience: float = PATIENCE) -> Iterator[None]:
    """`fallback` is the file to blame when the traceback passes through no scene file."""
    outer = _watchdog.job
    try:
        try:
            _watchdog.job = [patience]
            yield
        finally:
            _watchdog.job = outer and [outer[0]]  # that was progress for an enclosing job too
    except (Mistake, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise explain(error, fallback) from error
