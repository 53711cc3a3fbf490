"""Checks lesson 6: a shuffle deals the tiles at random, and keeps only a board worth playing."""

import math
from itertools import combinations

from lanterne.algorithms.sliding_puzzle import HOLE, solved
from lanterne.controls.actions import hold
from lanterne.lessons.goals import Goal, Trials, Wrong


def deal(trials: Trials, size: int, seed: int) -> list[int]:
    """With `shuffle_moves` at 1, the old way of shuffling cannot pass for a deal."""
    game = trials.start({"board.size": size, "board.shuffle_moves": 1}, seed)
    trials.play(1, hold("shuffle"))
    board = list(game.board)
    trials.clear()
    return board


def can_be_solved(board: list[int]) -> bool:
    """Each move is one swap, and one step of the hole: so their sum is always even."""
    size = math.isqrt(len(board))
    swaps = sum(a > b for a, b in combinations([n or len(board) for n in board], 2))
    row, column = divmod(board.index(HOLE), size)
    return (swaps + row + column) % 2 == 0


def is_dealt(trials: Trials) -> None:
    boards = [deal(trials, 4, seed) for seed in range(6)]
    at_home = sum(a == b for board in boards for a, b in zip(board, solved(4), strict=True))
    if at_home > 4 * len(boards):
        raise Wrong(
            "With `shuffle_moves` at 1, most tiles are still home. Mix the whole list, with "
            "`self.rng.shuffle(board)`."
        )


def is_solvable(trials: Trials) -> None:
    boards = [deal(trials, size, seed) for size in (3, 4) for seed in range(10)]
    if count := sum(not can_be_solved(board) for board in boards):
        raise Wrong(
            "{count} boards out of {all} can never be solved. `sliding_puzzle.solve` raises "
            "ValueError on those: deal again.",
            count=count,
            all=len(boards),
        )


def follows_the_seed(trials: Trials) -> None:
    if deal(trials, 4, 1) != deal(trials, 4, 1) or deal(trials, 4, 1) == deal(trials, 4, 2):
        raise Wrong(
            "Only `self.rng` follows the game's seed. With other dice, a replay would go wrong."
        )


def is_never_solved(trials: Trials) -> None:
    if any(deal(trials, 2, seed) == solved(2) for seed in range(60)):
        raise Wrong("A 2×2 board came out solved already. For that one, `solve` gives no moves.")


GOALS = [
    Goal(is_dealt, "The tiles are dealt at random."),
    Goal(is_solvable, "Every board can be solved."),
    Goal(follows_the_seed, "One seed gives one board."),
    Goal(is_never_solved, "None is solved already."),
]
