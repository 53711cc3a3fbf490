"""Random play with no window. LANTERNE_LONG=1 makes it two million ticks of each game."""

import gc
import json
import os
from itertools import islice
from random import Random

import pytest
from helpers import all_words, sanity
from helpers.command import lanterne, sim
from helpers.rules import runs

from lanterne.app.commands.check import disturbed
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import random_actions
from lanterne.host.run import Run
from lanterne.rules.game import Setup

IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
TICKS, GO = (2_000_000, 10_000) if IS_LONG else (2_400, 1_200)
PATIENCE = 60_000  # ticks, for a pilot to get somewhere
STARTERS = ["adventure", "puzzle", "blocks", "kart"] * IS_LONG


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


@pytest.mark.parametrize("seed", runs(1, 40))
@pytest.mark.parametrize("name", [*all_words.GAMES, *STARTERS])
def test_rewinds_saves_edits_and_a_replay_change_nothing(tmp_path, name, seed):
    if name in STARTERS:
        lanterne("new", "mine", "--from", name, "--into", tmp_path)
    else:
        (tmp_path / "mine").mkdir()
        (tmp_path / "mine" / "game.py").write_text(all_words.GAMES[name], "utf-8")
    entry, rng = Catalog().find(str(tmp_path / "mine")), Random(seed)
    calm, run = Run(entry, Setup(seed)), Run(entry, Setup(seed))
    mashing = random_actions(calm.game.known_actions, calm.game.canvas_size, rng, True)
    actions = list(islice(mashing, 3000 if IS_LONG else 400))
    while calm.game.ticks < len(actions) and not calm.game.is_over:
        ticks = rng.randint(1, 1000 if name == "blocks" else 150)
        wanted = disturbed.state_of(disturbed.play(calm, actions, ticks))
        assert not disturbed.unlike(wanted, disturbed.state_of(disturbed.play(run, actions, ticks)))
        disturb = rng.choice([disturbed.rewound, disturbed.saved, disturbed.edited])
        run = disturb(run, rng.sample(actions, 60))
        assert not (run.restarted_because or run.state_problems), disturb
        assert not disturbed.unlike(wanted, disturbed.state_of(run)), disturb
    (record := tmp_path / "run.txt").write_text(run.recording.as_text(), "utf-8")
    replayed = sim(entry.path, "--inputs", record, "--seed", seed)
    assert replayed["state"] == json.loads(json.dumps(calm.report()["state"]))
