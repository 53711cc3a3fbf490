"""Looks in on the main thread ten times a second, and stops it if a lookout says it is stuck."""

import time
import traceback
from collections.abc import Callable
from time import sleep
from types import FrameType

from lanterne.engine import threads

GLANCE = 0.1  # seconds between two looks
ASLEEP = 0.004  # code that got less of the processor than this, between two looks

type Lookout = Callable[[float], bool]  # it is given the seconds since its last look

_lookouts: list[Lookout] = []


class Stuck(BaseException):
    """Not an Exception, so that a game's own `except Exception:` cannot swallow it."""


def watch(lookout: Lookout) -> None:
    _lookouts.append(lookout)
    if len(_lookouts) == 1:
        threads.Task(_patrol)


def stack() -> list[FrameType]:
    """For a lookout: the main thread's, from the outside in."""
    return [frame for frame, _ in traceback.walk_stack(threads.main_frame())][::-1]


def _patrol() -> None:
    # It counts its looks rather than reading the clock, which jumps when a laptop sleeps.
    worked = time.process_time()
    while True:
        sleep(GLANCE)
        before, worked = worked, time.process_time()
        # Time that a busy computer gave to other programs is not the game's fault. Sleep is.
        seconds = min(worked - before, GLANCE) if worked - before > ASLEEP else GLANCE
        if any(lookout(seconds) for lookout in _lookouts):
            threads.raise_in_main(Stuck)
