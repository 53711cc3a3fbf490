"""Eye: a rig that carries Ursina's camera, and knows where things are on the screen."""

import math

import numpy as np
from ursina import Vec3, application, camera, scene

from lanterne.algorithms.geometry import Point, angle_between, clamp, heading
from lanterne.algorithms.relief import Relief
from lanterne.algorithms.viewpoint import ABOVE, BEHIND, EYES, FARTHEST_SEEN, ORBIT, place_for
from lanterne.controls.devices import Touch
from lanterne.controls.input_queue import InputQueue
from lanterne.controls.rig import Rig
from lanterne.engine.panda import Lens, PerspectiveLens, Point3
from lanterne.looks.stage import Stage

MOST_FOR_A_TAP = 8  # points moved
NEAREST = {ABOVE: 1, EYES: 0.05, BEHIND: 0.15, ORBIT: 0.15}  # units: nothing nearer is drawn
HEARS_HALF = {ABOVE: 30, EYES: 12, BEHIND: 20, ORBIT: 20}
TURNS = {EYES: (150, 70), ORBIT: (110, 60)}  # yaw and pitch, for a second of a key or a stick
LOCKED_TURN = 0.12  # degrees, for a pixel of a mouse that is locked
DRAG_ACROSS = {EYES: 150, ORBIT: 360}  # degrees, for a drag over the longer side of the window


