"""Actor: anything that has a place, a size and a speed."""

import math
from typing import Any

from ursina.ursinastuff import PostInitCaller

from lanterne.algorithms.geometry import Point, Rect, centered, heading
from lanterne.clock import TICK
from lanterne.errors import phrase
from lanterne.loading.blame import callers_place
from lanterne.looks.colors import AnyColor
from lanterne.looks.pen import Pen
from lanterne.rules import solids
from lanterne.rules.body import Body, Target, place_of
from lanterne.rules.entity import URSINAS_LOOKS
from lanterne.rules.nearby import Box
from lanterne.showing.actor_batches import POSING, places_of, poses_of, stamp_of
from lanterne.showing.actor_looks import BALLS, Looks, require_known_looks
from lanterne.showing.actor_looks_3d import WorldLooks
from lanterne.showing.crowd import STYLING, Stamp
from lanterne.state.attributes import RUNNING, Default
from lanterne.state.class_lists import copy_lists_of_class

# Setting one of these changes what it touches, or what it stops.
SIZING = frozenset(
    ["size", "width", "height", "scale", "scale_x", "scale_y", "texture", "parallax"]
)
PLACING = SIZING | {"x", "y", "z", "solid", "one_way", "passes_walls"}


class KindOfActor(PostInitCaller):
    """The class of Actor's classes, which is how `Tile.size = 40` reaches the tiles in play."""

    def __setattr__(cls, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        cls._kit_tell_actors(name)

    def __delattr__(cls, name: str) -> None:
        super().__delattr__(name)
        cls._kit_tell_actors(name)

    def _kit_tell_actors(cls, name: str) -> None:
        if name in PLACING and RUNNING.game:
            for actor in RUNNING.game.cast:
                if isinstance(actor, cls):
                    actor._kit_forget_box()


class Actor(Body, metaclass=KindOfActor):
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
    passes_walls: bool = False
    lifetime: float | None = None  # the seconds left until it is removed
    hit_wall: bool = False  # its last move was stopped, and not only by the ground

    color: AnyColor = "white"
    model: Any = None  # "quad", "circle", "star", "diamond"; in 3D, "cube", "sphere" or "fox.glb"
    texture: Any = None  # "coin.png", a Sheet, or Art
    animation: Any = None  # the name of one of its sheet's, or of a clip of its model
    flip_x: bool = False
    flip_y: bool = False
    parallax: float = 1  # how much the camera moves it: at 0 it stays where it is on the screen
    rotation_z: float = 0  # degrees, clockwise. At 0 it faces right
    scale: float = 1  # times its size
    scale_x: float = 1  # and then these, along one side
    scale_y: float = 1
    visible: bool = True
    back = forward = up = down = None  # Ursina's arrows: here the names are free
    layer = 1
    _kit_fields = frozenset(["x", "y", "vx", "vy", "size"])
    _kit_names = Body._kit_names - URSINAS_LOOKS | {"_kit_looks"}
    _kit_looks: Looks
    # False of a class with properties: what they work out can change without a word.
    _kit_is_plain = _kit_has_plain_looks = True
    _kit_works_out_solid = False

    def __init__(self, x: Any = None, y: float | None = None, **attributes: Any) -> None:
        super().__init__()
        if y is None and not (x is None or isinstance(x, int | float)):
            x, y = place_of(x)  # Actor((100, 200)), or at another actor
        self.x, self.y = self.x if x is None else x, self.y if y is None else y
        copy_lists_of_class(self, Actor)
        for name, value in attributes.items():
            setattr(self, name, value)
        if "parent" in attributes:
            self._kit_become_a_part()

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known_looks(self)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        worked_out = {n for n in PLACING | STYLING if isinstance(getattr(cls, n, None), property)}
        cls._kit_is_plain = not worked_out & PLACING and cls.__setattr__ is Actor.__setattr__
        cls._kit_has_plain_looks = not worked_out
        cls._kit_works_out_solid = bool(worked_out & {"solid", "one_way"})

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if name in PLACING:
            notes = self._kit
            notes.corners = None
            if notes.nearby:
                notes.nearby.moved.add(self)
            if name == "x" or name == "y":
                return
            if name in SIZING:
                notes.sides = None
                if name == "texture" and value and "game" in vars(self):
                    self.game._kit_files().frames(value)  # so that a mistake is found at this line
            elif notes.nearby and self._kit_may_be_solid():
                notes.nearby.has_solids = True
        if name in STYLING and self._kit.member:
            self._kit.member.note_new_looks()
        elif name in POSING and (member := self._kit.member) and member.roster:
            member.roster.kept = None

    def __delattr__(self, name: str) -> None:
        """It goes back to what its class says."""
        object.__delattr__(self, name)
        self._kit_forget_box()
        if member := self._kit.member:
            member.note_new_looks()

    def _kit_forget_box(self) -> None:
        notes = self._kit
        notes.sides = notes.corners = None
        if notes.nearby:
            notes.nearby.moved.add(self)
            notes.nearby.has_solids |= bool(self._kit_may_be_solid())

    @Default
    def size(self) -> Any:
        """Its width and its height, or one number. By default, those of its picture."""
        if not hasattr(self, "game"):
            return (32, 32)
        if self.game.canvas_size is None:
            return (2, 2)
        if self.texture:
            return self.game._kit_files().frames(self.texture).size
        return getattr(self, "width", 32), getattr(self, "height", 32)

    @Default
    def on_ground(self) -> bool:
        """Whether it stands on something solid."""
        return solids.stands_on_something(self)

    @property
    def place(self) -> Point:
        """Its `x` and `y` together."""
        return Point(self.x, self.y)

    @place.setter
    def place(self, place: Target) -> None:
        self.x, self.y = place_of(place)

    position = place  # Ursina's word for it

    @property
    def velocity(self) -> Point:
        """Its `vx` and `vy` together."""
        return Point(self.vx, self.vy)

    @velocity.setter
    def velocity(self, velocity: tuple[float, float]) -> None:
        self.vx, self.vy = velocity

    @Default
    def area(self) -> Rect:
        """The box round it, as `touching` has it."""
        x, y, width, height = self._kit_box()
        return centered(Point(x, y), width, height)

    @Default
    def facing(self) -> Point:
        """An arrow of length 1 along its `rotation_z`: `shot.velocity = self.facing * 400`."""
        return heading(math.radians(self.rotation_z))

    def show(self) -> None:
        self.visible = True

    def hide(self) -> None:
        self.visible = False

    def face(self, target: Target | None) -> None:
        """Turn toward another actor, or a place. With None, it stays as it is."""
        if target is not None and (way := self.direction_to(target)).length:
            self.rotation_z = math.degrees(way.angle)

    def move_toward(self, target: Target, speed: float) -> None:
        """Take one tick's step at this speed. It never goes past the target, or through a wall."""
        there = self.place.toward(place_of(target), speed * TICK)
        if (
            not any(solids.move(self, (*there - self.place, 0)))
            and there.distance_to(self.place) < 1e-9
        ):
            self.x, self.y = there

    def settle(self) -> None:
        if self.gravity and not self.passes_walls:
            solids.get_out_of_walls(self)

    def build(self) -> None:
        """A shape of its `model`, `size` and `color`. Write your own `build` for other looks."""
        self._kit_looks.has_shape = True

    def xray(self, pen: Pen) -> None:
        x, y, width, height = self._kit_box()
        pen.altitude = self.z
        if self._kit_is_round and width == height:
            pen.circle((x, y), width / 2)
        else:
            pen.box(centered(Point(x, y), width, height))
        if self.vx or self.vy:
            pen.line([self.place, self.place + self.velocity * 0.25], pen.PLAN, width=2)
        pen.altitude = 0

    # What the kit calls.

    def _kit_become_a_part(self) -> None:
        """Made in `build` with a `parent`, it is only looks: a caption, or a health bar."""
        game = self.game = getattr(self.parent, "game", self.game)
        if game._kit_showing is None:
            raise ValueError(
                phrase("an Actor with a parent is part of its looks: make it in build")
            )
        self.parallax, self._kit_born = 1, game.ticks
        file, line = callers_place() or (game._kit_files().game_file, 1)
        self.added_at = str(file), line
        game.view.parts.append(self)

    @property
    def _kit_is_round(self) -> bool:
        return self.model is not None and self.model in BALLS

    def _kit_sides(self) -> tuple[float, ...]:
        """Its size, before any scale. With one number, a picture keeps its shape."""
        size = self.size
        if not isinstance(size, int | float):
            return tuple(size)
        if self.texture and self.game.canvas_size:
            width, height = self.game._kit_files().frames(self.texture).size
            return size * width / max(width, height), size * height / max(width, height)
        return size, size

    def _kit_extent(self) -> tuple[float, float, float]:
        """Its sides, with their scale. They are kept, unless they could change without a word."""
        if (extent := self._kit.sides) is None:
            sides, scale = self._kit_sides(), abs(self.scale)
            width, height = sides[0] * abs(self.scale_x), sides[1] * abs(self.scale_y)
            extent = width * scale, height * scale, (*sides, min(sides))[2] * scale
            if self._kit_is_plain and self.parallax == 1 and not isinstance(self.size, list):
                self._kit.sides = extent if "game" in vars(self) else None
        return extent

    def _kit_box(self) -> Box:
        width, height, _ = self._kit.sides or self._kit_extent()
        if self.parallax != 1 and (camera := self.game._kit_camera) and self.game.canvas_size:
            (x, y), seeming = camera.framing().in_world(self.place, self.parallax)
            return x, y, width * seeming, height * seeming
        return self.x, self.y, width, height

    def _kit_filed_box(self) -> Box | None:
        box = self._kit_box()
        return box if self._kit.sides else None

    def _kit_heights(self) -> tuple[float, float]:
        return self.z, self.z + self._kit_extent()[2]

    def _kit_corners(self) -> tuple[solids.Corner, solids.Corner]:
        if (corners := self._kit.corners) is None:
            x, y, width, height = self._kit_box()
            low, high = (0, 1) if self.game.canvas_size else self._kit_heights()
            corners = (x - width / 2, y - height / 2, low), (x + width / 2, y + height / 2, high)
            self._kit.corners = corners if self._kit.sides else None
        return corners

    def _kit_faults(self) -> list[str]:
        require_known_looks(self)
        return []

    def _kit_turn(self, game: Any) -> None:
        x, y, z = self.x, self.y, self.z
        self.step(game)
        notes, hit_wall = self._kit, False
        if not (nearby := notes.nearby):
            if self.is_empty():  # it has been removed
                return
            nearby = game._kit_nearby()
        if nearby.has_solids or self.gravity or self.vz or not self._kit_is_plain:
            hit_wall = (self.x != x or self.y != y or self.z != z) and self._kit_retrace(x, y, z)
            if self.vx or self.vy or self.vz or self.gravity:
                hit_wall |= self._kit_move()
        elif (vx := self.vx) or self.vy:  # as that and `__setattr__` would, but quick for a crowd
            own: dict[str, Any] = self.__dict__
            own["x"], own["y"] = self.x + vx * TICK, self.y + self.vy * TICK
            notes.corners = None
            if nearby.selections:
                nearby.moved.add(self)
        if hit_wall is not self.hit_wall and isinstance(
            self.hit_wall, bool
        ):  # else it is the maker's
            self.hit_wall = hit_wall
        if self._kit_once or self._kit_repeating:
            self._kit_ring()
        if self.lifetime is not None and not self.is_empty():
            self.lifetime -= TICK
            if self.lifetime < TICK / 2:
                game.remove(self)

    def _kit_may_be_solid(self) -> bool:
        return bool(self._kit_works_out_solid or self.solid or self.one_way)

    def _kit_retrace(self, x: float, y: float, z: float) -> bool:
        """Walls also stop a `step` that adds to `x`. To go further than its own size is to leap."""
        if not solids.has_obstacles(self):
            return False
        there = self.x, self.y, self.z
        by = (self.x - x, self.y - y, 0 if self.game.canvas_size else self.z - z)
        if max(map(abs, by)) > max(self._kit_box()[2:]) + solids.SLACK:
            return False
        self.x, self.y, self.z = x, y, self.z - by[2]
        stopped = solids.move(self, by)
        for name, wanted, way in zip(solids.AXES, there, stopped, strict=True):
            if not way and abs(getattr(self, name) - wanted) < solids.SLACK:
                setattr(self, name, wanted)  # exactly, and still a whole number if it was one
        return any(stopped)

    def _kit_move(self) -> bool:
        """True if it met a wall."""
        is_flat, pull = bool(self.game.canvas_size), self.gravity * TICK
        if pull and is_flat:
            self.vy += pull
        elif pull:
            self.vz -= pull
        by = (self.vx * TICK, self.vy * TICK, 0 if is_flat else self.vz * TICK)
        hit_wall = False
        for axis, way in enumerate(solids.move(self, by)):
            if way:
                is_ground = bool(pull) and solids.down_of(self) == (axis, way)
                back = -getattr(self, solids.SPEEDS[axis]) * self.bounciness
                is_spent = not back or (is_ground and abs(back) < 2 * abs(pull))
                setattr(self, solids.SPEEDS[axis], 0 if is_spent else back)
                hit_wall |= not is_ground
        return hit_wall

    def _kit_before_build(self) -> None:
        self._kit_looks = (Looks if self.game.canvas_size else WorldLooks)(self)

    def _kit_before_draw(self) -> None:
        self._kit_looks.draw()

    def _kit_stamp(self) -> Stamp | None:
        is_usual = type(self)._kit_before_draw is Actor._kit_before_draw and self.parallax == 1
        if not (is_usual and self._kit_has_plain_looks and self.get_state().is_empty()):
            return None
        return stamp_of(self, type(self).build is Actor.build)

    _kit_places = staticmethod(places_of)
    _kit_poses = staticmethod(poses_of)
