"""A wide picture, turned to fill a tall window: its x goes down, and its y goes across.

The rules know nothing of it, so a recording or a saved game opens in a window of either shape.
"""

import math
from dataclasses import replace

from lanterne.algorithms.geometry import Point, Rect
from lanterne.controls.actions import Actions
from lanterne.looks.pen import Pen
from lanterne.looks.sprite import Sprite
from lanterne.looks.tints import CREAM, Pixels, Tint
from lanterne.pixel.canvas import Align, Canvas, Place, corner_of
from lanterne.pixel.game import HEIGHT, WIDTH, PixelGame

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
        self,
        text: str,
        at: Place,
        tint: Tint = CREAM,
        align: Align = "center",
        opacity: float = 1,
        wrap: float = math.inf,
    ) -> None:
        upright = Canvas(0, 0)
        upright.pixels = self.shown  # the same numbers, seen the other way round
        upright.look_from((self.top, self.left))
        upright.write(text, swapped(at), tint, align, opacity, wrap)


def turned(actions: Actions) -> Actions:
    return replace(
        actions,
        held=frozenset(SWAPPED.get(name, name) for name in actions.held),
        move=actions.move and swapped(actions.move),
        tap=actions.tap and swapped(actions.tap),
        drag=actions.drag and swapped(actions.drag),
    )


class TurningGame(PixelGame):
    """A game seen from above, whose picture stands on end in a tall window."""

    @property
    def is_turned(self) -> bool:
        return self.view.stage.area.height > self.view.stage.area.width

    def picture_size(self) -> tuple[int, int]:
        return (HEIGHT, WIDTH) if self.is_turned else (WIDTH, HEIGHT)

    def place_canvas(self, area: Rect) -> Rect:
        return self.in_points(Rect(0, 0, WIDTH, HEIGHT))

    def new_canvas(self) -> Canvas:
        return TurnedCanvas(WIDTH, HEIGHT) if self.is_turned else Canvas(WIDTH, HEIGHT)

    def build(self) -> None:
        super().build()
        if self.is_turned:
            self.steer_with(turned)
            self.view.rig.across = 1

    def xray(self, pen: Pen) -> None:
        if self.is_turned:
            pen.turn()
