"""Paths that go through every cell of a floor exactly once, and floors that have only a few.

A set of cells is kept in one whole number, with a bit for each cell: a "bitboard". Moving every
cell one step is then a single shift, which makes the search many times quicker than with a set.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from random import Random
from typing import NamedTuple

from lanterne.algorithms.search import Cell

ROW = 8  # bits: up to seven cells, and an empty one so that a shift cannot wrap round
CELLS = {1 << (row * ROW + column): (column, row) for column, row in product(range(7), repeat=2)}
BITS = {cell: bit for bit, cell in CELLS.items()}
BLACK = sum(bit for bit, cell in CELLS.items() if sum(cell) % 2)  # as on a chessboard
# A floor with more 2×2 squares than this part of its cells has too many paths to be worth counting.
MOST_OPEN = 0.46


# For each place that a search came to: its head, the cells left, and those that made it give up.
type Diary = list[tuple[int, int, int]]


class Puzzle(NamedTuple):
    floor: frozenset[Cell]
    start: Cell
    solutions: list[list[Cell]]


def make_puzzle(
    seed: int, size: int, rocks: range, least_floor: int, most_solutions: int, tries: int
) -> Puzzle | None:
    """Whatever a walk leaves out becomes rock, so there is always at least that one solution."""
    dice = Random(seed)
    board = [BITS[column, row] for column, row in product(range(size), repeat=2)]
    for _ in range(tries):
        free = list(board)
        for _ in range(_pick(rocks, dice)):
            free.remove(_pick(free, dice))
        start = _pick(free, dice)
        walked = _warnsdorff_walk(start, sum(free), dice)
        if walked.bit_count() >= least_floor and _squares(walked) <= MOST_OPEN * walked.bit_count():
            floor = frozenset(cells_in(walked))
            solutions = list(islice(full_paths(floor, CELLS[start]), most_solutions + 1))
            if len(solutions) <= most_solutions:
                return Puzzle(floor, CELLS[start], solutions)
    return None


def _pick(things: Sequence[int], dice: Random) -> int:
    """Not `dice.choice`: only `random` is promised to stay the same in every version of Python."""
    return things[int(dice.random() * len(things))]


def _warnsdorff_walk(head: int, floor: int, dice: Random) -> int:
    """The cells of a walk that always goes to its most hemmed-in neighbour."""
    left = floor - head
    while steps := _steps(head, left):
        # A dead end would stop the walk, so it counts as having more ways out than any cell.
        exits = [(_round(step) & left).bit_count() or 4 for step in steps]
        fewest = min(exits)
        head = _pick([step for step, n in zip(steps, exits, strict=True) if n == fewest], dice)
        left -= head
    return floor - left


def full_paths(
    floor: Iterable[Cell], start: Cell, diary: Diary | None = None
) -> Iterator[list[Cell]]:
    """Every path from the start through all of the floor, one after another."""
    left = sum(BITS[cell] for cell in floor) - BITS[start]
    # Each step changes colour, so the number of steps tells on which colour the path ends.
    ends_on_black = (sum(start) + left.bit_count()) % 2
    for bits in _finish(BITS[start], left, BLACK if ends_on_black else ~BLACK, diary):
        yield [CELLS[bit] for bit in reversed(bits)]


def _finish(head: int, left: int, ends: int, diary: Diary | None) -> Iterator[list[int]]:
    """The ways to go on from the head through all that is left. Each is written backward."""
    # Give up early when it cannot work. A dead end can only be the last cell, so there may be
    # just one, of the right colour. And all that is left must still be joined to the head.
    dead_ends = left & ~_with_two_neighbours(head | left)
    trouble = dead_ends if dead_ends.bit_count() > 1 or dead_ends & ~ends else cut_off(head, left)
    if diary is not None:
        diary.append((head, left, trouble))
    if not left:
        yield [head]
    elif not trouble:
        for step in _steps(head, left):
            for rest in _finish(step, left - step, ends, diary):
                yield [*rest, head]


def cut_off(head: int, left: int) -> int:
    """A flood spreads from the head. These are the cells that it never reaches."""
    edge = head
    while edge:
        edge = _round(edge) & left
        left -= edge
    return left


def cells_in(bits: int) -> list[Cell]:
    return [cell for bit, cell in CELLS.items() if bit & bits]


def _round(cells: int) -> int:
    """The cells that share a side with any of these."""
    return cells >> ROW | cells >> 1 | cells << 1 | cells << ROW


def _steps(head: int, left: int) -> list[int]:
    return [step for step in (head >> ROW, head >> 1, head << 1, head << ROW) if step & left]


def _with_two_neighbours(cells: int) -> int:
    up, down, west, east = cells >> ROW, cells << ROW, cells >> 1, cells << 1
    return (up & down) | (west & east) | ((up | down) & (west | east))


def _squares(cells: int) -> int:
    return (cells & cells >> 1 & cells >> ROW & cells >> ROW + 1).bit_count()
