"""The Eye that shows a game's own camera. The player can zoom an orbit, and pan some."""

from dataclasses import dataclass
from typing import Any

from ursina import application

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.algorithms.viewpoint import ABOVE, EYES, ORBIT, Viewpoint
from lanterne.controls.input_queue import InputQueue
from lanterne.engine.panda import OrthographicLens, PerspectiveLens
from lanterne.rules.camera import Camera
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

ZOOM_STEP, CLOSEST, WIDEST = 1.2, 4, 0.7
FROM_ABOVE, FROM_OUTSIDE = 36, 52  # degrees of view
FIELD_TURN = Point(0.3, 0)  # degrees for a pixel, where the other button pans


@dataclass
class Framing:
    """How the player has zoomed an orbit, or panned one that has a field. It is not state."""

    focus: Point = Point(0, 0)
    zoom: float = 1
    is_tracking: bool = True  # the focus goes after the actor,
    aside: Point = Point(0, 0)  # and keeps this far from it


class CameraRig(Eye):
    def __init__(self, view: Any) -> None:
        super().__init__(view.stage, PerspectiveLens())
        self.view = view
        self.camera: Camera | None = None
        self.seen: Viewpoint | None = None
        self.field: tuple[float, float] | None = None  # in place of the camera's, for this window
        self.zoom = self.framing.zoom  # it catches up with the framing's
        self._lens_for: object = None

    @property
    def framing(self) -> Framing:
        return self.view.kept.get("framing") or self.view.kept.setdefault("framing", Framing())

    def show(self, camera: Camera | None, seen: Viewpoint, shake: Point) -> None:
        self.camera, framing, seconds = camera, self.framing, self.view.dt
        self.zoom += (framing.zoom - self.zoom) * (min(seconds * 10, 1) or 1)
        self.ear = Point(seen.x, seen.y)
        if camera and camera.field:
            if framing.is_tracking:
                part = min(seconds * 4, 1) if self.seen else 1
                framing.focus += (self.ear + framing.aside - framing.focus) * part
            self.ear = framing.focus
        self._fit_lens(camera)
        if (seen := Viewpoint(*self.ear + shake, *seen[2:])) != self.seen:
            self.seen = seen
            self.lean()

    def lean(self, rise: float = 0, roll: float = 0) -> None:
        if seen := self.seen:
            x, y, z = seen.eye
            self.look(on_map((x, y), z + rise), seen.yaw, seen.pitch, roll)

    def _fit_lens(self, camera: Camera | None) -> None:
        mode = camera.mode if camera else ABOVE
        field = camera and camera.field and (self.field or camera.field)
        zoom = self.zoom if mode == ORBIT else 1
        zoom *= camera.whole_zoom if camera and (field or mode == EYES) else 1
        degrees = self.wider + (self.view.settings.field_of_view if mode == EYES else FROM_OUTSIDE)
        if self._lens_for == (wanted := (mode, field, zoom, degrees)):
            return
        self._lens_for, shape = wanted, self.stage.area.width / self.stage.area.height
        if isinstance(self.lens, OrthographicLens) != bool(field):
            self.lens = OrthographicLens() if field else PerspectiveLens()
            application.base.cam.node().set_lens(self.lens)
        self.take_up(mode)
        if field:
            height = max(field[1], field[0] / shape) / zoom
            self.lens.set_film_size(height * shape, height)
            self.lens.set_near_far(-80, 220)
            self.degrees_per_pixel = FIELD_TURN
            self.degrees_per_second = self.degrees_per_second._replace(y=0)
        else:
            self.set_field_of_view(FROM_ABOVE if mode == ABOVE else degrees, zoom)

    def scroll(self, steps: int) -> None:
        if self.mode == ORBIT:
            self.framing.zoom = clamp(self.framing.zoom / ZOOM_STEP**steps, WIDEST, CLOSEST)

    def pinch(self, spread: float) -> None:
        self._last = None  # it is neither a tap nor a drag
        self.framing.zoom = clamp(self.framing.zoom * spread, WIDEST, CLOSEST)

    def tapped_actions(self) -> list[str]:
        return sorted(self.clicks) if self.mode == EYES and not self.view.game._kit_talks else []

    def _drag(self, start: Point, end: Point, inputs: InputQueue) -> None:
        if self.camera and self.camera.field:
            framing, heights, self.heights = self.framing, self.heights, None  # hills would jolt it
            focus = framing.focus + self.ground_under(start) - self.ground_under(end)
            framing.focus = (
                Rect(*self.camera.limits).nearest(focus) if self.camera.limits else focus
            )
            framing.is_tracking, self.heights = False, heights
        else:
            super()._drag(start, end, inputs)
