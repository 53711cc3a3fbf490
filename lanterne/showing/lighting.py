"""Lights a 3D game as its cast says: a Daylight, a Darkness, and the actors that have a `light`."""

import math
from heapq import nsmallest
from typing import TYPE_CHECKING, Any

from ursina import scene

from lanterne.algorithms.geometry import clamp
from lanterne.algorithms.viewpoint import ABOVE
from lanterne.engine.discard import discard
from lanterne.looks.colors import as_color, as_hex
from lanterne.rules.background import Background
from lanterne.rules.darkness import Darkness, lights_of
from lanterne.rules.daylight import Daylight
from lanterne.rules.game import Game
from lanterne.rules.shapes_3d import foot_of, height_of
from lanterne.rules.sheet import is_on_sheet
from lanterne.showing.camera_rig import FROM_ABOVE, CameraRig
from lanterne.showing.crowd_3d import WorldCrowd
from lanterne.showing.darkness_looks import IN_XRAY
from lanterne.world import world
from lanterne.world.lights import MOST_LIGHTS, Light, Wall
from lanterne.world.mesh import Triple, linear
from lanterne.world.sky import Sky, dome

if TYPE_CHECKING:
    from lanterne.showing.view import View

STRENGTH = 2.6  # of a white light, at its middle
SMALLEST, LONGEST_SHADOW = 0.01, 30  # units: of a light's radius; to the walls that can shade it


class Lighting:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.sky: Sky | None = None
        self.sky_for: object = None
        self.brings_sky = False  # a game that calls `light_world` itself draws its own

    def switch_on(self, light: world.Daylight) -> None:
        self.view.light_world(light)
        self.brings_sky = True

    def draw(self) -> None:
        view, crowd = self.view, self.view.crowd
        assert isinstance(crowd, WorldCrowd)
        active = crowd.active
        light = view.world.usual_light
        given = [e for e in active if isinstance(e, Daylight | Darkness | Background) and e.visible]
        if days := [each for each in given if isinstance(each, Daylight)]:
            light = world.Daylight.like(days[-1], reach=light.reach)
        has_own_sky = any(isinstance(each, Background) for each in given)
        needs_sky = days or (self.brings_sky and self.may_see_horizon())
        self.show_sky(light if needs_sky and not has_own_sky else None)
        darknesses = [each for each in given if isinstance(each, Darkness)]
        view.world.set_light(light, self.left_by(darknesses))
        shining = lights_of(list(dict.fromkeys([*active, *crowd.shining])))
        shining = [each for each in shining if not is_on_sheet(each)]
        has_shadows = all(each.shadows for each in darknesses)
        view.world.set_lights([light_of(each, has_shadows) for each in self.nearest(shining)])

    def may_see_horizon(self) -> bool:
        camera = self.view.game._kit_camera
        if not camera or camera.field or not isinstance(self.view.rig, CameraRig):
            return False
        return camera.mode != ABOVE or camera.pitch < FROM_ABOVE / 2

    def show_sky(self, light: world.Daylight | None) -> None:
        if self.sky_for != (wanted := light and (light.to_sun, light.sky, light.sun, light.fog)):
            if self.sky:
                discard(self.sky)
            self.sky = Sky(scene, dome(light, zenith_of(light), light.sun)) if light else None
            self.sky_for = wanted
            self.view.world.set_sky(light.fog if light else None)  # a diorama does not see the dome
            self.view.world.refresh(has_scenery=False)

    def left_by(self, darknesses: list[Darkness]) -> Triple:
        red = green = blue = 1.0
        for each in darknesses:
            amount = clamp(each.smooth("amount"), 0, IN_XRAY if self.view.is_xray else 1)
            left = [1 - amount + amount * part for part in as_color(each.color)]
            red, green, blue = red * left[0], green * left[1], blue * left[2]
        return red, green, blue

    def nearest(self, shining: list[Any]) -> list[Any]:
        """To where the camera looks from or at. A large light counts from its rim."""
        ear = getattr(self.view.rig, "ear", (0, 0))
        return nsmallest(MOST_LIGHTS, shining, key=lambda each: each.distance_to(ear) - each.light)


def zenith_of(light: world.Daylight) -> str:
    """Overhead, the sky is deeper than the light that it gives."""
    return as_hex(linear(light.sky))


def light_of(entity: Any, has_shadows: bool) -> Light:
    x, y, z = foot_of(entity)
    if entity._kit_fields and not entity._kit.member:  # an Actor
        x, y, z = map(entity.smooth, "xyz")
    z, reach = z + height_of(entity) * 0.75, max(entity.light, SMALLEST)
    tint = as_color(getattr(entity, "light_color", "white"))
    red, green, blue = (part * tint[3] * STRENGTH for part in linear(tint))
    walls = walls_round(entity.game, (x, y, z), min(reach, LONGEST_SHADOW)) if has_shadows else ()
    return Light((x, y), z, reach, (red, green, blue), walls)


def walls_round(game: Game, spot: Triple, reach: float) -> tuple[Wall, ...]:
    """Those of the maps that are level with it. Slopes and actors cast no shadow."""
    x, y, z = spot
    corners = (x - reach, y - reach, z), (x + reach, y + reach, z)
    return tuple(
        (wall.low[0], wall.low[1], wall.high[0], wall.high[1])
        for terrain in game._kit_nearby().terrains
        for wall in terrain._kit_obstacles(*corners)
        if -math.inf < wall.low[2] < z < wall.high[2] and not (wall.is_one_way or wall.shape)
    )
