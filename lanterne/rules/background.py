"""Background: a picture or a colour behind everything, which scrolls more slowly."""

import math
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import OPEN, Tile
from lanterne.assets.tile_pictures import frames_of
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import Box


class Background(Actor):
    """`Background("hills", parallax=0.3)` is as high as the canvas, and repeats sideways.

    With a `size`, that is its width, and it repeats both ways.
    """

    parallax = 0.5
    passes_walls = True
    size = 0
    layer = -2

    def __init__(self, looks: Any, **attributes: Any) -> None:
        super().__init__(**attributes)
        self.looks = looks
        picture_of(self)  # so that a mistake is found at this line

    def build(self) -> None:
        """It has no shape: its picture is repeated as it is drawn."""

    def xray(self, pen: Pen) -> None:
        """It has no edges to show."""

    def _kit_box(self) -> Box:
        return math.inf, math.inf, 0, 0  # nothing touches it


def picture_of(background: Background) -> Tile:
    return background.game._kit_files().once(tile_of, background.looks)


def tile_of(own: GameFiles, looks: Any) -> Tile:
    return Tile(frames_of(own, looks, OPEN), Point(0, 0))
