"""A ray: what a straight line meets first, in a flat game."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect
from lanterne.algorithms.polygons import bounds_of, distance_along
from lanterne.algorithms.sight import while_between
from lanterne.errors import phrase
from lanterne.rules.body import Body, is_a_disc, place_of
from lanterne.rules.boxes import corners_of
from lanterne.rules.obstacles import SLACK, Obstacle
from lanterne.rules.solids import is_solid
from lanterne.rules.tweens import is_a_number

if TYPE_CHECKING:
    from lanterne.rules.game import Game

FARTHEST = 1e6  # units
STRETCHES = 4  # cells of a map that are looked through at a time
MOST_SHOWN = 200  # in x-ray


class Hit(NamedTuple):
    place: Point
    distance: float
    actor: Any = None  # None for a tile or a wall


def cast_ray(game: "Game", start: Any, direction: Any, kind: Any, reach: float) -> Hit | None:
    eye = place_of(start)
    arrow = place_of(direction) - (eye if isinstance(direction, Body) else (0, 0))
    if not (kind is None or (isinstance(kind, type) and issubclass(kind, Body))):
        raise TypeError(phrase("ray takes a class of Actor, such as Bat, not {text}", repr(kind)))
    if not all(map(is_a_number, (*eye, *arrow, min(reach, FARTHEST)))):
        raise ValueError(
            phrase("{name} must be a number, not {text}", "ray", (*eye, *arrow, reach))
        )
    if not arrow.length:
        return None
    way, limit = arrow / arrow.length, min(reach, FARTHEST)
    distance, actor = first_wall(game, eye, way, limit), None
    for other in actors_along(game, kind, bounds_of([eye, eye + way * min(distance, limit)])):
        if other is not start and (away := distance_to_actor(eye, way, other, kind)) < distance:
            distance, actor = away, other
    hit = Hit(eye + way * distance, distance, actor) if distance <= limit else None
    if game._kit_showing is None and len(game._kit.rays) < MOST_SHOWN:
        game._kit.rays.append((eye, eye + way * min(distance, limit, 5000), bool(hit)))
    return hit


def first_wall(game: "Game", eye: Point, way: Point, limit: float) -> float:
    nearest = math.inf
    for terrain in game._kit_nearby().terrains:
        for far, area in stretches(terrain, eye, way, min(limit, nearest)):
            low, high = (area.x, area.y, 0), (area.right, area.bottom, 1)
            for wall in terrain._kit_obstacles(low, high):
                nearest = min(nearest, distance_to_wall(eye, way, wall))
            if nearest <= far:
                break
    return nearest


def stretches(terrain: Any, eye: Point, way: Point, limit: float) -> Iterator[tuple[float, Rect]]:
    """A map may be vast: each piece of the ray that is over it, and where that piece ends."""
    if not terrain._kit_limits_camera:
        yield limit, bounds_of([eye, eye + way * limit])
        return
    length = STRETCHES * terrain.tile
    near, last = span_in(eye, way, terrain.area.grown(length))
    while near <= min(last, limit):
        yield near + length, bounds_of([eye + way * near, eye + way * (near + length)]).grown(SLACK)
        near += length


def span_in(eye: Point, way: Point, area: Rect) -> tuple[float, float]:
    """From what distance to what distance it is inside. For a miss, the second is less."""
    end = eye + way * FARTHEST
    enter_x, leave_x = while_between(eye.x, end.x, area.x, area.right)
    enter_y, leave_y = while_between(eye.y, end.y, area.y, area.bottom)
    return max(enter_x, enter_y, 0) * FARTHEST, min(leave_x, leave_y) * FARTHEST


def distance_to_wall(eye: Point, way: Point, wall: Obstacle) -> float:
    """To leave its surface is not to hit it. What is one way stops only a ray from above."""
    (left, top, _), (right, bottom, _) = wall.low, wall.high
    if wall.is_one_way and (way.y <= 0 or (eye.y > top + SLACK and not wall.shape)):
        return math.inf
    if wall.shape:
        return distance_along(eye + way * SLACK, way, wall.shape) + SLACK
    enter, leave = span_in(eye, way, Rect(left, top, right - left, bottom - top))
    return round(enter, 7) if enter <= leave and leave > SLACK else math.inf


def actors_along(game: "Game", kind: type | None, area: Rect) -> list[Any]:
    nearby, box = game._kit_nearby(), (*area.center, area.width, area.height)
    found = {*(nearby.select(is_solid).near(box) if nearby.has_solids else ())}
    return nearby.in_order(found.union(nearby.select(kind).near(box) if kind else ()))


def distance_to_actor(eye: Point, way: Point, actor: Any, kind: type | None) -> float:
    is_wanted = kind is not None and isinstance(actor, kind)
    if is_solid(actor):
        one_way = actor.one_way and not is_wanted
        return distance_to_wall(eye, way, Obstacle(*corners_of(actor), one_way))
    if actor._kit_outline:
        return distance_along(eye, way, actor._kit_outline())
    x, y, width, height = actor._kit_box()
    if not (is_a_disc(actor) and width == height):
        low, high = (x - width / 2, y - height / 2, 0), (x + width / 2, y + height / 2, 1)
        return distance_to_wall(eye, way, Obstacle(low, high)) if math.isfinite(x) else math.inf
    ahead = (x - eye.x) * way.x + (y - eye.y) * way.y
    room = (width / 2) ** 2 - (eye + way * ahead).distance_to((x, y)) ** 2
    return max(ahead - math.sqrt(room), 0) if room >= 0 and ahead > -math.sqrt(room) else math.inf
