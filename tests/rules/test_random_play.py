"""Random play with no window. LANTERNE_LONG=1 makes it two million ticks of each game."""

import gc
import os
from itertools import islice
from random import Random

import pytest
from helpers import sanity

from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import random_actions
from lanterne.host.run import Run
from lanterne.rules.game import Setup

IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
TICKS, GO = (2_000_000, 10_000) if IS_LONG else (2_400, 1_200)
PATIENCE = 60_000  # ticks, for a pilot to get somewhere


def progress_of(game):
    return game.outcome, game.opening  # a level that is won or lost is opened anew


@pytest.mark.parametrize("name", Catalog().entries)
def test_nothing_breaks_and_there_is_always_a_way_on(name):
    entry, rng, played, seed, counts = Catalog().find(name), Random(name), 0, 0, []
    while played < TICKS:
        seed += 1
        run = Run(entry, Setup(seed, rng.randint(1, entry.game.levels)))
        game, pilot_first = run.game, rng.choice([0, rng.randrange(GO // 4)])
        run.hand_over("")  # to get further in than luck would
        for _ in range(pilot_first):
            run.tick()
        run.take_back()
        for actions in islice(random_actions(game.known_actions, game.canvas_size, rng), GO):
            if game.is_over:
                break
            run.tick(actions)
            played += 1
            if played % 10 == 0:
                (sanity.check_places if played % 200 else sanity.check)(run)
        if name != "mare" and seed % 8 == 1:
            before = progress_of(game)
            run.hand_over("")
            limit = game.ticks + PATIENCE
            while progress_of(game) == before and game.outcome == "playing":
                run.tick()
                assert game.ticks < limit, f"seed {seed} has no way on"
        run.close()
        if IS_LONG and seed % 20 == 0:
            gc.collect()
            counts.append(len(gc.get_objects()))
    print(name, played, "ticks,", seed, "goes; objects:", counts[:: max(len(counts) // 5, 1)])
    assert not counts or counts[-1] < counts[len(counts) // 2] * 1.05
