"""The looks of a Text: a label, and its shadow."""

from ursina import color, scene

from lanterne.algorithms.geometry import Point
from lanterne.engine.discard import discard
from lanterne.looks.colors import as_color
from lanterne.looks.flat import faded
from lanterne.looks.text import Label
from lanterne.rules.blanks import said_by
from lanterne.rules.boxes import sides_of
from lanterne.rules.text import ALIGNS, Text
from lanterne.world.eye import Eye

USUAL_CANVAS = (800, 600)


class TextLooks:
    def __init__(self, actor: Text) -> None:
        self.actor, stage = actor, actor.game.view.stage
        self._made_for: object = None
        self._labels: list[Label] = []
        if actor.game.canvas_size is None:
            stage.place_canvas(stage.area.fit(*USUAL_CANVAS), USUAL_CANVAS[0])
            actor.reparent_to(stage.canvas, actor.layer)

    def draw(self) -> None:
        actor = self.actor
        game, tint = actor.game, as_color(actor.color)
        place, seeming = self.place()
        across, down = seeming * actor.scale_x or 1e-4, seeming * actor.scale_y or 1e-4
        if (owner := actor._kit_owner) and game.canvas_size:  # a caption is never mirrored
            across, down = across * (-1 if owner.flip_x else 1), down * (-1 if owner.flip_y else 1)
        sides = across, down, 1
        actor.set_pos_hpr_scale((*place, 0), (0, 0, -actor.rotation_z), sides)
        font = game.view.theme.font(sides_of(actor)[1] * abs(actor.scale), 700)
        if self._made_for != (font, actor.align):
            self._made_for = font, actor.align
            for label in self._labels:
                discard(label)
            # A shadow keeps it readable over any picture. An actor's own looks are behind a part.
            places = [(0, 0)] if actor._kit_owner else [(font.size / 20, font.size / 16), (0, 0)]
            anchor, wrap = (ALIGNS[actor.align], 0.5), (game.canvas_size or USUAL_CANVAS)[0]
            self._labels = [Label(actor, "", at, font, anchor=anchor, wrap=wrap) for at in places]
        text, shadow = (
            said_by(game, actor.text, actor._kit_owner),
            faded(color.black, 0.55 * tint[3] * max(tint[0], tint[1], tint[2])),
        )
        for label, ink in zip(reversed(self._labels), (tint, shadow), strict=False):
            label.text, label.visible = text, actor.visible and seeming > 0
            label.set_tint(ink)

    def place(self) -> tuple[Point, float]:
        """On the canvas, and how much larger it seems there."""
        actor = self.actor
        view, place = actor.game.view, Point(actor.smooth("x"), actor.smooth("y"))
        if actor.game.canvas_size:
            return view.scrolling.framing.in_world(place, actor.parallax)
        if not (actor._kit_owner and isinstance(view.rig, Eye)):
            return place, 1
        seen = view.rig.in_view(actor._kit_owner.get_pos(scene))
        pixel = view.rig.on_screen(seen) * view.stage.zoom
        return view.on_canvas(pixel) + place, seen.z > 0
