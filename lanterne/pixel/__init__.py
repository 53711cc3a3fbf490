"""Pixel art: a small canvas that is painted with numpy."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.looks import tints
from lanterne.looks.sprite import Sprite, frames
from lanterne.pixel import font, ground, heading, letters, patterns
from lanterne.pixel.canvas import Canvas
from lanterne.pixel.game import PixelEntity, PixelGame
from lanterne.pixel.light import Lightmap
from lanterne.pixel.sparks import Sparks

# fmt: off
__all__ = [
    "Canvas", "Lightmap", "PixelEntity", "PixelGame", "Sparks", "Sprite", "font", "frames",
    "ground", "heading", "letters", "patterns", "tints",
]
