"""Runs a scene's code so that nothing it does can end the pack, or freeze it.

    with guarded():
        game.tick(actions)

Whatever goes wrong inside comes out as a Problem.
"""

import ctypes
import math
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from lanterne.disk.places import EVERYTHING
from lanterne.errors import Mistake
from lanterne.loading.blame import is_suspect
from lanterne.loading.own_folder import InOwnFolder
from lanterne.loading.problems import explain
from lanterne.loading.projects import is_the_packs
from lanterne.loading.sources import EDITED, LOADED

PATIENCE = 2.2  # seconds
LONGEST = 120  # seconds, for any job: a slider can send even the pack's own code round for ever
LONGEST_IMPORT = 20  # seconds, for a library
MOST_STRIKES = 10  # tries at stopping a job, once the pack has been asked to end
GLANCE = 0.1  # seconds between two looks of the watchdog
ASLEEP = 0.004  # a job that got less of the processor than this, between two looks


class Stuck(BaseException):
    """Not an Exception, so that a scene's own `except Exception:` cannot swallow it."""


class Job:
    """Slow is not endless: only time inside one call of a scene's own code counts against it."""

    def __init__(self, file: Path | None, patience: float) -> None:
        self.file, self.patience = file, patience
        self.total = self.waited = self.age = 0.0
        self.strikes = 0
        self.calls: list[FrameType] = []

    def is_stuck_after(self, seconds: float) -> bool:
        self.total, self.age = self.total + seconds, self.age + seconds
        if self.patience == math.inf:
            return False
        frames = stack()
        editable = [frame for frame in frames if file_of(frame) in LOADED]
        own = [frame for frame in editable if is_suspect(file_of(frame))]
        is_the_packs_game = not (own or EDITED or (self.file and not is_the_packs(self.file)))
        called = frames[frames.index(own[-1]) + 1 :][:1] if own else []
        calls, self.calls = self.calls, [*editable[:1], *called]
        if calls[:1] != self.calls[:1] or not editable or is_the_packs_game:
            self.waited = 0
        elif not (
            called
            and calls == self.calls
            and file_of(called[0]).is_relative_to(EVERYTHING)
            and called[0].f_code is not sleep.__code__
        ):
            self.waited += seconds  # unless it is waiting for one long piece of the pack's work
        if self.waited < self.patience and self.total < max(LONGEST, self.patience):
            return False
        self.waited, self.total = self.waited - 2 * GLANCE, self.total - 2 * GLANCE
        return True  # and again soon, if it is swallowed


class Watchdog(threading.Thread):
    """Raises Stuck inside the main thread when one job has gone on for too long."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.job: Job | None = None
        self.is_leaving = False

    def run(self) -> None:
        # It counts its looks rather than reading the clock, which jumps when a laptop sleeps.
        worked = time.process_time()
        while True:
            _sleep(GLANCE)
            before, worked = worked, time.process_time()
            # Time that a busy computer gave to other programs is not the job's fault. Sleep is.
            self.look(min(worked - before, GLANCE) if worked - before > ASLEEP else GLANCE)

    def look(self, seconds: float) -> None:
        job = self.job  # never kept between two looks: its frames would keep a closed game alive
        if not (job and job.is_stuck_after(seconds) and job is self.job):
            return
        job.strikes += self.is_leaving
        if job.strikes > MOST_STRIKES:  # it waits where no exception reaches it
            os._exit(1)
        if job.age > LONGEST_IMPORT or not is_importing_a_library():
            main = ctypes.c_ulong(threading.main_thread().ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(main, ctypes.py_object(Stuck))


def stack() -> list[FrameType]:
    """The main thread's, from the outside in."""
    top = sys._current_frames()[threading.main_thread().ident or 0]
    return [frame for frame, _ in traceback.walk_stack(top)][::-1]


def file_of(frame: FrameType) -> Path:
    """A file that ends with `play()` is on the stack for good, and is no scene there."""
    return Path("" if frame.f_globals.get("__name__") == "__main__" else frame.f_code.co_filename)


def is_called_by_a_scene() -> bool:
    return any(file_of(frame) in LOADED for frame, _ in traceback.walk_stack(sys._getframe()))


def is_importing_a_library() -> bool:
    """That can take a long time on a slow disk, and is no fault of the scene that asked for it."""
    for frame in reversed(stack()):
        if file_of(frame) in LOADED:
            return False
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return True
    return False


def sleep(seconds: float) -> None:
    """In place of `time.sleep`, which the watchdog could not interrupt."""
    while seconds > GLANCE:
        _sleep(GLANCE)
        seconds -= GLANCE
    _sleep(seconds)


_sleep, time.sleep = time.sleep, sleep  # type: ignore[assignment]
_watchdog = Watchdog()
_watchdog.start()


def allow(seconds: float) -> None:
    """The pack has done about this much work for the scene, which is not to blame for it."""
    if job := _watchdog.job:
        job.waited = max(job.waited - seconds, 0)


def prepare_to_leave() -> None:
    """From now on, a scene that cannot be stopped does not keep the process alive."""
    _watchdog.is_leaving = True


@contextmanager
def guarded(fallback: Path | None = None, patience: float = PATIENCE) -> Iterator[None]:
    """`fallback` is the file to blame when the traceback passes through no scene file."""
    outer = _watchdog.job
    try:
        try:
            _watchdog.job = Job(fallback, patience)
            with InOwnFolder(fallback):
                yield
        finally:
            _watchdog.job = outer and Job(
                outer.file, outer.patience
            )  # that was progress for it too
    except (Mistake, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise explain(error, fallback) from error
