"""Le Fil: its caves, its thread, its hints and its calendar."""

import os
from datetime import date, timedelta
from itertools import pairwise, product
from random import Random

import pytest
from helpers.command import lanterne, sim
from helpers.rules import fly, play, press

from lanterne.algorithms.full_path import Puzzle, full_paths
from lanterne.algorithms.search import beside
from lanterne.catalog.catalog import Catalog
from lanterne.rules.game import Setup

DAYS = 3653 if os.environ.get("LANTERNE_LONG") else 60
PINNED = {
    1: "....... .#..##. .###... ..##... ....#.. ....S.. ..##...",
    2: "#..#... .....#. ....#.. ..S...# .#..##. ....... ......#",
    3: "...#..# ......S ..##..# .##.... ....#.. #...#.. ..#....",
    365: "......# ..###.# ...#..# .#.#..# ....#.. ....... .S.....",
}
DAY = date(2026, 1, 10)


def fil(seed=1, **setup):
    return Catalog().find("fil").game(Setup(seed, **setup))


@pytest.fixture
def field(monkeypatch):
    """An open cave with one rock, at (2, 3). The thread starts at (0, 0)."""
    fil()
    floor = frozenset(product(range(7), repeat=2)) - {(2, 3)}
    monkeypatch.setattr("scenes.fil.rules.cave_number", lambda *_: Puzzle(floor, (0, 0), []))
    return fil()


def drag(game, *cells):
    for column, row in cells:
        play(game, 1, drag=(column + 0.5, row + 0.5))
    play(game, 1)
    return game.thread.path


def solve(game):
    """Returns what the game asked to be remembered."""
    play(game, 1, tap=game.puzzle.start)
    for cell in game.puzzle.solutions[0][1:]:
        play(game, 1, tap=cell)
    assert game.outcome == "won"
    return next((event.details for event in game.events if event.name == "remember"), None)


def plain_search(path, floor):
    if len(path) == len(floor):
        return [path]
    steps = [cell for cell in beside(path[-1]) if cell in floor and cell not in path]
    return [found for step in steps for found in plain_search([*path, step], floor)]


# Counting


def test_the_counter_agrees_with_the_published_counts_for_empty_grids():
    counts = [len(list(full_paths(product(range(n), repeat=2), (0, 0)))) for n in range(1, 7)]
    assert counts == [1, 2, 8, 52, 824, 22144]  # OEIS A145157


def test_the_counter_finds_the_same_paths_as_a_plain_search():
    rng, solvable = Random(0), 0
    for _ in range(250):
        left, top = rng.randint(0, 2), rng.randint(0, 3)  # also against the bitboard's edges
        cells = list(product(range(left, left + rng.randint(2, 5)), range(top, top + 4)))
        floor = rng.sample(cells, len(cells) - rng.randint(0, 4))
        expected = plain_search(floor[:1], set(floor))
        assert sorted(full_paths(floor, floor[0])) == sorted(expected)
        solvable += bool(expected)
    assert 50 < solvable < 200


# Caves


@pytest.mark.parametrize("number", PINNED)
def test_the_first_caves_never_change(number):
    assert sim("fil", "--seed", number, "--ticks", 0)["state"]["cave"] == PINNED[number].split()


def test_daily_caves_have_one_to_eight_solutions_and_none_comes_twice():
    game, seen = fil(), set()
    from scenes.fil.levels import cave_number

    for day in range(DAYS):
        seed = game.seed_of_the_day(date(2026, 1, 1) + timedelta(day))
        floor, start, solutions = cave_number(seed, game.tuning.cave)
        assert 1 <= len(solutions) <= 8 and 36 <= len(floor) <= 45
        assert solutions == list(full_paths(floor, start))
        for path in solutions:
            assert path[0] == start and sorted(path) == sorted(floor)
            assert all(after in beside(before) for before, after in pairwise(path))
        seen.add((floor, start))
    assert len(seen) == DAYS


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("cave.least_floor=1", "cave.least_floor is 1: the rocks leave only 45 of 49 cells"),
        ("cave.most_rocks=1", "cave.most_rocks is 1: it must not be below"),
        ("cave.least_floor=0.91", "cave.least_floor is 0.91: no cave so large"),
    ],
)
def test_an_impossible_cave_is_refused_by_name(setting, words):
    answer = lanterne("sim", "fil", "--set", setting)
    assert answer.status == 2 and words in answer.err


@pytest.mark.parametrize("size", [4, 5, 6])
def test_a_smaller_cave_needs_no_other_change(size):
    report = sim("fil", "--set", f"cave.size={size}", "--autopilot")
    assert report["outcome"] == "won" and len(report["state"]["cave"]) == size


# The thread


def test_keys_step_bump_and_go_back(field):
    events = press(field, "up", "right", "down", "left", "up", "right", "undo")
    assert events == ["bump", "lit", "lit", "lit", "bump", "unwound", "unwound"]
    assert field.thread.path == [(0, 0), (1, 0)]
    assert press(field, "reset", "undo") == ["unwound"] and field.thread.path == [(0, 0)]


