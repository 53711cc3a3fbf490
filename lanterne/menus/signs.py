"""What the frame draws over a game in play: the pause button, and the sign of a replay."""

from lanterne.algorithms.geometry import Rect
from lanterne.looks.button import Button
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.text import Label
from lanterne.showing.view import View


def build_pause_button(view: View) -> None:
    stage, theme = view.stage, view.game.theme
    button = Button(stage.front, Rect(stage.area.right - 52, 8, 44, 44), "", "pause", theme)
    for x in (-5.5, 2):
        Box(button.face, Rect(x, -6, 3.5, 12), Style(theme.faint), corner=1)


def build_replay_sign(view: View) -> None:
    """Along the very foot of the window, where it hides no button."""
    stage, theme = view.stage, view.game.theme
    strip = Rect(0, stage.area.bottom - 20, stage.area.width, 20)
    Fill(stage.front, strip, theme.panel)
    Label(stage.front, view.say("replay"), strip.center, theme.font(13, 700), theme.success)
