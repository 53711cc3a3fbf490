"""Shows what the camera of a flat game sees, by scrolling its canvas."""

import math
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
            now = self.numbers_of(camera)
            x, y, zoom = blended(
                self.before(camera, now, view.game.canvas_size[0]), now, view.blend
            )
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
        is_still = view.settings.reduced_flashing or not camera.shake_seconds
        return Point(0, 0) if is_still else camera.shaking(view.time)

    def before(self, camera: Camera, now: tuple[float, ...], width: float) -> tuple[float, ...]:
        before = self._before[1] if self._before and self._before[0] is camera else now
        is_a_cut = math.dist(now[:2], before[:2]) > LONGEST_STEP * width
        return now if is_a_cut else before


def blended(before: tuple[float, ...], now: tuple[float, ...], part: float) -> list[float]:
    return [a + (b - a) * part for a, b in zip(before, now, strict=True)]
