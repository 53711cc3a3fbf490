"""Prints each level's time for its pilot, and how often it wins with a person's lapses.

uv run tools/difficulty.py echo zenith cyclops
"""

import sys
from contextlib import closing
from random import Random

import lanterne.engine.start  # noqa: F401

# isort: split
from lanterne.app.editor.trials import with_lapses
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import in_mode, modes_of
from lanterne.host.run import Run
from lanterne.rules.game import Setup

RUNS, LONGEST = 40, 120  # seconds


def seconds_to_win(entry: Entry, setup: Setup, dice: Random | None = None) -> float:
    with closing(Run(entry, setup, pilot="")) as run:
        run.pilot = with_lapses(run.pilot, dice) if dice and run.pilot else run.pilot
        while run.game.outcome == "playing" and run.game.seconds < LONGEST:
            run.tick()
        return run.game.seconds if run.game.outcome == "won" else 0


for entry in map(Catalog().find, sys.argv[1:]):
    game, total = entry.game_class(), 0.0
    for mode in modes_of(game):
        for level in range(1, game.levels_in(mode) + 1):
            setups = [in_mode(Setup(n, level, one_level=True), game, mode) for n in range(RUNS)]
            total += (seconds := seconds_to_win(entry, setups[0]))
            wins = sum(bool(seconds_to_win(entry, each, Random(each.seed))) for each in setups)
            print(f"{entry.id} {mode} {level}: {seconds:.0f} s, {wins / RUNS:.0%}", flush=True)
    print(f"{entry.id}: {total:.0f} s in all")