class Eye(Rig):
    mode = ABOVE
    hears_half = 12.0  # units at which a sound is half as loud
    wider = 0.0  # degrees more of view
    spot = Vec3(0, 0, 0)  # where it is
    heights: Relief | None = None  # of ground that the game draws by itself

    def __init__(self, stage: Stage, lens: Lens) -> None:
        super().__init__(self.ground_under)
        self.stage, self.lens = stage, lens
        self.mount = camera  # the parent of a model that goes wherever the camera does
        self.ear, self.facing = Point(0, 0), 0.0  # on the map
        application.base.cam.node().set_lens(lens)
        self._down_at: Point | None = None  # until it has moved too far for a tap
        self._last: Point | None = None

    def take_up(self, mode: str) -> None:
        """Feel and sound as a camera of that kind does."""
        self.mode, self.hears_half = mode, HEARS_HALF[mode]
        self.locks_mouse, self.is_pinched = mode == EYES, mode == ORBIT
        turn = LOCKED_TURN if mode == EYES else DRAG_ACROSS.get(mode, 0) / max(self.stage.pixels)
        self.degrees_per_pixel = Point(turn, turn)
        self.degrees_per_second = Point(*TURNS.get(mode, (0, 0)))
        self.lens.set_near_far(NEAREST[mode], FARTHEST_SEEN)

    def set_field_of_view(self, degrees: float, zoom: float = 1) -> None:
        """From top to bottom. A tall window gets more, or it would be like a keyhole."""
        shape = self.stage.area.width / self.stage.area.height
        more = max(1 / shape, 1) if self.mode == ABOVE else clamp(0.9 / shape, 1, 1.8)
        half = math.tan(math.radians(degrees / 2)) * more / zoom
        self.lens.set_fov(*(math.degrees(2 * math.atan(side)) for side in (half * shape, half)))

    @property
    def pixels_per_unit(self) -> float:
        """For a camera that has a `field`."""
        return self.stage.pixels[0] / self.lens.get_film_size().x

    def height_at(self, place: tuple[float, float]) -> float:
        """Of the ground."""
        return max(self.heights.at(*place), 0) if self.heights else 0

    def heights_at(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return np.maximum(self.heights.many(x, y), 0) if self.heights else 0 * x

    def ray_through(self, pixel: Point) -> tuple[Vec3, Vec3]:
        """Where the line of sight through a pixel starts, and its direction."""
        width, height = self.stage.pixels
        near, far = Point3(), Point3()
        self.lens.extrude((2 * pixel.x / width - 1, 1 - 2 * pixel.y / height), near, far)
        start = scene.get_relative_point(application.base.cam, near)
        return start, (scene.get_relative_point(application.base.cam, far) - start).normalized()

    def ground_under(self, pixel: Point) -> Point:
        """If the ground is not flat: guess, see how high it is there, and guess again."""
        (start, way), height = self.ray_through(pixel), 0.0
        for _ in range(4 if self.heights else 1):
            place = place_for((start.x, -start.z, start.y - height), (way.x, -way.z, way.y))
            height = self.height_at(place)
        return place

    def in_view(self, spot: Vec3) -> Vec3:
        """A spot of the world as the camera has it: to the right, above, and ahead."""
        return application.base.cam.get_relative_point(scene, spot)

    def on_screen(self, seen: Vec3) -> Point:
        """Where something from `in_view` is, in the stage's points. It must be ahead."""
        x, y, _ = self.lens.get_projection_mat().xform_point_general(seen)
        return Point((1 + x) * self.stage.area.width / 2, (1 - y) * self.stage.area.height / 2)

    def where_seen(self, spot: Vec3) -> Point | None:
        """Where a spot of the world is in the window, or beyond it. None if it is behind."""
        seen = self.in_view(spot)
        is_behind = seen.z < NEAREST[EYES] and isinstance(self.lens, PerspectiveLens)
        return None if is_behind else self.on_screen(seen)

    def all_on_screen(self, spots: np.ndarray) -> np.ndarray:
        """Where those that are ahead of the camera are, from rows of spots in the world."""
        matrix = np.array(scene.get_mat(application.base.cam) * self.lens.get_projection_mat())
        seen = spots @ matrix[:3] + matrix[3]
        seen = seen[seen[:, 3] > 0]
        return (seen[:, :2] / seen[:, 3:] * (1, -1) + 1) * self.stage.area[2:] / 2

    def hear(self, place: Point) -> tuple[float, float]:
        distance = self.ear.distance_to(place)
        side = heading(angle_between(self.facing, (place - self.ear).angle)).y
        return 1 / (1 + distance / self.hears_half), 0.85 * side * clamp(distance / 2)

    def look(self, spot: Vec3, yaw: float, pitch: float, roll: float = 0) -> None:
        """Put the camera there. Angles are in degrees: yaw to the right of north, pitch down."""
        self.yaw, self.pitch, self.facing = yaw, pitch, math.radians(yaw - 90)
        self.spot = spot
        camera.set_pos_hpr(spot, (-yaw, -pitch, roll))

    def lean(self, rise: float = 0, roll: float = 0) -> None:
        """For `draw`: lift the picture by some units, and roll it. Only a game's camera does."""

    def touch(self, touch: Touch, inputs: InputQueue) -> None:
        """Where a drag turns the camera or pans it, only a tap goes to the rules."""
        if self.mode not in TURNS:
            super().touch(touch, inputs)
        elif touch.phase == "down":
            self._down_at = self._last = touch.at
        elif self._last is not None:
            slack = MOST_FOR_A_TAP * self.stage.zoom
            if self._down_at and self._down_at.distance_to(touch.at) > slack:
                self._down_at = None
            if self._down_at is None or self.mode == EYES:  # aiming needs the smallest of moves
                self._drag(self._last, touch.at, inputs)
                self._last = touch.at
            if touch.phase == "up":
                if self._down_at:
                    self._tap(touch.at, inputs)
                self._last = None

    def click(self, inputs: InputQueue) -> None:
        self._tap(Point(*self.stage.pixels) / 2, inputs)

    def tapped_actions(self) -> list[str]:
        """Those that a tap presses. With none, the rules get its place."""
        return []

    def _tap(self, pixel: Point, inputs: InputQueue) -> None:
        for action in (actions := self.tapped_actions()):
            inputs.click(action)
        for phase in () if actions else ("down", "up"):
            inputs.feed(Touch(phase, self.ground_under(pixel)))

    def _drag(self, start: Point, end: Point, inputs: InputQueue) -> None:
        x, y = (end - start) * (DRAG_ACROSS[self.mode] / max(self.stage.pixels))
        inputs.look += (x * self.feel.x, y * self.feel.y)
