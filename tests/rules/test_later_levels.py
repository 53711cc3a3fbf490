"""Every level beyond the first modes can be won, and only by its idea."""

import os
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from lanterne.algorithms import sliding_puzzle
from lanterne.algorithms.search import beside
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.modes import in_mode
from lanterne.host.run import Run
from lanterne.rules.game import Setup

SEEDS = range(20 if os.environ.get("LANTERNE_LONG") else 1)
MISSIONS, VOYAGES = ("village", "railway", "veteran"), ("stake", "rams", "boulders")


def played(name, mode, pilot="", level=1, seed=0, seconds=150):
    """The game at its end, and the names of all its events."""
    entry, events = Catalog().find(name), set()
    setup = in_mode(Setup(seed, level, one_level=True), entry.game, mode)
    with closing(Run(entry, setup, pilot=pilot)) as run:
        while run.game.outcome == "playing" and run.game.seconds < seconds:
            run.tick()
            events |= {event.name for event in run.game.events}
    return run.game, events


@pytest.mark.parametrize("level", range(1, 16))
def test_a_room_is_won_under_par_and_never_without_a_pulse(level):
    game, _ = played("echo", "rooms", level=level)
    assert all(rule(game) for rule in game.medals.values()) and game.outcome == "won"
    assert played("echo", "rooms", "silent", level, seconds=4 + len(SEEDS) * 8)[0].outcome != "won"


@pytest.mark.parametrize("level", range(11, 15))
def test_a_room_of_lamps_is_not_won_without_them(level, monkeypatch):
    Catalog().find("echo")
    rooms = sys.modules["scenes.echo.rooms"]
    monkeypatch.setattr(rooms, "LEVELS", [replace(each, lamps=[]) for each in rooms.LEVELS])
    game, _ = played("echo", "rooms", level=level, seconds=22 + (len(SEEDS) - 1) * 3)
    assert not game.room.lamps and game.outcome != "won"


@pytest.mark.parametrize("day", SEEDS)
def test_the_room_of_the_day_is_won(day):
    seed = Catalog().find("echo").game.winnable_seed(date(2027, 1, 1) + timedelta(day))
    assert played("echo", "daily", seed=seed)[0].outcome == "won"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mode", MISSIONS)
def test_a_mission_is_won_by_force_or_by_stealth_and_not_by_running(mode, seed):
    game, events = played("zenith", mode, "assault", seed=seed)
    assert game.outcome == "won" and {"healing", "marked"} <= events
    game, _ = played("zenith", mode, "stealth", seed=seed)
    assert (game.outcome, game.alerts) == ("won", 0) and game.score >= 750
    game, events = played("zenith", mode, "rush", seed=seed)
    assert game.outcome == "lost" and {"heard", "alarm"} <= events


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mode", VOYAGES)
def test_a_voyage_beats_a_pilot_that_ignores_its_idea(mode, seed):
    assert played("cyclops", mode, "dodger", seed=seed)[0].outcome == "won"
    assert played("cyclops", mode, "heedless", seed=seed, seconds=60)[0].outcome != "won"


@pytest.mark.parametrize("mode", VOYAGES)
def test_a_voyage_is_not_lost_while_its_card_is_being_read(mode):
    assert played("cyclops", mode, None, seconds=15)[0].outcome == "playing"


def after(board, moves, size):
    board = list(board)
    for column, row in moves:
        hole = board.index(0)
        assert (column, row) in beside((hole % size, hole // size))
        board[hole], board[row * size + column] = board[row * size + column], 0
    return board


def test_the_hint_is_exact_on_the_two_hardest_3x3_boards():
    for board in ([8, 6, 7, 2, 5, 4, 3, 0, 1], [6, 4, 7, 8, 5, 0, 3, 2, 1]):
        moves = sliding_puzzle.solve(board)
        assert len(moves) == 31 and after(board, moves, 3) == sliding_puzzle.solved(3)


@pytest.mark.parametrize(("size", "most"), [(4, 1.3 * 52.6), (5, 170), (6, 330)])
def test_the_hint_is_short_on_small_boards(size, most):
    """A random 4×4 board takes 52.6 moves at best, on average."""
    boards = [sliding_puzzle.shuffled(size, 2000 + seed, Random(seed)) for seed in range(6)]
    ways = list(map(sliding_puzzle.solve, boards))
    assert [after(*each, size) for each in zip(boards, ways, strict=True)] == [
        sliding_puzzle.solved(size)
    ] * 6
    assert sum(map(len, ways)) / 6 < most
