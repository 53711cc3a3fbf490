"""Tile: one square of a board. On a board's canvas, a cell is one unit wide."""

import math
from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.game import Game
from lanterne.rules.tweens import Tween


def cell_under(place: Point) -> Cell:
    return math.floor(place.x), math.floor(place.y)


def middle_of(cell: Cell) -> Point:
    column, row = cell
    return Point(column + 0.5, row + 0.5)


class Tile(Actor):
    size: Any = 1
    _kit_is_ready_made = True

    def __init__(self, cell: Cell, **attributes: Any) -> None:
        super().__init__(**attributes)
        self.cell = cell

    @property
    def cell(self) -> Cell:
        """Its column and its row. Set it, and the tile is there at once."""
        return self.__dict__["cell"]

    @cell.setter
    def cell(self, cell: Cell) -> None:
        self.__dict__["cell"], self.place = cell, middle_of(cell)

    @property
    def middle(self) -> Point:
        return middle_of(self.cell)

    def slide_to(self, cell: Cell, seconds: float, ease: str = "out") -> Tween:
        """Its `cell` is the new one at once, and its place follows."""
        self.__dict__["cell"] = cell
        return self.tween(seconds, ease, place=self.middle)

    def is_tapped(self, game: Game) -> bool:
        tap = game.actions.tap
        return tap is not None and cell_under(tap) == self.cell

    def is_beside(self, other: "Tile") -> bool:
        """Do the two share a side? A corner is not enough."""
        return math.dist(self.cell, other.cell) == 1

    def settle(self) -> None:
        if not self._kit_tweens:
            self.place = self.middle

    def xray(self, pen: Pen) -> None:
        pen.box(Rect(*self.cell, 1, 1), pen.FAINT)
