"""The looks of a Line and of a Polygon."""

import math
from typing import Any

from lanterne.algorithms.geometry import Point, heading
from lanterne.algorithms.polygons import triangles_in
from lanterne.engine.panda import NodePath
from lanterne.looks.colors import as_color
from lanterne.looks.sketch import Sketch
from lanterne.rules.body import place_of
from lanterne.rules.outlines import Line, Polygon
from lanterne.showing.actor_looks import Looks


class PolygonLooks(Looks):
    actor: Polygon

    def draw(self) -> None:
        actor, tint = self.actor, as_color(self.actor.color)
        if self.shape is None:
            self.shape = Sketch(actor)
        if self.made_for != (wanted := (actor.corners, tuple(tint))):
            self.made_for = wanted
            for first, *others in triangles_in(actor.corners):
                self.shape.fan(first, others, tint, tint)
            if tint[3] == 1:  # it smooths the edge, and would show through a see-through one
                self.shape.line([*actor.corners, actor.corners[0]], tint, 0)
            self.shape.finish()
        self.put(self.place(), actor.scale or 1e-4)
        (NodePath.show if actor.visible else NodePath.hide)(actor)


class LineLooks(Looks):
    actor: Line

    def draw(self) -> None:
        actor, tint = self.actor, as_color(self.actor.color)
        if self.shape is None:
            self.shape = Sketch(actor)
        ends = [self.end("start"), self.end("end")]
        if self.made_for != (wanted := (ends, actor.width, tuple(tint))):
            self.made_for = wanted
            self.shape.line(ends, tint, actor.width)
            for end in ends if tint[3] == 1 and actor.width > 4 else ():  # two then join neatly
                rim = [end + heading(n * math.tau / 24) * (actor.width / 2) for n in range(25)]
                self.shape.fan(end, rim, tint, tint)
            self.shape.finish()
        corner, seeming = self.view.scrolling.framing.in_world((0, 0), actor.parallax)
        actor.set_pos_hpr_scale((*corner, 0), (0, 0, 0), (seeming, seeming, 1))
        (NodePath.show if actor.visible else NodePath.hide)(actor)

    def end(self, name: str) -> Point:
        """An end that is an actor is drawn where that one is: between two ticks."""
        end: Any = getattr(self.actor, name)
        looks = end._kit.drawing if hasattr(end, "_kit") and not end._kit.member else None
        return looks.place() if isinstance(looks, Looks) else place_of(end)
