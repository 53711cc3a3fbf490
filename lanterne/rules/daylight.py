"""Daylight: the sun, the sky and the fog of a 3D game."""

import math
from dataclasses import fields
from typing import Any

from lanterne.errors import phrase, suggest
from lanterne.looks.colors import AnyColor, as_color
from lanterne.looks.pen import Pen
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import Box
from lanterne.rules.tweens import is_a_number
from lanterne.world import world

NAMES = [field.name for field in fields(world.Daylight)]
COLOURS = ("sun", "sky", "bounce", "fog")


class Daylight(Actor):
    """`self.add(Daylight(sun_height=15, sun="orange"))`. Its attributes can change in play."""

    sun_from: float = 240  # degrees round the compass: 90 is east, 180 south
    sun_height: float = 42  # degrees above the horizon
    sun: AnyColor = "#ffe8c0"
    sun_strength: float = 1.4
    sky: AnyColor = "#a4c6f2"  # overhead, and so the light on what faces up
    bounce: AnyColor = "#9a8c70"  # the light on what faces down
    sky_strength: float = 1.2
    fog: AnyColor = "#d3e4f2"  # and the horizon
    fog_start: float = 45  # units from the camera
    fog_half: float = 90  # units more, at which half of the colour is fog
    vignette: float = 0
    grain: float = 0
    bloom: float = 0
    reach: float | None = None  # of the shadows, from (0, 0). With None, as far as the cast

    passes_walls = True
    _kit_has_body = False

    def __init__(self, **attributes: Any) -> None:
        for name in attributes:
            if not hasattr(type(self), name):
                advice = suggest(name, NAMES)
                raise TypeError(phrase("Daylight has no {name}: {advice}", repr(name), advice))
        super().__init__(**attributes)
        for name in NAMES:
            self._kit_require(name, getattr(self, name))

    def __setattr__(self, name: str, value: Any) -> None:
        self._kit_require(name, value)
        super().__setattr__(name, value)

    def _kit_require(self, name: str, value: Any) -> None:
        """A wrong value is named at the line that sets it."""
        if name in COLOURS:
            as_color(value)
        elif name in NAMES and not (is_a_number(value) or (name == "reach" and value is None)):
            raise ValueError(phrase("{name} must be a number, not {text}", name, repr(value)))

    def _kit_added(self) -> None:
        if self.game.canvas_size:
            raise TypeError(phrase("{name} is for 3D games: set canvas_size = None", "Daylight"))

    def build(self) -> None:
        """It has no shape: see lanterne/showing/lighting.py."""

    def xray(self, pen: Pen) -> None:
        """It has no edges to show."""

    def _kit_box(self) -> Box:
        return math.inf, math.inf, 0, 0  # nothing touches it
