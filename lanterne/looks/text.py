"""Text, drawn at the exact size that it has on the screen.

Ursina's Text scales one picture of each letter, leaks a little with each new label, and reads
`<…>` as a tag. Here text is always only text.
"""

import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from ursina import color
from ursina.color import Color

from lanterne.algorithms.geometry import Rect
from lanterne.engine import raster
from lanterne.engine.panda import NodePath
from lanterne.engine.pixels import mixed
from lanterne.engine.textures import empty_texture, fill
from lanterne.looks import letters, typefaces
from lanterne.looks.flat import Quad, ink

SANS, MONO, SERIF, PIXEL = typefaces.SANS, typefaces.MONO, typefaces.SERIF, typefaces.PIXEL
SIZE_OF_A_DOT = 7.5  # in the pixel font, text of size 15 has dots that are 2 wide
FINEST = 40  # pixels: smaller text is drawn at about this size first
LARGEST = 1000  # pixels: larger text is stretched
MOST_LETTERS = 2000  # a label shows no more than this
MARKS = ":;!?»%€·…"
CLINGS = rf"[{MARKS}][^\w ]*|\d+[.:]?"  # these never start a line, but stay with the word before
BREAK = re.compile(rf"(?<!«) (?! *(?:{CLINGS})(?: |$))")  # a space at which a line may end

# Which point of a label is put at its position, as parts of its width and height.
TOP_LEFT, TOP = (0.0, 0.0), (0.5, 0.0)
LEFT, CENTER, RIGHT = (0.0, 0.5), (0.5, 0.5), (1.0, 0.5)


class Measures(NamedTuple):
    """How a font is drawn at one zoom, in pixels."""

    family: str
    size: int  # as it is drawn,
    fine: int  # which is this many times too large
    line_height: int
    baseline: int  # of the first line
    dot: int  # of the pixel font, or 0. One more goes under the text, to centre its capitals


@dataclass(frozen=True)
class Font:
    size: float = 16
    weight: int = 400  # 400 is regular, 700 is bold
    family: str = SANS
    line_height: float = 1.4
    glow: float = 0  # the width of a halo in the text's own colour

    def __post_init__(self) -> None:
        object.__setattr__(self, "family", typefaces.located(self.family))

    def width_of(self, text: str) -> float:
        return _length(self.family, self.weight, text) * self.size

    def shrunk_to_fit(self, text: str, width: float) -> "Font":
        widest = max(map(self.width_of, text.split("\n")))
        return replace(self, size=self.size * width / widest) if widest > width > 0 else self

    def wrap(self, text: str, width: float) -> list[str]:
        """Break text into lines no wider than this."""
        lines = []
        for paragraph in text[:MOST_LETTERS].split("\n"):
            line: list[str] = []
            for word in self._words(paragraph, width):
                if line and self.width_of(" ".join([*line, word])) > width:
                    lines.append(" ".join(line).rstrip().removesuffix(" ·"))
                    line = []
                if word or line or not lines:  # a line that was broken starts with no spaces
                    line.append(word)
            lines.append(" ".join(line))
        return lines

    def paint(self, lines: tuple[str, ...], zoom: float, align: float) -> tuple[np.ndarray, int]:
        """A grey picture of the lines, and the width of the empty margin round them."""
        return _paint(lines, self, zoom, align)

    def measures(self, zoom: float) -> Measures:
        pixels = max(self.size * zoom, 1)
        if self.family == PIXEL and (dot := math.floor(pixels / SIZE_OF_A_DOT + 0.01)):
            baseline = dot * (letters.ROWS_ABOVE + letters.ROWS)
            return Measures(PIXEL, dot * letters.EM, 1, dot * letters.LINE, baseline, dot)
        # Small letters are drawn large and shrunk, or each would jump to a whole pixel, unevenly.
        fine = min(math.ceil(FINEST / pixels), 4)
        line_height = round(pixels * self.line_height)
        baseline = round(line_height / 2 + pixels * 0.355)  # capitals sit in the middle
        family = MONO if self.family == PIXEL else self.family  # a dot cannot be under a pixel
        return Measures(family, round(pixels * fine), fine, line_height, baseline, 0)

    def _words(self, paragraph: str, width: float) -> list[str]:
        """What should not be broken: words, or the items of a list like "R: reload · P: pause"."""
        *items, last = paragraph.split(" · ")
        if items and all(self.width_of(f"{item} ·") <= width for item in (*items, last)):
            return [*(f"{item} ·" for item in items), last]
        words: list[str] = []
        for word in BREAK.split(paragraph):
            while len(word) > 1 and self.width_of(word) > width:  # a long path has no spaces
                fits = max(int(len(word) * width / self.width_of(word)) - 1, 1)
                while fits > 1 and word[fits] in f" {MARKS}":
                    fits -= 1
                words.append(word[:fits])
                word = word[fits:]
            words.append(word)
        return words


