"""A pilot that crosses each room unseen, with the same keys as a person. `planner.py` thinks."""

from collections.abc import Iterator
from itertools import islice

from lanterne import Actions, hold
from lanterne.rules import wait

from .decoys import cross_with_pulses
from .planner import Planner
from .rules import EchoRules

THINKING = (40, 80, 160, 320, 640)  # ticks that it stands still to think: longer after each failure
TRIES_PER_TICK = 8  # few enough not to slow a frame
LAST_TRIES = 600  # all at once, when the time is up


def ghost(game: EchoRules) -> Iterator[Actions]:
    while True:
        spark, taken = game.spark, game.crystal.fragments_taken
        for actions in cross_with_pulses(game) if game.room.pulses else cross_room(game):
            yield actions
            if game.spark is not spark:  # a new room brings a new spark, and needs a new plan
                break
            if game.crystal.fragments_taken > taken and wants_light(game):
                break


def silent(game: EchoRules) -> Iterator[Actions]:
    """The same search, with no pulse. It shows which rooms need one."""
    while True:
        for ticks in THINKING:
            yield from think_then_walk(Planner(game), ticks)


def cross_room(game: EchoRules) -> Iterator[Actions]:
    yield from wait(1 + game.detections % 9 * 20)  # not to make the same mistake twice
    if wants_light(game):
        yield hold("pulse")
    for ticks in THINKING:
        yield from think_then_walk(Planner(game), ticks)


def think_then_walk(planner: Planner, ticks: int) -> Iterator[Actions]:
    pause = planner.safe_wait(ticks)
    tries = planner.search(start_in=pause)
    plan = None
    for _ in range(pause):
        plan = plan or next(filter(None, islice(tries, TRIES_PER_TICK)), None)
        yield Actions()
    plan = plan or next(filter(None, islice(tries, LAST_TRIES)), None)
    # With no way to the crystal yet, keep out of sight for a while.
    escape = planner.longest_escape
    yield from plan or planner.tick_by_tick(escape[: len(escape) // 2]) or wait(ticks)


def wants_light(game: EchoRules) -> bool:
    """It knows the room by heart. It pulses, when that is safe, for those who are watching."""
    can_pulse = game.light.charge == 1 and not (game.detections or game.setup.mode)
    return can_pulse and Planner(game, pulse=True).safe_wait(THINKING[0]) > 0
