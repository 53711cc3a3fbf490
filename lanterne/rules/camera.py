"""Camera: which part of a game's world is seen. It is state, so it rewinds and saves."""

import dataclasses
import math
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.algorithms.rays import Arrow, Triple
from lanterne.algorithms.viewpoint import ABOVE, BEHIND, EYES, ORBIT, Viewpoint, arrow_of
from lanterne.clock import TICK
from lanterne.errors import phrase
from lanterne.looks.colors import AnyColor, as_color
from lanterne.rules import chasing
from lanterne.rules.body import place_of, z_of
from lanterne.rules.boxes import has_hit_box
from lanterne.rules.camera_faults import (
    CHECKED,
    note_the_line,
    require_actor,
    require_added,
    require_setting,
)
from lanterne.rules.shapes_3d import foot_of, height_of
from lanterne.rules.tweens import Tweening, advance, whole_ticks
from lanterne.state.attributes import RUNNING

LEAST_ZOOM, MOST_ZOOM = 0.05, 50
MOST_SPREAD = 0.7  # of the view, between the actors that it follows
SEEN_IN_3D = (36, 24)  # units, roughly
PITCH, DISTANCE = 40, 34  # from above: degrees, and units
OF_A_MODE = ("own_yaw", "distance", "height", "pitch_range", "field", "crosshair")
OF_A_CHASE = ("clear", "lift", "trails")
ROUND_A_PLACE = 20  # units: the usual distance of such an orbit
EYE_LEVEL = 0.9  # of an actor's height
OVER_ITS_HEAD = 0.1  # of the distance: from behind, it looks that much higher than the actor


class InView:
    """In a 3D game that has no camera of its own, the view is of one of these."""

    def _kit_middle_of_view(self, place: Point) -> Point:
        return place


