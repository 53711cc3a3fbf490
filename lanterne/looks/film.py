"""What a film is: a number of shots, each a grid of inks with a sentence under it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from lanterne.algorithms.search import Cell

type Inks = NDArray[np.uint8]

MARGIN = 2  # cells


class Ink(IntEnum):
    ROCK = 0
    FLOOR = 1
    DONE = 2
    NEW = 3
    BAD = 4
    GOOD = 5
    NEAR = 16  # from here to FAR, a scale of colours
    FAR = 255


@dataclass
class Shot:
    inks: Inks  # one for each cell, row by row
    caption: str  # in English, with {blanks}
    blanks: dict[str, float] = field(default_factory=dict)
    line: list[Cell] = field(default_factory=list)  # a path to draw over the cells
    rings: list[Cell] = field(default_factory=list)
    numbers: dict[Cell, int] = field(default_factory=dict)  # written on the cells, if they fit
    origin: Cell = (0, 0)  # the cell at its top left corner, once it is cropped

    def cropped(self, cells: Iterable[Cell]) -> "Shot":
        """Only the part that is round these cells."""
        places = np.array(list(cells))
        left, top = np.maximum(places.min(axis=0) - MARGIN, 0).tolist()
        right, bottom = (places.max(axis=0) + MARGIN + 1).tolist()

        def moved(cell: Cell) -> Cell:
            return cell[0] - left, cell[1] - top

        return replace(
            self,
            origin=(left, top),
            inks=self.inks[top:bottom, left:right],
            line=list(map(moved, self.line)),
            rings=list(map(moved, self.rings)),
            numbers={moved(cell): number for cell, number in self.numbers.items()},
        )


class Film:
    """An `xray` offers one with `pen.offer(ItsClass, arguments…)`. It is made only if watched."""

    title = ""
    legend: dict[Ink, str] = {}
    invitation = ""  # what a click on a cell does, if anything
    pace = 4.0  # shots a second
    length = 1  # shots

    def shot(self, index: int) -> Shot:
        raise NotImplementedError

    def point_at(self, cell: Cell) -> None:
        """A cell has been clicked."""


def inks_of(is_floor: NDArray[np.bool_]) -> Inks:
    return np.where(is_floor, Ink.FLOOR, Ink.ROCK).astype(np.uint8)


def paint(inks: Inks, cells: Iterable[Cell], ink: int) -> None:
    for column, row in cells:
        inks[row, column] = ink
