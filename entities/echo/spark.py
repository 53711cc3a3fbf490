"""The spark: the player, who can always be seen."""

import math

from entities.echo.colors import WHITE, YELLOW
from entities.player import Player
from kit.render.flat import faded
from kit.render.shapes import Disc, Glow, Style


class Spark(Player):
    def build(self) -> None:
        radius = self.tuning.radius
        self.halo = Glow(self, radius * 5, faded(YELLOW, 0.4))
        Disc(self, radius, Style(fill=YELLOW, glow=YELLOW, glow_width=radius * 1.6))
        Disc(self, radius * 0.45, Style(fill=WHITE, glow=WHITE, glow_width=radius * 0.6))

    def draw(self) -> None:
        super().draw()
        self.halo.scale = 1 + 0.08 * math.sin(self.game.view.time * 6)
