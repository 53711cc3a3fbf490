"""Breadth-first search: look at everything one step away, then two steps away, and so on."""

import math
from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable

type Cell = tuple[int, int]  # (column, row)


def beside(cell: Cell) -> list[Cell]:
    """The four cells that share a side with this one."""
    column, row = cell
    return [(column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)]


def shortest_path[Place: Hashable](
    start: Place, is_goal: Callable[[Place], bool], next_to: Callable[[Place], Iterable[Place]]
) -> list[Place] | None:
    """The fewest steps to a goal, without the start itself, or None if there is no way."""
    came_from = {start: start}
    waiting = deque([start])
    while waiting:
        place = waiting.popleft()
        if is_goal(place):
            path = []
            while place != start:
                path.append(place)
                place = came_from[place]
            return path[::-1]
        for neighbour in next_to(place):
            if neighbour not in came_from:
                came_from[neighbour] = place
                waiting.append(neighbour)
    return None


def distance_map(
    goals: Iterable[Cell], floor: Container[Cell], most: float = math.inf
) -> dict[Cell, int]:
    """How many steps each cell of the floor is from the nearest goal, if that is at most `most`."""
    distances = dict.fromkeys(goals, 0)
    edge, steps = list(distances), 0
    while edge and steps < most:
        edge, inside, steps = [], edge, steps + 1
        for cell in inside:
            for neighbour in beside(cell):
                if neighbour not in distances and neighbour in floor:
                    distances[neighbour] = steps
                    edge.append(neighbour)
    return distances


def downhill(cell: Cell, distances: dict[Cell, int]) -> Cell:
    """The next step toward the goal of a distance map. Off the map, or at the goal, it stays."""
    return min([cell, *beside(cell)], key=lambda step: distances.get(step, math.inf))
