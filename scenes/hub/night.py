"""The hub's scenery: the night, the lantern that gives the pack its name, and its fireflies."""

import math

import numpy as np
from ursina import color

from lanterne.algorithms import Point, Rect
from lanterne.engine.panda import NodePath
from lanterne.looks import Box, Disc, Glow, Group, Sketch, Style, faded
from lanterne.looks.flat import ink

from .tile import THEME

BRASS = color.hex("#b9833a")
DARK_BRASS = color.hex("#6b4520")
FLAME = color.hex("#fffbe6")
EMBER = color.hex("#ff8a2b")
FIREFLIES = 110


class Lantern(Group):
    """It hangs from the top of the window on a chain, and sways."""

    def __init__(self, parent: NodePath, at: Point, zoom: float) -> None:
        super().__init__(parent, (at.x, 0), zoom)
        drop = at.y / zoom
        Box(self, Rect(-1, -4, 2, drop - 30), Style(DARK_BRASS))
        body = Group(self, (0, drop))
        self.light = Glow(body, 120, faded(EMBER, 0.26))
        Disc(body, 6, Style(outline=BRASS, outline_width=2), at=(0, -31))
        glass = Style(THEME.accent, EMBER, BRASS, 2, glow=faded(THEME.accent, 0.7), glow_width=26)
        Box(body, Rect(-15, -18, 30, 40), glass, corner=9)
        self.flame = Box(
            body, Rect(-4, -6, 8, 18), Style(FLAME, glow=FLAME, glow_width=11), corner=4
        )
        for part in (Rect(-7, -27, 14, 7), Rect(-14, -22, 28, 7), Rect(-13, 19, 26, 6)):
            Box(body, part, Style(BRASS, DARK_BRASS), corner=3)

    def draw(self, time: float) -> None:
        flicker = math.sin(time * 7) * math.sin(time * 2.3)
        self.rotation_z = 2.5 * math.sin(time * 1.1)
        self.flame.scale_y = 1 + 0.1 * flicker
        self.light.opacity = 0.92 + 0.08 * flicker


class Fireflies(Sketch):
    """Each wanders round a spot of its own, and glows in its own rhythm."""

    def __init__(self, parent: NodePath, area: Rect) -> None:
        super().__init__(parent)
        rng = np.random.default_rng(7)
        self.spots = rng.random((FIREFLIES, 2)) * (area.width, area.height)
        self.paces = rng.uniform(0.1, 0.4, (FIREFLIES, 3))
        self.phases = rng.uniform(0, math.tau, (FIREFLIES, 3))
        self.sizes = rng.uniform(1.6, 3.4, FIREFLIES)

    def draw(self, time: float, behind: list[Rect]) -> None:
        """They are drawn last, so they dim to seem to pass behind pictures and words."""
        waves = np.sin(time * self.paces * (1, 1, 4) + self.phases)
        places = self.spots + waves[:, :2] * 40
        gaps = [np.abs(places - each.center) - (each.width / 2, each.height / 2) for each in behind]
        in_view = np.clip(np.min([gap.max(axis=1) for gap in gaps], axis=0) / 14, 0, 1)
        glow = np.outer(in_view * (waves[:, 2] * 0.45 + 0.55) ** 2, ink(THEME.accent))
        self.dots(places, self.sizes * 5, glow * 0.12)
        self.dots(places, self.sizes, glow)
        self.finish()
