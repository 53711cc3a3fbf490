"""A picture on a flat layer: a file, a photograph of the window, or a buffer being drawn into."""

from pathlib import Path

from lanterne.algorithms.geometry import Rect
from lanterne.engine import raster
from lanterne.engine.panda import NodePath, Texture
from lanterne.engine.pixels import Pixels
from lanterne.engine.textures import texture_of
from lanterne.looks.flat import Quad


class Picture(Quad):
    def __init__(
        self, parent: NodePath, area: Rect, image: Path | Pixels | Texture, corner: float = 0
    ) -> None:
        """A file is cropped to fill the area. One that cannot be read leaves it black."""
        if isinstance(image, Path):
            image = fitted(image, area[2:]) or Pixels.plain((1, 1), (0, 0, 0))
        super().__init__(parent, area.center, "shape.vert", "picture.frag")
        self.cover(area._replace(x=-area.width / 2, y=-area.height / 2))
        self.card.set_shader_inputs(
            shape=(area.width / 2, area.height / 2, corner, 0),
            picture=image if isinstance(image, Texture) else texture_of(image),
        )


def blurred(image: Pixels) -> Pixels:
    """Blur a small copy: it is far quicker, and looks the same once it is stretched back."""
    small = raster.reduced(image.rows, max(max(image.size) // 400, 1))
    return Pixels(raster.blurred(small, max(small.shape[:2]) / 220))


def fitted(source: Path | Pixels, size: tuple[float, float]) -> Pixels | None:
    """Cropped and scaled to so many pixels. None if the file is missing, or is no picture."""
    width, height = (max(round(side), 1) for side in size)
    try:
        if isinstance(source, Path):
            source = Pixels(raster.decoded(source.read_bytes(), enough=max(width, height)))
        return Pixels(source.fitted((width, height)).rows[:, :, :3])
    except (OSError, ValueError):
        return None
