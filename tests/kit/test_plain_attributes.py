"""Plain attributes are state: rewound, saved and kept through an edit, with no declaration."""

import array
import enum
import json
import subprocess
import sys
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from http import HTTPStatus
from itertools import repeat
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.plain_game import PLAIN_GAME
from helpers.rules import random_actions, runs
from helpers.small_games import write_game
from helpers.workshop import replace_in, until_noticed
from ursina import Vec2, Vec3, color

from lanterne.algorithms.geometry import Point
from lanterne.app.commands.check.disturbed import problems_in, state_of
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions
from lanterne.controls.input_file import Script
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup

TICKS = 900
CARRY_ON = """
import json, sys
from pathlib import Path
import lanterne
from lanterne.controls import input_file
from lanterne.catalog.catalog import Catalog
from lanterne.host import save_file
entry = Catalog().find(sys.argv[1])
for path in map(Path, sys.argv[2:]):
    run = save_file.run_from(entry, json.loads(path.read_text()))
    for actions in input_file.read(path.with_suffix(".txt"), entry.id, run.game.known_actions, 9):
        run.tick(actions)
    print(json.dumps(run.report()))
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "plain.py").write_text(PLAIN_GAME, "utf-8")
    return tmp_path / "plain.py"


def start(file, seed=0):
    return Run(Catalog([file.parent]).find(file.stem), Setup(seed))


def played(run, actions):
    for action in actions:
        run.tick(action)
    return run


def saved(run):
    return "".join(save_file.Writer().pieces(run.entry.id, run.park()))


def reloaded(run, file):
    return Run.resumed(Catalog([file.parent]).find(file.stem), run.park())


def loaded(run, file):
    return save_file.run_from(Catalog([file.parent]).find(file.stem), json.loads(saved(run)))


def undisturbed(file, seed):
    run = start(file, seed)
    actions = random_actions(run.game, seed, TICKS)
    return actions, played(run, actions).report()


@pytest.mark.parametrize("seed", runs(3, 60))
def test_a_rewind_of_any_length_changes_nothing(file, seed):
    (actions, expected), run, dice = undisturbed(file, seed), start(file, seed), Random(seed)
    while (now := run.game.ticks) < TICKS:
        snapshot, report = run.save(), run.report()
        played(run, random_actions(run.game, now, dice.choice([1, 5, 40, 400]))).go_to(snapshot)
        assert run.report() == report
        played(run, actions[now : now + dice.randint(1, 90)])
    assert run.report() == expected and not run.state_problems


@pytest.mark.parametrize("again", [reloaded, loaded])
@pytest.mark.parametrize("seed", runs(2, 40))
def test_reloading_or_saving_and_loading_at_any_moment_changes_nothing(file, seed, again):
    (actions, expected), run, dice = undisturbed(file, seed), start(file, seed), Random(seed)
    while (now := run.game.ticks) < TICKS:
        old = played(run, actions[now : now + dice.randint(1, 90)])
        run = again(old, file)
        assert not run.restarted_because and run.report() == old.report()
        old.close()
    assert run.report() == expected


def test_a_save_carries_on_in_a_new_process(file):
    (actions, expected), run, paths = undisturbed(file, 1), start(file, 1), []
    for stop in (30, 200, 400, 800):
        played(run, actions[run.game.ticks : stop])
        paths.append(file.with_name(f"{stop}.json"))
        paths[-1].write_text(saved(run))
        rest = Script()
        for action in actions[stop:]:
            rest.add(action)
        paths[-1].with_suffix(".txt").write_text(rest.as_text())
    command = [sys.executable, "-c", CARRY_ON, file, *paths]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert reports == [json.loads(json.dumps(expected))] * 4, done.stderr


def test_an_edit_keeps_what_play_changed_and_brings_in_the_rest(file):
    run = start(file)
    for _ in range(230):
        run.tick()
    before = run.report()["state"]
    assert before["score"] == 1 and before["last"] == [200, False]
    replace_in(
        file, "(300, 300), (500, 100), (700, 500)]", "(300, 300), (520, 100), (40, 40), (9, 9)]"
    )
    replace_in(file, "        self.double =", "        self.lives = 3\n        self.double =")
    replace_in(file, "self.owner, self.steer =", "self.fuel = 5\n        self.owner, self.steer =")
    run = reloaded(run, file)
    game, after = run.game, run.report()["state"]
    assert (after["score"], after["lives"], after["trail"]) == (1, 3, before["trail"])
    assert sorted(coin.x for coin in game.coins) == [9, 40, 300, 520]
    assert game.counting.coins is game.coins and all(coin in game.cast for coin in game.coins)
    assert {each.fuel for each in game.cast if type(each).__name__ == "Shot"} == {5}

    replace_in(file, ", (40, 40), (9, 9)]", "]")
    assert sorted(coin.x for coin in reloaded(run, file).game.coins) == [300, 520]


def test_attributes_become_a_dataclass_and_back_without_losing_the_score(tmp_path):
    plain = "from lanterne import Game\nclass G(Game):\n    score = 0\n    def step(self):\n"
    typed = "from dataclasses import dataclass\n@dataclass\nclass S:\n    score: int = 0\n"
    typed += plain.replace("score = 0", "state = S()") + "        self.state.score += 1\n"
    plain += "        self.score += 1\n"
    (file := tmp_path / "grows.py").write_text(plain)
    run = start(file)
    for count, text in enumerate([typed, plain, typed], 1):
        run.tick()
        file.write_text(text)
        run = reloaded(run, file)
        assert run.report()["state"] == {"score": count}


def test_in_a_window_looks_are_not_state_and_x_ray_shows_what_is(pack, file):
    pack = pack("plain", size=(800, 600), scenes=[file.parent], language="en")
    pack.director.editor.watcher.start()
    pack.frames(150)
    assert "Score: 1" in pack.texts()
    assert (
        pack.scene.report()["state"]
        == played(start(file), pack.scene.run.recording).report()["state"]
    )
    assert not {"halo", "glow"} & {field.attribute for field in state_of(pack.scene.run)}
    pack.press("f3", frames=8)
    assert any("score = 1" in text and "hero = hero-1" in text for text in pack.texts())
    pack.press("f8", "f8", "f3")
    assert "Score: 0" in pack.texts() and pack.color_at(200, 300)[0] > 200  # the coin is back
    replace_in(file, 'color = "gold"', 'color = "#0000ff"')
    until_noticed(pack)
    assert pack.color_at(200, 300)[2] > 200 > pack.color_at(200, 300)[0]
    assert not pack.director.studio.problem


@pytest.mark.parametrize(
    "line",
    [
        "self.later = lambda: 1",
        "self.double = drift",
        "self.ground = Ground(Rect(0, 0, 4, 4), [], Point(2, 2))",
        "self.log.append(self.send_enemy)",
        "self.hero.plan = iter([1, 2])",
    ],
)
def test_play_may_keep_functions_and_what_cannot_be_copied(file, line):
    replace_in(file, "self.log.append(self.double(self.ticks))\n", f"{line}\n")
    assert lanterne("check", file).out == "No mistakes in plain.\n"


def test_what_set_up_makes_need_not_be_state(file):
    assert lanterne("check", file).out == "No mistakes in plain.\n"


@pytest.mark.parametrize(("most", "is_at_fault"), [(3, False), (-1, True)])
def test_check_lets_settle_set_what_the_class_already_says(tmp_path, most, is_at_fault):
    settings = f"""
        done = 0
        def settle(self):
            self.done = min(self.done, {most})
            self.cast[0].vx = max(self.cast[0].vx, 0)
            return ""
    """
    entry = Catalog().find(str(write_game(tmp_path, "self.add(Actor())", settings=settings)))
    problems = list(problems_in(entry, repeat(Actions())))
    assert ["done of G" in str(each) for each in problems] == [True] * is_at_fault


def test_the_usual_report_has_the_games_own_numbers_text_and_booleans(tmp_path):
    (tmp_path / "own.py").write_text(
        "from lanterne import Actor, Game\n"
        "class Own(Game):\n"
        "    title, lives = 'Own', 3\n"
        "    def set_up(self):\n"
        "        self.name, self.is_on, self._hidden, self.items = 'Zoé', True, 1, [1]\n"
        "        self.hero, self.every = self.add(Actor()), 0.5\n"
    )
    state = sim(tmp_path / "own.py", "--ticks", 2)["state"]
    assert state == {"lives": 3, "name": "Zoé", "is_on": True, "every": 0.5}


def any_value(dice, module, depth=0):
    def some():
        return [any_value(dice, module, depth + 1) for _ in range(dice.randint(0, 3))]

    def pairs():
        return [(dice.choice([1, "a", (1, 2), None, module.Mood.CALM]), each) for each in some()]

    number = dice.uniform(-9, 9)
    leaves = [
        *(None, True, 10**30, number, "é\n", b"\0\xff", bytearray(b"a"), 2j, range(1, 9, 2)),
        *(
            Fraction(1, 3),
            Decimal("0.1"),
            date(2026, 1, 2),
            datetime(2026, 1, 2, 3),
            timedelta(1.5),
        ),
        *(
            Vec2(1, number),
            Vec3(1, 2, number),
            color.red,
            color.hsv(30, 0.3, 0.7),
            Point(1, number),
        ),
        *(
            np.float32(number),
            np.int64(3),
            np.bool_(True),
            np.float64(number),
            array.array("i", [1]),
        ),
        *(np.eye(2, dtype=dice.choice(["i1", "f4", "?"])), np.zeros((0, 3)), np.array(["é"])),
        *(module.Mood.CROSS, HTTPStatus.OK, module.Ways.UP | module.Ways.DOWN, module.Coin),
        *(Counter("aab"), {1, "a"}, frozenset([(1, 2)]), Random(3)),
    ]
    holders = [
        *(some, lambda: tuple(some()), lambda: deque(some(), 5), lambda: dict(pairs())),
        *(lambda: OrderedDict(pairs()), lambda: defaultdict(list, pairs())),
        *(lambda: ChainMap(dict(pairs())), lambda: SimpleNamespace(a=some())),
        lambda: module.Card(some()),
    ]
    return dice.choice(holders)() if depth < 3 and dice.random() < 0.6 else dice.choice(leaves)


def described(value):
    """Its type and its content, all the way down, whichever version of a class it has."""
    kind, inner = type(value).__name__, value
    if isinstance(value, dict | ChainMap):
        inner = [getattr(value, "default_factory", None), *map(described, value.items())]
    elif isinstance(value, set | frozenset):
        inner = sorted(map(repr, value))
    elif isinstance(value, list | tuple | deque):
        inner = [getattr(value, "maxlen", None), *map(described, value)]
    elif kind in ("Card", "SimpleNamespace"):
        inner = described(vars(value))
    elif isinstance(value, np.ndarray | np.generic):
        inner = value.dtype.str, value.shape, value.tolist()
    elif isinstance(value, Random):
        inner = value.getstate()
    elif isinstance(value, enum.Enum | type):
        inner = repr(value)
    return kind, inner


@pytest.mark.parametrize("seed", runs(4, 200))
def test_values_come_back_equal_and_of_the_same_type(file, seed):
    replace_in(
        file, "class Card:", "Ways = __import__('enum').Flag('Ways', 'UP DOWN')\nclass Card:"
    )
    run, dice = start(file), Random(seed)
    run.game.things = [any_value(dice, sys.modules["scenes.plain"]) for _ in range(40)]
    expected, snapshot = described(run.game.things), run.save()
    run.game.things = None
    run.go_to(snapshot)
    assert described(run.game.things) == expected
    for again in (loaded, reloaded):
        run = again(run, file)
        assert described(run.game.things) == expected
