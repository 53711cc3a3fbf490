"""A ray: what a straight line meets first. In a flat game, it goes half way up every box."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.polygons import distance_along
from lanterne.algorithms.rays import (
    MISS,
    Arrow,
    Span,
    Spot,
    Triple,
    behind_face,
    dot,
    in_box,
    in_pillar,
    spot_along,
)
from lanterne.errors import phrase
from lanterne.rules import shapes_3d
from lanterne.rules.body import Body, place_of
from lanterne.rules.boxes import corners_of, extent_of, is_a_disc
from lanterne.rules.nearby import Selection
from lanterne.rules.obstacles import SLACK, Obstacle
from lanterne.rules.solids import box_round, is_solid
from lanterne.rules.tweens import is_a_number

if TYPE_CHECKING:
    from lanterne.rules.game import Game

FARTHEST = 1e6  # units
STRETCHES = 3  # cells of a map that are looked through at a time
MOST_STRETCHES = 64  # through the actors
MOST_SHOWN = 200  # in x-ray
INSIDE = 1e-9  # in 3D, a place on a tile is this far in, so that it is in that tile's cell


class Hit(NamedTuple):
    place: Point
    distance: float
    actor: Any = None  # None for a tile, a wall or the ground
    z: float = 0
    beside: Arrow | None = None  # for an actor of the same size, against that face


class Probe:
    """It goes along a line, and keeps the nearest thing that it has met."""

    def __init__(self, game: "Game", start: Spot, way: Spot, reach: float, margin: float = 0):
        """With a `margin`, it stays that far from walls."""
        self.nearby, self.is_flat = game._kit_nearby(), bool(game.canvas_size)
        length = math.hypot(*way)
        self.start, self.way, self.margin = start, [part / length for part in way], margin
        self.distance = min(reach, FARTHEST)
        self.met: Any = None  # an actor, or a terrain
        self.side: Triple = (0, 0, 1)
        self.starts_outside = False  # what it starts inside of is not met: an eye sees out

    def look(self, kind: type | None, counts: Callable[[Any], bool]) -> Hit | None:
        """At the terrain, and at those that count among the solid actors and those of a class."""
        for terrain in self.nearby.terrains:
            self._look_at_terrain(terrain)
        selections = [self.nearby.select(is_solid)] if self.nearby.has_solid_actors else []
        if not self.is_flat:
            self.nearby.minds_turns = True
            selections.append(self.nearby.select(shapes_3d.is_loose, shapes_3d.drawn_box))
        elif kind:
            selections.append(self.nearby.select(kind))
        for selection in selections:
            for actor in self._actors_along(selection):
                if counts(actor):
                    self._meet(actor, self._in_actor(actor, kind))
        return self._hit() if self.met is not None else None

    def _meet(self, thing: Any, span: Span) -> None:
        """To leave a surface is not to meet it. Of two actors as near, the first in the cast."""
        if span.leave <= SLACK or (self.starts_outside and span.enter < -SLACK):
            return
        distance, order = round(span.distance, 7), self.nearby.order
        is_first = self.met is None or (
            isinstance(self.met, Body) and order[thing] < order[self.met]
        )
        if distance < self.distance or (distance == self.distance and is_first):
            self.met, self.distance, self.side = thing, distance, span.side

    def _stretches(self, area: Rect | None, length: float) -> Iterator[tuple[Spot, Spot]]:
        """A world may be vast: the corners of each piece of the line that is over this area."""
        near, last, margin = 0.0, self.distance, self.margin + SLACK
        if area:
            left, top, width, height = area.grown(margin)
            low, high = (left, top, -math.inf), (left + width, top + height, math.inf)
            span = in_box(self.start, self.way, low, high)
            near, last = span.distance, span.leave
        length /= math.hypot(*self.way[:2]) or 1 / FARTHEST
        while near <= min(last, self.distance):
            far = min(near + length, self.distance)
            ends = spot_along(self.start, self.way, near), spot_along(self.start, self.way, far)
            pairs = list(zip(*ends, strict=True))
            yield [min(pair) - margin for pair in pairs], [max(pair) + margin for pair in pairs]
            near += length

    def _look_at_terrain(self, terrain: Any) -> None:
        if terrain._kit_meets:
            meets = partial(terrain._kit_meets, self.start, self.way, self.distance)
            self._meet(terrain, self._with_margin(meets))
            return
        tile = terrain.tile if terrain._kit_limits_camera else 0
        area = terrain.area.grown(STRETCHES * tile) if tile else None
        for low, high in self._stretches(area, STRETCHES * tile or math.inf):
            for wall in terrain._kit_obstacles(low, high):
                if tile and not (self.is_flat or wall.is_one_way):  # it is drawn as a cube
                    wall = wall._replace(low=(*wall.low[:2], 0 if wall.high[2] else -tile))
                self._meet(terrain, self._with_margin(partial(self._in_wall, wall)))

    def _actors_along(self, selection: Selection) -> Iterator[Any]:
        if not (grid := selection.squares()):
            yield from selection.members
            return
        yield from grid.anywhere
        seen, area = set(grid.anywhere), grid.area
        length = max(min(grid.sizes, default=1), (area.width + area.height) / MOST_STRETCHES)
        is_boxed = selection.test is is_solid and not self.is_flat
        for low, high in self._stretches(area, length):
            for actor in grid.near(box_round(low, high)):
                if actor not in seen:
                    if is_boxed:  # most of a tall pile are far above it or below
                        bottom, top = actor._kit.corners or corners_of(actor)
                        if top[2] < low[2] or bottom[2] > high[2]:
                            continue
                    seen.add(actor)
                    yield actor

    def _with_margin(self, find: Callable[[float], Span]) -> Span:
        """If it starts closer than its margin, it may still go away, or along."""
        span = find(self.margin)
        if self.margin and span.enter < 0:
            span = find(0)
            return span._replace(enter=max(span.enter - self.margin, min(span.enter, 0)))
        return span

    def _in_wall(self, wall: Obstacle, margin: float = 0) -> Span:
        """In a flat game, what is one way stops only a ray from above."""
        start, way = self.start, self.way
        is_above = way[1] > 0 and (start[1] <= wall.low[1] + SLACK or wall.shape)
        if wall.is_one_way and self.is_flat and not is_above:
            return MISS
        low, high = [at - margin for at in wall.low], [at + margin for at in wall.high]
        span = in_box(start, way, low, high)
        for on_face, side in wall.faces() if wall.shape else ():
            span = span.within(behind_face(start, way, spot_along(on_face, side, margin), side))
        return span

    def _in_actor(self, actor: Any, kind: type | None) -> Span:
        start, way = self.start, self.way
        if not self.is_flat:
            return self._with_margin(partial(shapes_3d.in_body, start, way, actor))
        if is_solid(actor):
            one_way = actor.one_way and not (kind and isinstance(actor, kind))
            return self._in_wall(Obstacle(*corners_of(actor), one_way))
        if actor._kit_outline:
            return Span(distance_along(Point(*start[:2]), Point(*way[:2]), actor._kit_outline()))
        x, y, width, height = actor._kit_box()
        if is_a_disc(actor) and width == height:
            return in_pillar(start, way, Point(x, y), width / 2, 1)
        low, high = (x - width / 2, y - height / 2, 0), (x + width / 2, y + height / 2, 1)
        return in_box(start, way, low, high) if math.isfinite(x) else MISS

    def _hit(self) -> Hit:
        met, (x, y, z) = self.met, spot_along(self.start, self.way, self.distance)
        actor = met if isinstance(met, Body) else None
        if self.is_flat:
            return Hit(Point(x, y), self.distance, actor)
        x, y, z = round(x, 6), round(y, 6), round(z, 6) + 0.0
        axis = max((2, 0, 1), key=lambda each: abs(self.side[each]))
        step = [0, 0, 0]
        step[axis] = 1 if self.side[axis] > 0 else -1
        beside = x, y, z
        if actor is not None:
            sides = extent_of(actor)
            beside = spot_along(shapes_3d.foot_of(actor), step, sides[axis])
        elif met._kit_limits_camera:
            x, y, _ = spot_along((x, y, z), step, -INSIDE)
            cell = *met.middle_of((x, y)), (z - step[2] * met.tile / 2) // met.tile * met.tile
            is_level = abs(dot(self.side, step) - 1) < SLACK
            beside = spot_along(cell, step, met.tile) if is_level else (cell[0], cell[1], z)
        return Hit(Point(x, y), self.distance, actor, z, Arrow(*beside))


def require_kind(kind: Any, name: str) -> None:
    if not (kind is None or (isinstance(kind, type) and issubclass(kind, Body))):
        raise TypeError(
            phrase("{name} takes a class of Actor, such as Bat, not {text}", name, repr(kind))
        )


def spot_of(target: Any, is_flat: bool) -> Triple:
    """Of an actor, its middle. Two numbers have no height."""
    if isinstance(target, Body) and not is_flat:
        x, y, z = shapes_3d.foot_of(target)
        return x, y, z + shapes_3d.height_of(target) / 2
    if not isinstance(target, str | Body) and hasattr(target, "__len__") and len(target) == 3:
        return target[0], target[1], 0 if is_flat else target[2]
    return *place_of(target), 0


def cast_ray(game: "Game", start: Any, direction: Any, kind: Any, reach: float) -> Hit | None:
    is_flat = bool(game.canvas_size)
    eye, way = spot_of(start, is_flat), spot_of(direction, is_flat)
    require_kind(kind, "ray")
    if not all(map(is_a_number, (*eye, *way, min(reach, FARTHEST)))):
        raise ValueError(
            phrase("{name} must be a number, not {text}", "ray", (start, direction, reach))
        )
    way = spot_along(way, eye, -1) if isinstance(direction, Body) else way
    if not any(way):
        return None
    probe = Probe(game, (*eye[:2], 0.5) if is_flat else eye, way, reach)
    hit = probe.look(
        kind,
        lambda other: other is not start and (is_solid(other) or isinstance(other, kind or ())),
    )
    if game._kit_showing is None and len(game._kit.rays) < MOST_SHOWN:
        end = spot_along(eye, probe.way, min(probe.distance, 5000))
        game._kit.rays.append((eye[:2], end[:2], bool(hit)) if is_flat else (eye, end, bool(hit)))
    return hit
