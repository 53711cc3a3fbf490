from random import Random

import pytest
from helpers.rules import play, press

from lanterne.algorithms import sliding_puzzle
from lanterne.catalog.catalog import Catalog
from lanterne.clock import clock_text
from lanterne.host.run import Run
from lanterne.rules.game import Setup
from scenes.taquin import Taquin

SOLVED = [*range(1, 100), 0]


def tap(game, *cells):
    return [event for cell in cells for event in play(game, 1, tap=cell)]


def shuffled(**setup):
    game = Taquin(Setup(**setup))
    press(game, "shuffle")
    return game


def is_solvable(board, size):
    """The textbook rule, which owes nothing to our solver."""
    tiles = [number for number in board if number]
    inversions = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    rows_above_home = size - 1 - board.index(0) // size
    return (inversions + (0 if size % 2 else rows_above_home)) % 2 == 0


def test_it_opens_solved_with_counters_at_zero_and_no_win():
    game = Taquin()
    play(game, 200)
    assert game.report() == {"board": SOLVED, "moves": 0, "seconds": 0}
    assert game.outcome == "playing"


def test_only_the_four_neighbours_of_the_hole_move():
    game = Taquin()
    tap(game, (8, 9), (8, 8))
    before = game.board
    moved = []
    for cell in [*sliding_puzzle.cells(10), (-1, 8), (10, 8), (8, 10), (-0.5, 0), (1e300, 0)]:
        if "slid" in tap(game, cell):
            moved.append(cell)
            assert game.board[cell[1] * 10 + cell[0]] == 0
            assert game.board[88] == before[cell[1] * 10 + cell[0]]
            tap(game, (8, 8))
        assert game.board == before
    assert moved == [(8, 7), (7, 8), (9, 8), (8, 9)]
    assert game.moves == 2 + 2 * 4


def test_a_tap_anywhere_in_a_cell_counts():
    assert "slid" in tap(Taquin(), (8.99, 9.01))


def test_an_arrow_pushes_a_tile_that_way_once_for_each_press():
    game = Taquin()
    press(game, "left", "up")
    assert game.moves == 0
    play(game, 40, "right")
    assert game.board[-2:] == [0, 99]
    play(game, 1, "down")
    assert (game.board[88], game.board[98], game.moves) == (0, 89, 2)


def test_two_arrows_at_once_make_one_move():
    game = Taquin()
    play(game, 1, "right", "down")
    assert game.moves == 1


def test_a_shuffle_is_900_legal_moves_that_never_step_straight_back():
    class Watched(Random):
        def choice(self, moves):
            path.append(super().choice(moves))
            return path[-1]

    path = [(9, 9)]
    game = Taquin()
    game.rng = Watched(4)
    press(game, "shuffle")
    assert len(path) == 1 + 900
    assert all(a != b for a, b in zip(path, path[2:], strict=False))
    again = Taquin()
    tap(again, *path[1:])
    assert (again.board, again.moves) == (game.board, 900)


def test_the_seed_decides_the_shuffle():
    assert shuffled(seed=1).board == shuffled(seed=1).board != shuffled(seed=2).board


@pytest.mark.parametrize("action", ["shuffle", "reset"])
def test_shuffle_and_reset_zero_the_counters_and_start_the_clock(action):
    game = Taquin()
    press(game, "right")
    play(game, 200)
    play(game, 1, action)
    assert (game.moves, game.clock, game.board == SOLVED) == (0, 0, action == "reset")
    play(game, 59)
    assert game.clock == 0
    play(game, 1)
    assert (game.clock, game.outcome) == (1, "playing")


def test_the_clock_reads_mm_ss_and_runs_past_99_59():
    assert [clock_text(s) for s in (0, 61, 5999, 6000)] == ["00:00", "01:01", "99:59", "100:00"]


def test_winning_stops_the_clock_and_the_tiles_and_the_dialog_comes_a_little_later():
    game = Taquin()
    tap(game, (8, 9))
    play(game, 119)
    assert "won" in tap(game, (9, 9))
    tap(game, (8, 9))
    press(game, "right", "undo", "hint")
    play(game, 34)
    assert not game.is_over
    play(game, 1)
    assert game.is_over
    play(game, 100)
    assert game.report() == {"board": SOLVED, "moves": 2, "seconds": 2}


