"""Pictures that are drawn into instead of the window."""

from ursina import application

from lanterne.engine.panda import (
    ConfigVariableBool,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    SamplerState,
    Texture,
    WindowProperties,
)

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "basic render")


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
        self.texture = Texture("buffer")
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_nearest
        self.texture.wrap_u = self.texture.wrap_v = SamplerState.WM_clamp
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


def depth_of(buffer: GraphicsOutput) -> Texture:
    """A picture of how far away each pixel of a buffer is."""
    texture = Texture("depth")
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
    return texture
