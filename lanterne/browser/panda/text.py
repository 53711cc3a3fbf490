"""What Ursina's Text and Texture ask of Panda3D: fonts, lines of text, and pictures from files."""

from functools import cache
from pathlib import Path

import numpy as np

from lanterne.browser.panda.inputs import Texture
from lanterne.browser.panda.nodes import Geom, GeomNode
from lanterne.browser.panda.vectors import Numbers
from lanterne.engine import letters, raster, textures
from lanterne.engine.pixels import stamp

CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)])


class ModelPath(list[str]):
    """The folders that fonts are looked for in."""

    def append_path(self, folder: str) -> None:
        if folder not in self:
            self.append(folder)


@cache
def get_model_path() -> ModelPath:
    return ModelPath()


class Filename:
    from_os_specific = Path


class TexturePool:
    @staticmethod
    def load_texture(path: Path) -> Texture:
        texture = textures.texture_of(raster.decoded(path.read_bytes()))
        texture.wrap_u = texture.wrap_v = Texture.WM_repeat
        return texture


class Font:
    def __init__(self, path: Path) -> None:
        self.path, self.pixels, self.line_height = path, 40, 1.0

    def clear(self) -> None:
        """It keeps no letters."""

    def get_pixels_per_unit(self) -> int:
        return self.pixels

    def set_pixels_per_unit(self, pixels: float) -> None:
        self.pixels = round(pixels)

    def set_line_height(self, height: float) -> None:
        self.line_height = height

    @property
    def face(self) -> letters.Typeface:
        return letters.Typeface(self.path, 400, self.pixels)


class FontPool:
    @staticmethod
    @cache
    def load_font(name: str) -> Font:
        paths = (Path(folder, name) for folder in get_model_path())
        return Font(next(path for path in paths if path.exists()))


class TextNode(GeomNode):
    """A letter is one unit high, and the first line stands on (0, 0)."""

    font: Font
    text, tint = "", (1.0, 1.0, 1.0, 1.0)
    _corners = np.zeros((0, 4))

    def set_font(self, font: Font) -> None:
        self.font = font

    def calc_width(self, line: str) -> float:
        return self.font.face.length_of(line) / self.font.pixels

    def set_preserve_trailing_whitespace(self, is_kept: bool) -> None:
        """It always is."""

    def set_text(self, text: str) -> None:
        self.text, size, lines = text, self.font.pixels, text.split("\n")
        step, width = round(size * self.font.line_height), max(map(self.calc_width, lines))
        page = np.zeros(
            (3 * size + step * (len(lines) - 1), round((width + 2) * size), 4), np.uint8
        )
        for row, line in enumerate(lines):
            grey, (x, y) = self.font.face.printed(line)
            stamp(page, grey, (size + x, 2 * size + row * step + y), 255)
        self.set("$p3d_Texture0", textures.texture_of(page))
        self.set("transparency", True)
        self.set("depthWrite", False)  # or its empty margin would hide the next words
        sides = np.array(page.shape[1::-1]) / size
        self._corners = np.hstack([CORNERS * sides + (-1, 2 - sides[1]), CORNERS])
        self.set_text_color(self.tint)

    def set_text_color(self, tint: Numbers) -> None:
        self.tint, tints = tuple(tint), np.tile(tint, (len(self._corners), 1))  # type: ignore[assignment]
        self.set_geom(Geom((("vertex", 2), ("texcoord", 2), ("color", 4))))
        self.change("corners", np.hstack([self._corners, tints], dtype=np.float32))
