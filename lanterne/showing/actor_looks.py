"""Makes the looks of an Actor follow its attributes. Those of a 3D game are built on these."""

import math
from operator import attrgetter
from typing import Any

from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.assets.pictures import Frames
from lanterne.clock import TICK
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.looks.colors import as_color
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box, Disc, Star, Style
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import sides_of
from lanterne.rules.known_looks import BALLS, BOXES, require_known_looks
from lanterne.rules.sheet import is_on_sheet

LONGEST_STEP = 2  # times its size, in one tick: further than that is a jump, and is not smoothed
POSE_OF = attrgetter(
    *("x", "y", "color", "model", "texture", "visible", "parallax", "flip_x", "flip_y"),
    *("rotation_x", "rotation_y", "rotation_z", "scale", "scale_x", "scale_y", "animation"),
)
FIXED = (int, float, str, tuple, type(None))  # unlike a list, or one of Ursina's colours


class Looks:
    def __init__(self, actor: Actor) -> None:
        self.actor, self.view = actor, actor.game.view
        self.is_on_sheet = is_on_sheet(actor)  # when that changes, it needs other looks
        self.has_shape = False  # unless the actor makes its own looks
        self.shape: Any = None
        self.made_for: Any = None
        self.frames: Frames | None = None
        self.cell: Rect | None = None
        self.may_rest = type(self) is Looks  # the others have more to follow
        self.still_as: object = None
        self.animation, self.began = actor.animation, actor._kit_born * TICK
        if actor._kit.member:  # it has just left a batch
            self.began = actor._kit.member.began

    def draw(self) -> None:
        """One that has not changed since the last frame is left alone, but for its animation."""
        actor = self.actor
        is_still = actor.before.get("x") == actor.x and actor.before.get("y") == actor.y
        may_rest = is_still and self.may_rest and actor.parallax == 1
        may_rest = may_rest and (not actor.texture or type(actor).draw is Actor.draw)
        size = given_size(actor)
        if (pose := may_rest and (size, POSE_OF(actor))) == self.still_as:
            self.animate()
            return
        is_fixed = pose and isinstance(size, FIXED) and isinstance(actor.color, FIXED)
        self.still_as = pose if is_fixed else None
        if self.has_shape or actor.texture or self.shape is not None:  # not only its own looks
            self.draw_shape()
        self.put(self.place(), actor.scale or 1e-4)
        (NodePath.show if actor.visible else NodePath.hide)(actor)  # a maker may have a `show`

    def draw_shape(self) -> None:
        actor = self.actor
        wanted = actor.model, actor.texture, fixed(given_size(actor)), fixed(actor.color)
        has_shape = self.has_shape or actor.texture
        if actor.animation != self.animation and self.frames and self.frames.is_a_part:
            self.made_for = None
        if wanted != self.made_for:
            require_known_looks(actor)
            was, self.made_for = self.made_for, wanted
            is_alike = has_shape and was and was[:2] == wanted[:2]
            if not (is_alike and self.refit(was[2] == wanted[2])):
                self.make_shape(bool(has_shape))
        self.animate()

    def animate(self) -> None:
        frames = self.frames
        if not frames or (self.cell and len(frames.cells) == 1 and self.actor.animation is None):
            return
        if (cell := frames.cell(self.actor.animation, self.seconds)) != self.cell:
            self.cell = cell
            self.show_cell(frames, cell)

    def make_shape(self, has_shape: bool) -> None:
        actor, self.cell = self.actor, None
        if self.shape is not None:
            discard(self.shape)
        own = actor.game._kit_files()
        self.frames = own.frames(actor.texture, actor.animation) if actor.texture else None
        self.shape = self.new_shape() if has_shape else None

    def refit(self, is_same_size: bool) -> bool:
        """Give the shape its new colour or size, as a tween does in each frame. False if not."""
        actor, tint = self.actor, as_color(self.actor.color)
        width, height = map(abs, sides_of(actor)[:2])
        if self.shape is None or not (self.frames or is_same_size):
            return False
        if self.frames:
            self.shape.set_scale(width or 1e-4, height or 1e-4, 1)
            self.shape.set_color_scale(tint)
        else:
            self.shape.children[0].style = style_of(width, height, tint)
        return True

    @property
    def seconds(self) -> float:
        """Since its animation began."""
        if self.actor.animation != self.animation or self.view.time < self.began:
            self.animation, self.began = self.actor.animation, self.view.time
        return self.view.time - self.began

    def place(self) -> Point:
        actor = self.actor
        smooth = Point(actor.smooth("x"), actor.smooth("y"))
        step = math.dist((actor.x, actor.y), (actor.before["x"], actor.before["y"]))
        is_jump = (
            step and step > LONGEST_STEP * max(actor._kit_box()[2:]) + actor.velocity.length * TICK
        )
        return actor.place if is_jump else smooth

    def put(self, place: Point, scale: float) -> None:
        actor = self.actor
        if actor.parallax != 1:
            place, seeming = self.view.scrolling.framing.in_world(place, actor.parallax)
            scale *= seeming
        across, down = scale * actor.scale_x or 1e-4, scale * actor.scale_y or 1e-4
        if actor.rotation_x or actor.rotation_y:  # as a card that is being turned over
            across *= math.cos(math.radians(actor.rotation_y))
            down *= math.cos(math.radians(actor.rotation_x))
        sides = (-across if actor.flip_x else across, -down if actor.flip_y else down, 1)
        actor.set_pos_hpr_scale((*place, 0), (0, 0, -actor.rotation_z), sides)

    def new_shape(self) -> Any:
        actor, tint = self.actor, as_color(self.actor.color)
        width, height = map(abs, sides_of(actor)[:2])
        if self.frames:
            shape = self.shape = Group(actor)
            self.refit(True)
        else:
            shape = flat_shape(actor, actor.model, width, height, tint)
        shape.reparent_to(actor, -1)  # under whatever its own `build` adds
        return shape

    def show_cell(self, frames: Frames, cell: Rect) -> None:
        self.shape.node().remove_all_children()
        frames.bitmap.card(cell).copy_to(self.shape)


