"""Text: words in the game, whose {blanks} follow the game's attributes."""

from typing import Any

from ursina import color, scene

from lanterne.algorithms.geometry import Point
from lanterne.engine.discard import discard
from lanterne.errors import phrase, suggest
from lanterne.looks.colors import as_color
from lanterne.looks.flat import faded
from lanterne.looks.text import Label
from lanterne.looks.typefaces import font_faults
from lanterne.rules.actor import Actor
from lanterne.rules.blanks import said_by, unfilled_blanks
from lanterne.rules.nearby import Box
from lanterne.world.eye import Eye

USUAL_CANVAS = (800, 600)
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

    def _kit_faults(self) -> list[str]:
        faults = font_faults(str(self.text), self.game.theme.family)
        return faults + ([] if self._kit_owner else unfilled_blanks(self.game, self.text))

    def _kit_box(self) -> Box:
        """For `touching`. The rules have no font, so each letter counts for the usual width."""
        x, y, _, height = super()._kit_box()
        width = LETTER_WIDTH * height * len(str(self.text))
        return x + (0.5 - ALIGNS[self.align]) * width, y, width, height

    def _kit_filed_box(self) -> None:
        """Its words can change."""

    def _kit_before_build(self) -> None:
        stage = self.game.view.stage
        self._made_for: object = None
        self._labels: list[Label] = []
        if self.game.canvas_size is None:
            stage.place_canvas(stage.area.fit(*USUAL_CANVAS), USUAL_CANVAS[0])
            self.reparent_to(stage.canvas, self.layer)

    def _kit_before_draw(self) -> None:
        game, tint = self.game, as_color(self.color)
        place, seeming = self._kit_place()
        across, down = seeming * self.scale_x or 1e-4, seeming * self.scale_y or 1e-4
        if (owner := self._kit_owner) and game.canvas_size:  # a caption is never mirrored
            across, down = across * (-1 if owner.flip_x else 1), down * (-1 if owner.flip_y else 1)
        sides = across, down, 1
        self.set_pos_hpr_scale((*place, 0), (0, 0, -self.rotation_z), sides)
        font = game.view.theme.font(self._kit_sides()[1] * abs(self.scale), 700)
        if self._made_for != (font, self.align):
            self._made_for = font, self.align
            for label in self._labels:
                discard(label)
            # A shadow keeps it readable over any picture. An actor's own looks are behind a part.
            places = [(0, 0)] if self._kit_owner else [(font.size / 20, font.size / 16), (0, 0)]
            anchor, wrap = (ALIGNS[self.align], 0.5), (game.canvas_size or USUAL_CANVAS)[0]
            self._labels = [Label(self, "", at, font, anchor=anchor, wrap=wrap) for at in places]
        text, shadow = (
            said_by(game, self.text, self._kit_owner),
            faded(color.black, 0.55 * tint[3] * max(tint[0], tint[1], tint[2])),
        )
        for label, ink in zip(reversed(self._labels), (tint, shadow), strict=False):
            label.text, label.visible = text, self.visible and seeming > 0
            label.set_tint(ink)

    def _kit_place(self) -> tuple[Point, float]:
        """On the canvas, and how much larger it seems there."""
        view, place = self.game.view, Point(self.smooth("x"), self.smooth("y"))
        if self.game.canvas_size:
            return view.scrolling.framing.in_world(place, self.parallax)
        if not (self._kit_owner and isinstance(view.rig, Eye)):
            return place, 1
        seen = view.rig.in_view(self._kit_owner.get_pos(scene))
        pixel = view.rig.on_screen(seen) * view.stage.zoom
        return view.on_canvas(pixel) + place, seen.z > 0
