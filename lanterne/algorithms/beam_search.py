"""A short way to solve a small sliding puzzle.

Try every move on every board, keep only the most promising boards, and go on from those: a beam
search. With room in the beam for every board it is a breadth-first search, which is exact.
"""

import math
from collections.abc import Sequence

import numpy as np

from lanterne.algorithms.search import Cell

WIDTHS = {2: 100, 3: 30_000, 4: 1500, 5: 500, 6: 400}  # boards in the beam, by the size
STEPS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])
MOST_MOVES = 220  # in one search


def short_way(board: Sequence[int]) -> list[Cell] | None:
    """Or None if it finds none. The outer rows and columns come first, until 4×4 is left."""
    size, board, way = math.isqrt(len(board)), list(board), []
    for lines in [*range(1, size - 3), size]:
        if (moves := search(board, size, lines)) is None:
            return None
        for column, row in moves:
            board[board.index(0)], board[row * size + column] = board[row * size + column], 0
        way += moves
    return way


def search(board: list[int], size: int, lines: int) -> list[Cell] | None:
    """Bring home the tiles of the first few rows and columns."""
    cells = np.array([(index % size, index // size) for index in range(size * size)])
    homes = np.roll(cells, 1, axis=0)  # by number. The hole is 0
    matters = ((homes.min(axis=1) < lines) & (np.arange(size * size) > 0))[:, None]
    cost = np.abs(homes[:, None] - cells).sum(axis=2) * matters  # of each number, in each cell
    marks = (
        np.random.default_rng(0).integers(2**56, size=cost.shape) * matters
    )  # a sum names a board

    boards, everywhere = np.array([board], np.int8), np.arange(size * size)
    holes = np.array([list(board).index(0)])
    costs, names = (table[boards, everywhere].sum(axis=1) for table in (cost, marks))
    seen, history = [names[:0]], list[tuple[np.ndarray, np.ndarray]]()
    while costs[0] > 0:
        if len(history) >= MOST_MOVES:
            return None
        near = cells[holes][:, None] + STEPS
        parents, ways = np.nonzero(((near >= 0) & (near < size)).all(axis=2))
        moves, to = near[parents, ways] @ (1, size), holes[parents]
        tiles = boards[parents, moves]
        new_costs = costs[parents] + cost[tiles, to] - cost[tiles, moves]
        new_names = names[parents] + marks[tiles, to] - marks[tiles, moves]
        unique, kept = np.unique(new_names + moves, return_index=True)
        seen.append(names + holes)
        kept = kept[~np.isin(unique, np.concatenate(seen[-2:-9:-2]), kind="sort")]
        kept = kept[np.argsort(new_costs[kept], kind="stable")[: WIDTHS[size]]]
        if not len(kept):
            return None
        boards, rows = boards[parents[kept]], np.arange(len(kept))
        boards[rows, to[kept]], boards[rows, moves[kept]] = tiles[kept], 0
        holes, costs, names = moves[kept], new_costs[kept], new_names[kept]
        history.append((parents[kept], holes))

    way, index = [], 0
    for parents, moves in reversed(history):
        way.append((int(moves[index] % size), int(moves[index] // size)))
        index = parents[index]
    return way[::-1]
