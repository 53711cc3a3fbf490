"""A paragraph in which what is between `backticks` looks like code."""

import re
from dataclasses import replace

from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app.studio.style import THEME
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Style
from lanterne.looks.text import BREAK, CLINGS, LEFT, MONO, TOP_LEFT, Font, Label

PADDING = 3  # points, on each side of some code


class Prose(Group):
    """It hangs from `at`, its top left corner."""

    def __init__(
        self, parent: NodePath, text: str, at: Point, font: Font, tint: Color, width: float
    ) -> None:
        super().__init__(parent, at)
        pieces = re.split("`(.+?)`", text)
        if len(pieces) == 1:
            self.height = Label(self, text, (0, 0), font, tint, TOP_LEFT, width).height
            return
        self.width, self.line = width, font.size * font.line_height * 1.1
        self.used, self.height = 0.0, self.line
        for index, piece in enumerate(pieces):
            if index % 2:
                self.write_code(piece, replace(font, size=max(font.size - 1, 12), family=MONO))
            else:
                self.write_words(piece, font, tint)

    def write_words(self, text: str, font: Font, tint: Color) -> None:
        line, words = "", BREAK.split(text)
        for index, word in enumerate(words):
            clings = not index and re.match(rf"$|[.,)]| *(?:{CLINGS})", word)  # to the code before
            if not clings and self.used + font.width_of(line + word) > self.width:
                self.put(line, font, tint)
                line, self.used, self.height = "", 0, self.height + self.line
            line += word + " " * (index < len(words) - 1)
        self.put(line, font, tint)

    def write_code(self, code: str, font: Font) -> None:
        """It is broken only if it is longer than a whole line."""
        for line in font.wrap(code, self.width - 2 * PADDING):
            width = font.width_of(line) + 2 * PADDING
            if self.used and self.used + width > self.width:
                self.used, self.height = 0, self.height + self.line
            area = Rect(self.used, self.height - self.line + 1, width, self.line - 2)
            Box(self, area, Style(faded(THEME.text, 0.14)), 4)
            self.used += PADDING
            self.put(line, font, THEME.text)
            self.used += PADDING

    def put(self, text: str, font: Font, tint: Color) -> None:
        if words := text.strip(" "):
            left = self.used + font.width_of(" ") * text.startswith(" ")
            Label(self, words, (left, self.height - self.line / 2), font, tint, LEFT)
        self.used += font.width_of(text)
