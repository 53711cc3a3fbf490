"""The spark: the player, who can always be seen."""

import math

from entities.echo.colors import WHITE, YELLOW
from entities.echo.door import Door
from lanterne import Disc, Player, Point, Style
from lanterne.algorithms import slide
from lanterne.looks import Glow, faded


class Spark(Player):
    """A Player already walks, and slides along its walls. Shut doors stop this one too."""

    def after_move(self, place: Point, move: Point) -> Point:
        if shut := [door.area for door in self.game.all(Door) if not door.open_left]:
            move = slide(place, move, self.tuning.radius, shut) - place
        return super().after_move(place, move)

    def build(self) -> None:
        radius = self.tuning.radius
        self.halo = Glow(self, radius * 5, faded(YELLOW, 0.4))
        Disc(self, radius, Style(fill=YELLOW, glow=YELLOW, glow_width=radius * 1.6))
        Disc(self, radius * 0.45, Style(fill=WHITE, glow=WHITE, glow_width=radius * 0.6))

    def draw(self) -> None:
        self.halo.scale = 1 + 0.08 * math.sin(self.game.view.time * 6)
