"""World: lights Ursina's `scene` with our own shader, at one of the presets."""

import contextlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Self

from ursina import color, scene

from lanterne.engine.buffers import Unsupported, pixels_of
from lanterne.engine.panda import (
    AntialiasAttrib,
    CullBinManager,
    DisplayRegion,
    GraphicsOutput,
    Mat4,
    NodePath,
    PTA_float,
    PTA_LMatrix4f,
    PTA_LVecBase4f,
    SamplerState,
    Vec3,
)
from lanterne.engine.textures import farthest_depth, set_blended
from lanterne.looks.camera import pixels_in
from lanterne.looks.colors import as_hex
from lanterne.looks.programs import load_shader
from lanterne.world.detail import detail_texture
from lanterne.world.figure import MOST_JOINTS, Figure
from lanterne.world.flat_shadows import FlatShadows
from lanterne.world.lights import Light, Lights
from lanterne.world.mesh import Tint, Triple, linear
from lanterne.world.model import Model
from lanterne.world.post_process import PostProcess
from lanterne.world.quality import PRESETS, Judge, next_lower
from lanterne.world.shadows import Shadows
from lanterne.world.sun import Sun

# A pixel that is already covered costs almost nothing, so what is near is drawn first, and then
# the ground, the sea and the sky.
_bins = CullBinManager.get_global_ptr()
_bins.add_bin("near first", _bins.BT_front_to_back, 21)
_bins.add_bin("behind", _bins.BT_fixed, 22)

LAMPS = 2  # as in shaders/light.glsl
UNDIMMED = (1.0, 1.0, 1.0)
GAMMA = 1.6  # from how dim it is to look, to the light that is left before the tone mapping
LEAST_TURN = 0.005  # radians that the sun must move, for all the shadows to be drawn again


@dataclass(frozen=True)
class Daylight:
    """The light and the air of a world."""

    sun_from: float = 240  # degrees round the compass: 90 is east, 180 south
    sun_height: float = 35  # degrees above the horizon
    sun: str = "#ffe2b0"
    sun_strength: float = 1.5
    sky: str = "#a9c0dc"  # the light on what faces up
    bounce: str = "#8a7c5c"  # and on what faces down
    sky_strength: float = 1.5
    fog: str = "#aab6c2"
    fog_start: float = 10  # units from the camera
    fog_half: float = 40  # units more, at which half of the colour is fog
    vignette: float = 0
    grain: float = 0
    bloom: float = 0
    reach: float = 30  # units from the middle of the world, within which there are shadows

    def __post_init__(self) -> None:
        for name in ("sun", "sky", "bounce", "fog"):
            object.__setattr__(self, name, as_hex(getattr(self, name)))

    @classmethod
    def like(cls, other: object, reach: float = reach) -> Self:
        """From anything that has its attributes. This `reach` is for one that has none."""
        given = {field.name: getattr(other, field.name) for field in fields(cls)}
        return cls(**given | {"reach": reach} if given["reach"] is None else given)

    @property
    def to_sun(self) -> Vec3:
        turn, rise = math.radians(self.sun_from), math.radians(min(max(self.sun_height, 3), 88))
        return Vec3(
            math.sin(turn) * math.cos(rise), math.sin(rise), math.cos(turn) * math.cos(rise)
        )


