"""A pilot that crosses each room unseen, with the same keys as a person. `planner.py` thinks."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from kit.controls.actions import Actions, hold

from .planner import Planner

if TYPE_CHECKING:
    from .game import Echo

THINKING = 40  # ticks that it stands still to think
TRIES_PER_TICK = 16  # few enough not to slow a frame
MOST_TRIES = 6000  # after this many it gives up, waits a little, and thinks again


def ghost(game: "Echo") -> Iterator[Actions]:
    while True:
        spark = game.spark
        for actions in cross_room(game):
            yield actions
            if game.spark is not spark:  # a new room brings a new spark, and needs a new plan
                break


def cross_room(game: "Echo") -> Iterator[Actions]:
    yield Actions()
    # It has no need of light, but those who are watching it do.
    if game.light.charge == 1 and Planner(game, pulse=True).safe_wait(THINKING) == THINKING:
        yield hold("pulse")

    planner = Planner(game)
    pause = planner.safe_wait(THINKING)
    tries = planner.search(start_in=pause)
    plan = None
    for _ in range(pause):
        plan = plan or next(filter(None, islice(tries, TRIES_PER_TICK)), None)
        yield Actions()
    yield from plan or next(filter(None, islice(tries, MOST_TRIES)), [Actions()] * THINKING)
