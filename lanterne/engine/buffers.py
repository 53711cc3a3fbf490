"""Pictures that are drawn into instead of the window."""

from collections.abc import Callable

import numpy as np
from panda3d.core import (
    CallbackData,
    CallbackNode,
    ConfigVariableBool,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    Texture,
    UpdateSeq,
    WindowProperties,
)
from ursina import application

from lanterne.engine.pixels import Pixels
from lanterne.engine.textures import empty_texture

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "basic render")
BEFORE_EACH_FRAME: list[Callable[[], None]] = []
_version = UpdateSeq()


def draws_in_software(output: GraphicsOutput) -> bool:
    renderer = output.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in SOFTWARE_RENDERERS)


class Unsupported(Exception):
    """The graphics card cannot make such a buffer."""


class Buffer:
    def __init__(
        self,
        host: GraphicsOutput,
        width: int,
        height: int,
        depth: bool = True,
        samples: int = 0,
        early: int = 1,
    ) -> None:
        """It is drawn before its host, and before buffers that are less `early`.

        Only 3D needs depth. Several `samples` to a pixel make edges smooth.
        """
        self.texture = empty_texture(is_blended=False)
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24 if depth else 0)
        wanted.set_multisamples(samples)
        self.output = host.make_texture_buffer("buffer", width, height, self.texture, False, wanted)
        if self.output is None:
            raise Unsupported
        self.output.set_sort(host.get_sort() - early)
        if samples and not self.output.get_fb_properties().multisamples:
            self.close()
            raise Unsupported

    def close(self) -> None:
        self.output.clear_render_textures()
        application.base.graphics_engine.remove_window(self.output)
        self.texture.release_all()


class DepthBuffer(Buffer):
    """Keeps only how far away each pixel is, for shadows."""

    def __init__(self, host: GraphicsOutput, size: int, early: int) -> None:
        wanted, card = FrameBufferProperties(), host.get_gsg()
        wanted.set_depth_bits(16)
        if size > card.get_max_texture_dimension():
            raise Unsupported
        # Panda3D adds colours to every buffer, for the sake of some old cards. In software, they
        # would be two thirds of its memory, and a part of its time.
        ConfigVariableBool("gl-force-fbo-color").set_value(not draws_in_software(host))
        self.output = host.get_engine().make_output(
            host.get_pipe(),
            "depth",
            host.get_sort() - early,
            wanted,
            WindowProperties(size=(size, size)),
            GraphicsPipe.BF_refuse_window,
            card,
            host.get_host(),
        )
        if self.output is None:
            raise Unsupported
        self.texture = depth_of(self.output)
        self.output.set_clear_color_active(False)


class _InPlace(Buffer):
    """It is drawn on the window itself, which then has no need to draw a copy of it."""

    def __init__(self, host: GraphicsOutput, early: int) -> None:
        self.output = host.get_engine().make_output(
            host.get_pipe(),
            "in place",
            host.get_sort() - early,
            FrameBufferProperties(),
            WindowProperties(size=pixels_of(host)),
            GraphicsPipe.BF_require_parasite,
            host.get_gsg(),
            host,
        )
        self.texture = empty_texture(is_blended=False)
        # In software, a copy by way of our memory takes an eighth of the time of a direct one.
        self.output.add_render_texture(self.texture, GraphicsOutput.RTM_copy_ram)


def in_place(host: GraphicsOutput, early: int) -> Buffer | None:
    """Only a window can lend its pixels, and only in software is it worth it."""
    return _InPlace(host, early) if host == host.get_host() and draws_in_software(host) else None


def depth_of(buffer: GraphicsOutput) -> Texture:
    """A picture of how far away each pixel of a buffer is."""
    texture = empty_texture(is_blended=False)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
    return texture


def pixels_of(output: GraphicsOutput) -> tuple[int, int]:
    return max(output.get_x_size(), 1), max(output.get_y_size(), 1)


def draw_frame() -> None:
    for prepare in BEFORE_EACH_FRAME:
        prepare()
    application.base.graphics_engine.render_frame()


def photograph(output: GraphicsOutput) -> Pixels:
    """Draw a window or a buffer as it is now, and return the picture."""
    kept = [(output.get_texture(i), output.get_rtm_mode(i)) for i in range(output.count_textures())]
    texture = Texture("photograph")
    output.clear_render_textures()
    output.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
    draw_frame()
    output.clear_render_textures()
    for other, mode in kept:
        output.add_render_texture(other, mode)
    if not texture.has_ram_image():  # a minimised window draws nothing
        return Pixels([[0]])
    rows = np.array(texture.get_ram_image_as("RGBA")).reshape(texture.y_size, texture.x_size, 4)
    rows[:, :, 3] = 255
    return Pixels(rows[::-1])


def witness(when_drawn: Callable[[], None]) -> CallbackNode:
    """A node that says when it has been drawn. A window that is being opened skips frames."""

    def drawn(drawing: CallbackData) -> None:
        drawing.set_lost_state(False)
        when_drawn()

    node = CallbackNode("witness")
    node.set_draw_callback(drawn)
    return node


def version_of(node: NodePath) -> int:
    """A number that goes up whenever anything in or under this node changes."""
    node.node().get_bounds(_version)
    return _version.seq
