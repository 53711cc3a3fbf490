"""The box that an actor takes up. It is worked out once, and kept until the actor changes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lanterne.algorithms.geometry import Point
from lanterne.rules.hit_boxes import hit_area
from lanterne.rules.known_looks import BALLS
from lanterne.rules.sheet import is_flat

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor
    from lanterne.rules.body import Body

type Box = tuple[float, float, float, float]  # its middle, its width and its height
type Corner = Sequence[float]


def sides_of(actor: "Actor") -> tuple[float, ...]:
    """Its size, before any scale. With one number, a picture keeps its shape."""
    size = actor.size
    if not isinstance(size, int | float):
        return tuple(size)
    if actor.texture and is_flat(actor):
        width, height = actor.game._kit_files().frames(actor.texture, actor.animation).size
        return size * width / max(width, height), size * height / max(width, height)
    return size, size


def is_a_disc(body: "Body") -> bool:
    return body._kit_is_pillar or (body.model is not None and body.model in BALLS)


def has_hit_box(actor: "Actor") -> bool:
    return actor._kit_traits.takes_hit_box and actor.hit_box is not None


def body_of(actor: "Actor") -> tuple[float, ...]:
    """The sides of its hit box, before any scale."""
    sides = sides_of(actor)
    if not (has_hit_box(actor) and (area := hit_area(actor, sides))):
        return sides
    has_height = isinstance(actor.hit_box, tuple | list) and len(actor.hit_box) == 3
    return area.width, area.height, actor.hit_box[2] if has_height else (*sides, min(sides))[2]


def offset_of(actor: "Actor") -> tuple[float, float]:
    """From its own middle to that of its hit box, which is flipped and scaled with its picture."""
    area = hit_area(actor, sides_of(actor))
    across, down = area.center * actor.scale if area else (0, 0)
    across, down = across * actor.scale_x, down * actor.scale_y
    return -across if actor.flip_x else across, -down if actor.flip_y else down


def reach_of(actor: "Actor") -> float:
    """Its longest side. A small hit box does not shorten it."""
    own = max(sides_of(actor)[:2]) * abs(actor.scale) if has_hit_box(actor) else 0
    return max(own, *actor._kit_box()[2:])


def extent_of(actor: "Actor") -> tuple[float, float, float]:
    """Its sides, with their scale. They are kept, unless they could change without a word."""
    if (extent := actor._kit.sides) is None:
        sides, scale = body_of(actor), abs(actor.scale)
        width, height = sides[0] * abs(actor.scale_x), sides[1] * abs(actor.scale_y)
        extent = width * scale, height * scale, (*sides, min(sides))[2] * scale
        is_a_list = isinstance(actor.size, list) or (
            has_hit_box(actor) and isinstance(actor.hit_box, list)
        )
        notes, traits = actor._kit, actor._kit_traits
        if traits.is_plain and actor.parallax == 1 and not is_a_list and "game" in vars(actor):
            notes.sides, notes.offset = extent, offset_of(actor) if has_hit_box(actor) else None
            is_shaped = not traits.has_plain_looks or actor._kit_outline or is_a_disc(actor)
            notes.is_a_box = bool(actor.game.canvas_size and not (is_shaped or may_be_solid(actor)))
    return extent


def box_of(actor: "Actor") -> Box:
    if sides := (notes := actor._kit).sides:
        if offset := notes.offset:
            return actor.x + offset[0], actor.y + offset[1], sides[0], sides[1]
        return actor.x, actor.y, sides[0], sides[1]
    width, height, _ = extent_of(actor)
    x, y = actor.x, actor.y
    if actor._kit_traits.takes_hit_box and actor.hit_box is not None:
        across, down = offset_of(actor)
        x, y = x + across, y + down
    if actor.parallax != 1 and (camera := actor.game._kit_camera) and actor.game.canvas_size:
        (x, y), seeming = camera.framing().in_world(Point(x, y), actor.parallax)
        return x, y, width * seeming, height * seeming
    return x, y, width, height


def corners_of(actor: "Actor") -> tuple[Corner, Corner]:
    if (corners := (notes := actor._kit).corners) is None:
        x, y, width, height = actor._kit_box()
        low, high = (0, 1) if actor.game.canvas_size else (actor.z, actor.z + extent_of(actor)[2])
        across, down = width / 2, height / 2
        corners = (x - across, y - down, low), (x + across, y + down, high)
        notes.corners = corners if notes.sides else None
    return corners


def forget_box(actor: "Actor") -> None:
    notes = actor._kit
    notes.sides = notes.corners = None
    notes.is_a_box = notes.coasts = False
    if notes.nearby:
        notes.nearby.moved.add(actor)
        if may_be_solid(actor):
            notes.nearby.has_solids = notes.nearby.has_solid_actors = True


def may_be_solid(actor: "Actor") -> bool:
    return bool(actor._kit_traits.works_out_solid or actor.solid or actor.one_way)
