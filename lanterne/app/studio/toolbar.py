"""A button for each of the studio's keys: a Mac keeps some of those, and laptops hide the rest."""

import math

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio.style import BENCHES, THEME
from lanterne.controls.table import STUDIO_KEYS
from lanterne.looks.button import Button
from lanterne.looks.flat import Group
from lanterne.looks.stage import Stage
from lanterne.looks.text import Label
from lanterne.messages.words import Narrator

TOOLS = (*BENCHES, *STUDIO_KEYS, "gif", "hide_tools")
WIDEST, NARROWEST, HEIGHT, GAP = 84, 56, 44, 4  # points, of a button


def rows_in(width: float) -> int:
    return math.ceil(len(TOOLS) / max((width - GAP) // (NARROWEST + GAP), 1))


def height_in(width: float) -> float:
    return rows_in(width) * (HEIGHT + GAP) + 3 * GAP


class Toolbar(Group):
    def __init__(self, stage: Stage, room: Rect, say: Narrator) -> None:
        super().__init__(stage.front)
        across = math.ceil(len(TOOLS) / rows_in(room.width))
        pitch = min((room.width - GAP) // across, WIDEST + GAP)
        start = round(room.center.x - (across * pitch - GAP) / 2)
        for index, tool in enumerate(TOOLS):
            row, column = divmod(index, across)
            left, top = start + column * pitch, room.y + 2 * GAP + row * (HEIGHT + GAP)
            button = Button(self, Rect(left, top, pitch - GAP, HEIGHT), "", f"tool {tool}", THEME)
            key = say.key(tool) if tool in STUDIO_KEYS else say(f"keys_of_{tool}")
            fit = pitch - GAP - 8
            Label(
                button.face, say(f"tool_{tool}"), (0, -7), THEME.font(13, 700), THEME.text, fit=fit
            )
            Label(button.face, key, (0, 11), THEME.font(12), THEME.faint, fit=fit)
