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

    def say(self, text: str, seconds: float, is_news: bool = True) -> None:
        """It replaces the older ones, but a remark goes under news. The pause menu keeps news."""
        if is_news:
            self.view.note_message(text)
        now, others = self.view.time, [old for old in self.showing if old.text != text]
        stays = [old for old in others if old.is_news > is_news or old.start == now]
        self.said = [*stays[-1:], Said(now, seconds, text, is_news)]

    @property
    def showing(self) -> list[Said]:
        return [each for each in self.said if -0.1 <= self.view.time - each.start < each.seconds]

    @property
    def text(self) -> str:
        return "\n".join(each.text for each in self.showing or self.said)

    @property
    def opacity(self) -> float:
        ends = (each.start + each.seconds - self.view.time for each in self.showing)
        return clamp(max(ends, default=0) / FADE)
