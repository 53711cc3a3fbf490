"""Camera: which part of a game's world is on the canvas. It is state, so it rewinds and saves."""

import math
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.clock import TICK
from lanterne.errors import phrase
from lanterne.looks.colors import AnyColor, as_color
from lanterne.rules.tweens import Tweening, advance, whole_ticks

LEAST_ZOOM, MOST_ZOOM = 0.05, 50
MOST_SPREAD = 0.7  # of the view, between the actors that it follows
SEEN_IN_3D = (36, 24)  # units, roughly


class Framing(NamedTuple):
    corner: Point = Point(0, 0)  # the place in the world that is at the top left of the canvas
    zoom: float = 1

    def in_world(self, place: tuple[float, float], parallax: float) -> tuple[Point, float]:
        """Where something that scrolls more slowly seems to be, and how much larger it seems."""
        scale = (1 + (self.zoom - 1) * parallax) / self.zoom
        return self.corner + (Point(*place) - self.corner * parallax) * scale, scale


@dataclass(eq=False, repr=False)
class Camera(Tweening):
    game: Any
    x: float = 0  # the middle of the view
    y: float = 0
    z: float = 0  # in 3D, the height that it looks at
    zoom: float = 1
    pitch: float = 40  # in 3D, the degrees that it looks down
    limits: Rect | None = None  # it shows nothing outside this. By default, outside the map
    targets: list[Any] = field(default_factory=list)
    fit: float = 1  # times its zoom, to show them all
    lag: float = 0  # seconds
    offset: Point = Point(0, 0)
    shake_size: float = 0
    shake_seconds: float = 0
    shaken_at: float = 0
    flash_color: tuple[float, ...] = (1, 1, 1, 1)
    flash_ticks: int = 0
    flashed_at: int = 0  # the game's tick

    def follow(self, *actors: Any, lag: float = 0.1, offset: tuple[float, float] = (0, 0)) -> None:
        """Keep an actor in the middle, `lag` seconds behind it. None stops following.

        With several, it draws back as far as it must to show them all.
        """
        targets = [
            each
            for given in actors
            for each in (given if isinstance(given, list) else [given])
            if each is not None
        ]
        for actor in targets:
            if isinstance(actor, type) or not hasattr(actor, "_kit_box"):
                raise TypeError(
                    phrase("follow takes actors, as in follow(self.hero), not {value}", repr(actor))
                )
        is_new = targets != self.targets
        self.targets, self.lag, self.offset = targets, lag, Point(*offset)
        if is_new:
            self.approach(1)

    def shake(self, size: float | None = None, seconds: float = 0.3) -> None:
        """Shake the picture by up to `size` units. The rules see no difference."""
        self.shake_size = (8 if self.game.canvas_size else 0.3) if size is None else size
        self.shake_seconds, self.shaken_at = seconds, self.game.seconds

    def flash(self, color: AnyColor = "white", seconds: float = 0.3) -> None:
        """Cover the picture with a colour, which fades. A player may ask for none."""
        self.flash_color, self.flash_ticks = tuple(as_color(color)), whole_ticks(seconds)
        self.flashed_at = self.game.ticks

    @property
    def area(self) -> Rect:
        """The part of the world that is in view."""
        corner, zoom = self.framing()
        width, height = self.game.canvas_size or (0, 0)
        return Rect(*corner, width / zoom, height / zoom)

    @property
    def place(self) -> Point:
        """The middle of the view, if there were no limits."""
        is_held = self.targets and not self.lag
        return self._spread().center + self.offset if is_held else Point(self.x, self.y)

    @place.setter
    def place(self, place: tuple[float, float]) -> None:
        self.x, self.y = place

    @property
    def whole_zoom(self) -> float:
        return clamp(self.zoom * self.fit, LEAST_ZOOM, MOST_ZOOM)

    def framing(self, middle: Point | None = None, size: Any = None, zoom: float = 0) -> Framing:
        """For a canvas of this size, when it wants this place in its middle."""
        zoom = zoom or self.whole_zoom
        sides = Point(*size or self.game.canvas_size or (0, 0)) * (1 / zoom)
        corner = (middle or self.place) - sides * 0.5
        if limits := self.limits or self.game._kit_nearby().map_area:
            corner = Point(
                within(corner.x, limits[0], limits[2] - sides.x),
                within(corner.y, limits[1], limits[3] - sides.y),
            )
        return Framing(corner, zoom)

    def shaking(self, seconds: float) -> Point:
        """How far the picture is out of place, at this time of the game."""
        left = 1 - (seconds - self.shaken_at) / self.shake_seconds if self.shake_seconds else 0
        return Point(math.sin(seconds * 83), math.cos(seconds * 67)) * (
            self.shake_size * clamp(left) ** 2
        )

    def enter_a_room(self, travellers: list[Any]) -> None:
        """It goes on following those that came along, and forgets the limits of the last room."""
        self.targets, self.limits = travellers, None
        self.place = Point(*self.game.canvas_size or (0, 0)) * 0.5

    def take_after(self, old: "Camera", cast: list[Any]) -> None:
        """Be as it was in a room that the game has come back to."""
        self.place, self.zoom, self.pitch, self.limits = old.place, old.zoom, old.pitch, old.limits
        if targets := [target for target in old.targets if target in cast]:
            self.targets, self.lag, self.offset = targets, old.lag, old.offset

    def _kit_age(self) -> int:
        return self.game.ticks

    def step(self) -> None:
        """A tween of its place takes over from those that it follows, while it lasts."""
        if self._kit_tweens:
            names = {glide.name for tween in self._kit_tweens for glide in tween.glides}
            advance(self)
            if names & {"x", "y", "place"}:
                return
        self.approach(1 - math.exp(-TICK / self.lag) if self.lag > 0 else 1)

    def _spread(self) -> Rect:
        """The box round the middles of those that it follows, but for any that has gone."""
        targets = list(filter(None, self.targets)) or self.targets
        return reduce(
            Rect.joined, (Rect(x, y, 0, 0) for x, y, *_ in (t._kit_box() for t in targets))
        )

    def approach(self, part: float) -> None:
        """Go this much of the way to those that it follows."""
        if not self.targets:
            self.fit = 1
            return
        spread, (width, height) = self._spread(), self.game.canvas_size or SEEN_IN_3D
        x, y = spread.center + self.offset
        self.x, self.y = self.x + (x - self.x) * part, self.y + (y - self.y) * part
        needed = max(spread.width / width, spread.height / height) * self.zoom / MOST_SPREAD
        self.fit += (1 / max(needed, 1) - self.fit) * part
        if self.game.canvas_size is None:  # slowly, or every jump would heave the view
            height = vars(self.targets[0]).get("z", 0)
            self.z += (height - self.z) * (1 if part == 1 else part / 3)


def within(start: float, least: float, room: float) -> float:
    """With no room to move in, the limits go in the middle of the view."""
    return clamp(start, least, least + room) if room >= 0 else least + room / 2
