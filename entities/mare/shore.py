"""The shape of the pond."""

from typing import Any

import numpy as np

from lanterne.algorithms import Point

MIDDLE = Point(160, 84)
HALF_WIDTH, HALF_HEIGHT = 142, 70  # px


def how_far_out(x: Any, y: Any, margin: float = 0) -> Any:
    """0 in the middle and 1 at the shore, or this far from it. Numbers or whole arrays will do."""
    across, down = (x - MIDDLE.x) / (HALF_WIDTH - margin), (y - MIDDLE.y) / (HALF_HEIGHT - margin)
    angle = np.arctan2(down, across)
    bays = 1 + 0.035 * np.sin(3 * angle + 1) + 0.03 * np.sin(5 * angle) + 0.015 * np.sin(9 * angle)
    return (np.abs(across) ** 3 + np.abs(down) ** 3) ** (1 / 3) / bays  # between an oval and a box


def is_water(place: Point) -> bool:
    return bool(how_far_out(*within_sight(place)) < 1)


def afloat(place: Point, radius: float) -> Point:
    """The same place if a lily of this size fits there, or else the last water on the way to it."""
    place = within_sight(place)
    out = float(how_far_out(place.x, place.y, margin=radius))
    x, y = place if out <= 1.005 else MIDDLE + (place - MIDDLE) * (1 / out)
    return Point(round(x, 2), round(y, 2))


def within_sight(place: Point) -> Point:
    """A place may come from a file, and be too far away to do sums with."""
    return MIDDLE.toward(place, 1000)
