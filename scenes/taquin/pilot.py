"""A pilot that shuffles the board, then taps out the solver's moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lanterne.algorithms import Point, solve
from lanterne.rules import Actions, hold, wait

if TYPE_CHECKING:
    from .game import Taquin

TICKS_PER_MOVE = 6


def solver(game: "Taquin") -> Iterator[Actions]:
    if game.is_solved and game.outcome == "playing":
        yield hold("shuffle")
        yield from wait(30)
    for cell in solve(game.board):
        yield Actions(tap=Point(*cell))
        yield from wait(TICKS_PER_MOVE - 1)
