"""A pilot that shuffles the board, then taps out the solver's moves."""

from collections.abc import Iterator

from lanterne import Actions, Point, hold
from lanterne.algorithms import solve
from lanterne.rules import wait

from .rules import TaquinRules

TICKS_PER_MOVE = 6


def solver(game: TaquinRules) -> Iterator[Actions]:
    if game.is_solved and game.outcome == "playing":
        yield hold("shuffle")
        yield from wait(30)
    for cell in solve(game.board):
        yield Actions(tap=Point(*cell))
        yield from wait(TICKS_PER_MOVE - 1)
