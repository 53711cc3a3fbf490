"""The presets, and how `auto` chooses among them."""

import statistics
from typing import NamedTuple


class Preset(NamedTuple):
    shadow_size: int  # pixels
    options: tuple[str, ...]  # for the shaders
    has_bloom: bool  # in a game that asks for it
    samples: int  # for each pixel, to smooth the edges (MSAA)
    has_trimmings: bool  # grass, flowers and the like
    shadow_detail: float = 200  # pixels of the map to a unit: a small world needs no more
    shrink: int = 1  # each pixel of the world is this many of the window's, each way
    slowest: float = 1 / 40  # seconds a frame, past which `auto` goes down to the next


PRESETS = {
    "high": Preset(4096, ("VIGNETTE", "GRAIN", "SOFTEST"), True, samples=4, has_trimmings=True),
    "medium": Preset(
        2048, ("VIGNETTE", "GRAIN"), True, samples=0, has_trimmings=True, shadow_detail=38
    ),
    "low": Preset(
        1536, ("ROUGH",), False, samples=0, has_trimmings=False, shadow_detail=16, slowest=1 / 22
    ),
    "low and coarse": Preset(
        1024, ("ROUGH",), False, samples=0, has_trimmings=False, shadow_detail=16, shrink=2
    ),
}
WARM_UP, SAMPLE = 0.2, 0.6  # seconds: to let new shaders compile, and then to judge a preset


def next_lower(name: str) -> str | None:
    names = [*PRESETS, None]
    return names[names.index(name) + 1]


class Judge:
    """Says when frames are too slow. The quality then only goes down, so it cannot flicker."""

    def __init__(self) -> None:
        self.waited = 0.0
        self.times: list[float] = []

    def is_too_slow(self, seconds: float, preset: Preset) -> bool:
        if self.waited < WARM_UP:
            self.waited += seconds
            return False
        self.times.append(seconds)
        if sum(self.times) < SAMPLE or len(self.times) < 3:
            return False
        usual, self.times = statistics.median(self.times), []  # one long frame proves nothing
        return usual > preset.slowest
