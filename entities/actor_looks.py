"""Makes the looks of an Actor follow its attributes, flat or in three dimensions."""

import math
from typing import Any

from panda3d.core import NodePath
from ursina import color
from ursina.color import Color

from kit.algorithms.geometry import Point, centered
from kit.host.engine import discard
from kit.loading.errors import suggest
from kit.render.colors import as_color, as_hex
from kit.render.flat import Group, blended, faded
from kit.render.shapes import Box, Disc, Star, Style
from kit.render.world.eye import Eye
from kit.render.world.mesh import Mesh, on_map, yaw_of
from kit.render.world.model import Model
from kit.render.world.overhead import Overhead
from kit.render.world.shapes import ball, box, lathe
from kit.render.world.world import Daylight

BOXES, BALLS, STARS = (None, "quad", "cube"), ("circle", "sphere"), ("star", "diamond")
LONGEST_STEP = 2  # times its size, in one tick: further than that is a jump, and is not smoothed


def require_known_looks(actor: Any) -> None:
    """Refuse a wrong value at once, and not when it is first drawn."""
    as_color(actor.color)
    if actor.model not in (*BOXES, *BALLS, *STARS):
        advice = suggest(str(actor.model), [*BOXES[1:], *BALLS, *STARS])
        raise ValueError(f"there is no model called {actor.model!r}: {advice}")
    if actor.texture:
        raise ValueError("an Actor cannot show a picture yet: give it a color and a model")
    size = actor.size
    sides = size if isinstance(size, tuple | list) and len(size) == 2 else [size]
    if not all(isinstance(side, int | float) for side in sides):
        raise ValueError(f"a size is a number, or a width and a height like (40, 20), not {size!r}")
    for name in ("x", "y", "vx", "vy", "scale", "rotation_z"):
        if not hasattr(value := getattr(actor, name), "__float__"):
            raise ValueError(f"{name} must be a number, not {value!r}")


class Looks:
    def __init__(self, actor: Any) -> None:
        self.actor, self.view = actor, actor.game.view
        self.has_shape = False  # unless the actor makes its own looks
        self.shape: Group | Model | None = None
        self.made_for: object = None
        if actor.game.canvas_size is None and not self.view.stage.world:
            self.view.light_world(Daylight(fog_start=60))

    def draw(self) -> None:
        actor = self.actor
        size, tint = actor.size, actor.color  # either may be a list that is changed in place
        wanted = [
            actor.model,
            actor.texture,
            *(tuple(x) if hasattr(x, "__len__") else x for x in (size, tint)),
        ]
        if self.has_shape and wanted != self.made_for:
            require_known_looks(actor)
            self.made_for = wanted
            self.make_shape()
        x, y, width, height = actor._kit_box()
        smooth = Point(actor.smooth("x"), actor.smooth("y"))
        step = math.dist((x, y), (actor.before["x"], actor.before["y"]))
        is_jump = step > LONGEST_STEP * max(width, height) + actor.velocity.length / 60
        place, scale = Point(x, y) if is_jump else smooth, actor.scale or 1e-4
        if actor.game.canvas_size:
            actor.set_pos_hpr_scale((*place, 0), (0, 0, -actor.rotation_z), (scale, scale, 1))
        else:
            turn = (-yaw_of(math.radians(actor.rotation_z)), 0, 0)
            actor.set_pos_hpr_scale(on_map(place, 0), turn, (scale,) * 3)
            if not isinstance(self.view.rig, Eye):  # nothing has brought a camera
                self.view.rig = Overhead(self.view.stage)
                self.view.rig.follow(Point(0, 0), 0)
        (NodePath.show if actor.visible else NodePath.hide)(actor)  # a maker may have a `show`

    def make_shape(self) -> None:
        actor, size = self.actor, self.actor.size
        width, height = (size, size) if isinstance(size, int | float) else size
        if self.shape is not None:
            discard(self.shape)
        if actor.game.canvas_size:
            self.shape = flat_shape(actor, abs(width), abs(height), as_color(actor.color))
            self.shape.reparent_to(actor, -1)  # under whatever its own `build` adds
        else:
            self.shape = Model(actor, solid_shape(actor.model, width, height, as_hex(actor.color)))
            self.view.world.refresh()


def flat_shape(actor: Any, width: float, height: float, tint: Color) -> Group:
    side = min(width, height)
    top, bottom = (
        blended(tint, faded(color.white, tint[3]), 0.14),
        blended(tint, faded(color.black, tint[3]), 0.12),
    )
    style = Style(top, bottom, glow=faded(tint, 0.35), glow_width=min(side * 0.45, width / 3))
    shape = Group(actor)
    if actor.model in BOXES:
        Box(shape, centered(Point(0, 0), width, height), style, corner=side / 6)
        return shape
    if actor.model in BALLS:
        Disc(shape, width / 2, style)
    elif actor.model == "star":
        Star(shape, width / 2, style)
    else:
        Box(
            shape, centered(Point(0, 0), 0.75 * width, 0.75 * width), style, side / 12
        ).rotation_z = 45
    shape.set_sy(height / (width or 1) or 1e-4)
    return shape


def solid_shape(model: str | None, length: float, width: float, tint: str) -> Mesh:
    """It stands on the ground, as tall as it is on its shorter side, and faces along its length."""
    tall = min(length, width)
    if model in BALLS:
        return ball((width, tall, length), tint, at=(0, tall / 2, 0), detail=2, smooth=True)
    if model in STARS:
        gem = lathe([(0, 0.3), (0.5, 0.95), (0, 1.45)], tint, sides=5)
        return gem.scaled((width, tall, length)).glowing(0.35)
    return box((width, tall, length), tint, at=(0, tall / 2, 0))
