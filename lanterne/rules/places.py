"""The places of all the actors of a class, as arrays: `nearest` looks at them all at once."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np


def squared_distance(first: Any, second: Any) -> float:
    across, down = first.x - second.x, first.y - second.y
    return across * across + down * down


class Places:
    def __init__(self, entities: Iterable[Any]) -> None:
        self.entities = list(entities)
        self.rows = {entity: row for row, entity in enumerate(self.entities)}
        self.moved: list[Any] = []  # since the arrays were filled in
        # These do not say when they move.
        self.silent = [e for e in self.entities if not (e._kit_fields and e._kit_traits.is_plain)]
        self._fill()

    def nearest(self, asker: Any) -> Any:
        """Of several that are as near, the first in the cast."""
        if len(self.moved) + len(self.silent) > len(self.entities) / 3:
            self._fill()
        else:
            for entity in (*self.moved, *self.silent):
                row = self.rows[entity]
                self.x[row], self.y[row] = entity.x, entity.y
        self.moved.clear()
        across, down = self.x - asker.x, self.y - asker.y
        squares = across * across + down * down
        if asker in self.rows:
            squares[self.rows[asker]] = math.inf
        return self.entities[squares.argmin()]

    def _fill(self) -> None:
        self.x = np.array([entity.x for entity in self.entities], float)
        self.y = np.array([entity.y for entity in self.entities], float)