def usual_viewpoint(game: Any) -> Viewpoint:
    watched = game._kit_nearby().of_class(InView).members
    places = [each._kit_middle_of_view(each.place) for each in watched]
    x, y = places[-1] if places else (0, 0)
    return Viewpoint(x, y, z=0, yaw=0, pitch=50, distance=42)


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
    pitch: float = PITCH  # in 3D, the degrees that it looks down
    limits: Rect | None = None  # it shows nothing outside this. By default, outside the map
    targets: list[Any] = dataclasses.field(default_factory=list)
    fit: float = 1  # times its zoom, to show them all
    lag: float = 0  # seconds
    offset: Point = Point(0, 0)
    shake_size: float = 0
    shake_seconds: float = 0
    shaken_at: float = 0
    flash_color: tuple[float, ...] = (1, 1, 1, 1)
    flash_ticks: int = 0
    flashed_at: int = 0  # the game's tick
    # The rest is for 3D.
    mode: str = ABOVE
    own_yaw: float = 0  # see `yaw`
    distance: float = DISTANCE  # from what it looks at
    height: float | None = None  # above its actor's feet. By default, that of its eyes
    pitch_range: tuple[float, float] = (-89, 89)  # for the player's looking
    field: tuple[float, float] | None = None  # the units in view, if it has no perspective
    crosshair: bool = False
    clear: float = 1  # how much of its distance no wall takes up
    lift: float = 0  # degrees more of pitch, to see its actor over a wall
    trails: bool = False  # its actor faces the way that `steering` points
    faced: float = 0  # the yaw of its actor, a tick ago
    steered_at: int = -1  # the last tick whose rules asked for `steering`

    def __setattr__(self, name: str, value: Any) -> None:
        if name in CHECKED:
            require_setting(name, value)
        object.__setattr__(self, name, value)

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
            require_actor(actor, "follow")
        if self.mode != ABOVE:
            self._look_from_above()
        is_new = targets != self.targets
        self.targets, self.lag, self.offset = targets, lag, Point(*offset)
        if is_new:
            self.approach(1)

    def first_person(self, actor: Any, height: float | None = None, crosshair: bool = True) -> None:
        """Look from an actor's eyes. The player's looking turns its `rotation_z`, and `pitch`."""
        self._watch(EYES, actor, None, 0, height)
        self.crosshair = crosshair

    def behind(
        self, actor: Any, distance: float | None = None, pitch: float = 14, lag: float = 0.2
    ) -> None:
        """Chase an actor. It swings round `lag` seconds late, and no wall comes between them."""
        self._watch(BEHIND, actor, distance, pitch, None)
        self.lag = lag

    def orbit(
        self,
        actor: Any,
        distance: float | None = None,
        pitch: float = 30,
        field: tuple[float, float] | None = None,
    ) -> None:
        """Turn round an actor or a place, as the player drags.

        With a `field`, it shows that many units with no perspective, and the player can pan.
        """
        self._watch(ORBIT, actor, distance, pitch, None)
        self.field, self.pitch_range = field, (pitch, pitch) if field else (-10, 85)

    @property
    def yaw(self) -> float:
        """In 3D, the degrees that it looks to the right of north."""
        return self.targets[0].rotation_z + 90 if self._turns_its_actor else self.own_yaw

    @yaw.setter
    def yaw(self, yaw: float) -> None:
        self.own_yaw = yaw
        if self._turns_its_actor:
            self.targets[0].rotation_z = yaw - 90

    @property
    def forward(self) -> Arrow:
        """In 3D, the way that it looks: three numbers, as `ray` takes them."""
        return Arrow(*arrow_of(self.yaw, self.pitch))

    @property
    def steering(self) -> Point:
        """`actions.direction`, turned so that up is away from the camera."""
        if self.mode == BEHIND and RUNNING.rules is self.game and not self.game._kit_showing:
            self.steered_at = self.game.ticks
        return self.game.actions.direction.turned(math.radians(self.yaw))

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
    def place(self, place: Any) -> None:
        self.x, self.y = place_of(place)
        self.z = z_of(place, self.z)

    @property
    def spot(self) -> Triple:
        return self.x, self.y, self.z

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

    def viewpoint(self) -> Viewpoint:
        """In 3D, where it is. An eye stays where its actor was, if that has been removed."""
        if self.mode == ABOVE:
            distance = self.distance / self.whole_zoom
            return Viewpoint(*self.place, self.z, self.yaw, self.pitch, distance)
        if self.mode == EYES:
            return Viewpoint(*self._eyes(), self.yaw, self.pitch, 0)
        return self.from_outside(self.clear, self.lift)

    def from_outside(self, clear: float, lift: float) -> Viewpoint:
        distance = self.distance * clear / (1 if self.field else self.whole_zoom)
        z = self.z + distance * OVER_ITS_HEAD * (self.mode == BEHIND)
        return Viewpoint(self.x, self.y, z, self.yaw, self.pitch + lift, distance)

    @property
    def heeds_looking(self) -> bool:
        is_playing = self.game.outcome == "playing"
        return not self.game._kit_talks and (
            self.mode == ORBIT or (self.mode == EYES and is_playing)
        )

    def look(self, turn: Point) -> None:
        """Before the cast steps: the player has turned it by these degrees."""
        if self.heeds_looking and all(map(math.isfinite, turn)):
            self.own_yaw = self.yaw + math.fmod(turn.x, 360)
            self.pitch = clamp(self.pitch + turn.y, *self.pitch_range)
            if self._turns_its_actor and (actor := self.targets[0])._kit_is_pillar:
                degrees = turn.x if abs(turn.x) <= 360 else turn.x % 360
                actor.look_along(actor.gaze + math.radians(degrees))  # it walks by its gaze
            elif self._turns_its_actor:
                self.targets[0].rotation_z += math.fmod(turn.x, 360)

    def enter_a_room(self, travellers: list[Any]) -> None:
        """It goes on following those that came along, and forgets the limits of the last room."""
        if self.mode != ABOVE and not travellers:
            self._look_from_above()
        self.targets, self.limits = travellers, None
        self.place = Point(*self.game.canvas_size or (0, 0)) * 0.5

    def take_after(self, old: "Camera", cast: list[Any]) -> None:
        """Be as it was in a room that the game has come back to. A player's looking is kept."""
        self.place, self.zoom, self.limits = old.place, old.zoom, old.limits
        targets = [target for target in old.targets if target in cast]
        if self.mode != ABOVE and (not targets or (self.mode, self.targets) == (old.mode, targets)):
            return
        if targets or old.mode == ABOVE:
            for name in ("mode", "pitch", *OF_A_MODE, *OF_A_CHASE):
                setattr(self, name, getattr(old, name))
        if targets:
            self.targets, self.lag, self.offset = targets, old.lag, old.offset

    def _look_from_above(self) -> None:
        self.mode, self.pitch = ABOVE, PITCH
        for name in (*OF_A_MODE, *OF_A_CHASE):
            setattr(self, name, getattr(Camera, name))

    def _watch(self, mode: str, actor: Any, distance: Any, pitch: float, height: Any) -> None:
        """Asked again for the same, it keeps the way that it looks."""
        if self.game.canvas_size:
            raise TypeError(phrase("{name} is for 3D games: set canvas_size = None", mode))
        if mode == ORBIT and isinstance(actor, tuple | list):
            self.place, self.z, targets, usual = actor, z_of(actor, 0), [], ROUND_A_PLACE
        else:
            require_actor(actor, mode)
            targets, usual = [actor], max(4 * max(actor._kit_box()[2:]), 7)
            if not actor._kit.key:
                note_the_line(actor)
        require_setting("pitch", pitch)
        is_new, yaw = (mode, targets) != (self.mode, self.targets), self.yaw
        if is_new:
            self._look_from_above()
            self.mode, self.targets, self.pitch, self.own_yaw = mode, targets, pitch, yaw
            self.offset, self.fit = Point(0, 0), 1
        self.distance, self.height = usual if distance is None else distance, height
        if mode != BEHIND:
            self.game._kit_scheme().add_looking(locks_mouse=mode == EYES)
        if is_new:
            self.approach(1)

    @property
    def _turns_its_actor(self) -> bool:
        return self.mode == EYES

    def _eyes(self) -> Triple:
        actor, height = self.targets[0], self.height
        x, y, z = foot_of(actor)
        return x, y, z + (EYE_LEVEL * height_of(actor) if height is None else height)

    def _keep_up(self, part: float, at_once: bool) -> None:
        """With its one actor."""
        vars(self).update(zip("xyz", self._eyes(), strict=True))
        if self.mode == BEHIND and not self.targets[0]._kit_is_pillar:  # which it steers
            chasing.swing(self, part)
        if self.mode != EYES and not self.field:
            chasing.keep_in_sight(self, at_once)

    def require_its_actor(self) -> None:
        if self.mode != ABOVE and self.targets:
            require_added(self.targets[0])

    def _kit_age(self) -> int:
        return self.game.ticks

    def step(self) -> None:
        """A tween of its place takes over from those that it follows, while it lasts."""
        if self._kit_tweens:
            names = {glide.name for tween in self._kit_tweens for glide in tween.glides}
            advance(self)
            if names & {"x", "y", "place"} and self.mode == ABOVE:
                return
        self.require_its_actor()
        part = 1 - math.exp(-TICK / self.lag) if self.lag > 0 else 1
        self.approach(part, at_once=False)

    def _spread(self) -> Rect:
        """The box round the middles of those that it follows, but for any that has gone."""
        targets = list(filter(None, self.targets)) or self.targets
        middles = [t.place if has_hit_box(t) else t._kit_box() for t in targets]
        return reduce(Rect.joined, [Rect(each[0], each[1], 0, 0) for each in middles])

    def approach(self, part: float, at_once: bool = True) -> None:
        """Go this much of the way to those that it follows."""
        if not self.targets:
            self.fit = 1
            return
        if self.mode != ABOVE:
            self._keep_up(part, at_once)
            return
        spread, (width, height) = self._spread(), self.game.canvas_size or SEEN_IN_3D
        x, y = spread.center + self.offset
        own = vars(self)  # unchecked: a mistake in an actor is not the camera's
        own["x"], own["y"] = self.x + (x - self.x) * part, self.y + (y - self.y) * part
        needed = max(spread.width / width, spread.height / height) * self.zoom / MOST_SPREAD
        own["fit"] += (1 / max(needed, 1) - self.fit) * part
        if self.game.canvas_size is None:  # slowly, or every jump would heave the view
            height = vars(self.targets[0]).get("z", 0)
            own["z"] += (height - self.z) * (1 if part == 1 else part / 3)


def within(start: float, least: float, room: float) -> float:
    """With no room to move in, the limits go in the middle of the view."""
    return clamp(start, least, least + room) if room >= 0 else least + room / 2
