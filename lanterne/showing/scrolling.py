"""Shows what the camera of a flat game sees, by scrolling its canvas."""

from typing import Any

from lanterne.algorithms.geometry import Point, Rect
from lanterne.rules.camera import Camera, Framing

LONGEST_STEP = 0.5  # of the canvas, in one tick: further than that is a cut, and is not smoothed


class Scrolling:
    def __init__(self, view: Any) -> None:
        self.view = view
        self.framing = Framing()  # as it is drawn: between two ticks, and shaken
        self._before: tuple[Camera, tuple[float, ...]] | None = None

    @property
    def area(self) -> Rect:
        """The part of the world that is drawn."""
        (width, height), zoom = self.view.game.canvas_size, self.framing.zoom
        return Rect(*self.framing.corner, width / zoom, height / zoom)

    def before_tick(self) -> None:
        if camera := self.view.game._kit_camera:
            self._before = camera, self.numbers_of(camera)

    def draw(self) -> None:
        view, framing = self.view, Framing()
        if (camera := view.game._kit_camera) and view.game._kit_scrolls:
            x, y, zoom = self.smoothed(camera, view.game.canvas_size[0])
            corner = camera.framing(Point(x, y), zoom=zoom).corner + self.shake_of(camera)
            pixels = view.stage.canvas_zoom * view.stage.zoom * zoom  # or edges would shimmer
            framing = Framing(Point(*(round(each * pixels) / pixels for each in corner)), zoom)
            view.stage.clip_canvas()
        if framing != self.framing:
            self.framing = framing
            view.stage.scroll(*framing)

    def close(self) -> None:
        """A flat game's leaves nothing to undo."""

    def numbers_of(self, camera: Camera) -> tuple[float, ...]:
        """Those that are smoothed. Its place comes first."""
        return *camera.place, camera.whole_zoom

    def shake_of(self, camera: Camera) -> Point:
        view = self.view
        return Point(0, 0) if view.settings.reduced_flashing else camera.shaking(view.time)

    def before(self, camera: Camera, now: tuple[float, ...], width: float) -> tuple[float, ...]:
        before = self._before[1] if self._before and self._before[0] is camera else now
        is_a_cut = Point(*now[:2]).distance_to((before[0], before[1])) > LONGEST_STEP * width
        return now if is_a_cut else before

    def smoothed(self, camera: Camera, width: float) -> tuple[float, ...]:
        now, blend = self.numbers_of(camera), self.view.blend
        pairs = zip(self.before(camera, now, width), now, strict=True)
        return tuple(a + (b - a) * blend for a, b in pairs)
