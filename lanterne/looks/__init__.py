"""Flat shapes, text and particles."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.looks.film import Film
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.particles import Burst, Particles
from lanterne.looks.pen import Pen
from lanterne.looks.repeated import Repeated
from lanterne.looks.shapes import Box, Disc, Fill, Glow, Gradient, Star, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import Font, Label
from lanterne.looks.theme import Theme

# fmt: off
__all__ = [
    "Box", "Burst", "Disc", "Fill", "Film", "Font", "Glow", "Gradient", "Group", "Label",
    "Particles", "Pen", "Repeated", "Sketch", "Star", "Style", "Theme", "blended", "faded",
]
