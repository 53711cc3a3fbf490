"""The part of a NodePath that says how it is drawn."""

from typing import Any

from lanterne.browser.panda.inputs import Shader, ShaderInput, Texture, numbers_of
from lanterne.browser.panda.nodes import OVERALL
from lanterne.browser.panda.placing import Placed
from lanterne.browser.panda.states import Attrib, CullBinManager, Kind, RenderState
from lanterne.browser.panda.things import Thing
from lanterne.browser.panda.vectors import LVector4f

WHITE = (1.0, 1.0, 1.0, 1.0)


class Painted(Placed):
    __slots__ = ()

    def hide(self, cameras: int = OVERALL) -> None:
        node = self.panda_node
        node.set_masks(node.hidden | cameras, node.shown_through & ~cameras, node.is_stashed)

    def show(self, cameras: int = OVERALL) -> None:
        node = self.panda_node
        node.set_masks(node.hidden & ~cameras, node.shown_through & ~cameras, node.is_stashed)

    def show_through(self, cameras: int) -> None:
        """Even if a node above it is hidden from those cameras."""
        node = self.panda_node
        node.set_masks(node.hidden & ~cameras, node.shown_through | cameras, node.is_stashed)

    def is_hidden(self, cameras: int = OVERALL) -> bool:
        return any(n.hidden & OVERALL or not cameras & ~n.hidden for n in self.panda_node.upward())

    def get_state(self) -> RenderState:
        return RenderState(dict(self.panda_node.settings))

    def set_state(self, state: RenderState) -> None:
        node = self.panda_node
        for name in node.settings.keys() - state.settings.keys():
            node.unset(name)
        for name, setting in state.settings.items():
            node.set(name, *setting)

    def set_attrib(self, attrib: Attrib, priority: int = 0) -> None:
        self.panda_node.set(attrib.name, attrib.value, priority)

    def has_attrib(self, kind: type[Kind]) -> bool:
        return kind.NAME in self.panda_node.settings

    def set_shader(self, shader: Shader, priority: int = 0) -> None:
        self.panda_node.set("shader", shader, priority)

    def set_shader_off(self, priority: int = 0) -> None:
        self.panda_node.set("shader", None, priority)

    def set_shader_input(
        self, name: str | ShaderInput, value: Any = None, priority: int = 0
    ) -> None:
        if isinstance(name, ShaderInput):
            value, name = {"texture": name.texture, "ways": name.sampler.ways}, name.name
        elif not isinstance(value, Thing):
            value = numbers_of(value)
        self.panda_node.set("$" + name, value, priority)

    def set_shader_inputs(self, **inputs: object) -> None:
        for name, value in inputs.items():
            Painted.set_shader_input(self, name, value)

    def clear_shader_input(self, name: str) -> None:
        self.panda_node.unset("$" + name)

    def set_texture(self, texture: Texture, priority: int = 0) -> None:
        self.panda_node.set("$p3d_Texture0", texture, priority)

    def get_texture(self) -> object:
        return self.panda_node.settings.get("$p3d_Texture0", (None,))[0]

    def clear_texture(self) -> None:
        self.panda_node.unset("$p3d_Texture0")

    def set_texture_off(self, priority: int = 0) -> None:
        self.panda_node.set("$p3d_Texture0", None, priority)

    def get_color_scale(self) -> LVector4f:
        return LVector4f(self.panda_node.settings.get("tint", (WHITE,))[0])

    def set_color_scale(self, *tint: Any) -> None:
        self.panda_node.set("tint", tuple(LVector4f(*tint)))

    def set_color_scale_off(self) -> None:
        self.panda_node.set("hasOwnTint", True)

    def get_sa(self) -> float:
        return Painted.get_color_scale(self)[3]

    def set_alpha_scale(self, opacity: float) -> None:
        Painted.set_color_scale(self, *Painted.get_color_scale(self)[:3], opacity)

    def set_bin(self, name: str, order: int, priority: int = 0) -> None:
        self.panda_node.set("bin", (*CullBinManager.bins[name], int(order)), priority)

    def set_depth_test(self, is_on: bool) -> None:
        self.panda_node.set("depthTest", "LESS" if is_on else None)

    def set_depth_write(self, is_on: bool) -> None:
        self.panda_node.set("depthWrite", bool(is_on))

    def set_two_sided(self, has_two: bool) -> None:
        self.panda_node.set("cull", None if has_two else "BACK")

    def set_transparency(self, is_on: bool, priority: int = 0) -> None:
        self.panda_node.set("transparency", bool(is_on), priority)

    def get_render_mode_thickness(self) -> object:
        return self.panda_node.settings.get("thickness", (1,))[0]

    def set_render_mode_thickness(self, thickness: float) -> None:
        """Of lines and points."""
        self.panda_node.set("thickness", float(thickness))

    def set_render_mode_perspective(self, is_on: bool) -> None:
        """Under a shader, a thickness is in pixels whatever this says, on a desktop too."""

    def _unheeded(self, *_: object) -> None:
        """On a desktop too, these change nothing: Ursina's shaders take them as inputs."""

    set_fog = set_tex_scale = set_tex_offset = set_light_off = clear_light = _unheeded

    def set_antialias(self, is_on: bool) -> None:
        """WebGL smooths edges in a buffer that has samples, and in no other."""
