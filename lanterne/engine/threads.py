"""The only home of threads: work that goes on while the game does."""

import ctypes
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from queue import Queue as Queue
from threading import Event as Event
from threading import Lock as Lock
from types import FrameType


class Task[T]:
    """It starts when it is made. Unless it `must_finish`, it does not keep Lanterne from ending."""

    def __init__(self, work: Callable[..., T], *arguments: object, must_finish: bool = False):
        self._error: BaseException | None = None
        self._thread = threading.Thread(
            target=self._run, args=(work, arguments), daemon=not must_finish
        )
        self._thread.start()

    def _run(self, work: Callable[..., T], arguments: tuple[object, ...]) -> None:
        try:
            self._result = work(*arguments)
        except BaseException as error:
            self._error = error
            raise  # so that it is printed, even if nobody asks for the result

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def result(self) -> T:
        self.wait()
        if self._error:
            raise self._error
        return self._result


def side_by_side[A, T](
    work: Callable[[A], T], items: Iterable[A], most: int, give_up: Event
) -> Generator[T, None, None]:
    """The results, in order. `give_up` is set when no more are wanted, as after Ctrl-C."""
    from concurrent.futures import ThreadPoolExecutor  # slow to import

    with ThreadPoolExecutor(most) as pool:
        try:
            yield from pool.map(work, items)
        finally:
            give_up.set()


def would_python_wait() -> bool:
    """At its end, for a thread that a game has started."""
    return any(not thread.daemon for thread in threading.enumerate()[1:])


def main_frame() -> FrameType:
    """Where the main thread is."""
    return sys._current_frames()[threading.main_thread().ident or 0]


def raise_in_main(kind: type[BaseException]) -> None:
    main = ctypes.c_ulong(threading.main_thread().ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(main, ctypes.py_object(kind))
