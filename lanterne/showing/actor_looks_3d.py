"""The looks of an Actor in a 3D game: a shape, a picture or a model, standing at its `z`."""

import math
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from ursina import color, scene

from lanterne.algorithms.geometry import Point, Rect, angle_between, clamp
from lanterne.assets.game_files import GameFiles
from lanterne.assets.pictures import Frames, Sheet, whole
from lanterne.disk.files import BadFile
from lanterne.engine.panda import NodePath
from lanterne.engine.pixels import Pixels
from lanterne.looks.colors import as_color, as_hex, numbers_of
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Disc, Style
from lanterne.looks.sprites import Bitmap
from lanterne.rules import solids
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import sides_of
from lanterne.rules.darkness import lights_of
from lanterne.rules.game import Game
from lanterne.rules.known_looks import BALLS, BOXES, SHAPES, STARS
from lanterne.rules.shapes_3d import sides_in_3d
from lanterne.rules.sheet import is_on_sheet
from lanterne.showing.actor_looks import Looks
from lanterne.world.dust import Overlay
from lanterne.world.mesh import NORMAL, Mesh, Triple, linear
from lanterne.world.model import MOSTLY_THERE, Model
from lanterne.world.pictured import Pictured, wrapped
from lanterne.world.shapes import ball, box, lathe
from lanterne.world.world import Daylight

if TYPE_CHECKING:
    from lanterne.showing.view import View

FACES = {"side": [0, 1, 2, 3], "top": [4], "bottom": [5]}  # of a box
LONGEST_DROP = 40  # units: higher than this above anything, it has no spot under it
SPOT = Style(faded(color.black, 0.3))
GLOW = 1.1  # of the colour of its own light
GEM = [(0, 0.3), (0.5, 0.95), (0, 1.45)]
GLOBE = [(math.sin(n * math.pi / 10) / 2, 0.5 - math.cos(n * math.pi / 10) / 2) for n in range(11)]


def light_by_default(game: Game) -> None:
    """If nothing has brought its own light. Shadows reach as far as the cast does."""
    if not game.view.stage.world:
        places = [e.place for e in game.cast if isinstance(e, Actor) and not is_on_sheet(e)]
        places += area.corners if (area := game._kit_nearby().map_area) else []
        reach = max((place.length + 6 for place in places), default=0)
        game.view.lighting.switch_on(
            Daylight(sun_height=50, fog="#c4ddf5", fog_start=60, reach=clamp(reach, 30, 150))
        )


def read_models_of(game: Game) -> None:
    """Those that its classes name, before play begins: the first actor of each may come later."""
    for kind in [each for module in game._kit_modules.values() for each in vars(module).values()]:
        if isinstance(kind, type) and issubclass(kind, Actor) and "." in str(kind.model)[-5:]:
            from lanterne.assets.actor_model import imported_for  # slow to import

            with suppress(BadFile):  # it is named when such an actor is made
                imported_for(game, kind.model)


class WorldLooks(Looks):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.is_a_card = False  # a picture with holes in it stands up, and faces the camera
        self.has_shape = actor.model not in SHAPES or bool(actor._kit_outline)
        self.spot: Group | None = None
        self.tint, self.alpha = "", 1.0  # of its shape
        self.glow: Triple | None = None
        light_by_default(actor.game)

    def draw(self) -> None:
        super().draw()
        if (self.actor.light or self.glow) and (glow := glow_of(self.actor)) != self.glow:
            self.glow = glow
            NodePath.set_shader_input(self.actor, "actor_glow", glow or (0, 0, 0))
        if self.shape is not None and self.actor.model not in SHAPES:
            self.shape.show_animation(self.actor.animation, self.seconds)
        if self.actor.gravity > 0:
            self.draw_spot()

    def put(self, place: Point, scale: float) -> None:
        actor = self.actor
        turn, sides = pose_of(actor, self.is_a_card)
        if self.is_a_card:
            turn = card_turn(self.view)
        elif actor._kit_gaze and self.view.blend < 1:  # it turns a little in each tick
            late = angle_between(actor.before.setdefault("gaze", actor.gaze), actor.gaze)
            turn = (turn[0] + math.degrees(late) * (1 - self.view.blend), *turn[1:])
        height = actor.z if place == actor.place and not actor.vz else actor.smooth("z")
        actor.set_pos_hpr_scale((place[0], height, -place[1]), turn, sides)

    def refit(self, is_same_size: bool) -> bool:
        """Only for a fade, which changes the alpha in each frame."""
        tint, self.alpha = as_hex(self.actor.color), alpha_of(self.actor)
        if is_a_fade := is_same_size and tint == self.tint and self.alpha < 1:
            self.shape.fade(self.alpha)
        return is_a_fade

    def new_shape(self) -> Any:
        self.view.world.refresh(has_scenery=False)
        self.tint = as_hex(self.actor.color)
        self.frames = None if self.actor._kit_outline else self.frames
        self.shape = self.model_in(self.tint)
        self.refit(True)
        return self.shape

    def model_in(self, tint: str) -> Model:
        actor = self.actor
        length, width, tall = sides_in_3d(actor)
        self.is_a_card = bool(self.frames and is_a_card(actor, self.frames))
        if actor.model not in SHAPES:
            from lanterne.assets.actor_model import (
                ActorModel,  # slow to import, and few games need it
            )

            self.frames, self.is_a_card = None, False
            return ActorModel(actor, (max(length, width), tall), tint)
        if self.frames and self.is_a_card:
            shape = Pictured(actor, card_shape(self.frames, tall, tint), casts_shadow=False)
            shape.set_two_sided(True)
            return shape
        if self.frames and actor.model not in BOXES:
            mesh, spots = round_shape(actor.model, tint)
            return Pictured(actor, mesh.scaled((width, tall, length)), spots=spots)
        if pictures := pictures_by_face(actor):
            self.frames, cube = None, solid_shape("cube", length, width, tall, tint)
            block = Model(actor)
            for faces, frames in pictures:
                mesh = Mesh(cube.rows[6 * faces[0] : 6 * faces[-1] + 6])
                Pictured(block, mesh).wear(frames.bitmap, frames.cells[0])
            return block
        if self.frames:
            return Pictured(actor, solid_shape("cube", length, width, tall, tint))
        return Model(actor, solid_shape(actor.model, length, width, tall, tint))

    def show_cell(self, frames: Frames, cell: Rect) -> None:
        self.shape.wear(frames.bitmap, cell)

    def draw_spot(self) -> None:
        """Straight under what is in the air: the sun's shadow does not say where it will land."""
        actor = self.actor
        if self.spot is None:
            self.spot = Group(Overlay(actor))
            Disc(self.spot, min(sides_of(actor)[:2]) / 2, SPOT)
        drop = -solids.room_for(actor, 2, -LONGEST_DROP)
        is_wanted = (drop > 0.1 or self.is_a_card) and self.alpha > MOSTLY_THERE
        self.spot.visible = is_wanted and drop < LONGEST_DROP
        upright, below = (
            self.spot.get_parent(),
            (actor.get_x(), actor.z - drop + 0.05, actor.get_z()),
        )
        upright.set_pos_hpr((0, 0, 0), (0, 0, -actor.get_r()))
        self.spot.set_pos_hpr(upright.get_relative_point(scene, below), (0, 90 - actor.get_p(), 0))


