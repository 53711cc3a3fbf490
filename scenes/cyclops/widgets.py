"""The small parts that the island's interface is made of."""

import math
from dataclasses import replace

from lanterne import Point, Rect, Style, color, heading
from lanterne.looks import Color, Fill, Group, Heart, Sketch, faded
from lanterne.menus import Button

from .style import CREAM, GLASS, LIT_GLASS, THEME

FULL = Style(color.rgb(0.93, 0.36, 0.24), color.rgb(0.76, 0.2, 0.16), faded(CREAM, 0.7), 1)
EMPTY = Style(faded(CREAM, 0.08), outline=faded(CREAM, 0.4), outline_width=1)
MOST_HEARTS = 6  # that there is room for


def fill_hearts(hearts: list[Heart], left: int) -> None:
    for index, heart in enumerate(hearts):
        heart.style = FULL if index < left else EMPTY


class Bar(Group):
    def __init__(self, parent: Group, area: Rect) -> None:
        super().__init__(parent, (area.x, area.y))
        Fill(self, Rect(0, 0, area.width, area.height), faded(CREAM, 0.18))
        self.level = Fill(self, Rect(0, 0, area.width, area.height), CREAM)
        self.shown: tuple[float, Color] | None = None

    def show_level(self, part: float, tint: Color) -> None:
        if (part, tint) != self.shown:
            self.shown, self.level.scale_x = (part, tint), max(part, 0.001)
            self.level.set_tint(tint)


def key(
    parent: Group, area: Rect, action: str, text: str = "", corner: float = 7, size: float = 12.5
) -> Button:
    """A button of dark glass."""
    button = Button(parent, area, text, action, replace(THEME, corner=corner), text_size=size)
    button.dress(GLASS, LIT_GLASS)
    return button


def draw_sign(parent: Group, action: str) -> None:
    """The fonts have no arrows, so these are lines."""
    pen = Sketch(parent)
    if action in ("turn_left", "turn_right"):
        side = 1 if action == "turn_right" else -1
        arc = [heading(1.2 + i * 0.45) * 7 for i in range(11)]
        arc += [arc[-1] + (0.5, -5), arc[-1], arc[-1] + (-5, -0.5)]
        lines = [[Point(x * side, y) for x, y in arc]]
    elif action == "unfold_worlds":
        lines = [
            [heading(i * math.tau / 16) * 7.5 + (x, 0) for i in range(17)] for x in (-4.5, 4.5)
        ]
    elif action == "unfold_camera":
        body = [(-11, -5), (-5, -5), (-3, -8), (3, -8), (5, -5), (11, -5), (11, 8), (-11, 8)]
        lens = [heading(i * math.tau / 12) * 3.8 + (0, 1) for i in range(13)]
        lines = [[Point(*corner) for corner in (*body, body[0])], lens]
    elif action == "unfold_mission":
        lines = [[Point(-5, 2.5), Point(0, -2.5), Point(5, 2.5)]]
    elif action == "track":
        ticks = [[heading(i * math.pi / 2) * far for far in (3.5, 9.5)] for i in range(4)]
        lines = [[heading(i * math.tau / 14) * 6.5 for i in range(15)], *ticks]
    else:
        across, down = [Point(-6, 0), Point(6, 0)], [Point(0, -6), Point(0, 6)]
        lines = [across, down] if action == "zoom_in" else [across]
    for line in lines:
        pen.line(line, CREAM, 1.5)
    pen.finish()
