"""Actor: anything that has a place, a size and a speed."""

import math
from typing import Any

from entities.actor_looks import BALLS, Looks, require_known_looks
from kit.algorithms.geometry import Point, centered, heading
from kit.body import Body, Target, place_of
from kit.clock import TICK
from kit.render.colors import AnyColor
from kit.render.pen import Pen
from kit.state.attributes import Default, copy_lists_of_class

FROM_URSINA = ("model", "texture", "scale", "rotation_z", "color", "visible")  # here they are plain


class Actor(Body):
    """Something in a game: give it rules in `step`. Its attributes are rewound and saved.

    `x` and `y` are its middle, with y going down. After its `step` it moves by `vx` and `vy`.
    Any attribute can be given by name: `Actor(100, 200, color="red", vx=50)`.
    """

    x: float = 0
    y: float = 0
    vx: float = 0  # units a second
    vy: float = 0
    color: AnyColor = "white"
    model: Any = None  # "quad", "circle", "star", "diamond"; in 3D, "cube", "sphere" or "diamond"
    texture: Any = None
    rotation_z: float = 0  # degrees, clockwise. At 0 it faces right
    scale: float = 1  # times its size
    visible: bool = True
    layer = 1
    _kit_fields = frozenset(["x", "y", "vx", "vy", "size"])
    _kit_names = Body._kit_names | {"_kit_looks"}
    _kit_looks: Looks

    def __init__(self, x: Any = None, y: float | None = None, **attributes: Any) -> None:
        super().__init__()
        if y is None and not (x is None or isinstance(x, int | float)):
            x, y = place_of(x)  # Actor((100, 200)), or at another actor
        self.x, self.y = self.x if x is None else x, self.y if y is None else y
        copy_lists_of_class(self, Actor)
        for name, value in attributes.items():
            setattr(self, name, value)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known_looks(self)

    @Default
    def size(self) -> Any:
        """Its width and its height, or one number for both."""
        is_3d = hasattr(self, "game") and self.game.canvas_size is None
        return (2, 2) if is_3d else (32, 32)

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

    @property
    def scale_x(self) -> float:
        return self.scale

    @scale_x.setter
    def scale_x(self, _: float) -> None:
        raise ValueError("an Actor has one scale: to stretch it, give it a size like (40, 20)")

    scale_y = scale_z = scale_x

    @Default
    def facing(self) -> Point:
        """An arrow of length 1 along its `rotation_z`: `shot.velocity = self.facing * 400`."""
        return heading(math.radians(self.rotation_z))

    def show(self) -> None:
        self.visible = True

    def hide(self) -> None:
        self.visible = False

    def face(self, target: Target) -> None:
        """Turn toward another actor, or a place."""
        if (way := self.direction_to(target)).length:
            self.rotation_z = math.degrees(way.angle)

    def build(self) -> None:
        """A shape of its `model`, `size` and `color`. Write your own `build` for other looks."""
        self._kit_looks.has_shape = True

    def xray(self, pen: Pen) -> None:
        _, _, width, height = self._kit_box()
        if self._kit_is_round and width == height:
            pen.circle(self.place, width / 2)
        else:
            pen.box(centered(self.place, width, height))
        if self.vx or self.vy:
            pen.line([self.place, self.place + self.velocity * 0.25], pen.PLAN, width=2)

    # What the kit calls.

    @property
    def _kit_is_round(self) -> bool:
        return self.model in BALLS

    def _kit_box(self) -> tuple[float, float, float, float]:
        size, scale = self.size, self.scale
        width, height = (size, size) if isinstance(size, int | float) else size
        return self.x, self.y, width * scale, height * scale

    def _kit_faults(self) -> list[str]:
        require_known_looks(self)
        return []

    def _kit_after_step(self) -> None:
        self.x += self.vx * TICK
        self.y += self.vy * TICK
        if self._kit_once or self._kit_repeating:
            self._kit_ring()

    def _kit_before_build(self) -> None:
        self._kit_looks = Looks(self)

    def _kit_before_draw(self) -> None:
        self._kit_looks.draw()

    def _kit_make_node(self) -> None:
        """Entity's `__init__` sets the names that are plain here: undo that."""
        own: dict[str, Any] = self.__dict__
        kept = {name: own[name] for name in ("x", "y", *FROM_URSINA) if name in own}
        own.update(model=None, texture=None)
        super()._kit_make_node()
        for name in ("x", "y", *FROM_URSINA):
            own.pop(name, None)
        own.update(kept)
