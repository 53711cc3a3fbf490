"""Pixel art: a small canvas that is painted with numpy."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.looks import letters, tints
from lanterne.looks.sprite import Sprite, frames
from lanterne.looks.tints import Mask, Pixels, Tint, tint
from lanterne.pixel import font, ground, heading, patterns
from lanterne.pixel.canvas import Canvas, corner_of
from lanterne.pixel.game import HEIGHT, WIDTH, PixelActor, PixelEntity, PixelGame
from lanterne.pixel.ground import Palette
from lanterne.pixel.heading import write_heading
from lanterne.pixel.light import Lightmap
from lanterne.pixel.sparks import Sparks
from lanterne.pixel.turned import TurningGame

# fmt: off
__all__ = [
    "HEIGHT", "WIDTH", "Canvas", "Lightmap", "Mask", "Palette", "PixelActor", "PixelEntity",
    "PixelGame", "Pixels", "Sparks", "Sprite", "Tint", "TurningGame", "corner_of", "font", "frames",
    "ground", "heading", "letters", "patterns", "tint", "tints", "write_heading",
]
