"""Actor: anything that has a place, a size and a speed."""

import math
from collections.abc import Sequence
from typing import Any

from lanterne.algorithms.geometry import Point, Rect, centered, heading, new_tuple
from lanterne.clock import TICK
from lanterne.errors import phrase
from lanterne.looks.colors import AnyColor, numbers_of
from lanterne.looks.pen import Pen
from lanterne.rules import ladders, solids
from lanterne.rules.behaviours import Behaviours, gaze_of, has_modes
from lanterne.rules.body import Target, heights_of, place_of, z_of
from lanterne.rules.boxes import is_a_disc
from lanterne.rules.changes import put_at
from lanterne.rules.known_looks import require_known_looks
from lanterne.rules.moving import step_toward
from lanterne.rules.parts import make_a_part
from lanterne.rules.sheet import is_flat, is_on_sheet
from lanterne.rules.ursina_animations import NoAnimations
from lanterne.state.attributes import Default
from lanterne.state.class_lists import copy_lists_of_class


class Actor(NoAnimations, Behaviours):
    """Something in a game: give it rules in `step`. Its attributes are rewound and saved.

    `x` and `y` are its middle, with y going down. After its `step` it moves by `vx` and `vy`.
    Any attribute can be given by name: `Actor(100, 200, color="red", vx=50)`.
    """

    x: float = 0
    y: float = 0
    vx: float = 0  # units a second
    vy: float = 0
    z: float = 0  # in 3D, how high its underside is
    vz: float = 0
    gravity: float = 0  # units a second, each second
    bounciness: float = 0  # how much of its speed it has left, after meeting something solid
    solid: bool = False  # it stops other actors, and carries those that stand on it
    one_way: bool = False  # the same, but only those that come down on it
    highest_step: Any = None  # in 3D, of an edge that it walks up. By default, a third of itself
    passes_walls: bool = False
    lifetime: float | None = None  # the seconds left until it is removed
    hit_wall: bool = False  # its last move was stopped, and not only by the ground
    hit_box: Any = None  # the part of it that touches: a size, a Rect round its middle, or "tight"
    _kit_last_box: tuple[float, ...] | None = None  # its hit box at its last move, from its middle
    _kit_last_vy: float | None = None  # as its last move left it, once it has asked `on_ladder`
    _kit_arrived_at: float = 0  # the speed that has just taken it to the top of a ladder
    keeps_apart: float = 0  # those of its class drift apart, until their middles are this far

    color: AnyColor = "white"
    light: Any = 0  # in a Darkness, the radius that it lights
    light_color: AnyColor = "white"
    model: Any = None  # "quad", "circle", "star", "diamond"; in 3D, "cube", "sphere" or "fox.glb"
    texture: Any = None  # "coin.png", a Sheet, or Art
    animation: Any = None  # the name of one of its sheet's, or of a clip of its model
    flip_x: bool = False
    flip_y: bool = False
    parallax: float = 1  # how much the camera moves it: at 0 it stays where it is on the screen
    rotation_z: float = 0  # degrees, clockwise. At 0 it faces right
    rotation_x: float = 0  # degrees that its right side is raised
    rotation_y: float = 0  # and its front
    scale: float = 1  # times its size
    scale_x: float = 1  # and then these, along one side
    scale_y: float = 1
    visible: bool = True
    back = forward = up = down = None  # Ursina's arrows: here the names are free
    layer = 1
    _kit_is_actor_itself = True

    def __init__(self, x: Any = None, y: Any = None, z: Any = None, **attributes: Any) -> None:
        super().__init__()
        if y is None and not (x is None or isinstance(x, int | float)):
            (x, y), z = place_of(x), z_of(x, None) if z is None else z  # a place, or another actor
        put_at(self, self.x if x is None else x, self.y if y is None else y)
        if z is not None:
            self.z = z
        copy_lists_of_class(self, Actor)
        for name, value in attributes.items():
            setattr(self, name, value)
        if "parent" in attributes:
            make_a_part(self)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known_looks(self)

    @Default
    def size(self) -> Any:
        """Its width and its height, or one number. By default, those of its picture."""
        if not hasattr(self, "game"):
            return (32, 32)
        if not is_flat(self):
            return (2, 2)
        if self.texture:
            return self.game._kit_files().frames(self.texture, self.animation).size
        return getattr(self, "width", 32), getattr(self, "height", 32)

    @Default
    def on_ground(self) -> bool:
        """Whether it stands on something solid."""
        return solids.stands_on_something(self)

    @Default
    def on_ladder(self) -> bool:
        """Whether it is on a ladder, or on top of one. Set its `vy` there, to climb."""
        return ladders.is_on_one(self)

    @property
    def place(self) -> Point:
        """Its `x` and `y` together. Set it to three numbers, and the third is its `z`."""
        return new_tuple(Point, (self.x, self.y))

    @place.setter
    def place(self, place: Target) -> None:
        if type(place) is Point:
            put_at(self, place[0], place[1])
            return
        self.x, self.y = place_of(place)
        if (z := z_of(place, None)) is not None:
            self.z = z

    position = place  # Ursina's word for it

    @property
    def velocity(self) -> Point:
        """Its `vx` and `vy` together. Set it to three numbers, and the third is its `vz`."""
        return new_tuple(Point, (self.vx, self.vy))

    @velocity.setter
    def velocity(self, velocity: Sequence[float]) -> None:
        own = self.__dict__  # nothing watches these two, and a crowd sets them at every tick
        try:
            if self._kit_traits.has_plain_speed:
                own["vx"], own["vy"] = velocity
            else:
                self.vx, self.vy = velocity
        except ValueError:
            if len(velocity) == 2:  # a property of the maker's has refused it
                raise
            if len(velocity) != 3:
                raise ValueError(
                    phrase("velocity is (vx, vy) or (vx, vy, vz), not {text}", repr(velocity))
                ) from None
            self.vx, self.vy, self.vz = velocity

    @property
    def alpha(self) -> float:
        """How much of its `color` shows, from 0 to 1. To fade out: `self.tween(alpha=0)`."""
        return numbers_of(self.color)[3]

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        red, green, blue, _ = numbers_of(self.color)
        self.color = red, green, blue, float(max(alpha / 255 if alpha >= 2 else min(alpha, 1), 0))

    @Default
    def area(self) -> Rect:
        """The box round it, as `touching` has it."""
        x, y, width, height = self._kit_box()
        return centered(Point(x, y), width, height)

    @Default
    def facing(self) -> Point:
        """An arrow of length 1 along its `rotation_z`: `shot.velocity = self.facing * 400`."""
        return heading(gaze_of(self))

    def show(self) -> None:
        self.visible = True

    def hide(self) -> None:
        self.visible = False

    def face(self, target: Target | None) -> None:
        """Turn toward another actor, or a place. With None, it stays as it is."""
        if target is not None and (way := self.direction_to(target)).length:
            if self.stays_upright:
                self.look_along(way.angle)
            else:
                self.rotation_z = math.degrees(way.angle)

    def move_toward(self, target: Target | None, speed: float) -> None:
        """Take one tick's step at this speed. It never goes past the target, or through a wall.

        With None, it stays where it is.
        """
        if target is not None:
            there: Any = target if hasattr(target, "_kit") else place_of(target)
            step_toward(self, there.x, there.y, speed * TICK)

    def move_by(self, arrow: Any, *more: float) -> None:
        """Move by this much at once, or as far as the walls let it: a dash, or a step of a grid."""
        arrow = (arrow, *more) if more else arrow
        self.move_toward(self.place + place_of(arrow), math.inf)
        if up := z_of(arrow, 0):
            solids.move(self, (0, 0, up))

    def settle(self) -> None:
        if self.gravity and not self.passes_walls:
            solids.get_out_of_walls(self)

    def build(self) -> None:
        """A shape of its `model`, `size` and `color`. Write your own `build` for other looks."""
        self._kit.drawing.has_shape = True

    def xray(self, pen: Pen) -> None:
        if is_on_sheet(self):  # the pen draws in the world
            return
        x, y, width, height = self._kit_box()
        pen.altitude = self.z
        if is_a_disc(self) and width == height:
            pen.circle((x, y), width / 2)
        else:
            pen.box(centered(Point(x, y), width, height))
        if self.game.canvas_size is None and self._kit_has_body:
            is_round = is_a_disc(self) and width == height
            pen.upright(centered(Point(x, y), width, height), *heights_of(self), is_round)
        if self.vx or self.vy:
            pen.line([self.place, self.place + self.velocity * 0.25], pen.PLAN, width=2)
        if has_modes(self):
            pen.mode(self.place, self.mode, self.modes, f"{self.seconds_in_mode:.1f} s")
        pen.altitude = 0
