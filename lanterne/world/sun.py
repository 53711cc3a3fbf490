"""A shadow map: a picture of how far things are from the sun. What is further than that is shaded.

The scenery is drawn into one, once. `shadows.py` and `flat_shadows.py` are two ways to add the
shadows of what moves.
"""

from collections.abc import Callable

from ursina import application, scene

from lanterne.engine.buffers import DepthBuffer, witness
from lanterne.engine.panda import (
    BitMask32,
    Camera,
    ColorWriteAttrib,
    DisplayRegion,
    GraphicsOutput,
    Mat4,
    NodePath,
    OrthographicLens,
    RenderState,
    Shader,
    ShaderAttrib,
    Vec3,
)
from lanterne.looks.camera import add_region
from lanterne.looks.programs import load_shader
from lanterne.world.model import EVERY_CAMERA, GROUND, MOVING, STILL

BIAS = 0.04  # units: without it, a lit face would shade itself in stripes
RIM = 1 / 256

type Sides = tuple[float, ...]  # left, right, bottom and top, from 0 to 1
WITHIN_RIM = RIM, 1 - RIM, RIM, 1 - RIM


class Sun:
    def __init__(self, host: GraphicsOutput, to_sun: Vec3, reach: float, size: int) -> None:
        """`reach` is how far from the middle of the world there are shadows."""
        self.size, self.still = size, DepthBuffer(host, size, early=11)
        self.node = scene.attach_new_node("sun")
        self.reach, self.lens, self.still_lens = reach, OrthographicLens(), OrthographicLens()
        application.base.cam.node().set_camera_mask(EVERY_CAMERA & ~(STILL | MOVING | GROUND))
        scene.hide(STILL | GROUND)  # all but the scenery and the ground, which show through
        self.still_region = self.photograph(self.still, STILL)
        self.still_region.camera.node().set_lens(self.still_lens)
        self.aim(to_sun)

    def aim(self, to_sun: Vec3) -> None:
        self.to_sun, reach, size = to_sun, self.reach, self.size
        self.node.look_at(-to_sun, Vec3(0, 1, 0))
        # Seen from a low sun, a round world is a flat oval, with its tallest things on top.
        self.film = Vec3(2 * reach, 2 * reach * to_sun.y + 14, 4 * reach)
        self.lens.set_film_size(self.film.xy * (1 - 2 * RIM))
        for lens in (self.lens, self.still_lens):
            lens.set_near_far(-self.film.z / 2, self.film.z / 2)
        self.limit_scenery_to(WITHIN_RIM)
        to_map = Mat4.scale_mat(*(1 / side for side in self.film))
        to_map *= Mat4.translate_mat(0.5, 0.5, 0.5 - BIAS / self.film.z)
        scene.set_shader_inputs(
            to_shadow_map=scene.get_mat(self.node) * to_map,
            still_map=self.still.texture,
            shadow_texel=(1 / size, self.film.x / size),
        )

    def limit_scenery_to(self, sides: Sides) -> None:
        """Only this part of the scenery's map is drawn. The rest is left as it is."""
        (left, right, bottom, top), (width, height, _) = sides, self.film
        self.still.output.set_clear_depth_active(sides == WITHIN_RIM)
        self.still_region.set_clear_depth_active(sides != WITHIN_RIM)
        self.still_region.set_dimensions(*sides)
        self.still_region.camera.set_pos(
            (left + right - 1) / 2 * width, (bottom + top - 1) / 2 * height, 0
        )
        self.still_lens.set_film_size((right - left) * width, (top - bottom) * height)

    def photograph(self, buffer: DepthBuffer, mask: BitMask32) -> DisplayRegion:
        """Have a map show these nodes, as the sun sees them."""
        camera = camera_for(mask, load_shader("shadow.vert", "shadow.frag"), only_depth=True)
        camera.set_lens(self.lens)
        region = add_region(buffer.output, self.node.attach_new_node(camera), 0)
        # The rim of the map stays empty: it is what everything beyond the map looks up.
        region.set_dimensions(*WITHIN_RIM)
        return region

    def watch(self, mask: BitMask32, when_drawn: Callable[[], None]) -> NodePath:
        """A node that only one camera sees, and that says when it has been drawn."""
        root = self.node.attach_new_node("watched")
        root.set_bin("background", 0)  # the engine crashes if it sorts a witness by distance
        root.hide(EVERY_CAMERA)
        root.show_through(mask)
        root.attach_new_node(witness(when_drawn)).set_shader_off(1000)
        return root

    def close(self) -> None:
        self.still.close()
        self.node.remove_node()
        scene.show(STILL | GROUND)


def camera_for(mask: BitMask32, shader: Shader, only_depth: bool = False) -> Camera:
    """It sees only some nodes, and draws them with this shader in place of their own."""
    camera, state = Camera("camera"), RenderState.make(ShaderAttrib.make(shader, 100))
    camera.set_camera_mask(mask)
    camera.set_initial_state(state.add_attrib(ColorWriteAttrib.make(0)) if only_depth else state)
    return camera
