"""Notice: a sentence in a box that fits round it."""

import math

from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Point, centered
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box, Style
from lanterne.looks.text import Font, Label

MARGINS = Point(32, 18)  # points by which the box is wider and taller than its text


class Notice(Group):
    """`at` is the middle of its bottom edge. A text too long for its `width` makes it grow up."""

    def __init__(
        self,
        parent: NodePath,
        at: tuple[float, float],
        style: Style,
        font: Font = Font(),
        tint: Color = color.white,
        width: float = math.inf,
        corner: float = 4,
    ) -> None:
        super().__init__(parent, at)
        self.box = Box(self, centered(Point(0, 0), 99, 99), style, corner)
        self.label = Label(self, "", font=font, tint=tint, wrap=width - MARGINS.x)

    def say(self, text: str) -> None:
        """It is fine to call this at every frame."""
        if text != self.label.text:
            self.label.text = text
            self.box.resize(*MARGINS + (self.label.width, self.label.height))
            self.box.y = self.label.y = -self.box.height / 2
