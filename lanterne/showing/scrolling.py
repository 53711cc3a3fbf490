"""Shows what a game's camera sees: it scrolls a flat canvas, or moves the eye of a 3D game."""

from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.rules.camera import Camera, Framing
from lanterne.world.overhead import Overhead

DISTANCE = 34  # units from what it looks at, in 3D
LONGEST_STEP = 0.5  # of the canvas, in one tick: further than that is a cut, and is not smoothed


class Scrolling:
    def __init__(self, view: Any) -> None:
        self.view = view
        self.framing = Framing()  # as it is drawn: between two ticks, and shaken
        self._before: tuple[Camera, tuple[float, ...]] | None = None
        self._eye: Overhead | None = None

    @property
    def area(self) -> Rect:
        """The part of the world that is drawn."""
        (width, height), zoom = self.view.game.canvas_size, self.framing.zoom
        return Rect(*self.framing.corner, width / zoom, height / zoom)

    def before_tick(self) -> None:
        if camera := self.view.game._kit_camera:
            self._before = camera, numbers_of(camera)

    def draw(self) -> None:
        view, framing = self.view, Framing()
        size = view.game.canvas_size
        if (camera := view.game._kit_camera) and view.game._kit_scrolls:
            x, y, z, zoom, pitch = self._smoothed(camera, size[0] if size else 20)
            is_calm = view.settings.reduced_flashing
            shake = Point(0, 0) if is_calm else camera.shaking(view.time)
            if not size:
                self._eye = view.rig = self._eye or Overhead(view.stage, DISTANCE)
                self._eye.center_on(shake + (x, y), z, zoom, pitch)
                return
            corner = camera.framing(Point(x, y), zoom=zoom).corner + shake
            pixels = view.stage.canvas_zoom * view.stage.zoom * zoom  # or edges would shimmer
            framing = Framing(Point(*(round(each * pixels) / pixels for each in corner)), zoom)
            view.stage.clip_canvas()
        if framing != self.framing:
            self.framing = framing
            view.stage.scroll(*framing)

    def _smoothed(self, camera: Camera, width: float) -> tuple[float, ...]:
        now, blend = numbers_of(camera), self.view.blend
        before = self._before[1] if self._before and self._before[0] is camera else now
        if Point(*now[:2]).distance_to((before[0], before[1])) > LONGEST_STEP * width:
            return now
        return tuple(a + (b - a) * blend for a, b in zip(before, now, strict=True))


def numbers_of(camera: Camera) -> tuple[float, ...]:
    return *camera.place, camera.z, camera.whole_zoom, camera.pitch
