"""On an upright phone a wide game is a small strip. Its Buttons are shown again under it, large."""

import math

from lanterne.algorithms.geometry import Rect
from lanterne.engine.discard import discard
from lanterne.looks.button import FINGER, Button
from lanterne.looks.flat import Group
from lanterne.looks.text import Label
from lanterne.rules.blanks import said_by
from lanterne.rules.boxes import sides_of
from lanterne.rules.buttons import buttons_of
from lanterne.rules.game import Game
from lanterne.showing.button_looks import CHOOSE
from lanterne.showing.view import View

GAP, MOST_ACROSS = 8, 3


def is_a_strip(view: View) -> bool:
    """A game that places its own canvas has its own plans for the rest of the window."""
    stage, game = view.stage, view.game
    is_usual = game.canvas_size and type(game).place_canvas is Game.place_canvas
    return bool(is_usual) and stage.canvas_area.height < 0.45 * stage.area.height


class LargeButtons(Group):
    def __init__(self, parent: Group, view: View, floor: float) -> None:
        """They stay above `floor`."""
        super().__init__(parent)
        canvas, theme = view.stage.canvas_area, view.theme
        top = canvas.bottom + 2 * GAP
        self.view, self.room = view, Rect(12, top, canvas.width - 24, floor - top)
        self.buttons, self.shown = Group(self), list[str]()
        at, font = (canvas.center.x, 30), theme.font(13)
        Label(self, view.say("turn_it"), at, font, theme.faint, fit=canvas.width - 120)

    def wanted(self) -> list[str]:
        game, zoom = self.view.game, self.view.stage.canvas_zoom
        buttons = [] if game._kit_talks else buttons_of(game)
        are_small = any(abs(sides_of(each)[1]) * zoom < FINGER for each in buttons)
        return [said_by(game, each.text) for each in buttons] if are_small else []

    def draw(self) -> None:
        self.visible = self.view.say.device() == "touch"
        if not self.visible or (texts := self.wanted()) == self.shown:
            return
        discard(self.buttons)
        self.buttons, self.shown, room = Group(self), texts, self.room
        most_rows = max(int((room.height + GAP) // (FINGER + GAP)), 0)
        if not (0 < len(texts) <= most_rows * MOST_ACROSS and all(texts)):
            return  # a board of them, or pictures, can only be pressed where they are
        across = math.ceil(len(texts) / most_rows)
        pitch = (room.width + GAP) / across
        for index, text in enumerate(texts):
            row, column = divmod(index, across)
            place = Rect(
                room.x + column * pitch, room.y + row * (FINGER + GAP), pitch - GAP, FINGER
            )
            Button(self.buttons, place, text, f"{CHOOSE}{index + 1}", self.view.theme, wraps=True)
