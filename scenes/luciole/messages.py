"""Tips and news. They show one at a time, and each waits its turn."""

from dataclasses import dataclass, field

from lanterne.algorithms import clamp
from lanterne.rules import ticks_in

SHOWN_FOR, FADE = ticks_in(3.6), ticks_in(0.3)


@dataclass
class Messages:
    waiting: list[str] = field(default_factory=list)  # names from words.py; the first is showing
    ticks: int = 0  # that the first has been showing
    given: list[str] = field(default_factory=list)  # the tips that have been read

    def tell(self, name: str) -> None:
        if name not in self.waiting:
            self.waiting.append(name)

    def tip(self, name: str) -> None:
        """A tip is given only once in a game."""
        if name not in self.given:
            self.tell(name)

    def step(self) -> None:
        if self.waiting:
            if self.ticks == 0 and self.waiting[0] not in self.given:
                self.given.append(self.waiting[0])
            self.ticks += 1
        if self.ticks >= SHOWN_FOR:
            self.waiting, self.ticks = self.waiting[1:], 0

    def clear(self) -> None:
        self.waiting, self.ticks = [], 0

    @property
    def opacity(self) -> float:
        return clamp(min(self.ticks, SHOWN_FOR - self.ticks) / FADE)
