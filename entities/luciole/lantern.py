"""Lanterns: the firefly lights each with a touch, and is the stronger for it."""

import math
from dataclasses import dataclass

from entities import pixel_art
from entities.luciole.firefly import Firefly
from lanterne import Game
from lanterne.algorithms import ease_out
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelActor, tints
from lanterne.rules import LONG_AGO, Share, Size


@dataclass(frozen=True)
class LanternTuning:
    reach: Size
    gift: Share
    radius: Size


class Lantern(PixelActor):
    """Emits "lantern"."""

    firefly: Firefly
    tuning: LanternTuning
    layer = 2
    is_lit = False
    lit_at = LONG_AGO

    def step(self, game: Game) -> None:
        if not self.is_lit and self.distance_to(self.firefly) < self.tuning.reach:
            self.is_lit, self.lit_at = True, game.ticks
            self.firefly.gain(self.tuning.gift)
            game.emit("lantern", at=self)

    def shine(self, lights: Lightmap) -> None:
        time = self.game.view.time
        if not self.game.picture.shows(self.place, margin=self.tuning.radius + 30):
            return
        if self.is_lit:
            grown = ease_out(self.since(self.lit_at) / 0.6)
            flicker = 0.06 * math.sin(time * 7 + self.x) * math.sin(time * 11.3)
            flame = pixel_art.FLAME * (2.7 - grown + flicker)
            lights.add(self.place, self.tuning.radius * grown, flame)
        else:  # an ember, so that it can be found
            lights.add(self.place, 16, tints.AMBER * (0.4 + 0.15 * math.sin(time * 2)))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        if not canvas.shows(self.place, margin=20):
            return
        if not self.is_lit:
            canvas.stamp(pixel_art.DARK_LANTERN, self.place, lights.at(self.place) * 0.6 + 0.45)
            canvas.glow(self.place + (0, 1), 2, tints.AMBER * (0.7 + 0.3 * math.sin(time * 2)))
            return
        canvas.glow(self.place, 15, tints.AMBER * 0.55)
        canvas.stamp(pixel_art.LIT_LANTERN[int(time * 6 + self.x) % 2], self.place)
        if self.game.view.every(0.35):
            self.game.sparks.burst(self.place - (0, 4), 1, tints.GOLD, 14, 1.5, drift=(0, -36))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.reach, pen.FAINT if self.is_lit else pen.PLAN)
