"""A tall window shows a square of the cave, much larger than the whole picture could be."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lanterne.algorithms import Point, Rect
from lanterne.controls.rig import Rig
from lanterne.pixel.caption import ROOM
from lanterne.rules import Actions

if TYPE_CHECKING:
    from .game import Luciole


def is_wanted(area: Rect) -> bool:
    """Messages are too wide for the square, so there must be room for them above it."""
    return area.height > area.width + 2 * ROOM + 2


class SquareRig(Rig):
    """The rules take the pointer's place on the wide picture, whatever the window shows."""

    def __init__(self, game: "Luciole") -> None:
        super().__init__(game.view.on_canvas)
        self.game = game

    def steer(self, actions: Actions) -> Actions:
        her = self.game.firefly
        shift: Point = her.camera(her.state.place, self.game.picture.width)
        shift -= her.camera(her.state.place)
        tap, drag = actions.tap, actions.drag
        return replace(actions, tap=tap and tap + shift, drag=drag and drag + shift)
