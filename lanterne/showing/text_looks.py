"""The looks of a Text: a label, and its shadow."""

from dataclasses import replace

from ursina import color, scene

from lanterne.algorithms.geometry import Point
from lanterne.engine.discard import discard
from lanterne.engine.panda import OrthographicLens
from lanterne.looks.colors import as_color
from lanterne.looks.flat import faded
from lanterne.looks.text import PIXEL, SIZE_OF_A_DOT, Font, Label
from lanterne.rules.actor import Actor
from lanterne.rules.blanks import said_by
from lanterne.rules.boxes import sides_of
from lanterne.rules.sheet import is_flat, is_on_sheet
from lanterne.rules.text import ALIGNS, Text
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

USUAL_CANVAS = (800, 600)
NARROWEST = 5  # times its size: so near the edge, a text runs off it rather than wrap


def go_on_the_sheet(actor: Actor) -> None:
    """In 3D, texts and buttons are on a flat sheet that covers the view."""
    if actor.game.canvas_size is None:
        stage = actor.game.view.stage
        stage.place_canvas(stage.area.fit(*USUAL_CANVAS), USUAL_CANVAS[0])
        actor.reparent_to(stage.canvas, actor.layer)


class TextLooks:
    def __init__(self, actor: Text) -> None:
        self.actor = actor
        self._made_for: object = None
        self._labels: list[Label] = []
        if not (actor._kit_owner and is_on_sheet(actor)):  # or it moves with its owner
            go_on_the_sheet(actor)

    def draw(self) -> None:
        actor = self.actor
        game, tint = actor.game, as_color(actor.color)
        place, seeming = self.place()
        scale = seeming * abs(actor.scale)
        across, down = scale * actor.scale_x or 1e-4, scale * actor.scale_y or 1e-4
        if (owner := actor._kit_owner) and is_flat(actor):  # a caption is never mirrored
            across, down = across * (-1 if owner.flip_x else 1), down * (-1 if owner.flip_y else 1)
        actor.set_pos_hpr_scale((*place, 0), (0, 0, -actor.rotation_z), (across, down, 1))
        size = sides_of(actor)[1]
        if self._made_for != (wanted := (game.theme, size, actor.align, actor.width)):
            self._made_for, font = wanted, replace(game.theme, is_in_points=False).font(size, 700)
            for label in self._labels:
                discard(label)
            places = [*self.shadows(font), (0, 0)]
            anchor = ALIGNS[actor.align], 0.5
            self._labels = [Label(actor, "", at, font, anchor=anchor) for at in places]
        text = said_by(game, actor.text, actor._kit_owner)
        shadow = faded(color.black, 0.55 * tint[3] * max(tint[0], tint[1], tint[2]))
        for label in self._labels:
            label.sharpen()
            if label.text != text:
                label.wrap, label.text = actor.width or self.room(size), text
            label.visible = actor.visible and seeming > 0
            label.set_tint(tint if label is self._labels[-1] else shadow)

    def shadows(self, font: Font) -> list[tuple[float, float]]:
        """They keep it readable over any picture. Against a bright sky, it needs them all round."""
        below, rim = (font.size / 20, font.size / 16), font.size / 28
        if font.family == PIXEL:
            below = (font.size / SIZE_OF_A_DOT / 2,) * 2
        if self.actor._kit_owner and is_flat(self.actor):  # its owner's looks are behind it
            return []
        if self.actor.game.canvas_size:
            return [below]
        return [(-rim, -rim), (rim, -rim), (-rim, rim), below]

    def room(self, size: float) -> float:
        """How wide it can be, and stay on the canvas. One that moves has the whole width."""
        actor, whole = self.actor, (self.actor.game.canvas_size or USUAL_CANVAS)[0]
        is_still = not (actor.vx or actor._kit_tweens or actor.rotation_z or actor._kit_owner)
        is_on_canvas = actor.parallax == 0 or (is_flat(actor) and not actor.game._kit_camera)
        if not (is_still and is_on_canvas and 0 <= actor.x <= whole):
            return whole / max(abs(actor.scale), 1)
        left, right = actor.x, whole - actor.x
        room = {0: right, 0.5: 2 * min(left, right), 1: left}[ALIGNS[actor.align]]
        return max(room / max(abs(actor.scale), 1), NARROWEST * size)

    def place(self) -> tuple[Point, float]:
        """On the canvas, and how much larger it seems there."""
        actor = self.actor
        view, place = actor.game.view, Point(actor.smooth("x"), actor.smooth("y"))
        if actor.game.canvas_size:
            return view.scrolling.framing.in_world(place, actor.parallax)
        if is_on_sheet(actor) or not isinstance(view.rig, Eye):
            return place, 1
        if actor._kit_owner:
            spot, offset = actor._kit_owner.get_pos(scene), place
        else:  # its lower edge is at that spot
            spot, offset = on_map(place, actor.smooth("z")), Point(0, -0.7 * sides_of(actor)[1])
        if (seen := view.rig.in_view(spot)).z <= 0 and not isinstance(
            view.rig.lens, OrthographicLens
        ):
            return place, 0  # it is behind the camera
        return view.on_canvas(view.rig.on_screen(seen) * view.stage.zoom) + offset, 1
