"""What the measurements are made with: stopwatches round functions, and the size of a process."""

import ctypes
import sys
import time
from collections import defaultdict
from typing import Any

from lanterne.sound.mixer import Mixer
from lanterne.sound.speaker import Speaker


class Stopwatches:
    """The CPU time of this thread, by kind of work. Work inside other work is counted once."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)
        self._kind, self._since = "", time.thread_time()

    def watch(self, owner: object, name: str, kind: str) -> None:
        function = getattr(owner, name)

        def watched(*args: Any, **kwargs: Any) -> Any:
            outer = self._switch_to(kind)
            try:
                return function(*args, **kwargs)
            finally:
                self._switch_to(outer)

        setattr(owner, name, watched)

    def _switch_to(self, kind: str) -> str:
        now, was = time.thread_time(), self._kind
        self.seconds[was] += now - self._since
        self._kind, self._since = kind, now
        return was


class SilentSpeaker(Speaker):
    """Does all that a speaker does, with or without a sound card, but nothing is heard."""

    def __init__(self) -> None:
        super().__init__()
        self.mixer = Mixer()
        self.switch_on()
        self._background.open()

    def connect(self) -> None:
        """There is no process to start."""

    def finish_rendering(self) -> None:
        self._background.orders.join()

    @property
    def megabytes(self) -> float:
        """Of the sounds, which a real speaker leaves to the sound process."""
        return sum(sound.nbytes for sound in self.mixer.sounds.values()) / 2**20

    def mix(self, seconds: float) -> float:
        """Do the sound process's work for this long, and return the CPU seconds that it took."""
        start = time.thread_time()
        while not self._orders.empty():
            if order := self._orders.get():
                getattr(self.mixer, order[0])(*order[1])
        self.mixer.record(seconds)
        return time.thread_time() - start


def peak_megabytes() -> float:
    """The most memory that this process has had at once."""
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS: two DWORDs, then sizes
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return counters[8 // ctypes.sizeof(ctypes.c_size_t)] / 2**20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
