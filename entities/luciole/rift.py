"""The way out of a cave: a rift, or at the very bottom the Source."""

import math

import numpy as np

from entities.luciole import sprites
from entities.luciole.firefly import Firefly
from entities.luciole.lantern import Lantern
from lanterne import Game
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelActor, tints
from lanterne.rules import Event

MOTES = np.arange(28)


class Rift(PixelActor):
    """Emits "opened" when the last lantern is lit, and then "left" when she touches it."""

    firefly: Firefly
    lanterns: list[Lantern]
    reach = 10  # px
    tint = tints.SKY
    radius = 56  # px, of its light
    closed_art, open_art = sprites.CLOSED_RIFT, sprites.OPEN_RIFT

    def step(self, game: Game) -> None:
        if game.events and game.happened("lantern") and self.is_open:
            game.emit("opened", at=self)
        if self.distance_to(self.firefly) < self.reach and self.is_open:
            game.emit("left", at=self)

    @property
    def is_open(self) -> bool:
        return all(lantern.is_lit for lantern in self.lanterns)

    def react(self, event: Event) -> None:
        if event.name in ("opened", "left"):
            self.game.sparks.burst(self.place, 60, self.tint, speed=110, seconds=1.2)

    def shine(self, lights: Lightmap) -> None:
        pulse = math.sin(self.game.view.time * 2.5)
        if self.is_open:
            lights.add(self.place, self.radius, self.tint * (1.7 + 0.25 * pulse))
        else:
            lights.add(self.place, 18, self.tint * (0.25 + 0.06 * pulse))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        if not canvas.shows(self.place, margin=40):
            return
        if not self.is_open:
            canvas.stamp(self.closed_art, self.place, light=lights.at(self.place) * 0.7 + 0.3)
            return
        canvas.glow(self.place, self.radius / 3, self.tint * 0.6)
        canvas.stamp(self.open_art, self.place, light=1.05 + 0.12 * math.sin(time * 5))
        # Motes of light are drawn in along a spiral.
        left = (MOTES * 0.618 - time * 0.45) % 1
        turn, away = MOTES * 2.4 + left * 2.5, 4 + left * self.radius / 2
        xs, ys = self.x + np.cos(turn) * away, self.y + np.sin(turn) * away * 0.8
        canvas.dots(xs, ys, self.tint[:, 0] * (1 - left))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.reach, pen.PLAN)
        pen.text(self.place, "open" if self.is_open else "closed")


class Source(Rift):
    """A sleeping stone, which catches fire instead of opening."""

    reach = 14
    tint = tints.tint("#ffe9a8")
    radius = 96
    closed_art, open_art = sprites.SLEEPING_SOURCE, sprites.BLAZING_SOURCE
