"""Darkness: it dims all but the HUD, except round the actors that have a `light`."""

import math
from typing import Any

from lanterne.errors import phrase
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import Box
from lanterne.rules.tweens import is_a_number


class Darkness(Actor):
    """`Darkness(0.9)`: at 0 it is day, and at 1 nothing is seen but what a light shows.

    Its `color` is that of the dark. With `shadows=False`, light goes through solid tiles.
    """

    color = "#00000a"
    layer = 100  # an actor on a higher one is not dimmed
    passes_walls = True
    shadows = True

    def __init__(self, amount: float = 0.9, **attributes: Any) -> None:
        super().__init__(**attributes)
        if not (is_a_number(amount) and 0 <= amount <= 1):
            raise ValueError(
                phrase("darkness goes from 0 to 1, as in Darkness(0.9), not {value}", repr(amount))
            )
        self.amount = amount

    def build(self) -> None:
        """It has no shape: it is painted as it is drawn."""

    def xray(self, pen: Pen) -> None:
        for actor in lights_of(self.game.cast):
            pen.line(pen.ring((actor.x, actor.y), actor.light), pen.PLAN)

    def _kit_box(self) -> Box:
        return math.inf, math.inf, 0, 0  # nothing touches it


def lights_of(cast: list[Any]) -> list[Any]:
    """A game may have a `light` of its own, which is no radius."""
    shining = [each for each in cast if getattr(each, "light", 0)]
    return [
        each
        for each in shining
        if is_a_number(each.light) and each.light > 0 and hasattr(each, "_kit_box")
    ]
