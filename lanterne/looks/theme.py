"""The colours and the lettering that a game dresses the shared screens in."""

from dataclasses import dataclass, replace
from typing import Self

from ursina import color
from ursina.color import Color

from lanterne.looks.colors import convert_colors
from lanterne.looks.flat import blended
from lanterne.looks.text import MONO, PIXEL, SANS, SIZE_OF_A_DOT, Font
from lanterne.looks.typefaces import located

SMALL_PRINT = 15  # points: under this size the pixel font is too fine to read


@dataclass(frozen=True)
class Theme:
    background: Color = color.hex("#0d0b1a")
    panel: Color = color.hex("#1d1933")
    text: Color = color.hex("#fff6e6")
    faint: Color = color.hex("#b3aac9")
    accent: Color = color.hex("#ffc45e")  # the main button, and what must stand out
    on_accent: Color = color.hex("#2b1704")  # text on the main button
    success: Color = color.hex("#7df0b2")
    family: str = SANS
    heading_family: str = ""  # when a screen's heading has another one
    corner: float = 12  # how round the buttons are, in points
    neon: bool = False  # headings glow, and panels and buttons are outlines
    poster_ending: bool = False  # the ending fills the window like the title, with no dialog
    is_in_points: bool = True  # false of the copy that letters a game's canvas, in its own units

    def __post_init__(self) -> None:
        convert_colors(
            self, "background", "panel", "text", "faint", "accent", "on_accent", "success"
        )
        for name in ("family", "heading_family"):
            object.__setattr__(self, name, located(getattr(self, name)))

    def brightened(self) -> Self:
        """For a player who has asked for larger text."""
        return replace(self, faint=blended(self.faint, self.text, 0.6))

    def font(self, size: float, weight: int = 400) -> Font:
        if self.family != PIXEL or not self.is_in_points:
            return Font(size, weight, self.family)
        if size < SMALL_PRINT:
            return Font(size, weight, MONO)
        return Font(size // SIZE_OF_A_DOT * SIZE_OF_A_DOT, family=PIXEL)  # whole dots
