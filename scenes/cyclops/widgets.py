"""The small parts that the island's interface is made of."""

import math
from pathlib import Path

from ursina.color import Color

from lanterne.algorithms import Point, Rect, centered, heading
from lanterne.engine.panda import NodePath
from lanterne.looks import Box, Fill, Group, Label, Sketch, Style, faded
from lanterne.looks.button import Hotspot
from lanterne.looks.shapes import Shape

from .style import CREAM, GLASS, LIT_GLASS, sans

FULL = Style(Color(0.93, 0.36, 0.24, 1), Color(0.76, 0.2, 0.16, 1), faded(CREAM, 0.7), 1)
EMPTY = Style(faded(CREAM, 0.08), outline=faded(CREAM, 0.4), outline_width=1)


class Heart(Shape):
    def __init__(self, parent: NodePath, at: Point, size: float) -> None:
        super().__init__(
            parent,
            centered(at, size, size),
            str(Path(__file__).parent / "heart.frag"),
            (0, 0),
            FULL,
        )


class Bar(Group):
    def __init__(self, parent: NodePath, area: Rect, tint: Color) -> None:
        super().__init__(parent, area[:2])
        Fill(self, area._replace(x=0, y=0), faded(CREAM, 0.18))
        self.level = Fill(self, area._replace(x=0, y=0), tint)
        self._shown: tuple[float, Color] = (1, tint)

    def show_level(self, part: float, tint: Color) -> None:
        if (part, tint) != self._shown:
            self._shown = (part, tint)
            self.level.set_sx(max(part, 0.001))
            self.level.set_tint(tint)


class Key(Hotspot):
    """A button with a word, or with a drawn sign."""

    def __init__(
        self,
        parent: NodePath,
        area: Rect,
        action: str,
        text: str = "",
        size: float = 13,
        corner: float = 7,
    ) -> None:
        super().__init__(parent, area, action)
        self.resting, self.lit = GLASS, LIT_GLASS
        self.box = Box(self, self.area, GLASS, corner)
        self.label = Label(self, text, font=sans(size, 700), tint=CREAM, fit=area.width - 10)

    def dress(self, resting: Style, lit: Style, tint: Color) -> None:
        if resting is not self.resting:
            self.resting, self.lit, self.box.style = resting, lit, resting
            self.label.set_tint(tint)

    def set_look(self, lit: bool, pushed: bool = False) -> None:
        self.box.style = self.lit if lit or pushed else self.resting


class PressKey(Key):
    """It acts as the pointer goes down, and for as long as it stays down."""

    is_held = True


def draw_sign(parent: NodePath, action: str) -> None:
    """The fonts have no arrows, so these are lines."""
    pen, origin = Sketch(parent), Point(0, 0)
    if action in ("turn_left", "turn_right"):
        side = 1 if action == "turn_right" else -1
        arc = [heading(1.2 + i * 0.45) * 7 for i in range(11)]
        arc += [arc[-1] + (0.5, -5), arc[-1], arc[-1] + (-5, -0.5)]
        lines = [[Point(x * side, y) for x, y in arc]]
    elif action == "track":
        ticks = [[heading(i * math.pi / 2) * far for far in (3.5, 9.5)] for i in range(4)]
        lines = [[heading(i * math.tau / 14) * 6.5 for i in range(15)], *ticks]
    else:
        lines = [[origin - way, origin + way] for way in ((6, 0), (0, 6))][
            : 2 if action == "zoom_in" else 1
        ]
    for line in lines:
        pen.line(line, CREAM, 1.5)
    pen.finish()
