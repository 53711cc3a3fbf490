"""The box that an actor takes up. It is worked out once, and kept until the actor changes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor

type Box = tuple[float, float, float, float]  # its middle, its width and its height
type Corner = Sequence[float]


def sides_of(actor: "Actor") -> tuple[float, ...]:
    """Its size, before any scale. With one number, a picture keeps its shape."""
    size = actor.size
    if not isinstance(size, int | float):
        return tuple(size)
    if actor.texture and actor.game.canvas_size:
        width, height = actor.game._kit_files().frames(actor.texture).size
        return size * width / max(width, height), size * height / max(width, height)
    return size, size


def extent_of(actor: "Actor") -> tuple[float, float, float]:
    """Its sides, with their scale. They are kept, unless they could change without a word."""
    if (extent := actor._kit.sides) is None:
        sides, scale = sides_of(actor), abs(actor.scale)
        width, height = sides[0] * abs(actor.scale_x), sides[1] * abs(actor.scale_y)
        extent = width * scale, height * scale, (*sides, min(sides))[2] * scale
        if actor._kit_traits.is_plain and actor.parallax == 1 and not isinstance(actor.size, list):
            actor._kit.sides = extent if "game" in vars(actor) else None
    return extent


def box_of(actor: "Actor") -> Box:
    width, height, _ = actor._kit.sides or extent_of(actor)
    if actor.parallax != 1 and (camera := actor.game._kit_camera) and actor.game.canvas_size:
        (x, y), seeming = camera.framing().in_world(actor.place, actor.parallax)
        return x, y, width * seeming, height * seeming
    return actor.x, actor.y, width, height


def corners_of(actor: "Actor") -> tuple[Corner, Corner]:
    if (corners := actor._kit.corners) is None:
        x, y, width, height = actor._kit_box()
        low, high = (0, 1) if actor.game.canvas_size else (actor.z, actor.z + extent_of(actor)[2])
        corners = (x - width / 2, y - height / 2, low), (x + width / 2, y + height / 2, high)
        actor._kit.corners = corners if actor._kit.sides else None
    return corners


def forget_box(actor: "Actor") -> None:
    notes = actor._kit
    notes.sides = notes.corners = None
    if notes.nearby:
        notes.nearby.moved.add(actor)
        notes.nearby.has_solids |= bool(may_be_solid(actor))


def may_be_solid(actor: "Actor") -> bool:
    return bool(actor._kit_traits.works_out_solid or actor.solid or actor.one_way)
