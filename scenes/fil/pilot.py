"""A pilot that follows the hints without asking for them, with the same keys as a person."""

from collections.abc import Iterator

from entities.fil.thread import ARROWS
from lanterne import Actions, hold
from lanterne.rules import wait

from .rules import FilRules

TICKS_PER_STEP = 14
KEYS = {arrow: name for name, arrow in ARROWS.items()}


def weaver(game: FilRules) -> Iterator[Actions]:
    while True:
        yield from wait(TICKS_PER_STEP - 1)
        (column, row), (next_column, next_row) = game.thread.head, game.hint.cell
        if game.hint.steps_back:
            yield hold("undo")
        elif not game.thread.is_complete:
            yield hold(KEYS[next_column - column, next_row - row])
