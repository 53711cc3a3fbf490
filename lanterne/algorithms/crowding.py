"""Pushes places apart, thousands at once."""

import numpy as np

FIRMNESS = 0.3  # of what two places lack, for each of them, in one go. More makes a crowd shake
QUICKEST = 0.2  # of its distance, in one go
MOST_NEIGHBOURS = 24  # in a row of cells, so that a heap costs no more than a crowd
FARTHEST = 1e6  # cells
SPARE = 1e-3  # of the distance: it aims a little farther, or it would never quite get there


def pushes(x: np.ndarray, y: np.ndarray, apart: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far each place goes, to get its distance from the others."""
    first, second = neighbours(x, y, apart.max())
    across, down = x[second] - x[first], y[second] - y[first]
    wanted, squares = (apart[first] + apart[second]) * 0.5, across * across + down * down
    close = np.flatnonzero(squares < wanted * wanted)
    first, second, across, down = first[close], second[close], across[close], down[close]
    distance = np.sqrt(squares[close])
    lack = (wanted[close] * (1 + SPARE) - distance) * FIRMNESS
    if len(same := np.flatnonzero(distance == 0)):  # any way will do, if it is always the same one
        across[same], down[same] = (first[same] * 7 + second[same]) % 11 - 5.5, second[same] % 9 - 4
        distance[same] = np.sqrt(across[same] ** 2 + down[same] ** 2)
    lack /= distance
    by_x, by_y = (
        np.bincount(second, way, len(x)) - np.bincount(first, way, len(x))
        for way in (across * lack, down * lack)
    )
    most = apart * QUICKEST
    part = most / np.maximum(np.sqrt(by_x * by_x + by_y * by_y), most)
    return by_x * part, by_y * part


def neighbours(x: np.ndarray, y: np.ndarray, side: float) -> tuple[np.ndarray, np.ndarray]:
    """The pairs that are in the same square cell, or in two that touch.

    In reading order, those of a place come in two runs: just after it, and in the row below.
    """
    column, row = (np.floor(np.fmax(np.fmin(at / side, FARTHEST), -FARTHEST)) for at in (x, y))
    width = 4 * FARTHEST
    order = np.argsort(cells := row * width + column, kind="stable")
    cells, count = cells[order], len(order)
    starts = np.concatenate([np.arange(1, count + 1), cells.searchsorted(cells + (width - 1))])
    ends = cells.searchsorted(np.concatenate([cells + 1, cells + (width + 1)]), "right")
    lengths = np.minimum(ends - starts, MOST_NEIGHBOURS)
    others = np.repeat(starts - (lengths.cumsum() - lengths), lengths)
    others += np.arange(len(others))
    return np.repeat(np.concatenate([order, order]), lengths), order[others]