class World:
    def __init__(
        self, region: DisplayRegion, light: Daylight, quality: str, dropped: Callable[[str], None]
    ) -> None:
        """`dropped` is told of the preset that is used, when the one asked for cannot be."""
        self.region, self.dropped = region, dropped
        self.light = self.usual_light = Daylight.like(light)
        self.dimming: Triple = UNDIMMED  # what a Darkness leaves of each colour
        self._sky: tuple[float, ...] | None = None
        self.output: GraphicsOutput = region.get_window()
        self.shadows: Shadows | FlatShadows | None = None
        self.post_process: PostProcess | None = None
        self.background = self._background_before = tuple(self.output.get_clear_color())
        self.judge = Judge()
        self.is_visible = self._is_stale = True
        self._has_detail = False
        self._has_new_scenery = True
        self._terrains: list[NodePath] = []
        self._scenery: list[NodePath] = []  # the models whose shadows are kept
        self._lamps = PTA_LVecBase4f([(0, 0, 0, 0)] * 2 * LAMPS)
        self._lights: Lights | None = None
        self._time = PTA_float([0])  # a new input each frame would give every model a new state
        self._state_before = scene.get_state()
        scene.set_python_tag("shader files", ("lit.vert", "lit.frag"))
        scene.set_bin("near first", 0)
        scene.set_shader_inputs(
            lamps=self._lamps,
            flash=(0, 0, 0, 0),
            actor_alpha=1.0,
            actor_glow=(0, 0, 0),
            joints=PTA_LMatrix4f([Mat4.ident_mat()] * MOST_JOINTS),
            time=self._time,
        )
        self._shine()
        self.set_quality(quality)

    @property
    def has_trimmings(self) -> bool:
        """False on the low preset: leave out grass, and whatever else is small and dear."""
        return self.preset.has_trimmings

    def set_light(self, light: Daylight, dimming: Triple = UNDIMMED) -> None:
        if (light, dimming) == (self.light, self.dimming):
            return
        needs = [(x.reach, x.bloom, not x.grain, not x.vignette) for x in (light, self.light)]
        self.light, self.dimming = light, dimming
        self._shine()
        if needs[0] != needs[1]:
            self.set_quality(self.rung)
        elif self.shadows and (light.to_sun - self.shadows.sun.to_sun).length() > LEAST_TURN:
            self.shadows.sun.aim(light.to_sun)
            self.shadows.redraw_scenery()

    def set_lights(self, lights: list[Light]) -> None:
        """At most eight. A world that has never had any does not pay for them."""
        if lights or self._lights:
            before, self._lights = self._lights and self._lights.options, self._lights or Lights()
            self._lights.show(lights)
            if self._lights.options != before:
                self.refresh(has_scenery=False)

    def set_quality(self, wanted: str) -> None:
        name = wanted
        while not self._try(name) and name != "low":
            name = next_lower(name) or "low"
        self.rung, self.preset, self.judge = name, PRESETS[name], Judge()
        smoothing = AntialiasAttrib.M_multisample if self.preset.samples else AntialiasAttrib.M_none
        scene.set_antialias(smoothing)
        self.quality = name.split()[0]  # as the player knows it
        if self.shadows is None:
            scene.set_shader_inputs(**_no_shadows())
        if name != wanted or self.shadows is None:
            self.dropped(name)
        self.refresh()
        self.set_visible(self.is_visible)

    def keep_up(self, seconds: float) -> None:
        """For `auto`: a frame took this long. If too many do, go down a preset."""
        if self.judge.is_too_slow(seconds, self.preset) and (lower := next_lower(self.rung)):
            self.set_quality(lower)

    def draw(self, time: float) -> None:
        self._time[0] = time
        if not all(self._scenery):  # one has been removed
            self.refresh()
        self.set_visible(self.is_visible)

    def set_sky(self, tint: str | None) -> None:
        """The colour where there is nothing, and that of the fog. With None, as at first."""
        if self._sky != (sky := tuple(color.hex(tint)) if tint else None):
            self._sky = sky
            self._shine()

    def set_lamp(self, number: int, at: Vec3, tint: Tint, strength: float, reach: float) -> None:
        """A fire or a flash, which lights what is near it. There are two: 0 and 1."""
        self._lamps[2 * number] = (*at, 1 / reach**2)
        self._lamps[2 * number + 1] = (*(part * strength for part in linear(tint)), 0)

    def blend_ground(self, is_blended: bool) -> None:
        """From afar, the ground looks the same with no blending of its pixels, and costs less."""
        if isinstance(self.shadows, FlatShadows):
            set_blended(self.shadows.ground.texture, is_blended)
        else:
            for terrain in self._terrains:
                set_blended(terrain.get_texture(), is_blended)

    def show_detail(self, is_wanted: bool) -> None:
        """A fine texture on the ground and the scenery. It costs a look-up for each pixel."""
        if (is_wanted := is_wanted and self.preset.has_trimmings) != self._has_detail:
            self._has_detail = is_wanted
            if is_wanted:
                scene.set_shader_input("detail_picture", detail_texture())
            self.refresh()

    def refresh(self, has_scenery: bool = True) -> None:
        """There are new models: give them their shaders, and draw the scenery's shadows again."""
        self._is_stale = True
        self._has_new_scenery |= has_scenery

    def reshade(self, balls: list[tuple[Vec3, float]]) -> None:
        """The scenery has changed, but only within these: each is a middle and a radius."""
        if self.shadows:
            self.shadows.redraw_round(balls)

    def set_visible(self, visible: bool) -> None:
        if self._is_stale:
            self._take_in_models()
        self.is_visible = visible
        self.output.set_clear_color(self.background if visible else self._background_before)
        self.region.set_active(visible and not self.post_process)
        if self.shadows:
            self.shadows.draw(visible)
        if self.post_process:
            self.post_process.scene.output.set_clear_color(self.background)
            self.post_process.set_active(visible)

    def close(self) -> None:
        self._close_buffers()
        self.output.set_clear_color(self._background_before)
        scene.set_state(self._state_before)

    def _shine(self) -> None:
        light, width, height = self.light, pixels_in(self.region)[0], pixels_of(self.output)[1]
        left = [part**GAMMA for part in self.dimming]
        fog = self._sky or tuple(color.hex(light.fog))
        self.background = (*dimmed(self._sky or self._background_before, self.dimming), 1)
        scene.set_shader_inputs(
            to_sun=light.to_sun,
            sun_light=dimmed(linear(light.sun), left) * light.sun_strength,
            sky_light=dimmed(linear(light.sky), left) * light.sky_strength,
            bounce_light=dimmed(linear(light.bounce), left) * light.sky_strength,
            fog_tint=dimmed(fog, self.dimming),
            dimming=self.dimming,
            fog=(light.fog_start, 1 / max(light.fog_half, 0.01)),
            film=(2 / width, 2 / height, light.vignette, light.grain),
        )

    def _take_in_models(self) -> None:
        self._is_stale = False
        unused = {"GRAIN": not self.light.grain, "VIGNETTE": not self.light.vignette}
        unused["ROUGH"] = bool(self._lights)
        options = tuple(name for name in self.preset.options if not unused.get(name))
        options += self._lights.options if self._lights else ()
        self._scenery = []
        for node in scene.find_all_matches("**"):
            if files := node.get_python_tag("shader files"):
                is_detailed = self._has_detail and files[0] in ("lit.vert", "terrain.vert")
                node.set_shader(
                    load_shader(files[0], files[1], options + ("DETAIL",) * is_detailed)
                )
            if isinstance(model := node.get_python_tag("Entity"), Figure):
                model.choose_shadow(is_rough="ROUGH" in self.preset.options)
            elif isinstance(model, Model) and model.has_kept_shadow:
                self._scenery.append(model)
        self._terrains = list(scene.find_all_matches("**/=ground"))
        if self.shadows and self._has_new_scenery:
            self.shadows.redraw_scenery()
        elif isinstance(self.shadows, Shadows):
            self.shadows.find_movers()
        self._has_new_scenery = False

    def _try(self, name: str) -> bool:
        preset, light = PRESETS[name], self.light
        bloom = light.bloom if preset.has_bloom else 0
        size = round(min(preset.shadow_size, max(2 * light.reach * preset.shadow_detail, 256)))
        self._close_buffers()
        with contextlib.suppress(Unsupported), contextlib.ExitStack() as if_it_fails:
            if preset.samples or bloom or preset.shrink > 1:
                self.post_process = PostProcess(self.region, preset, bloom)
            sun = Sun(self.output, light.to_sun, light.reach, size)
            if_it_fails.callback(sun.close)
            if "ROUGH" in preset.options:
                self.shadows = FlatShadows(
                    self.post_process.world if self.post_process else self.region, sun
                )
            else:
                self.shadows = Shadows(self.output, sun)
            if_it_fails.pop_all()
            return True
        return False

    def _close_buffers(self) -> None:
        if self.shadows:
            self.shadows.close()
        if self.post_process:
            self.post_process.close()
        self.shadows = self.post_process = None


def dimmed(tint: Sequence[float], left: Sequence[float]) -> Vec3:
    return Vec3(tint[0] * left[0], tint[1] * left[1], tint[2] * left[2])


def _no_shadows() -> dict[str, object]:
    """For a card that cannot draw a shadow map: one in which nothing is nearer to the sun."""
    inputs: dict[str, object] = {"to_shadow_map": Mat4.scale_mat(0), "shadow_texel": (0, 0)}
    comparing = farthest_depth()
    comparing.minfilter = comparing.magfilter = SamplerState.FT_shadow
    return inputs | {"shadow_map": comparing, "still_map": farthest_depth()}
