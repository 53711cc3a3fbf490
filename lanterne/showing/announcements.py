"""Short messages that fade by themselves. Each game's HUD shows them in its own style."""

from typing import TYPE_CHECKING, NamedTuple

from lanterne.algorithms.geometry import clamp

if TYPE_CHECKING:
    from lanterne.showing.view import View

FADE = 0.28  # seconds


class Said(NamedTuple):
    start: float
    seconds: float
    text: str
    is_news: bool


class Announcements:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.said: list[Said] = []
        self.waiting: dict[str, float] = {}  # the name of each sentence in line, and its seconds
        self.in_turn = ""  # the one of them that is showing

    def say(self, text: str, seconds: float, is_news: bool = True) -> None:
        """It replaces the older ones, but a remark goes under news. The pause menu keeps news."""
        if is_news:
            self.view.note_message(text)
        now, others = self.view.time, [old for old in self.showing if old.text != text]
        stays = [old for old in others if old.is_news > is_news or old.start == now]
        self.said = [*stays[-1:], Said(now, seconds, text, is_news)]

    def queue(self, name: str, seconds: float, once: bool = False) -> None:
        """Say the sentence of this name when its turn comes. With `once`, not twice in a game."""
        if not (once and name in self._given):
            self.waiting[name] = seconds

    def clear(self) -> None:
        """Stop what is showing, and drop what is in line."""
        self._end_turn()
        self.said, self.waiting = [], {}

    def advance(self) -> None:
        """Each frame: when one message is over, the next in line begins."""
        for name in [name for name, time in self._given.items() if time > self.view.time]:
            del self._given[name]  # the game has been rewound, or begun again
        if self.waiting and not self.showing:
            self._end_turn()
            if self.waiting:
                self.in_turn, seconds = next(iter(self.waiting.items()))
                self.say(self.view.say(self.in_turn), seconds)

    def _end_turn(self) -> None:
        if self.waiting.pop(self.in_turn, None) is not None:
            self._given[self.in_turn] = self.view.time
        self.in_turn = ""

    @property
    def _given(self) -> dict[str, float]:
        """When each queued sentence ended. A resize makes a new view, and must not repeat them."""
        return self.view.kept.setdefault("given", {})

    @property
    def showing(self) -> list[Said]:
        return [each for each in self.said if -0.1 <= self.view.time - each.start < each.seconds]

    @property
    def text(self) -> str:
        return "\n".join(each.text for each in self.showing or self.said)

    @property
    def opacity(self) -> float:
        ends = (each.start + each.seconds - self.view.time for each in self.showing)
        age = self.view.time - self.said[-1].start if self.in_turn else FADE  # a queue fades in too
        return clamp(min(max(ends, default=0), age) / FADE)
