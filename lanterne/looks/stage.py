"""A Stage is somewhere to draw: the whole window, or a small buffer such as the hub's demo."""

from collections.abc import Callable
from operator import le
from typing import TYPE_CHECKING, ClassVar

from ursina import application, camera, color, scene
from ursina.color import Color
from ursina.shader import imported_shaders

from lanterne.algorithms.geometry import Rect, clamp
from lanterne.engine.buffers import pixels_of
from lanterne.engine.discard import discard
from lanterne.engine.panda import DisplayRegion, GraphicsOutput, NodePath, ScissorAttrib
from lanterne.looks.camera import add_region, aim, flat_region, flat_root, sides_of
from lanterne.looks.colors import as_color
from lanterne.looks.flat import Group, Quad
from lanterne.looks.layer_cache import LayerCache

if TYPE_CHECKING:
    from lanterne.world.world import World

# Stages on the same window are drawn in this order.
SCENE, SCREENS, STUDIO, NOTICES = 100, 200, 300, 400
FEWEST_POINTS = 320  # across the shorter side, however large the player wants the text


class Stage:
    """Four flat layers: `back`, `canvas`, `front` and `overlay`, drawn in that order.

    The canvas is measured in the game's own units. The others are measured in points, which are
    pixels until the window is larger than 1280×720, and then grow with it.

    A stage that is `mostly_still` keeps its picture from frame to frame, and hides the stages
    under it. What moves all the time goes on its overlay, which is never kept.
    """

    magnify: ClassVar[float] = 1  # the player's "larger text": it makes every point larger
    density: ClassVar[float] = 1  # a phone has two or three pixels where a computer has one

    def __init__(
        self,
        output: GraphicsOutput,
        order: int = SCENE,
        zoom: float = 0,
        mostly_still: bool = False,
        room: tuple[int, int] | None = None,
    ) -> None:
        """With a `room`, it takes only so many pixels, from the top left corner."""
        self.output = output
        self.order = order
        whole = pixels_of(output)
        self.pixels = width, height = room if room and all(map(le, room, whole)) else whole
        self._sides = sides_of(Rect(0, 0, width, height), *whole)
        short, long = sorted(side / Stage.density for side in whole)
        usual = max(min(long / 1280, short / 720), min(short / 360, 1))
        self.zoom = zoom or Stage.density * max(
            min(usual * Stage.magnify, short / FEWEST_POINTS), usual
        )
        self.area = self.canvas_area = Rect(0, 0, width / self.zoom, height / self.zoom)
        self.canvas_zoom = 1.0  # points for each of the game's units, before any camera

        shown = flat_root()
        self.root = flat_root() if mostly_still else shown
        self._regions = [flat_region(output, shown, order + 2)]
        aim(self._regions[0], Rect(0, 0, width, height))
        self._groups = [self._in_points(self.root), self._in_points(shown)]
        self.back, self.canvas, self.front = (Group(self._groups[0]) for _ in range(3))
        self._has_world = False
        self.world: World | None = None
        self._cache = None
        if mostly_still:
            self._cache = LayerCache(
                output, self.pixels, self.root, [self.back, self.canvas, self.front]
            )
            copy = Quad(self._groups[1], (0, 0), "text.vert", "copy.frag")
            copy.cover(Rect(0, self.area.height, self.area.width, -self.area.height))
            copy.card.set_shader_input("picture", self._cache.buffer.texture)
            copy.make_opaque()
        self.overlay = Group(self._groups[1])

    def set_background(self, tint: Color) -> None:
        tint = as_color(tint)
        self.output.set_clear_color(tint)
        if self._cache:
            self._cache.set_background(tint)

    def place_canvas(self, area: Rect, units_wide: float) -> None:
        self.canvas_area, self.canvas_zoom = area, area.width / units_wide
        self.scroll((0, 0), 1)

    def scroll(self, corner: tuple[float, float], zoom: float) -> None:
        """Have this place of the game at the top left of the canvas, and enlarge it."""
        area, scale = self.canvas_area, self.canvas_zoom * zoom
        self.canvas.set_pos(area.x - corner[0] * scale, area.y - corner[1] * scale, 0)
        self.canvas.set_scale(scale)
        if self._cache:
            self._cache.forget()

    def clip_canvas(self) -> None:
        """For a world that is larger than the canvas: draw nothing outside it."""
        if not self._cache and not self.canvas.has_attrib(ScissorAttrib):
            self.clip(self.canvas, self.canvas_area)

    def from_canvas(self, area: Rect) -> Rect:
        """An area in the game's own units, in points."""
        x, y, width, height = (number * self.canvas_zoom for number in area)
        return Rect(self.canvas_area.x + x, self.canvas_area.y + y, width, height)

    def like_canvas(self, layer: NodePath) -> Group:
        """A group on another layer that is measured in the game's own units."""
        return Group(layer, self.canvas_area[:2], self.canvas_zoom)

    def clip(self, group: NodePath, area: Rect) -> None:
        """Draw nothing of a group outside this area, in points. Not for a mostly still stage."""
        sides = sides_of(area, self.area.width, self.area.height)
        group.set_attrib(ScissorAttrib.make(*map(clamp, sides)))

    def show_world(self) -> None:
        """Draw Ursina's `scene` and `camera.ui` under the flat layers. One stage at a time can."""
        self._has_world = True
        camera.perspective_lens.set_aspect_ratio(self.area.width / self.area.height)
        self._show(application.base.cam, self.order)
        self.show_ui()

    def show_ui(self) -> None:
        """Draw Ursina's `camera.ui`: over a world, or else over the flat layers."""
        if not any(region.camera == camera.ui_camera for region in self._regions):
            shape = self.area.width / self.area.height
            camera.ui_lens.set_film_size(camera.ui.scale_y * shape, camera.ui.scale_y)
            order = self.order + (1 if self._has_world else 3)
            self._show(camera.ui_camera, order)

    def light_world(self, make: Callable[[DisplayRegion], "World"]) -> "World":
        """Draw the scene with our own lit shader, in place of Ursina's plain one."""
        for region in self._regions:
            region.set_clear_depth_active(False)  # once, by the window, is enough
        self.world = make(self._regions[1])
        return self.world

    def set_visible(self, visible: bool) -> None:
        for region in self._regions:
            region.set_active(visible)
        if self.world:
            self.world.set_visible(visible)

    def close(self) -> None:
        if self.world:
            self.world.close()
        for region in self._regions:
            self.output.remove_display_region(region)
        for group in self._groups:
            discard(group)
        if self._cache:
            self._cache.close()
        if self._has_world:
            _reset_world()

    def _show(self, eye: NodePath, order: int) -> None:
        self._regions.append(add_region(self.output, eye, order))
        self._regions[-1].set_dimensions(*self._sides)
        self._regions[-1].set_clear_depth_active(True)

    def _in_points(self, root: NodePath) -> Group:
        group = Group(root)
        group.set_scale(self.zoom, -self.zoom, self.zoom)
        return group


def _reset_world() -> None:
    """Undo what a 3D game may have done to Ursina's scene. `scene.clear()` leaves most of it."""
    for light in scene.find_all_matches("**/+LightLensNode"):
        light.node().set_shadow_caster(False)
    application.base.render.clear_light()
    camera.parent = scene
    for entity in [*scene.entities]:
        if not entity.eternal and not entity.is_empty():
            discard(entity)
    for entity in [*scene.children, *camera.children]:
        if not entity.eternal and "game" not in vars(entity):  # a game keeps its own cast
            discard(entity)
    application.sequences.clear()
    for shader in imported_shaders.values():
        shader.entity = None  # each holds on to the last entity that used it
    scene.fog_color, scene.fog_density = color.clear, 0
    camera.orthographic, camera.fov = False, 40
    camera.position, camera.rotation = (0, 0, -20), (0, 0, 0)
