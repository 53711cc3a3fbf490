"""A wide picture, turned to fill a tall window: its x goes down, and its y goes across.

The rules know nothing of it, so a recording or a saved game opens in a window of either shape.
"""

from dataclasses import replace

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import Actions
from lanterne.controls.rig import Rig
from lanterne.looks.sprite import Sprite
from lanterne.looks.tints import CREAM, Pixels, Tint
from lanterne.pixel.canvas import MIDDLE, Canvas, Place, corner_of

SWAPPED = {"up": "left", "left": "up", "down": "right", "right": "down"}


def swapped(place: Place) -> Point:
    return Point(place[1], place[0])


class TurnedCanvas(Canvas):
    """Its sprites and its words are painted lying down, so that they are seen standing up."""

    up, right = Point(-1, 0), Point(0, 1)

    @property
    def shown(self) -> Pixels:
        return self.pixels.swapaxes(1, 2)

    def stamp(self, sprite: Sprite, at: Place, light: Tint | float = 1, opacity: float = 1) -> None:
        mask = sprite.mask.T
        self.cover(mask, corner_of(mask, at), sprite.pixels.swapaxes(1, 2) * light, opacity)

    def write(
        self, text: str, at: Place, tint: Tint = CREAM, align: float = MIDDLE, opacity: float = 1
    ) -> None:
        upright = Canvas(0, 0)
        upright.pixels = self.shown  # the same numbers, seen the other way round
        upright.look_from((self.top, self.left))
        upright.write(text, swapped(at), tint, align, opacity)


class TurnedRig(Rig):
    across = 1

    def steer(self, actions: Actions) -> Actions:
        return replace(
            actions,
            held=frozenset(SWAPPED.get(name, name) for name in actions.held),
            move=actions.move and swapped(actions.move),
            tap=actions.tap and swapped(actions.tap),
            drag=actions.drag and swapped(actions.drag),
        )
