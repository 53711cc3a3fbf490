"""A Stage is somewhere to draw: the whole window, or a small buffer such as the hub's demo."""

from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    SamplerState,
    ScissorAttrib,
    Texture,
)
from PIL import Image
from ursina import application, camera, color, scene
from ursina.color import Color

from kit.algorithms.geometry import Rect, clamp
from kit.engine import discard
from kit.render.flat import Group
from kit.render.picture import image_of

# Stages on the same window are drawn in this order.
SCENE, SCREENS, NOTICES = 100, 200, 300


class Stage:
    """Three flat layers: `back`, then `canvas`, then `front`.

    `back` and `front` are measured in points, which are pixels until the window is larger than
    1280×720 and then grow with it. The canvas is measured in the game's own units.
    """

    def __init__(self, output: GraphicsOutput, order: int = SCENE, zoom: float = 0) -> None:
        self.output = output
        self.order = order
        self.pixels = width, height = max(output.get_x_size(), 1), max(output.get_y_size(), 1)
        short, long = sorted(self.pixels)
        self.zoom = zoom or max(min(long / 1280, short / 720), min(short / 360, 1))
        self.area = Rect(0, 0, width / self.zoom, height / self.zoom)
        self.canvas_area = self.area
        self._has_world = False

        self.root = _flat_root()
        self._layers = Group(self.root)
        self._layers.set_scale(self.zoom, -self.zoom, self.zoom)
        self.back, self.canvas, self.front = (Group(self._layers) for _ in range(3))
        lens = OrthographicLens()
        lens.set_film_size(width, height)
        lens.set_film_offset(width / 2, -height / 2)
        lens.set_near_far(-1000, 1000)
        self._regions = [self._region(self.root.attach_new_node(Camera("flat", lens)), order + 2)]

    def set_background(self, tint: Color) -> None:
        self.output.set_clear_color(tint)

    def place_canvas(self, area: Rect, units_wide: float) -> None:
        self.canvas_area = area
        self.canvas.set_pos(area.x, area.y, 0)
        self.canvas.set_scale(area.width / units_wide)

    def clip(self, layer: NodePath, area: Rect) -> None:
        """Draw nothing of a layer outside this part of the stage."""
        _, _, width, height = self.area
        sides = (area.x / width, area.right / width, 1 - area.bottom / height, 1 - area.y / height)
        layer.set_attrib(ScissorAttrib.make(*map(clamp, sides)))

    def show_world(self) -> None:
        """Draw Ursina's `scene` and `camera.ui` under the flat layers. One stage at a time can."""
        self._has_world = True
        shape = self.area.width / self.area.height
        camera.perspective_lens.set_aspect_ratio(shape)
        camera.ui_lens.set_film_size(camera.ui.scale_y * shape, camera.ui.scale_y)
        self._regions.append(self._region(application.base.cam, self.order))
        self._regions.append(self._region(camera.ui_camera, self.order + 1))
        for region in self._regions[1:]:
            region.set_clear_depth_active(True)

    def set_visible(self, visible: bool) -> None:
        for region in self._regions:
            region.set_active(visible)

    def close(self) -> None:
        for region in self._regions:
            self.output.remove_display_region(region)
        discard(self._layers)
        if self._has_world:
            _reset_world()

    def _region(self, eye: NodePath, order: int) -> object:
        region = self.output.make_display_region()
        region.set_sort(order)
        region.set_camera(eye)
        return region


def _flat_root() -> NodePath:
    root = NodePath("stage")
    root.set_bin("unsorted", 0)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    blend = ColorBlendAttrib
    root.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    # Shaders decide how large things are, so the engine cannot tell what is out of view.
    root.node().set_bounds(OmniBoundingVolume())
    root.node().set_final(True)
    return root


def _reset_world() -> None:
    """Undo what a 3D game may have done to Ursina's scene. `scene.clear()` leaves most of it."""
    for light in scene.find_all_matches("**/+LightLensNode"):
        light.node().set_shadow_caster(False)
    application.base.render.clear_light()
    camera.parent = scene
    for entity in [*scene.entities]:
        if not entity.eternal and not entity.is_empty():
            discard(entity)
    application.sequences.clear()
    scene.fog_color, scene.fog_density = color.clear, 0
    camera.orthographic, camera.fov = False, 40
    camera.position, camera.rotation = (0, 0, -20), (0, 0, 0)


class Buffer:
    """A picture that stages can draw into, as they would into the window."""

    def __init__(self, width: int, height: int) -> None:
        self.texture = Texture("buffer")
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_linear
        self.texture.wrap_u = self.texture.wrap_v = SamplerState.WM_clamp
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        window = application.base.win
        self.output = window.make_texture_buffer(
            "buffer", width, height, self.texture, False, wanted
        )

    def close(self) -> None:
        self.output.clear_render_textures()
        application.base.graphics_engine.remove_window(self.output)
        self.texture.release_all()


def photograph(output: GraphicsOutput) -> Image.Image:
    """Draw a window or a buffer as it is now, and return the picture."""
    kept = [(output.get_texture(i), output.get_rtm_mode(i)) for i in range(output.count_textures())]
    texture = Texture("photograph")
    output.clear_render_textures()
    output.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
    application.base.graphics_engine.render_frame()
    output.clear_render_textures()
    for other, mode in kept:
        output.add_render_texture(other, mode)
    # A minimised window draws nothing.
    return image_of(texture) if texture.has_ram_image() else Image.new("RGB", (1, 1))
