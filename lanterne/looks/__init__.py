"""Flat shapes, text and particles."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from ursina.color import Color

from lanterne.looks.button import Hotspot
from lanterne.looks.film import Film
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.gloom import Gloom, Shine
from lanterne.looks.notice import Notice
from lanterne.looks.particles import Burst, Particles
from lanterne.looks.pen import Pen
from lanterne.looks.picture import Picture
from lanterne.looks.repeated import Repeated
from lanterne.looks.shapes import Box, Disc, Fill, Glow, Gradient, Heart, Star, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, MONO, RIGHT, SERIF, TOP_LEFT, Font, Label
from lanterne.looks.theme import Theme

# fmt: off
__all__ = [
    "LEFT", "MONO", "RIGHT", "SERIF", "TOP_LEFT", "Box", "Burst", "Color", "Disc", "Fill", "Film",
    "Font", "Gloom", "Glow", "Gradient", "Group", "Heart", "Hotspot", "Label", "Notice",
    "Particles", "Pen", "Picture", "Repeated", "Shine", "Sketch", "Stage", "Star", "Style", "Theme",
    "blended", "faded",
]
