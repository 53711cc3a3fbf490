"""Centred text, broken into lines of about the same length."""

from ursina.color import Color

from lanterne.engine.panda import NodePath
from lanterne.looks.text import TOP, Font, Label


def prose(parent: NodePath, text: str, y: float, font: Font, tint: Color, width: float) -> Label:
    """As narrow as it can be on the same number of lines, so that no word is left alone."""
    count, narrow, wide = len(font.wrap(text, width)), width / 2, width
    if count > text.count("\n") + 1:
        for _ in range(5):
            middle = (narrow + wide) / 2
            narrow, wide = (
                (narrow, middle) if len(font.wrap(text, middle)) == count else (middle, wide)
            )
    return Label(parent, text, (0, y), font, tint, TOP, wrap=wide)
