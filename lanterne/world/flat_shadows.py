"""Shadows on the low preset, where a pixel of the ground has time to look up only one picture.

So the ground is photographed from above, once, with the scenery's shadows on it. What moves is
drawn a second time, squashed flat onto the ground, in the colour that the ground has in the shade.
"""

from functools import reduce

from ursina import application, scene

from lanterne.algorithms.geometry import Rect, clamp
from lanterne.engine.buffers import Buffer, depth_of
from lanterne.engine.panda import DisplayRegion, OmniBoundingVolume, SamplerState, ShaderInput
from lanterne.engine.textures import set_blended
from lanterne.looks.camera import add_region
from lanterne.looks.programs import load_shader
from lanterne.world.model import GROUND, MOVING, Terrain, area_for_shader
from lanterne.world.sun import Sun, camera_for

PIXELS = 640, 1024  # across the picture of the ground: the fewest, and the most


class FlatShadows:
    def __init__(self, world: DisplayRegion, sun: Sun) -> None:
        """`world` is where the scene is drawn."""
        host, self.sun = world.get_window(), sun
        size = round(clamp(sun.size, *PIXELS))
        self.ground = Buffer(host, size, size)
        self.ground.output.set_clear_color((0, 0, 0, 0))
        self.ground.output.set_sort(sun.still.output.get_sort() + 1)
        self.heights = depth_of(self.ground.output)
        above = camera_for(GROUND, load_shader("above.vert", "above.frag"))
        self.eye = application.base.cam.attach_new_node(
            camera_for(MOVING, load_shader("squashed.vert", "squashed.frag"))
        )
        for camera in (above, self.eye.node()):
            # Skip nothing: a shadow may be in view when its owner is not.
            camera.set_cull_bounds(OmniBoundingVolume())
        set_blended(self.ground.texture, True)
        add_region(self.ground.output, sun.node.attach_new_node(above), 0)
        self.region = add_region(host, self.eye, world.get_sort() - 1)
        self.region.set_dimensions(*world.get_dimensions())

        comparing = SamplerState(sun.still.texture.default_sampler)
        comparing.minfilter = comparing.magfilter = SamplerState.FT_shadow
        scene.set_shader_input(ShaderInput("shadow_map", sun.still.texture, comparing))
        scene.set_shader_input("ground_heights", self.heights)
        scene.set_shader_input("ground_picture", self.ground.texture, priority=1)
        self._terrains: list[Terrain] = []
        self._to_draw = [True]  # a list, for the witness to empty
        sun.watch(GROUND, self._to_draw.clear)

    def redraw_scenery(self) -> None:
        self._terrains = [n.get_python_tag("Entity") for n in scene.find_all_matches("**/=ground")]
        self._to_draw[:] = [True]
        area = reduce(Rect.joined, [each.area for each in self._terrains] or [Rect(0, 0, 1, 1)])
        scene.set_shader_input("ground_area", area_for_shader(area), priority=1)
        for terrain in self._terrains:
            set_blended(terrain.get_texture(), True)

    def redraw_round(self, balls: object) -> None:
        self._to_draw[:] = [True]

    def draw(self, is_active: bool) -> None:
        for buffer in (self.sun.still, self.ground):
            buffer.output.set_active(is_active and bool(self._to_draw))
        self.region.set_active(is_active and bool(self._terrains))
        lens = application.base.cam.node().get_lens()
        if self.eye.node().get_lens() != lens:
            self.eye.node().set_lens(lens)

    def close(self) -> None:
        self.region.get_window().remove_display_region(self.region)
        self.eye.remove_node()
        for name in ("ground_picture", "ground_area"):
            scene.clear_shader_input(name)
        self.ground.close()
        self.heights.release_all()
        self.sun.close()