def pose_of(actor: Actor, is_a_card: bool) -> tuple[Triple, Triple]:
    """How its shape is turned, and how it is stretched: across, up and ahead."""
    scale = actor.scale or 1e-4
    length, width = scale * actor.scale_x or 1e-4, scale * actor.scale_y or 1e-4
    if is_a_card:
        return (0, 0, 0), (-length if actor.flip_x else length, width, scale)
    return (-actor.rotation_z - 90, actor.rotation_y, -actor.rotation_x), (width, scale, length)


def card_turn(view: "View") -> Triple:
    return -view.rig.yaw, -view.rig.pitch / 2, 0


def paint_of(actor: Actor) -> Triple:
    tint = actor.color
    return _paint(tint) if isinstance(tint, str) else linear(as_hex(tint))


_paint = lru_cache(256)(lambda name: linear(as_hex(name)))


def alpha_of(actor: Actor) -> float:
    tint = actor.color  # not its `alpha`, which may be a maker's own
    return _alpha(tint) if isinstance(tint, str) else numbers_of(tint)[3]


_alpha = lru_cache(256)(lambda name: numbers_of(name)[3])


def glow_of(actor: Actor) -> Triple | None:
    """One that has a `light` looks lit, even when it is too far away to light anything else."""
    if not (actor.light and lights_of([actor])):
        return None
    red, green, blue = (GLOW * part for part in linear(as_color(actor.light_color)))
    return red, green, blue


def is_a_card(actor: Actor, frames: Frames) -> bool:
    return actor.model != "cube" and not frames.bitmap.is_opaque


def pictures_by_face(actor: Actor) -> list[tuple[list[int], Frames]]:
    """For a cube that wears `Sheet(…, top=0, side=1, bottom=2)`. With no bottom, that is a side."""
    names = dict(actor.texture.animations) if isinstance(actor.texture, Sheet) else {}
    if actor.animation is not None or not ("top" in names and "side" in names):
        return []
    chosen = [(faces, name if name in names else "side") for name, faces in FACES.items()]
    return [(faces, actor.game._kit_files().once(cut_out, actor.texture, n)) for faces, n in chosen]


def cut_out(own: GameFiles, sheet: Sheet, name: str) -> Frames:
    """As a picture of its own. From afar, the frames beside it would show along its edges."""
    frames = own.frames(sheet, name)
    x, y, width, height = map(int, frames.cell(name, 0))
    return whole(Bitmap(Pixels(frames.bitmap.image.rows[y : y + height, x : x + width])))


def card_shape(frames: Frames, tall: float, tint: str) -> Mesh:
    across, down = frames.size
    card = box((tall * across / down, tall, 0), tint, at=(0, tall / 2, 0)).rows[:6]
    card[:, NORMAL] = (0, 0.8, -0.6)  # it is lit much as the ground is
    return Mesh(card)


def round_shape(model: str, tint: str) -> tuple[Mesh, np.ndarray]:
    """A ball or a gem of size 1 that can wear a picture, and where its corners are on that."""
    return wrapped(GLOBE, 20, tint) if model in BALLS else wrapped(GEM, 5, tint)


def solid_shape(model: str | None, length: float, width: float, tall: float, tint: str) -> Mesh:
    """It stands on the ground, and faces along its length."""
    if model in BALLS:
        return ball((width, tall, length), tint, at=(0, tall / 2, 0), detail=2, smooth=True)
    if model in STARS:
        gem = lathe(GEM, tint, sides=5)
        return gem.scaled((width, tall, length)).glowing(0.35)
    return box((width, tall, length), tint, at=(0, tall / 2, 0))
