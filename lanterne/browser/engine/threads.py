"""A page has one thread, so a task is done at once. One that would never end must not be begun."""

from collections.abc import Callable
from queue import Queue as Queue
from threading import Event as Event
from threading import Lock as Lock


class Task[T]:
    is_done = True

    def __init__(self, work: Callable[..., T], *arguments: object, must_finish: bool = False):
        self._result = work(*arguments)

    def wait(self, seconds: float | None = None) -> None:
        """There is nothing left to wait for."""

    def result(self) -> T:
        return self._result


def would_python_wait() -> bool:
    return False
