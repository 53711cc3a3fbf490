"""Breadth-first search: look at everything one step away, then two steps away, and so on."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable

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


def distance_map(goals: Iterable[Cell], floor: set[Cell]) -> dict[Cell, int]:
    """How many steps each cell of the floor is from the nearest goal, if it can reach one."""
    distances = dict.fromkeys(goals, 0)
    waiting = deque(distances)
    while waiting:
        cell = waiting.popleft()
        for neighbour in beside(cell):
            if neighbour in floor and neighbour not in distances:
                distances[neighbour] = distances[cell] + 1
                waiting.append(neighbour)
    return distances
