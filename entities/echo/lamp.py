"""A lamp. A pulse lights it for good, and a shadow that comes into its light is held there."""

import math
from dataclasses import dataclass

from entities.echo.colors import DARK_GREY, GREY, PALE_YELLOW, WHITE, YELLOW
from lanterne import Actor, Box, Disc, Game, Player, Point, Style
from lanterne.algorithms import centered, in_sight
from lanterne.looks import Glow, Pen, faded
from lanterne.rules import Amount

COLD = Style(DARK_GREY, outline=GREY, outline_width=1.5)
LIT = Style(WHITE, outline=PALE_YELLOW, outline_width=2, glow=YELLOW, glow_width=22)


@dataclass(frozen=True)
class LampTuning:
    radius: Amount = 60


class Lamp(Actor):
    """Emits "lamp"."""

    spark: Player
    tuning: LampTuning
    size, layer = 13, 0
    is_lit = False

    def is_lit_from(self, place: Point) -> bool:
        return in_sight(place, self.place, self.spark.walls)

    def shines_on(self, actor: Actor) -> bool:
        return self.distance_to(actor) < self.tuning.radius

    def step(self, game: Game) -> None:
        if game.happened("pulse") and not self.is_lit and self.is_lit_from(self.spark.place):
            self.is_lit = True
            game.emit("lamp", at=self)

    def build(self) -> None:
        self.pool = Glow(self, self.tuning.radius * 1.4, faded(PALE_YELLOW, 0.5))
        Disc(self, self.tuning.radius, Style(outline=faded(PALE_YELLOW, 0.35), outline_width=1))
        self.glass = Box(self, centered(Point(0, 0), self.size, self.size), COLD, corner=2)
        self.glass.rotation_z = 45

    def draw(self) -> None:
        self.pool.visible = self.is_lit
        self.pool.scale = 1 + 0.04 * math.sin(self.game.view.time * 3)
        self.glass.style = LIT if self.is_lit else COLD

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.radius, pen.PLAN if self.is_lit else pen.FAINT)
