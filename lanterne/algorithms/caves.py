"""Caves from a cellular automaton, and ways to spread things out in them."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lanterne.algorithms.field import blurred
from lanterne.algorithms.search import Cell, distance_map

BORDER = 2  # tiles of rock all round
TRIES = 6  # when most of the floor is cut off from the rest, it digs again


class Digging(NamedTuple):
    """What `dig` gives."""

    floor: list[Cell]
    generations: list[NDArray[np.bool_]]  # of the rock that it came from


def dig(columns: int, rows: int, rock_share: float, rng: Random, rounds: int = 4) -> Digging:
    """The floor of a cave, all of it joined up. With too much rock, there may be none."""
    best = Digging([], [])
    for _ in range(TRIES):
        generations = grow_rock(columns, rows, rock_share, rng, rounds)
        floor = cells_of(~generations[-1])
        if len(room := largest_room(floor)) > len(best.floor):
            best = Digging(room, generations)
        if len(best.floor) >= 0.6 * len(floor) > 0:
            break
    return best


def grow_rock(
    columns: int, rows: int, rock_share: float, rng: Random, rounds: int
) -> list[NDArray[np.bool_]]:
    """Start from static. Then, again and again, each tile becomes what most of its block is."""
    border = np.ones((rows, columns), bool)
    border[BORDER:-BORDER, BORDER:-BORDER] = False
    static = np.array([[rng.random() < rock_share for _ in range(columns)] for _ in range(rows)])
    generations = [static | border]
    for _ in range(rounds):
        generations.append((blurred(generations[-1]) > 0.5) | border)
    return generations


def largest_room(floor: Iterable[Cell]) -> list[Cell]:
    """The most cells that can all be reached from each other."""
    left = set(floor)
    largest: list[Cell] = []
    while len(left) > len(largest):
        room = distance_map([min(left)], left)
        left -= room.keys()
        largest = max(largest, list(room), key=len)
    return sorted(largest)


def farthest_points(cells: Sequence[Cell], taken: Sequence[Cell], count: int) -> list[Cell]:
    """Choose cells one by one, each as far as can be from those taken and those chosen so far."""
    places = np.array(cells).reshape(-1, 2)
    gaps = np.min([np.hypot(*(places - cell).T) for cell in taken], axis=0)
    chosen = []
    for _ in range(count):
        chosen.append(cells[int(gaps.argmax())])
        gaps = np.minimum(gaps, np.hypot(*(places - chosen[-1]).T))
    return chosen


def scatter(
    cells: Sequence[Cell], count: int, rng: Random, suits: Callable[[Cell], bool] = bool
) -> list[Cell]:
    """Different cells at random, among those that suit. A tiny cave gives as many as it has."""
    left, chosen = list(cells), list[Cell]()
    while left and len(chosen) < count:
        cell = left.pop(rng.randrange(len(left)))
        chosen += [cell] if suits(cell) else []
    return chosen


def cells_of(grid: NDArray[np.bool_]) -> list[Cell]:
    """Where a grid of booleans is true."""
    rows, columns = np.nonzero(grid)
    return list(zip(columns.tolist(), rows.tolist(), strict=True))


def grid_of(cells: Sequence[Cell], columns: int, rows: int) -> NDArray[np.bool_]:
    """A grid of booleans, which is true at these cells."""
    grid = np.zeros((rows, columns), bool)
    if cells:
        across, down = np.array(cells).T
        grid[down, across] = True
    return grid
