"""The neon walls. They have only looks: those who bump into them are given their rectangles."""

from entities.echo.colors import BLACK, CYAN, WHITE
from lanterne.algorithms import Rect
from lanterne.looks import Box, Pen, Style, blended, faded
from lanterne.rules import GameEntity

STROKE = 3.5  # px
HALO = Style(glow=faded(CYAN, 0.6), glow_width=22)
TUBE = Style(fill=blended(CYAN, WHITE, 0.25))
CORE = Style(fill=blended(CYAN, BLACK, 0.6))


class Walls(GameEntity):
    def __init__(self, walls: list[Rect]) -> None:
        super().__init__()
        self.walls = walls

    def build(self) -> None:
        # One coat at a time over all the walls, so that those that meet look like one.
        for style, inset in ((HALO, 0), (TUBE, 0), (CORE, STROKE)):
            for wall in self.walls:
                if min(wall.width, wall.height) > 2 * inset:
                    Box(self, wall.grown(-inset), style, corner=1.5)

    def xray(self, pen: Pen) -> None:
        for wall in self.walls:
            pen.box(wall, pen.BODY)
