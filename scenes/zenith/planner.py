"""Finds a way that no guard will see, by searching through time as well as across the yard.

It keeps a map of every place where the soldier could be by now. At each step that map spreads by
one cell, and what the guards will be watching is rubbed out of it.
"""

import itertools

import numpy as np

from lanterne import Point
from lanterne.algorithms import all_in_cone

from .rules import ZenithRules

STEP = 15  # ticks to cross a cell
MOVES = sorted(itertools.product((0, 1, -1), repeat=2), key=np.count_nonzero)  # the shortest first


class Planner:
    def __init__(self, game: ZenithRules, start_in: int) -> None:
        soldier, area = game.soldier, game.yard.area
        self.guards = [guard.imagined() for guard in game.guards if guard.is_alive]
        wide = [wall.grown(-0.15) for wall in game.yard.walls if max(wall.width, wall.height) > 1]
        self.walls = np.array(wide).reshape(-1, 4)
        speed = soldier.tuning.speed if game.setup.mode else soldier.tuning.sprint_speed  # unheard
        cell = max(min(1, speed * STEP / 60 / 1.42), 0.4)
        across = np.arange(area.x, area.right + cell, cell)
        self.x, self.y = np.meshgrid(across, np.arange(area.y, area.bottom + cell, cell))
        self.floor = game.yard.ground.relief.many(self.x, self.y) >= soldier.tuning.radius + 0.3
        to_do = game.objectives[game.done :]
        self.goals = [self.distances(each.place) < each.radius - 0.3 for each in to_do]
        # One map for each number of objectives done on the way.
        could_be = np.zeros((len(self.goals) + 1, *self.x.shape), bool)
        nearest = np.where(self.floor, self.distances(soldier.place), np.inf).argmin()
        could_be[0].flat[nearest] = True
        self.history = [could_be]
        self.ticks_to_skip = start_in

    def distances(self, place: tuple[float, float]) -> np.ndarray:
        return np.hypot(self.x - place[0], self.y - place[1])

    def think(self, steps: int) -> None:
        for _ in range(steps):
            if self.history[-1][-1].any() or not self.history[-1].any():
                return
            watched = self.watched_after(STEP + self.ticks_to_skip)
            self.ticks_to_skip = 0
            could_be = self.history[-1]
            for axis in (1, 2):  # north and south, and then east and west
                could_be = could_be | np.roll(could_be, 1, axis) | np.roll(could_be, -1, axis)
            could_be &= self.floor & ~watched
            for done, goal in enumerate(self.goals):
                could_be[done + 1] |= could_be[done] & goal
            self.history.append(could_be)

    def watched_after(self, ticks: int) -> np.ndarray:
        watched = np.zeros_like(self.floor)
        for guard in self.guards:
            for _ in range(ticks):
                guard.walk()
            cone = guard.sight
            cone = cone._replace(reach=cone.reach + 0.5, width=cone.width + 0.15)  # to be safe
            watched |= all_in_cone(cone, self.x, self.y, self.walls)
            watched |= self.distances(guard.place) < 2
        return watched

    def way(self) -> list[Point]:
        """Where to be after each step, found by going back from the end. Empty if there is none."""
        if not self.history[-1][-1].any():
            return []
        done, (row, column) = len(self.goals), np.argwhere(self.history[-1][-1])[0]
        way = []
        for before in reversed(self.history[:-1]):
            way.append(Point(float(self.x[row, column]), float(self.y[row, column])))
            steps = [(row + down, column + right) for down, right in MOVES]
            while not any(before[done][step] for step in steps):
                done -= 1  # this is where an objective was reached
            row, column = next(step for step in steps if before[done][step])
        return way[::-1]
