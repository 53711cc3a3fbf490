"""What is drawn over every scene: short notices, and the fade from one scene to the next."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from ursina import color

from lanterne.algorithms.geometry import Point, centered, clamp
from lanterne.engine.discard import discard
from lanterne.engine.panda import GraphicsOutput
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.stage import NOTICES, Stage
from lanterne.looks.text import Label
from lanterne.looks.theme import Theme

THEME = Theme()
STYLE = Style(THEME.panel, outline=faded(THEME.accent, 0.6), outline_width=1)
SECONDS_TO_READ, SECONDS_PER_LETTER = 1.2, 0.05
MARGIN = 38  # points above a notice
NARROW = 560  # points: in such a window, a notice goes right across


class Notices:
    def __init__(self, output: GraphicsOutput) -> None:
        self.output = output
        self.text = ""
        self.seconds_left = 0.0
        self._build()

    def tell(self, text: str) -> None:
        self.text = text
        self.seconds_left = SECONDS_TO_READ + SECONDS_PER_LETTER * len(text)
        self._build_notice()

    def draw(
        self, seconds: float, darkness: float, menu_top: float = math.inf, foot: float = math.inf
    ) -> None:
        """A notice that would cover a menu's heading, or a phone's HUD, goes to the game's foot."""
        self.seconds_left -= seconds
        if self.seconds_left > 0:
            is_in_the_way = menu_top < MARGIN + self.height or self.stage.area.width < NARROW
            top = min(foot, self.stage.area.bottom - self.height - 8) if is_in_the_way else MARGIN
            self.notice.y = top + self.height / 2
        self.notice.opacity = clamp(self.seconds_left / 0.25)
        self.curtain.opacity = darkness

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Stay out of a photograph."""
        self.stage.set_visible(False)
        yield
        self.stage.set_visible(True)

    def resize(self) -> None:
        self.stage.close()
        self._build()

    def _build(self) -> None:
        self.stage = Stage(self.output, NOTICES)
        self.curtain = Fill(self.stage.back, self.stage.area, color.black)
        self.notice = Group(self.stage.front)
        if self.seconds_left > 0:
            self._build_notice()

    def _build_notice(self) -> None:
        discard(self.notice)
        area = self.stage.area
        self.notice = Group(self.stage.front)
        box = Box(self.notice, centered(Point(0, 0), 99, 99), STYLE, corner=14)
        width = min(area.width - 56, 640)
        label = Label(self.notice, self.text, font=THEME.font(15, 600), tint=THEME.text, wrap=width)
        box.resize(area.width - 16 if area.width < NARROW else label.width + 32, label.height + 16)
        self.height = box.height
        self.notice.position = (area.center.x, MARGIN + self.height / 2)
