"""Tile: one square of a board. On a board's canvas, a cell is one unit wide."""

import math
from dataclasses import dataclass

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.search import Cell
from lanterne.looks.pen import Pen
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game
from lanterne.rules.timers import Timers


def cell_under(place: Point) -> Cell:
    return math.floor(place.x), math.floor(place.y)


def middle_of(cell: Cell) -> Point:
    column, row = cell
    return Point(column + 0.5, row + 0.5)


@dataclass
class TileState:
    cell: Cell


class Tile(Timers, GameEntity):
    state: TileState

    def __init__(self, cell: Cell) -> None:
        super().__init__()
        self.state = TileState(cell)

    @property
    def middle(self) -> Point:
        return middle_of(self.state.cell)

    def is_tapped(self, game: Game) -> bool:
        tap = game.actions.tap
        return tap is not None and cell_under(tap) == self.state.cell

    def is_beside(self, other: "Tile") -> bool:
        """Do the two share a side? A corner is not enough."""
        return math.dist(self.state.cell, other.state.cell) == 1

    def draw(self) -> None:
        self.position = self.middle

    def xray(self, pen: Pen) -> None:
        pen.box(Rect(*self.state.cell, 1, 1), pen.FAINT)
