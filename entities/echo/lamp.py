"""A lamp. A pulse lights it for good, and a shadow that comes into its light is held there."""

import math
from dataclasses import dataclass

from entities.echo.colors import DARK_GREY, GREY, PALE_YELLOW, WHITE, YELLOW
from lanterne.algorithms import Point, centered, in_sight
from lanterne.looks import Box, Disc, Glow, Pen, Style, faded
from lanterne.rules import Amount, Game, GameEntity
from lanterne.rules.ready_made.player import Player

COLD = Style(DARK_GREY, outline=GREY, outline_width=1.5)
LIT = Style(WHITE, outline=PALE_YELLOW, outline_width=2, glow=YELLOW, glow_width=22)


@dataclass(frozen=True)
class LampTuning:
    radius: Amount = 60


@dataclass
class LampState:
    is_lit: bool = False


class Lamp(GameEntity):
    """Emits "lamp"."""

    state: LampState

    def __init__(self, place: tuple[float, float], spark: Player, tuning: LampTuning) -> None:
        super().__init__()
        self.place, self.spark, self.tuning = Point(*place), spark, tuning
        self.state = LampState()

    def is_lit_from(self, place: Point) -> bool:
        return in_sight(place, self.place, self.spark.walls)

    def shines_on(self, place: Point) -> bool:
        return self.place.distance_to(place) < self.tuning.radius

    def step(self, game: Game) -> None:
        is_reached = game.happened("pulse") and self.is_lit_from(self.spark.state.place)
        if is_reached and not self.state.is_lit:
            self.state.is_lit = True
            game.emit("lamp", at=self.place)

    def build(self) -> None:
        radius, self.position = self.tuning.radius, self.place
        self.pool = Glow(self, radius * 1.4, faded(PALE_YELLOW, 0.5))
        Disc(self, radius, Style(outline=faded(PALE_YELLOW, 0.35), outline_width=1))
        self.glass = Box(self, centered(Point(0, 0), 13, 13), COLD, corner=2)
        self.glass.rotation_z = 45

    def draw(self) -> None:
        self.pool.visible = self.state.is_lit
        self.pool.scale = 1 + 0.04 * math.sin(self.game.view.time * 3)
        self.glass.style = LIT if self.state.is_lit else COLD

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.radius, pen.PLAN if self.state.is_lit else pen.FAINT)
