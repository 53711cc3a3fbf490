"""The camera: it turns with the rules, follows the hero when asked, and shakes."""

import math
from typing import TYPE_CHECKING

from ursina import Vec3

from lanterne.algorithms import Point
from lanterne.rules import Event
from lanterne.world import Orbit
from lanterne.world.orbit import Framing

from .levels import CAMERA

if TYPE_CHECKING:
    from .game import Cyclops

MIDDLE = Point(-1.1, 0.2)
FIELD, NARROW_FIELD = (31, 23.5), (17, 23.5)  # units in view: a phone follows the hero instead
TRACKING_ZOOM = 1.6
SHAKES = {"slam": 0.22, "wave": 0.34, "hurt": 0.2, "woke": 0.1, "stomp": 0.035}  # units


class Camera(Orbit):
    def __init__(self, game: "Cyclops") -> None:
        view, area = game.view, game.view.stage.area
        is_narrow = area.width < area.height
        first = Framing(game.hero.state.place, 1, True) if is_narrow else Framing(MIDDLE)
        framing = view.kept.setdefault("framing", first)
        super().__init__(
            view.stage, framing, game.island.land.heights, NARROW_FIELD if is_narrow else FIELD
        )
        self.game, view.rig = game, self
        self.shaken_at, self.shake = -math.inf, 0.0
        self.yaw = game.hero.state.camera_yaw

    def draw(self) -> None:
        hero, view, framing = self.game.hero, self.game.view, self.framing
        if framing.is_tracking:
            framing.focus += (hero.smooth("place") - framing.focus) * min(view.dt * 4, 1)
        by_hand = self.look_ahead
        self.yaw = hero.state.camera_yaw + by_hand.x if by_hand else hero.smooth("camera_yaw")
        shake = Vec3(math.sin(view.time * 61), math.sin(view.time * 47) * 1.4, 0) * self.shaking()
        x, y, z = CAMERA
        self.frame(
            self.yaw,
            math.degrees(math.atan2(y, math.hypot(x, z))),
            math.hypot(x, y, z),
            view.dt,
            shake,
        )

    def shaking(self) -> float:
        return self.shake * math.exp(-abs(self.game.view.time - self.shaken_at) * 9)

    def react(self, event: Event) -> None:
        framing = self.framing
        may_shake = not self.game.view.settings.reduced_flashing
        if may_shake and SHAKES.get(event.name, 0) > self.shaking():
            self.shaken_at, self.shake = self.game.view.time, SHAKES[event.name]
        elif event.name in ("zoom_in", "zoom_out"):
            self.scroll(-1 if event.name == "zoom_in" else 1)
        elif event.name == "track" and framing.is_tracking:
            framing.is_tracking, framing.focus, framing.zoom = False, MIDDLE, 1
        elif event.name == "track":
            framing.is_tracking, framing.zoom = True, max(framing.zoom, TRACKING_ZOOM)
