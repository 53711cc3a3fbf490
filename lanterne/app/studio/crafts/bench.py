"""What both benches share. A bench outlives its looks, which every saved file makes again."""

import contextlib
from collections.abc import Collection, Iterator

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app.play.playing import Playing
from lanterne.app.studio.crafts.words import WORDS
from lanterne.app.studio.style import BENCH, PANEL, THEME
from lanterne.app.studio.write_back import Refusal
from lanterne.controls.devices import Touch
from lanterne.engine.discard import discard
from lanterne.looks.button import Button, Hotspot
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, Label

BUTTON, GAP = 32, 4  # points


class Bench:
    name = ""  # of its tool

    def __init__(self, playing: Playing) -> None:
        self.playing, self.services = playing, playing.services

    def build(self) -> None:
        """Make what is on `self.sheet`, within `self.inside`."""

    def do(self, action: str) -> None:
        """One of its buttons was pressed."""

    def pointed(self, phase: str, at: Point) -> None:
        """The pointer is at that place of the sheet, or beyond it."""

    def chosen(self, pixel: Point) -> bool:
        """The game itself was clicked. True if that meant something here."""
        return False

    def frame(self, seconds: float) -> None:
        """It is called in each frame."""

    def open(self, stage: Stage, area: Rect) -> None:
        self.say = self.services.narrator(WORDS)
        zoom = min(area.width / BENCH.width, area.height / BENCH.height)
        self.inside = BENCH._replace(width=area.width / zoom).grown(-10)
        self.holder = Group(stage.front, area[:2], zoom)
        self.sheet = Group(self.holder)
        self.show()

    def show(self) -> None:
        discard(self.sheet)
        self.sheet = Group(self.holder)
        Box(self.sheet, self.inside.grown(10), PANEL, corner=10)
        Button(
            self.sheet, Rect(self.inside.right - BUTTON, 8, BUTTON, 30), "×", "close_bench", THEME
        )
        self.build()

    def heading(self, text: str, left: float = 14) -> None:
        room = self.inside.right - BUTTON - 8 - left
        Label(self.sheet, text, (left, 23), THEME.font(16, 800), THEME.text, LEFT, fit=room)

    def row(self, top: float, actions: Collection[str], lit: Collection[str] = ()) -> None:
        """Buttons, side by side. Each is named after its sentence."""
        pitch = (self.inside.width + GAP) / len(actions)
        for index, action in enumerate(actions):
            area = Rect(self.inside.x + index * pitch, top, pitch - GAP, BUTTON)
            Button(self.sheet, area, self.say(action), action, THEME, action in lit, 12)

    def holds(self, spot: Hotspot) -> bool:
        return spot.get_parent() == self.sheet and spot.action != "close_bench"

    def touched(self, touch: Touch, action: str) -> None:
        """A button acts as it goes down: a saved file might make it again before it came up."""
        with self.explaining():
            if action:
                self.do(action)
                self.show()
            else:
                self.pointed(touch.phase, self.holder.from_pixels(touch.at))

    @contextlib.contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.services.notices.tell(self.say(refusal.sentence, **refusal.blanks))
            self.show()

    def require_own_game(self) -> None:
        if self.playing.run.entry.is_ours:
            raise Refusal("ours")
