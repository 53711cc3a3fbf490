"""A*: the shortest way across a grid, found by always trying the most promising cell next."""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from lanterne.algorithms.search import Cell

DIAGONAL = math.sqrt(2)
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]


@dataclass
class Notes:
    """What a search writes down as it goes. Both are in order, so x-ray can play it back."""

    came_from: dict[Cell, Cell] = field(default_factory=dict)  # for each cell that it has found
    tried: dict[Cell, int] = field(default_factory=dict)  # and how many it had found by then


def a_star(
    is_free: Sequence[int], width: int, start: Cell, goal: Cell, notes: Notes | None = None
) -> list[Cell] | None:
    """The cells from start to goal, in eight directions and never cutting a corner.

    `is_free` has one value for each cell, row after row. The cells round its edge must be blocked.
    """
    rows = [is_free[first : first + width] for first in range(0, len(is_free), width)]
    notes = notes or Notes()
    came_from, tried = notes.came_from, notes.tried
    came_from[start] = start
    cost_to = {start: 0.0}
    waiting = [(0.0, 0.0, start[1], start)]  # a heap: its smallest always comes out first
    while waiting:
        cell = heapq.heappop(waiting)[-1]
        if cell in tried:
            continue
        tried[cell] = len(came_from)
        if cell == goal:
            return way_to(cell, came_from)
        for near, length in steps_from(cell, rows):
            cost = cost_to[cell] + length
            if cost < cost_to.get(near, math.inf) - 1e-9:
                cost_to[near] = cost
                came_from[near] = cell
                guess = length_if_clear(near, goal)
                # Of two that promise the same, the nearer to the goal goes first, then the higher.
                heapq.heappush(waiting, (round(cost + guess, 6), guess, near[1], near))
    return None


def steps_from(cell: Cell, rows: list[Sequence[int]]) -> list[tuple[Cell, float]]:
    """The cells that are one step away, each with the length of that step."""
    x, y = cell
    steps = []
    for across, down in STEPS:
        if rows[y + down][x + across] and rows[y + down][x] and rows[y][x + across]:
            steps.append(((x + across, y + down), DIAGONAL if across and down else 1.0))
    return steps


def length_if_clear(cell: Cell, goal: Cell) -> float:
    across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return across + down + (DIAGONAL - 2) * min(across, down)


def way_to(cell: Cell, came_from: dict[Cell, Cell]) -> list[Cell]:
    """Go back from a cell to the start, which came from itself, and turn that round."""
    way = [cell]
    while came_from[way[-1]] != way[-1]:
        way.append(came_from[way[-1]])
    way.reverse()
    return way
