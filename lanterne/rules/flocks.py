"""`keeps_apart`: after the steps, the actors of each such class are pushed apart all at once."""

from typing import TYPE_CHECKING, Any

import numpy as np

from lanterne.algorithms.crowding import pushes
from lanterne.rules import solids

if TYPE_CHECKING:
    from lanterne.rules.nearby import Nearby


def spread(nearby: "Nearby") -> None:
    for flock in nearby.flocks.values():
        if len(actors := list(flock)) > 1:
            x, y = np.array([a.x for a in actors], float), np.array([a.y for a in actors], float)
            apart = np.array([a.keeps_apart for a in actors], float)
            move(nearby, actors, *pushes(x, y, apart))


def move(nearby: "Nearby", actors: list[Any], by_x: np.ndarray, by_y: np.ndarray) -> None:
    """Walls stop them, and one that falls is pushed only sideways."""
    has_solids, is_flat = nearby.has_solids, actors[0].game.canvas_size
    for actor, across, down in zip(actors, by_x.tolist(), by_y.tolist(), strict=True):
        if not (across or down):
            continue
        if has_solids or actor.gravity or not actor._kit_traits.is_plain:
            solids.move(actor, (across, 0 if actor.gravity and is_flat else down, 0))
        else:  # as that would, but quicker
            own = actor.__dict__
            own["x"] += across
            own["y"] += down
            actor._kit.corners = None
    if nearby.selections:
        nearby.moved.update(actors)
