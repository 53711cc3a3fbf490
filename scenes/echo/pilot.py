"""A pilot that crosses each room unseen, with the same keys as a person. `planner.py` thinks."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from kit.controls.actions import Actions, hold

from .planner import Planner

if TYPE_CHECKING:
    from .game import Echo

THINKING = 40  # ticks that it stands still to think
TRIES_PER_TICK = 8  # few enough not to slow a frame
MOST_TRIES = 6000  # after this many it gives up, waits a little, and thinks again


def ghost(game: "Echo") -> Iterator[Actions]:
    while True:
        spark, taken = game.spark, game.crystal.fragments_taken
        for actions in cross_room(game):
            yield actions
            if game.spark is not spark:  # a new room brings a new spark, and needs a new plan
                break
            if game.crystal.fragments_taken > taken and wants_light(game):
                break


def cross_room(game: "Echo") -> Iterator[Actions]:
    yield Actions()
    if wants_light(game):
        yield hold("pulse")

    planner = Planner(game)
    pause = planner.safe_wait(THINKING)
    tries = planner.search(start_in=pause)
    plan = None
    for _ in range(pause):
        plan = plan or next(filter(None, islice(tries, TRIES_PER_TICK)), None)
        yield Actions()
    yield from plan or next(filter(None, islice(tries, MOST_TRIES)), [Actions()] * THINKING)


def wants_light(game: "Echo") -> bool:
    """It knows the room by heart. It pulses, when that is safe, for those who are watching."""
    return game.light.charge == 1 and Planner(game, pulse=True).safe_wait(THINKING) > 0