def test_each_lantern_has_a_note_of_the_pentatonic_scale_and_the_tune_rises(field):
    from entities.fil.thread import pitch_of

    pitches = [pitch_of(length) for length in range(2, 50)]
    scale = [2 ** (octave + step / 12) for octave in range(3) for step in (0, 2, 4, 7, 9)]
    assert all(any(pitch == pytest.approx(note) for note in scale) for pitch in pitches)
    assert all(a != b for a, b in pairwise(pitches[:6])) and min(pitches[-6:]) > max(pitches[:6])


def test_a_fast_drag_is_replayed_step_by_step_and_stops_at_rock(field):
    path = drag(field, (0, 0), (4, 0), (6, 2), (6, 3), (0, 3))
    assert all(after in beside(before) for before, after in pairwise(path))
    assert {(4, 0), (6, 2)} <= set(path) and path[-4:] == [(6, 3), (5, 3), (4, 3), (3, 3)]


def test_going_back_unwinds_but_brushing_against_the_thread_does_not(field):
    there = [(0, 0), (4, 0), (4, 1), (1, 1)]
    assert len(drag(field, *there, (1, 0), (0, 0))) == 9
    assert drag(field, (1, 1), (2, 1), (3, 1))[-1] == (3, 1)
    assert drag(field, (3, 1), (2, 0)) == [(0, 0), (1, 0), (2, 0)]  # a leap back
    play(field, 1, tap=(1, 0))
    assert field.thread.path == [(0, 0), (1, 0)]


def test_a_drag_off_the_board_stops_at_its_edge_and_can_come_back(field):
    assert drag(field, (-3, 0), (40, 40), (3, 3), (1e300, -1e300)) == [(0, 0)]
    assert drag(field, (0, 0), (90, 0), (8, 5), (-5, 9))[-1] == (6, 0)
    assert drag(field, (6, 0), (9, 0), (9, 2), (6, 2))[-2:] == [(6, 1), (6, 2)]


@pytest.mark.parametrize("seed", range(3))
def test_hints_lead_out_of_any_wrong_turn_and_go_back_no_further_than_needed(seed):
    game, rng = fil(seed), Random(seed)
    thread, floor = game.thread, game.puzzle.floor
    while not thread.is_stuck:
        play(game, 1, tap=rng.choice(list(filter(thread.is_free, beside(thread.head)))))

    def can_be_finished(length):
        return any(full_paths(floor - set(thread.path[: length - 1]), thread.path[length - 1]))

    good = len(thread.path) - game.hint.steps_back
    assert can_be_finished(good) and not can_be_finished(good + 1)
    for _ in range(50):
        assert game.report()["hint"] is None or game.thread.head == thread.path[good - 1]
        press(game, "hint")
        if game.outcome == "playing":
            play(game, 1, tap=game.report()["hint"])
    assert game.outcome == "won"


def test_the_pilot_solves_it_with_the_keys(tmp_path):
    report = sim("fil", "--seed", 7, "--autopilot", "--record", tmp_path / "run.txt")
    assert report["outcome"] == "won"
    assert len(report["state"]["path"]) == 49 - "".join(report["state"]["cave"]).count("#")
    assert sim("fil", "--inputs", tmp_path / "run.txt") == report


# The calendar


def test_earlier_days_and_random_caves_keep_each_path_and_never_show_tomorrow():
    game = fil(10, today=DAY)
    play(game, 1, tap=game.puzzle.solutions[0][1])
    numbers = []
    for action in ("later", "earlier", "earlier", "another", "later"):
        press(game, action)
        numbers.append(game.number)
    assert numbers == [10, 9, 8, numbers[3], 10] and numbers[3] >= 1_000_000
    assert game.thread.path == game.puzzle.solutions[0][:2]


def test_only_a_cave_solved_on_its_day_adds_to_the_streak():
    game = fil(10, today=DAY, memory={"9": 1, "8": 1, "6": 1})
    assert game.streak == 2
    assert solve(game) == {"10": 1} and game.result().score == game.streak == 3
    press(game, "earlier")
    assert solve(game)["9"] == 1  # solving it again takes nothing away
    press(game, "earlier", "earlier")
    assert solve(game)["7"] == 0 and game.result() is None and game.streak == 3
    press(game, "another")
    assert solve(game) is None


@pytest.mark.parametrize(
    ("today", "streak"),
    [(DAY + timedelta(1), 3), (DAY + timedelta(2), 0), (DAY - timedelta(5), 3), (date.min, 3)],
)
def test_a_streak_ends_when_a_day_is_missed_but_not_when_the_clock_goes_back(today, streak):
    memory = {"8": 1, "9": 1, "10": 1, "junk": 4.5}
    game = fil(fil().seed_of_the_day(today), today=today, memory=memory)
    assert game.streak == streak and game.number >= 1
    assert (solve(game) is None) == (today == date.min) and game.streak >= streak


def test_a_tune_of_any_length_has_a_note_for_every_lantern(monkeypatch):
    game = fil()
    monkeypatch.setattr("entities.fil.thread.WINDING", (0, 9))
    assert "won" in fly(game, game.pilots["weaver"])
