"""The studio looks the same over every game."""

from pathlib import Path

from ursina import color

from lanterne.algorithms.geometry import Rect
from lanterne.disk.places import PACK
from lanterne.disk.program import PROGRAM
from lanterne.looks.flat import blended, faded
from lanterne.looks.shapes import Style
from lanterne.looks.text import MONO, Font
from lanterne.looks.theme import Theme

THEME = Theme(corner=8)
WIDTH = 236  # of x-ray's panels, in points
BENCH = Rect(
    0, 0, 272, 542
)  # where a sprite or a sound is made. It is scaled to fit, and may widen
LESSON, LESSON_HEAD = 286, 44  # the width of a lesson's ticks, and their height when folded
BENCHES = ("draw_sprite", "make_sound")
SIDE = blended(THEME.background, color.black, 0.4)  # behind the panels
ALARM = color.hex("#ff7d7d")
PANEL = Style(faded(THEME.background, 0.94), outline=faded(THEME.faint, 0.35), outline_width=1)
CARD = Style(THEME.panel)
CODE = Font(12, 500, MONO)


def short_name(path: Path) -> str:
    """Enough of a path to find the file by."""
    if PROGRAM and path.parent.name == PROGRAM.copy.name:  # that folder's name is only a number
        return path.name
    parts = path.relative_to(PACK).parts if path.is_relative_to(PACK) else path.parts[-2:]
    return "/".join(parts)
