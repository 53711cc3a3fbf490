"""Promises that hold for every game that the catalog finds, including those still to be written."""

import dataclasses
import json
import random
import shutil
import sys
import time

import pytest
from helpers.command import in_process_of_its_own, sim
from helpers.rules import random_actions
from helpers.workshop import copy_of_the_pack
from ursina import held_keys

from lanterne.app.commands.new.command import KINDS
from lanterne.app.studio.xray import LabelNarrator
from lanterne.catalog.catalog import BUILT_IN, Catalog
from lanterne.host.run import Run
from lanterne.rules.game import Game, Setup
from lanterne.saving import carry_over
from lanterne.sound.recipes import RECIPES
from lanterne.state import snapshot

GAMES = [entry.id for entry in Catalog().entries.values() if entry.path.parent == BUILT_IN]
every_game = pytest.mark.parametrize("name", GAMES)
STARTERS = {kind: str(BUILT_IN / "_starters" / kind) for kind in KINDS if kind != "script"}
and_every_starter = pytest.mark.parametrize(
    "name", [*GAMES, *STARTERS.values()], ids=[*GAMES, *STARTERS]
)


def start(name):
    return Run(Catalog().find(name), Setup(seed=5))


def test_the_pack_has_its_games():
    assert {"echo", "taquin"} <= set(GAMES)


@and_every_starter
def test_a_snapshot_carries_on_exactly_as_the_game_would_have(name):
    run = start(name)
    actions = random_actions(run.game, 1, 1200)
    for action in actions[:500]:
        run.tick(action)
    saved = snapshot.take(run.game)
    for action in actions[500:]:
        run.tick(action)

    for other in (run, Run(run.entry, run.game.setup)):
        expected = run.report()
        carry_over.go_to(other.game, saved)
        for action in actions[500:]:
            other.tick(action)
        assert other.report() == expected


@and_every_starter
def test_states_are_plain_data(name):
    run = start(name)
    for action in random_actions(run.game, 2, 600):
        run.tick(action)
    for thing in [run.game, *run.game.cast]:
        if dataclasses.is_dataclass(thing.state):
            assert json.dumps(dataclasses.asdict(thing.state), allow_nan=False)
    assert len({entity.name for entity in run.game.cast}) == len(run.game.cast)


@and_every_starter
def test_it_has_its_sounds_its_pilot_and_its_picture(name):
    entry = Catalog().find(name)
    assert set(entry.game.sounds.values()) <= set(RECIPES)
    assert entry.game.pilots
    assert entry.picture.is_file()


@every_game
def test_the_pack_needs_no_game_and_a_game_needs_no_other(name, tmp_path):
    copy = copy_of_the_pack(tmp_path / "pack")
    for other in set(GAMES) - {name}:
        shutil.rmtree(copy / "scenes" / other)
        shutil.rmtree(copy / "entities" / other)
    options = (name, "--autopilot", "--ticks", 120)
    alone = in_process_of_its_own("sim", *options, "--json", main=copy / "main.py")
    assert json.loads(alone.out) == sim(*options)


@every_game
def test_x_ray_knows_none_of_its_words_without_it(name):
    own = [key[5:] for key in Catalog().find(name).game.words["fr"] if key.startswith("xray_")]
    without = LabelNarrator({}, "fr")
    assert set(own) & without.sentences.keys() == set()


def outside_things_read_by(game):
    """The clocks, the dice that are not its own, and the keys that its rules touch in play."""
    read = set()

    def watch(frame, event, function):
        owner = getattr(function, "__self__", None)
        if event == "c_call" and (owner is time or owner is random.random.__self__):
            read.add(function.__name__)

    actions, usual = random_actions(game, 3, 300), held_keys.default_factory
    held_keys.clear()
    held_keys.default_factory = lambda: read.add("held_keys")
    sys.setprofile(watch)
    try:
        for action in actions:
            game.tick(action)
    finally:
        sys.setprofile(None)
        held_keys.default_factory = usual
        held_keys.clear()
    return read


@and_every_starter
def test_its_rules_read_no_key_no_clock_and_no_other_dice(name):
    run = start(name)
    assert outside_things_read_by(run.game) == set()
    assert not any(hasattr(e, hook) for e in run.game.cast for hook in ("update", "input"))


@pytest.mark.parametrize(
    "cheat", [time.monotonic, random.random, lambda: random.randint(1, 6), lambda: held_keys["a"]]
)
def test_rules_that_read_one_are_caught(cheat):
    class Cheat(Game):
        def step(self):
            cheat()

    assert outside_things_read_by(Cheat())
