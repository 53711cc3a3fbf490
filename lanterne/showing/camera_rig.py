"""The lens of a 3D game's camera, and what the mouse, a finger and the wheel do to it."""

import math
from dataclasses import dataclass
from typing import Any

from ursina import application

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.algorithms.viewpoint import FARTHEST_SEEN, Viewpoint
from lanterne.controls.devices import Touch
from lanterne.controls.input_queue import InputQueue
from lanterne.engine.panda import OrthographicLens, PerspectiveLens
from lanterne.rules.camera import ABOVE, BEHIND, EYES, ORBIT, Camera
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

MOST_FOR_A_TAP = 8  # points moved
ZOOM_STEP, CLOSEST, WIDEST = 1.2, 4, 0.7
FROM_ABOVE, FROM_OUTSIDE = 36, 52  # degrees of view
NEAREST = {ABOVE: 1, EYES: 0.05, BEHIND: 0.15, ORBIT: 0.15}  # units: nothing nearer is drawn
HEARS_HALF = {ABOVE: 30, EYES: 12, BEHIND: 20, ORBIT: 20}
# Degrees of yaw and of pitch: for a pixel of the mouse, and for a second of a key or a stick.
TURNS = {EYES: ((0.12, 0.12), (150, 70)), ORBIT: ((0.3, 0.2), (110, 60))}
DRAG_ACROSS = {EYES: 150, ORBIT: 360}  # degrees, for a drag over the longer side of the window


@dataclass
class Framing:
    """How the player has zoomed an orbit, or panned one that has a field. It is not state."""

    focus: Point = Point(0, 0)
    zoom: float = 1
    is_tracking: bool = True  # the focus goes after the actor


class CameraRig(Eye):
    def __init__(self, view: Any) -> None:
        super().__init__(view.stage, PerspectiveLens())
        self.view = view
        self.camera: Camera | None = None
        self.seen: Viewpoint | None = None
        self.field: tuple[float, float] | None = None  # in place of the camera's, for this window
        self.wider = 0.0  # degrees more of view
        self.zoom = self.framing.zoom  # it catches up with the framing's
        self._lens_for: object = None
        self._down_at: Point | None = None  # until it has moved too far for a tap
        self._last: Point | None = None

    @property
    def mode(self) -> str:
        return self.camera.mode if self.camera else ABOVE

    @property
    def framing(self) -> Framing:
        return self.view.kept.get("framing") or self.view.kept.setdefault("framing", Framing())

    def show(self, camera: Camera | None, seen: Viewpoint, shake: Point) -> None:
        self.camera, framing, seconds = camera, self.framing, self.view.dt
        self.zoom += (framing.zoom - self.zoom) * (min(seconds * 10, 1) or 1)
        self.ear = Point(seen.x, seen.y)
        if camera and camera.field:
            if framing.is_tracking:
                framing.focus += (self.ear - framing.focus) * (
                    min(seconds * 4, 1) if self.seen else 1
                )
            self.ear = framing.focus
        self._fit_lens(camera)
        if (seen := Viewpoint(*self.ear + shake, *seen[2:])) != self.seen:
            self.seen = seen
            self.lean()

    def lean(self, rise: float = 0, roll: float = 0) -> None:
        """For `draw`: lift the picture by some units, and roll it. The rules see no difference."""
        if seen := self.seen:
            x, y, z = seen.eye
            self.look(on_map((x, y), z + rise), seen.yaw, seen.pitch, roll)

    def _fit_lens(self, camera: Camera | None) -> None:
        mode, field = self.mode, camera and camera.field and (self.field or camera.field)
        zoom = self.zoom if mode == ORBIT else 1
        zoom *= camera.whole_zoom if camera and (field or mode == EYES) else 1
        degrees = self.wider + (self.view.settings.field_of_view if mode == EYES else FROM_OUTSIDE)
        if self._lens_for == (wanted := (mode, field, zoom, degrees)):
            return
        self._lens_for, shape = wanted, self.stage.area.width / self.stage.area.height
        if isinstance(self.lens, OrthographicLens) != bool(field):
            self.lens = OrthographicLens() if field else PerspectiveLens()
            application.base.cam.node().set_lens(self.lens)
        self.lens.set_near_far(*(-80, 220) if field else (NEAREST[mode], FARTHEST_SEEN))
        if field:
            height = max(field[1], field[0] / shape) / zoom
            self.lens.set_film_size(height * shape, height)
        else:  # a tall window gets more, or it would be like a keyhole
            more = max(1 / shape, 1) if mode == ABOVE else clamp(0.9 / shape, 1, 1.8)
            half = (
                math.tan(math.radians(FROM_ABOVE if mode == ABOVE else degrees) / 2) * more / zoom
            )
            self.lens.set_fov(*(math.degrees(2 * math.atan(side)) for side in (half * shape, half)))
        self.locks_mouse, self.is_pinched = mode == EYES, mode == ORBIT
        self.hears_half = HEARS_HALF[mode]
        self.degrees_per_pixel, self.degrees_per_second = (
            Point(yaw, 0 if field else pitch) for yaw, pitch in TURNS.get(mode, [(0, 0)] * 2)
        )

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

    def scroll(self, steps: int) -> None:
        if self.mode == ORBIT:
            self.framing.zoom = clamp(self.framing.zoom / ZOOM_STEP**steps, WIDEST, CLOSEST)

    def pinch(self, spread: float) -> None:
        self._last = None  # it is neither a tap nor a drag
        self.framing.zoom = clamp(self.framing.zoom * spread, WIDEST, CLOSEST)

    def _tap(self, pixel: Point, inputs: InputQueue) -> None:
        if self.mode == EYES and self.clicks and not self.view.game._kit_talks:
            for action in sorted(self.clicks):
                inputs.click(action)
        else:
            for phase in ("down", "up"):
                inputs.feed(Touch(phase, self.ground_under(pixel)))

    def _drag(self, start: Point, end: Point, inputs: InputQueue) -> None:
        if self.camera and self.camera.field:
            framing, heights, self.heights = self.framing, self.heights, None  # hills would jolt it
            focus = framing.focus + self.ground_under(start) - self.ground_under(end)
            framing.focus = (
                Rect(*self.camera.limits).nearest(focus) if self.camera.limits else focus
            )
            framing.is_tracking, self.heights = False, heights
        else:
            x, y = (end - start) * (DRAG_ACROSS[self.mode] / max(self.stage.pixels))
            inputs.look += (x * self.feel.x, y * self.feel.y)
