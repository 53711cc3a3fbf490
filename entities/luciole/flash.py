"""The flash: a wave of light that costs energy, and drives off whatever it reaches."""

from dataclasses import dataclass

import numpy as np

from entities.luciole.firefly import Firefly
from lanterne import Actor, Game
from lanterne.algorithms import ease_out
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelActor, patterns, tints
from lanterne.rules import LONG_AGO, Seconds, Share, Size, ticks_in

SHOWN_FOR = 0.5  # seconds


@dataclass(frozen=True)
class FlashTuning:
    cost: Share
    cooldown: Seconds
    radius: Size


class Flash(PixelActor):
    """Emits "flash". During that tick, the others ask it whether it `reaches` them."""

    firefly: Firefly
    tuning: FlashTuning
    layer = 6
    wait = 0  # ticks until it is ready
    went_off_at = LONG_AGO

    def step(self, game: Game) -> None:
        self.wait = max(self.wait - 1, 0)
        if game.pressed("flash") and self.is_ready:
            self.wait = ticks_in(self.tuning.cooldown)
            self.firefly.gain(-self.tuning.cost)
            self.place, self.went_off_at = self.firefly.place, game.ticks
            game.emit("flash", at=self)

    @property
    def is_ready(self) -> bool:
        """It never takes the last of her light."""
        return self.wait == 0 and self.firefly.energy > self.tuning.cost

    @property
    def charge(self) -> float:
        """From 0 just after a flash to 1 when the cooldown is over."""
        return max(1 - self.wait / max(ticks_in(self.tuning.cooldown), 1), 0)

    def reaches(self, other: Actor) -> bool:
        is_new = self.went_off_at == self.game.ticks
        return is_new and self.firefly.cave.sees(self.place, other.place, self.tuning.radius)

    def wave(self) -> tuple[float, float]:
        """Its radius and its strength, which is 0 when there is none."""
        progress = self.since(self.went_off_at) / SHOWN_FOR
        strength = 1 - progress**2 if progress < 1 else 0
        softness = 0.4 if self.game.view.settings.reduced_flashing else 1
        return self.tuning.radius * ease_out(progress * 1.2), strength * softness

    def shine(self, lights: Lightmap) -> None:
        radius, strength = self.wave()
        if strength:
            lights.add(self.place, radius, tints.CREAM * (2.2 * strength), wave=True)
            lights.add(self.place, self.tuning.radius, tints.WHITE * (1.5 * strength**3))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        radius, strength = self.wave()
        if strength:  # the ring shows only where its light arrives, so the rock stops it too
            xs, ys = patterns.circle(max(round(radius) - 3, 0)) + np.reshape(self.place, (2, 1))
            canvas.dots(xs, ys, lights.at_each(xs, ys) ** 2 * (0.5 * strength))

    def xray(self, pen: Pen) -> None:
        if self.is_ready:
            pen.circle(self.firefly.place, self.tuning.radius, pen.PLAN)
