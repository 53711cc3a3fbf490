"""The line at the top of the window that says when time is frozen, slowed or rewound."""

from app.studio.style import PANEL, THEME
from kit.algorithms.geometry import Point, centered
from kit.render.flat import Group
from kit.render.shapes import Box
from kit.render.stage import Stage
from kit.render.text import Label


class StatusLine(Group):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.front, (stage.area.center.x, 19))
        self.box = Box(self, centered(Point(0, 0), 99, 26), PANEL, corner=13)
        font, room = THEME.font(13, 600), stage.area.width - 30
        self.label = Label(self, "", font=font, tint=THEME.accent, fit=room)

    def tell(self, text: str) -> None:
        self.visible = bool(text)
        if text != self.label.text:
            self.label.text = text
            self.box.resize(self.label.width + 24, 26)
