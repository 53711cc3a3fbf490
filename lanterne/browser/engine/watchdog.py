"""With no thread to watch from, the page sends a signal for each GLANCE that a frame lasts."""

import signal
import sys
import traceback
from collections.abc import Callable
from types import FrameType

GLANCE = 0.1  # seconds. page/python.js has it too

type Lookout = Callable[[float], bool]

pace = 1.0  # how much of each glance counts
_lookouts: list[Lookout] = []


class Stuck(BaseException):
    """Not an Exception, so that a game's own `except Exception:` cannot swallow it."""


def watch(lookout: Lookout) -> None:
    _lookouts.append(lookout)
    signal.signal(signal.SIGALRM, _look)


def stack() -> list[FrameType]:
    """For a lookout: what was interrupted, from the outside in."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())][::-1]
    return frames[: [frame.f_code for frame in frames].index(_look.__code__)]


def _look(*_: object) -> None:
    if any(lookout(GLANCE * pace) for lookout in _lookouts):
        raise Stuck
