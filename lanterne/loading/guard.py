"""Runs a scene's code so that nothing it does can end the pack, or freeze it.

    with guarded():
        game.tick(actions)

Whatever goes wrong inside comes out as a Problem.
"""

import math
import os
import sys
import time
import traceback
from pathlib import Path
from types import FrameType

from lanterne.disk.places import EVERYTHING
from lanterne.engine.watchdog import GLANCE, stack, watch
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


class Guard:
    """The job that is being done, if any."""

    job: Job | None = None
    is_leaving = False

    def must_stop_after(self, seconds: float) -> bool:
        job = self.job  # never kept between two looks: its frames would keep a closed game alive
        if not (job and job.is_stuck_after(seconds) and job is self.job):
            return False
        job.strikes += self.is_leaving
        if job.strikes > MOST_STRIKES:  # it waits where no exception reaches it
            os._exit(1)
        return job.age > LONGEST_IMPORT or not is_importing_a_library()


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
_guard = Guard()
watch(_guard.must_stop_after)


def allow(seconds: float) -> None:
    """The pack has done about this much work for the scene, which is not to blame for it."""
    if job := _guard.job:
        job.waited = max(job.waited - seconds, 0)


def prepare_to_leave() -> None:
    """From now on, a scene that cannot be stopped does not keep the process alive."""
    _guard.is_leaving = True


class guarded(InOwnFolder):
    """`fallback` is the file to blame when the traceback passes through no scene file.

    It is a class because a frame has a dozen, and a generator takes three times as long.
    """

    def __init__(self, fallback: Path | None = None, patience: float = PATIENCE) -> None:
        super().__init__(fallback)
        self.fallback, self.patience = fallback, patience

    def __enter__(self) -> None:
        self.outer, _guard.job = _guard.job, Job(self.fallback, self.patience)
        super().__enter__()

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        # That was progress for the outer job too.
        _guard.job = self.outer and Job(self.outer.file, self.outer.patience)
        super().__exit__(kind, error, trace)
        if error is not None and not isinstance(error, Mistake | KeyboardInterrupt):
            raise explain(error, self.fallback) from error
