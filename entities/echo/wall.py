"""A neon wall. It has only looks: those who bump into walls are given their rectangles."""

from entities.echo.colors import BLACK, CYAN, WHITE
from kit.algorithms.geometry import Rect
from kit.entity import GameEntity
from kit.render.flat import blended, faded
from kit.render.shapes import Box, Style

STROKE = 3.5  # px
NEON = Style(
    fill=blended(CYAN, BLACK, 0.55),
    outline=blended(CYAN, WHITE, 0.25),
    outline_width=STROKE,
    glow=faded(CYAN, 0.6),
    glow_width=20,
)


class Wall(GameEntity):
    def __init__(self, area: Rect) -> None:
        super().__init__()
        self.area = area

    def build(self) -> None:
        Box(self, self.area, NEON, corner=2)
