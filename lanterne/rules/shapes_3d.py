"""The shape of an actor in 3D, as it is drawn: turned and tilted, which its box never is."""

import math
from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.algorithms.rays import MISS, Span, Spot, Triple, in_ball, in_box, in_pillar
from lanterne.rules.body import Body
from lanterne.rules.boxes import Box, has_hit_box, sides_of
from lanterne.rules.known_looks import BALLS, STARS
from lanterne.rules.sheet import is_on_sheet
from lanterne.rules.solids import is_solid

TURNS = (
    ("rotation_x", 1, 2),
    ("rotation_y", 0, 2),
    ("rotation_z", 0, 1),
)  # one axis toward another
GEM = (0.3, 1.45)  # it floats: these are its tips, in parts of its height


def is_in_the_world(entity: Any) -> bool:
    """False of a Text, a Button, a Background, what is on the HUD, and the like."""
    return isinstance(entity, Body) and entity._kit_has_body and not is_on_sheet(entity)


def fills_its_box(entity: Any) -> bool:
    """Then it is found among the solid actors, with no more to keep up to date."""
    if not is_solid(entity) or entity.rotation_z or entity.rotation_x or entity.rotation_y:
        return False
    return entity._kit_traits.has_plain_turns and not has_hit_box(entity)


def is_loose(entity: Any) -> bool:
    return not fills_its_box(entity) and is_in_the_world(entity)


def sides_in_3d(actor: Any) -> Triple:
    """Its length, its width and its height, before any scale."""
    length, width, *rest = map(abs, sides_of(actor))
    return length, width, rest[0] if rest else min(length, width)


def drawn_sides(actor: Any) -> Triple:
    (length, width, tall), scale = sides_in_3d(actor), abs(actor.scale)
    return length * scale * abs(actor.scale_x), width * scale * abs(actor.scale_y), tall * scale


def drawn_box(entity: Any) -> Box | None:
    """On the map, it is inside this however it turns. None if it does not say when it moves."""
    if not (entity._kit_fields and entity._kit_box() and entity._kit.sides):
        return None
    if entity._kit_is_pillar or not entity._kit_traits.has_plain_turns:
        return None
    length, width, tall = drawn_sides(entity)
    leaning = 3 * tall if entity.rotation_x or entity.rotation_y else 0
    across = math.hypot(length, width, leaning)
    return entity.x, entity.y, across, across


def height_of(body: Any) -> float:
    return drawn_sides(body)[2]


def foot_of(body: Any) -> Triple:
    """The middle of its underside."""
    if body.gravity or not body._kit_is_pillar:
        return body.x, body.y, body.z
    ground = body.game._kit_nearby().ground_at(body.x, body.y)
    return body.x, body.y, max(ground, body.z) if body.z or math.isinf(ground) else ground


def turned(arrow: Spot, actor: Any, way: int) -> Triple:
    """From the actor's own axes to those of the world, or back with a way of -1."""
    parts = list(arrow)
    for name, start, toward in TURNS[::way]:
        if degrees := getattr(actor, name):
            part = Point(parts[start], parts[toward]).turned(math.radians(degrees) * way)
            parts[start], parts[toward] = part
    return parts[0], parts[1], parts[2]


def in_body(start: Spot, way: Spot, body: Any, margin: float = 0) -> Span:
    """A model or a picture counts as a box of its actor's size."""
    if body._kit_outline:
        return body._kit_span(start, way)
    x, y, z = foot_of(body)
    if body._kit_is_pillar:
        radius, height = body._kit_box()[2] / 2, height_of(body)
        start = (start[0], start[1], start[2] - z)
        return in_pillar(start, way, Point(x, y), radius, height) if height > 0 else MISS
    start = turned((start[0] - x, start[1] - y, start[2] - z), body, -1)
    way, (length, width, tall) = turned(way, body, -1), drawn_sides(body)
    low, high = (tall * part for part in (GEM if body.model in STARS else (0, 1)))
    halves = length / 2 + margin, width / 2 + margin
    if body.model in (*BALLS, *STARS):
        span = in_ball(start, way, (0, 0, (low + high) / 2), (*halves, (high - low) / 2 + margin))
    else:
        span = in_box(start, way, (-halves[0], -halves[1], low - margin), (*halves, high + margin))
    return span._replace(side=turned(span.side, body, 1))
