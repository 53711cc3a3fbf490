"""What the editor draws over the level: outlines, handles, the grid, and the pilot's findings."""

import itertools
import math
from collections.abc import Iterable, Sequence

import numpy as np
from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, centered, heading
from lanterne.app.editor import handles
from lanterne.app.editor.tester import Tester
from lanterne.app.editor.things import TURN, Shape, Thing
from lanterne.app.editor.viewport import Viewport
from lanterne.app.studio.style import ALARM, THEME
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import faded, ink
from lanterne.looks.pen import Pen
from lanterne.looks.sketch import Sketch

PLAIN, CHOSEN = faded(color.white, 0.8), THEME.accent
LOCKED, SHADE = faded(THEME.faint, 0.55), faded(THEME.background, 0.6)
ROUTE, HEAT = color.hex("#7fd4ff"), color.hex("#ff5a1f")
WIDEST_GAP = 4  # a route's points that are further apart than this many steps are not joined
CLOSEST_LINES = 12  # points


class Marks(Sketch):
    def __init__(self, parent: NodePath, viewport: Viewport) -> None:
        super().__init__(parent)
        self.viewport = viewport

    def stroke(self, points: Sequence[Point], tint: Color, width: float = 1.3) -> None:
        """With a dark edge, so that it shows on any ground."""
        self.line(points, faded(SHADE, tint.a * 0.7), width + 2)
        self.line(points, tint, width)

    def frame(self, box: Rect, tint: Color, width: float = 1.3) -> None:
        self.stroke([*box.corners, box.corners[0]], tint, width)

    def fill(self, box: Rect, tint: Color) -> None:
        self.fan(box.center, [*box.corners, box.corners[0]], tint, tint)

    def disc(self, at: Point, radius: float, tint: Color) -> None:
        self.fan(at, ring(at, radius), tint, tint)

    def grid(self, side: float, area: Rect | None = None) -> None:
        """Only every so many lines, when they would be too close to tell apart."""
        viewport, room = self.viewport, self.viewport.room
        side *= next(
            n
            for n in (1, 2, 5, 10, 20, 50, 100, 10**9)
            if n * side * viewport.scale >= CLOSEST_LINES
        )
        first, step = viewport.in_level(Point(room.x, room.y)), side * viewport.scale
        x, y = viewport.on_screen(Point(*(math.ceil(part / side) * side for part in first)))
        for across in np.arange(x, room.right, step):
            self.line(
                [Point(across, room.y), Point(across, room.bottom)], faded(color.white, 0.09), 0.4
            )
        for down in np.arange(y, room.bottom, step):
            self.line([Point(room.x, down), Point(room.right, down)], faded(color.white, 0.09), 0.4)
        if area:
            self.frame(viewport.box(area), LOCKED)

    def thing(self, thing: Thing, shape: Shape, tint: Color, is_bold: bool = False) -> None:
        viewport, width = self.viewport, 2.4 if is_bold else 1.6
        first, box = viewport.on_screen(shape.points[0]), handles.outline_of(thing, shape, viewport)
        if thing.tiles:
            self.fill(box, faded(tint, 0.25))
        if thing.kind == "route":
            for pair in handles.segments(thing, shape):
                self.stroke([*map(viewport.on_screen, pair)], tint, width)
            for number, point in enumerate(shape.points):
                self.disc(viewport.on_screen(point), 4 if number else 6, SHADE)
                self.disc(viewport.on_screen(point), 3 if number else 5, tint)
        elif thing.kind == "place" and max(thing.size) * viewport.scale < handles.SMALLEST:
            self.stroke(ring(first, max(box.width, box.height) / 2), tint, width)
        else:
            self.frame(viewport.box(thing.area(shape)), tint, width)
        if radius := shape.numbers.get("radius"):
            self.line(ring(first, radius * viewport.scale), faded(tint, 1 if is_bold else 0.4), 1)
        if is_bold and (reach := shape.numbers.get("reach")):
            cone, facing = shape.numbers.get("cone", math.tau), handles.facing(shape)
            angles = np.linspace(facing - cone / 2, facing + cone / 2, 24)
            edge = [first + heading(angle) * reach * viewport.scale for angle in angles]
            self.fan(first, edge, faded(Pen.DANGER, 0.3), faded(Pen.DANGER, 0.12))
            self.line([first, *edge, first] if cone < math.tau else edge, Pen.DANGER, 1.2)

    def handles(self, thing: Thing, shape: Shape, chosen_stop: int | None) -> None:
        for role, at, number, _ in handles.handles_of(thing, shape, self.viewport):
            is_locked = thing.written[role].is_locked if role in thing.written else thing.is_locked
            tint = THEME.faint if is_locked else color.white
            if role == "edge":
                self.fill(centered(at, 8, 8), SHADE)
                self.fill(centered(at, 6, 6), tint)
                continue
            if role == TURN:
                self.stroke([self.viewport.on_screen(thing.area(shape).center), at], CHOSEN)
            self.disc(at, 7.5, THEME.background)
            if role == "new stop":
                for arm in (Point(4, 0), Point(0, 4)):
                    self.line([at - arm, at + arm], CHOSEN, 1.6)
            else:
                self.disc(at, 5.5, CHOSEN if (role, number) == ("stop", chosen_stop) else tint)

    def fault(self, thing: Thing) -> None:
        box = handles.outline_of(thing, thing.shape, self.viewport).grown(4)
        at = Point(box.right, box.y)
        self.frame(box, ALARM, 2)
        self.disc(at, 9, ALARM)
        self.line([at + (0, -5), at + (0, 1.5)], THEME.background, 2.2)
        self.line([at + (0, 3.4), at + (0, 5.6)], THEME.background, 2.2)

    def findings(self, tester: Tester, step: float) -> None:
        """`step` is about the size of a player, in the level's units."""
        seen = self.viewport.on_screen
        if tester.losses:
            places, count = np.array([*map(seen, tester.losses)]), len(tester.losses)
            radius = max(1.6 * step * self.viewport.scale, 14)
            self.dots(places, np.full(count, radius), np.tile(ink(faded(HEAT, 0.3)), (count, 1)))
            self.dots(places, np.full(count, 3), np.tile(ink(CHOSEN), (count, 1)))
        if run := tester.run:
            route = [Point(*place) for place in run["route"]]
            steps = [
                [seen(a), seen(b)]
                for a, b in itertools.pairwise(route)
                if a.distance_to(b) < WIDEST_GAP * step
            ]
            for tint, width in (
                (SHADE, 4.4),
                (THEME.success if run["outcome"] == "won" else ALARM, 2.4),
            ):
                for pair in (
                    pair for pair in steps if self.viewport.room.grown(99).contains(pair[0])
                ):
                    self.line(pair, tint, width)
            for at in (seen(Point(*place)) for place in run["losses"]):
                for arm in (Point(8, 8), Point(8, -8)):
                    self.stroke([at - arm, at + arm], ALARM, 3)

    def things(self, things: Iterable[Thing]) -> None:
        for thing in things:
            if self.viewport.box(thing.area()).grown(20).overlaps(self.viewport.room):
                tint = LOCKED if thing.is_locked else ROUTE if thing.kind == "route" else PLAIN
                self.thing(thing, thing.shape, faded(tint, 0.4) if thing.cell else tint)


def ring(center: Point, radius: float) -> list[Point]:
    sides = 14 if radius < 16 else 40
    return [center + heading(n * math.tau / sides) * radius for n in range(sides + 1)]