@pytest.mark.parametrize("action", ["shuffle", "reset"])
def test_r_or_s_calls_off_a_pending_dialog(action):
    game = Taquin()
    press(game, "right", "left", action)
    play(game, 100)
    assert (game.outcome, game.is_over) == ("playing", False)


def test_undo_takes_moves_back_and_can_win():
    game = Taquin()
    press(game, "right", "down", "undo")
    assert (game.board[-2:], game.moves) == ([0, 99], 1)
    press(game, "undo")
    assert (game.outcome, game.result()) == ("won", None)


def test_undo_with_nothing_to_undo_does_nothing():
    assert press(Taquin(), "undo") == []


@pytest.mark.parametrize("wipes", [["shuffle"], ["reset"], ["reset", "shuffle", "shuffle"]])
def test_undo_brings_back_a_wiped_game(wipes):
    game = shuffled()
    press(game, *["hint"] * 40)
    before = game.report()
    press(game, *wipes, *["undo"] * len(wipes))
    assert game.report() == before
    press(game, "undo")
    assert game.moves == 39


def test_a_long_game_outlasts_any_number_of_stray_resets():
    game = shuffled()
    press(game, *["hint"] * 5)
    board = game.board
    press(game, *["reset"] * 80, *["undo"] * 50)
    assert game.board == board


def test_hints_alone_solve_it_without_dithering_but_set_no_record():
    game = shuffled(seed=3)
    needed = len(sliding_puzzle.solve(game.board))
    press(game, *["hint"] * needed)
    assert (game.outcome, game.moves, game.result()) == ("won", needed, None)


def test_hints_find_the_way_again_after_the_player_strays():
    game, rng = shuffled(changes={"board.size": 4}), Random(0)
    for _ in range(10):
        press(game, "hint", "hint", rng.choice(["up", "down", "left", "right", "undo"]))
    press(game, *["hint"] * 250)
    assert game.outcome == "won"


def test_the_pilot_shuffles_and_solves_by_tapping_and_that_would_be_a_record():
    run = Run(Catalog().find("taquin"), Setup(), pilot="")
    while not run.game.is_over and run.game.ticks < 20_000:
        run.tick()
    taps = sum(actions.tap is not None for actions in run.recording)
    assert (run.game.outcome, run.game.board) == ("won", SOLVED)
    assert 900 < run.game.result().score == taps < 1700


@pytest.mark.parametrize("size", range(2, 13))
def test_every_shuffle_is_solvable_and_the_solver_solves_it(size):
    for seed in range(25):
        moves = [1, 12, 900, 901, 5000][seed % 5]
        board = sliding_puzzle.shuffled(size, moves, Random(seed))
        assert board != sorted(board)[1:] + [0]
        assert is_solvable(board, size)
        for column, row in sliding_puzzle.solve(board):
            hole, tile = board.index(0), row * size + column
            assert abs(hole % size - column) + abs(hole // size - row) == 1
            board[hole], board[tile] = board[tile], 0
        assert board == [*range(1, size * size), 0]


def test_the_solver_refuses_an_impossible_board():
    with pytest.raises(ValueError, match="cannot be solved"):
        sliding_puzzle.solve([2, 1, 3, 4, 5, 6, 7, 8, 0])


def test_a_tile_rings_home_only_when_all_before_it_are_home_too():
    game = Taquin(Setup())
    tap(game, (9, 8), (9, 7))
    assert "row" in tap(game, (9, 8))  # 80, with 1 to 79 in place
    game = Taquin(Setup())
    tap(game, (9, 8), (8, 8), (8, 9), (7, 9))
    assert not {"home", "row"} & set(tap(game, (8, 9)))  # 98, while 89 is away


def test_two_arrows_on_one_tick_slide_one_tile():
    game = Taquin(Setup())
    tap(game, (9, 8), (9, 7))
    play(game, 1, "right", "up")  # 79 goes right, and 89 could then follow it up
    assert game.moves == 3
