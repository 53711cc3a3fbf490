"""The shape of the pond."""

from functools import cache
from typing import Any

import numpy as np

from lanterne import Point
from lanterne.pixel import HEIGHT, WIDTH

MIDDLE = Point(160, 84)
HALF_WIDTH, HALF_HEIGHT = 142, 70  # px
FARTHEST = 1000  # px: a place may come from a file, and be too far away to do sums with


def how_far_out(x: Any, y: Any, margin: float = 0) -> Any:
    """0 in the middle and 1 at the shore, or this far from it. Numbers or whole arrays will do."""
    across, down = (x - MIDDLE.x) / (HALF_WIDTH - margin), (y - MIDDLE.y) / (HALF_HEIGHT - margin)
    angle = np.arctan2(down, across)
    bays = 1 + 0.035 * np.sin(3 * angle + 1) + 0.03 * np.sin(5 * angle) + 0.015 * np.sin(9 * angle)
    return (np.abs(across) ** 3 + np.abs(down) ** 3) ** (1 / 3) / bays  # between an oval and a box


@cache  # it is worked out only once
def map_of_the_pond() -> np.ndarray:
    """How far out each pixel of the picture is."""
    return how_far_out(np.arange(WIDTH), np.arange(HEIGHT)[:, None])


def is_water(place: Point) -> bool:
    return bool(how_far_out(*MIDDLE.toward(place, FARTHEST)) < 1)


def afloat(place: Point, radius: float) -> Point:
    """The same place if a lily of this size fits there, or else the last water on the way to it."""
    place = MIDDLE.toward(place, FARTHEST)
    out = float(how_far_out(place.x, place.y, margin=radius))
    x, y = place if out <= 1.005 else MIDDLE + (place - MIDDLE) * (1 / out)
    return Point(round(x, 2), round(y, 2))
