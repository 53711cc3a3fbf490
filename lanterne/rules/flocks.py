"""`keeps_apart`: after the steps, the actors of each such class are pushed apart all at once."""

from array import array
from typing import TYPE_CHECKING, Any

import numpy as np

from lanterne.algorithms.crowding import pushes
from lanterne.rules import climbing

if TYPE_CHECKING:
    from lanterne.rules.nearby import Nearby


def spread(nearby: "Nearby") -> None:
    for flock in nearby.flocks.values():
        if len(actors := list(flock)) > 1:
            x, y = numbers([a.x for a in actors]), numbers([a.y for a in actors])
            by_x, by_y = pushes(x, y, numbers([a.keeps_apart for a in actors]))
            is_plain = all(kind._kit_traits.is_plain for kind in set[Any](map(type, actors)))
            if nearby.has_solids or not is_plain or any([a.gravity for a in actors]):  # noqa: C419
                push(actors, by_x.tolist(), by_y.tolist())
            else:
                place(actors, (x + by_x).tolist(), (y + by_y).tolist())
                nearby.moved.update(actors if nearby.followers else ())


def numbers(row: list[float]) -> np.ndarray:
    return np.frombuffer(array("d", row))


def push(actors: list[Any], by_x: list[float], by_y: list[float]) -> None:
    """Walls stop them, and one that falls is pushed only sideways."""
    for actor, across, down in zip(actors, by_x, by_y, strict=True):
        if across or down:
            climbing.move(
                actor, (across, 0 if actor.gravity and actor.game.canvas_size else down, 0)
            )


def place(actors: list[Any], xs: list[float], ys: list[float]) -> None:
    """As `put_at` would, but quicker."""
    for actor, x, y in zip(actors, xs, ys, strict=True):
        own = actor.__dict__
        own["x"], own["y"], own["_kit"].corners = x, y, None
