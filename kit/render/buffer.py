"""Pictures that are drawn into instead of the window."""

from panda3d.core import FrameBufferProperties, GraphicsOutput, SamplerState, Texture
from ursina import application


class Buffer:
    def __init__(self, host: GraphicsOutput, width: int, height: int, depth: bool = True) -> None:
        """It is drawn just before its host. Only 3D needs depth."""
        self.texture = Texture("buffer")
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_nearest
        self.texture.wrap_u = self.texture.wrap_v = SamplerState.WM_clamp
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24 if depth else 0)
        self.output = host.make_texture_buffer("buffer", width, height, self.texture, False, wanted)

    def close(self) -> None:
        self.output.clear_render_textures()
        application.base.graphics_engine.remove_window(self.output)
        self.texture.release_all()
