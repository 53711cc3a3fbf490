"""Text: words in the game, whose {blanks} follow the game's attributes."""

import math
from typing import Any

from lanterne.errors import phrase, suggest
from lanterne.rules.actor import Actor
from lanterne.rules.body import Body, z_of
from lanterne.rules.boxes import Box
from lanterne.rules.shapes_3d import foot_of, height_of, is_in_the_world
from lanterne.rules.tweens import is_a_number

LETTER_WIDTH = 0.55  # times its height
LINE_HEIGHT = 1.4
ALIGNS = {"left": 0, "center": 0.5, "centre": 0.5, "right": 1}


class Text(Actor):
    """Words, centred on a place: `Text("Lives: {lives}", 400, 30)`.

    A blank is an attribute of the game, or `seconds` or `level`. Change `text` to change the words.
    It stays still under a camera, unless its place is an actor's: `Text("+1", coin)`.
    In a 3D game, it is then over that actor. Any other is on a sheet of 800 by 600 over the view.
    """

    size = 28  # the height of its letters
    align = "center"  # or "left" or "right": the part of it that is at its `x`
    width: Any = None  # it wraps at this width. By default, at the edge of the canvas
    layer = 9
    _kit_has_body = False
    parallax = 0  # the camera leaves it where it is on the screen
    passes_walls = True
    _kit_owner: Any = None  # the actor whose looks it is a part of

    def __init__(
        self, text: object, x: Any = None, y: float | None = None, **attributes: Any
    ) -> None:
        super().__init__(x, y, **where_by(x) | attributes)
        self.text = text
        if isinstance(owner := attributes.get("parent"), Actor):
            self._kit_owner = owner
        if not (self.width is None or (is_a_number(self.width) and self.width > 0)):
            raise ValueError(
                phrase("{name} must be a number, not {text}", "width", repr(self.width))
            )
        if self.align not in ALIGNS:
            raise ValueError(
                phrase(
                    "{name} is not a way to align: {advice}",
                    repr(self.align),
                    suggest(self.align, ALIGNS),
                )
            )

    def build(self) -> None:
        """Its label is made as it is drawn, since its size may change."""

    def _kit_box(self) -> Box:
        """For `touching`. The rules have no font, so each letter counts for the usual width."""
        x, y, _, height = super()._kit_box()
        self._kit.sides = None  # its words can change, so its box is never kept
        width = LETTER_WIDTH * height * len(str(self.text))
        if self.width and width > (most := self.width * abs(self.scale)):
            width, height = most, height * LINE_HEIGHT * math.ceil(width / most)
        return x + (0.5 - ALIGNS[self.align]) * width, y, width, height


def where_by(place: object) -> dict[str, Any]:
    """A text at an actor, or at three numbers, is in the world. In 3D, it is on top of an actor."""
    if isinstance(place, Body) and hasattr(place, "game") and place.game.canvas_size is None:
        top = foot_of(place)[2] + height_of(place)
        return {"parallax": 1, "z": top} if is_in_the_world(place) else {}
    is_in_it = isinstance(place, Actor) or z_of(place, None) is not None
    return {"parallax": 1} if is_in_it else {}
