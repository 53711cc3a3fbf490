"""Text: words in the game, whose {blanks} follow the game's attributes."""

from typing import Any

from lanterne.errors import phrase, suggest
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import Box

LETTER_WIDTH = 0.55  # times its height
ALIGNS = {"left": 0, "center": 0.5, "centre": 0.5, "right": 1}


class Text(Actor):
    """Words, centred on a place: `Text("Lives: {lives}", 400, 30)`.

    A blank is an attribute of the game, or `seconds` or `level`. Change `text` to change the words.
    It stays still under a camera, unless its place is an actor's: `Text("+1", coin)`.
    In a 3D game, its place is on a sheet of 800 by 600 that covers the view.
    """

    size = 28  # the height of its letters
    align = "center"  # or "left" or "right": the part of it that is at its `x`
    layer = 9
    parallax = 0  # the camera leaves it where it is on the screen
    passes_walls = True
    _kit_owner: Any = None  # the actor whose looks it is a part of

    def __init__(
        self, text: object, x: Any = None, y: float | None = None, **attributes: Any
    ) -> None:
        super().__init__(x, y, **({"parallax": 1} if isinstance(x, Actor) else {}) | attributes)
        self.text = text
        if isinstance(owner := attributes.get("parent"), Actor):
            self._kit_owner = owner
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
        return x + (0.5 - ALIGNS[self.align]) * width, y, width, height
