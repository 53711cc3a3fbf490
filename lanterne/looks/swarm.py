"""How particles move: they fly out, slow down, fall and die. The rules never see them.

Particles, Dust and a pixel game's Sparks each have a Swarm, and only draw it.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

# Each particle is one column of numbers, which is written once: its place follows from its age.
# A place is two numbers along the ground or the canvas, and then a height.
END, WAY, BORN, DRAG, GRAVITY, LIFE, SIZE = slice(0, 3), slice(3, 6), 6, 7, 8, 9, 10
LOOKS = slice(11, None)  # for whoever draws it


class Swarm:
    def __init__(self, most: int, looks: int) -> None:
        """Past `most`, the oldest make room. Each particle has this many numbers of `looks`."""
        self.most = most
        self.columns = np.zeros((LOOKS.start + looks, 0))
        self.time = 0.0
        self.dice = np.random.default_rng(0)  # not the game's, or looks would change the rules
        self._next_death = math.inf
        self._has_gravity = False

    def __len__(self) -> int:
        return self.columns.shape[1]

    def throw(
        self,
        count: int,
        at: tuple[float, ...],
        looks: ArrayLike,
        *,
        speed: float,
        life: float,
        variety: float,
        drag: float,
        size: float = 1,
        push: tuple[float, ...] = (0, 0),
        ring: float = 0,
        rise: float = 0,
        gravity: float = 0,
        is_even: bool = False,
    ) -> None:
        """Send particles out every way. `looks` is one row for them all, or a row for each."""
        luck = 1 - self.dice.random((4, count)) * variety
        if is_even:
            turns = (np.arange(count) + self.dice.random()) * (math.tau / max(count, 1))
        else:
            turns = self.dice.random(count) * math.tau
        outward, drag = np.array([np.cos(turns), np.sin(turns)]), max(drag, 0.001)
        new = np.zeros((len(self.columns), count))
        way, end = new[WAY], new[END]  # how far it goes before its drag has stopped it, and where
        way[:2], way[2] = outward * (luck[0] * speed), luck[1] * rise
        way[: len(push)].T[:] += push
        way /= drag
        end[:2] = outward * ring
        end[: len(at)].T[:] += at
        end += way
        new[BORN], new[DRAG], new[GRAVITY] = self.time, drag, gravity
        new[LIFE], new[SIZE], new[LOOKS].T[:] = luck[2] * life, luck[3] * size, looks
        self.columns = np.concatenate([self.columns, new], axis=1)[:, -self.most :]
        self._next_death = min(self._next_death, self.time + life * (1 - max(variety, 0)))
        self._has_gravity |= gravity != 0

    def go_to(self, time: float) -> None:
        """Drop those that are dead by then. After a rewind, the future's are gone too."""
        if not self.time <= time < self._next_death:
            born, ends = self.columns[BORN], self.columns[BORN] + self.columns[LIFE]
            is_alive = (born <= time) & (time < ends)
            self.columns = self.columns.compress(is_alive, axis=1)
            self._next_death = float(ends[is_alive].min(initial=math.inf))
        self.time = time

    def ages(self) -> np.ndarray:
        return self.time - self.columns[BORN]

    def places(self, ages: np.ndarray) -> np.ndarray:
        """Where they are at these ages: a row of xs, a row of ys and a row of heights."""
        columns = self.columns
        places = columns[END] - columns[WAY] * np.exp(-columns[DRAG] * ages)
        if self._has_gravity:
            places[2] -= columns[GRAVITY] * ages * ages / 2
        return places