@lru_cache(maxsize=8192)
def _length(family: str, weight: int, text: str) -> float:
    """The width of some text at a size of 1."""
    length = typefaces.length_of(text, family, weight, 200) / 200
    return length * letters.EM / SIZE_OF_A_DOT if family == PIXEL else length


class Label(Quad):
    def __init__(
        self,
        parent: NodePath,
        text: str,
        at: tuple[float, float] = (0, 0),
        font: Font = Font(),
        tint: Color = color.white,
        anchor: tuple[float, float] = CENTER,
        wrap: float = math.inf,
        fit: float = math.inf,
    ) -> None:
        """Text wider than `wrap` goes onto more lines; text wider than `fit` gets smaller."""
        super().__init__(parent, at, "text.vert", "text.frag", "FILLED")
        self.font, self.anchor, self.wrap, self.fit = font, anchor, wrap, fit
        self.width = self.height = 0.0
        self._pixels_per_unit = self._seen_at = self.pixels_per_unit
        self._letters = empty_texture()
        self.card.set_shader_input("letters", self._letters)
        self._tint: tuple[float, ...] = ()
        self.set_tint(tint)
        self._text = text
        self._print()

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        if text != self._text:  # so it is fine to set it every frame
            self._text = text
            self._print()

    def set_tint(self, tint: Color) -> None:
        if tuple(tint) != self._tint:  # so it is fine to set it every frame
            self._tint = tuple(tint)
            self.card.set_shader_input("tint", ink(tint))

    def sharpen(self) -> None:
        """For each frame, if it may be scaled: print it again, at the size that it now has."""
        zoom, last = min(self.pixels_per_unit, LARGEST / max(self.font.size, 1e-6)), self._seen_at
        self._seen_at, stretch = zoom, zoom / self._pixels_per_unit
        if not 0.6 < stretch < 1.4 or (zoom == last and abs(stretch - 1) > 0.01):
            self._pixels_per_unit = zoom
            self._print()

    def _print(self) -> None:
        lines = self.font.wrap(self._text, self.wrap)
        font = self.font.shrunk_to_fit("\n".join(lines), self.fit)
        zoom = self._pixels_per_unit
        image, margin = font.paint(tuple(lines), zoom, self.anchor[0])
        height, width = image.shape
        self.width, self.height = (width - 2 * margin) / zoom, (height - 2 * margin) / zoom

        # In software, the first side that is a power of two has the shader compiled again.
        padded = np.zeros([side + (side.bit_count() == 1) for side in image.shape], np.uint8)
        padded[:height, :width] = image
        fill(self._letters, padded)
        left = -self.width * self.anchor[0] - margin / zoom
        top = -self.height * self.anchor[1] - margin / zoom
        self.cover(Rect(left, top, padded.shape[1] / zoom, len(padded) / zoom))


@lru_cache(maxsize=256)  # a live edit makes the same labels all over again
def _paint(lines: tuple[str, ...], font: Font, zoom: float, align: float) -> tuple[np.ndarray, int]:
    family, size, fine, line_height, baseline, dot = font.measures(zoom)
    face = family, font.weight, size
    widths = [typefaces.length_of(line, *face) for line in lines]
    margin, step = math.ceil(font.glow * zoom) + 1, max(dot, 1)
    width = max(math.ceil(max(widths) / fine), 1) + 2 * margin
    height = line_height * len(lines) + dot + 2 * margin

    image = np.zeros((height * fine, width * fine), np.uint8)
    for row, line in enumerate(lines):
        left = margin * fine + int((max(widths) - widths[row]) * align / step) * step
        typefaces.write(image, (left, (margin + baseline + row * line_height) * fine), line, *face)
    image = raster.reduced(image, fine) if fine > 1 else image
    if font.glow:
        image = mixed(image, 255, raster.blurred(image, font.glow * zoom / 2.5))
    return image, margin
