"""A picture on a flat layer: a file, a photograph of the window, or a buffer being drawn into."""

from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from lanterne.algorithms.geometry import Rect
from lanterne.engine.panda import NodePath, SamplerState, Texture
from lanterne.looks.flat import Quad


class Picture(Quad):
    def __init__(
        self, parent: NodePath, area: Rect, image: Image.Image | Texture, corner: float = 0
    ) -> None:
        super().__init__(parent, area.center, "shape.vert", "picture.frag")
        self.cover(area._replace(x=-area.width / 2, y=-area.height / 2))
        self.card.set_shader_inputs(
            shape=(area.width / 2, area.height / 2, corner, 0),
            picture=texture_of(image) if isinstance(image, Image.Image) else image,
        )


def texture_of(image: Image.Image) -> Texture:
    texture = Texture("picture")
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(image.convert("RGBA").tobytes("raw", "BGRA", 0, -1))  # bottom row first
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def set_blended(texture: Texture, is_blended: bool) -> None:
    """Taking the nearest pixel costs half as much as blending four."""
    sampling = SamplerState.FT_linear if is_blended else SamplerState.FT_nearest
    if texture.magfilter != sampling:
        texture.minfilter = texture.magfilter = sampling


def image_of(texture: Texture) -> Image.Image:
    size = (texture.get_x_size(), texture.get_y_size())
    return Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)


def blurred(image: Image.Image) -> Image.Image:
    """Blur a small copy: it is far quicker, and looks the same once it is stretched back."""
    small = image.reduce(max(max(image.size) // 400, 1))
    return small.filter(ImageFilter.GaussianBlur(max(small.size) / 220))


def fitted(source: Path | Image.Image, size: tuple[float, float]) -> Image.Image | None:
    """Cropped and scaled to so many pixels. None if the file is missing, or is no picture."""
    width, height = (max(round(side), 1) for side in size)
    try:
        if isinstance(source, Path):
            with Image.open(source) as image:
                source = image.convert("RGB")
        return ImageOps.fit(source, (width, height))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
