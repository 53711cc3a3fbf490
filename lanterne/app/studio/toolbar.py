"""A button for each of the studio's keys: a Mac keeps some of those, and laptops hide the rest."""

import math

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio.style import PANEL, THEME
from lanterne.controls.table import STUDIO_KEYS
from lanterne.looks.button import Button, Hotspot
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box
from lanterne.looks.stage import Stage
from lanterne.looks.text import Label
from lanterne.messages.words import Narrator

TOOLS = (*STUDIO_KEYS, "gif", "hide_tools")
WIDEST, NARROWEST, HEIGHT, GAP = 84, 56, 44, 4  # points, of a button


class Toolbar(Group):
    def __init__(self, stage: Stage, room: Rect, say: Narrator) -> None:
        """It lies along the foot of the room, in as many rows as it needs."""
        super().__init__(stage.front)
        rows = math.ceil(len(TOOLS) / max((room.width - GAP) // (NARROWEST + GAP), 1))
        across = math.ceil(len(TOOLS) / rows)
        pitch = min((room.width - GAP) // across, WIDEST + GAP)
        width, height = across * pitch + GAP, rows * (HEIGHT + GAP) + GAP
        area = Rect(round(room.center.x - width / 2), room.bottom - height, width, height)
        Box(self, area, PANEL, corner=12)
        Hotspot(self, area, "")  # a click between two buttons is not for the game
        for index, tool in enumerate(TOOLS):
            row, column = divmod(index, across)
            left, top = area.x + GAP + column * pitch, area.y + GAP + row * (HEIGHT + GAP)
            button = Button(self, Rect(left, top, pitch - GAP, HEIGHT), "", f"tool {tool}", THEME)
            key = say.key(tool) if tool in STUDIO_KEYS else say(f"keys_of_{tool}")
            fit = pitch - GAP - 8
            Label(
                button.face, say(f"tool_{tool}"), (0, -7), THEME.font(13, 700), THEME.text, fit=fit
            )
            Label(button.face, key, (0, 11), THEME.font(12), THEME.faint, fit=fit)