def given_size(actor: Actor) -> Any:
    """None if it has that of its picture, which takes a while to look up."""
    is_its_pictures = type(actor).size is Actor.size and "size" not in actor.__dict__
    return None if is_its_pictures and actor.texture else actor.size


def fixed(value: Any) -> Any:
    """A size or a colour may be a list that is changed in place."""
    return value if isinstance(value, FIXED) or not hasattr(value, "__len__") else tuple(value)


def shades_of(red: float, green: float, blue: float, alpha: float) -> list[tuple[float, ...]]:
    """For a shape of this colour: its top, its bottom and its glow."""
    top = 0.86 * red + 0.14, 0.86 * green + 0.14, 0.86 * blue + 0.14, alpha
    return [top, (0.88 * red, 0.88 * green, 0.88 * blue, alpha), (red, green, blue, 0.35 * alpha)]


def style_of(width: float, height: float, tint: Color) -> Style:
    top, bottom, glow = (color.rgba(*shade) for shade in shades_of(*tint))
    return Style(top, bottom, glow=glow, glow_width=min(height * 0.45, width / 3))


def flat_shape(parent: NodePath, model: Any, width: float, height: float, tint: Color) -> Group:
    side, style, shape = min(width, height), style_of(width, height, tint), Group(parent)
    if model in BOXES:
        Box(shape, centered(Point(0, 0), width, height), style, corner=side / 6)
        return shape
    if model in BALLS:
        Disc(shape, width / 2, style)
    elif model == "star":
        Star(shape, width / 2, style)
    else:
        Box(
            shape, centered(Point(0, 0), 0.75 * width, 0.75 * width), style, side / 12
        ).rotation_z = 45
    shape.set_sy(height / (width or 1) or 1e-4)
    return shape
