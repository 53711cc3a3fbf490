"""Finds a way that no guard will see, by searching through time as well as across the yard.

It keeps a map of every place where the soldier could be by now. At each step that map spreads by
one cell, and what the guards will be watching is rubbed out of it.
"""

import copy
import itertools
from typing import TYPE_CHECKING

import numpy as np

from lanterne.algorithms import Point
from lanterne.algorithms.sight import all_in_cone

if TYPE_CHECKING:
    from .game import Zenith

STEP = 15  # ticks to cross a cell
MOVES = sorted(
    itertools.product((0, 1, -1), repeat=2), key=lambda move: abs(move[0]) + abs(move[1])
)


class Planner:
    def __init__(self, game: "Zenith", start_in: int) -> None:
        soldier, area = game.soldier, game.yard.area
        self.guards = [
            (guard, copy.deepcopy(guard.state)) for guard in game.guards if guard.is_alive
        ]
        self.walls = np.array(
            [wall.grown(-0.15) for wall in game.yard.walls if max(wall[2:]) > 1]
        ).reshape(-1, 4)
        speed = soldier.tuning.speed if game.setup.mode else soldier.tuning.sprint_speed  # unheard
        cell = max(min(1, speed * STEP / 60 / 1.42), 0.4)
        self.x, self.y = np.meshgrid(
            np.arange(area.x, area.right + cell, cell), np.arange(area.y, area.bottom + cell, cell)
        )
        self.floor = game.yard.ground.relief.many(self.x, self.y) >= soldier.tuning.radius + 0.3
        self.goals = [
            self.distances(o.place) < o.radius - 0.3 for o in game.objectives[game.state.done :]
        ]
        # One map for each number of objectives done on the way.
        could_be = np.zeros((len(self.goals) + 1, *self.x.shape), bool)
        could_be[0].flat[
            np.where(self.floor, self.distances(soldier.state.place), np.inf).argmin()
        ] = True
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
            spread = (
                self.history[-1]
                | np.roll(self.history[-1], 1, 1)
                | np.roll(self.history[-1], -1, 1)
            )
            could_be = (
                (spread | np.roll(spread, 1, 2) | np.roll(spread, -1, 2)) & self.floor & ~watched
            )
            for done, goal in enumerate(self.goals):
                could_be[done + 1] |= could_be[done] & goal
            self.history.append(could_be)

    def watched_after(self, ticks: int) -> np.ndarray:
        watched = np.zeros_like(self.floor)
        for guard, state in self.guards:
            for _ in range(ticks):
                guard.walk(state)
            cone = guard.cone(state.place, state.facing)
            cone = cone._replace(reach=cone.reach + 0.5, width=cone.width + 0.15)  # to be safe
            watched |= all_in_cone(cone, self.x, self.y, self.walls) | (
                self.distances(state.place) < 2
            )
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
