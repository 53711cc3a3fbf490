"""Eases: how far along something is, from 0 to 1, when that much of its time has gone."""

import math
from collections.abc import Callable

from lanterne.algorithms.geometry import ease_in_out, ease_out


def back(progress: float) -> float:
    """It goes a tenth too far, and comes back."""
    left = 1 - progress
    return 1 - left * left * (2.7 * left - 1.7)


def bounce(progress: float) -> float:
    """It lands, and hops three times, each time less high."""
    return 1 - abs(math.cos(3.5 * math.pi * progress**1.8)) * (1 - progress**0.8) ** 1.5


def elastic(progress: float) -> float:
    """It swings about its end, as if on a spring."""
    return 1 - math.cos(5.5 * math.pi * progress) * (1 - progress) ** 5


EASES: dict[str, Callable[[float], float]] = {
    "linear": lambda progress: progress,
    "in": lambda progress: progress**3,
    "out": ease_out,
    "in_out": ease_in_out,
    "back": back,
    "bounce": bounce,
    "elastic": elastic,
}
