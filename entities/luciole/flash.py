"""The flash: a wave of light that costs energy, and drives off whatever it reaches."""

import math
from dataclasses import dataclass

import numpy as np

from entities.luciole.firefly import Firefly
from lanterne.algorithms import Point
from lanterne.algorithms.geometry import ease_out
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.pixel.patterns import circle
from lanterne.rules import Event, Game, Seconds, Share, Size, ticks_in

SHOWN_FOR = 0.5  # seconds


@dataclass(frozen=True)
class FlashTuning:
    cost: Share
    cooldown: Seconds
    radius: Size


@dataclass
class FlashState:
    wait: int = 0  # ticks until it is ready


class Flash(PixelEntity):
    """Emits "flash". During that tick, the others ask it whether it `reaches` them."""

    state: FlashState
    layer = 6

    def __init__(self, firefly: Firefly, tuning: FlashTuning) -> None:
        super().__init__()
        self.firefly = firefly
        self.tuning = tuning
        self.state = FlashState()

    def step(self, game: Game) -> None:
        self.state.wait = max(self.state.wait - 1, 0)
        if game.pressed("flash") and self.is_ready:
            self.state.wait = ticks_in(self.tuning.cooldown)
            self.firefly.gain(-self.tuning.cost)
            game.emit("flash", at=self.firefly.state.place)

    @property
    def is_ready(self) -> bool:
        """It never takes the last of her light."""
        return self.state.wait == 0 and self.firefly.state.energy > self.tuning.cost

    @property
    def charge(self) -> float:
        """From 0 just after a flash to 1 when the cooldown is over."""
        return max(1 - self.state.wait / max(ticks_in(self.tuning.cooldown), 1), 0)

    def reaches(self, place: Point) -> bool:
        if not (self.game.events and self.game.happened("flash")):
            return False
        return self.firefly.cave.sees(self.firefly.state.place, place, self.tuning.radius)

    def build(self) -> None:
        self.went_off_at, self.source = -math.inf, Point(0, 0)

    def react(self, event: Event) -> None:
        if event.name == "flash" and event.at:
            self.went_off_at, self.source = self.game.view.time, event.at

    def wave(self) -> tuple[float, float]:
        """Its radius and its strength, which is 0 when there is none."""
        progress = (self.game.view.time - self.went_off_at) / SHOWN_FOR
        strength = 1 - progress**2 if 0 <= progress < 1 else 0
        softness = 0.4 if self.game.view.settings.reduced_flashing else 1
        return self.tuning.radius * ease_out(progress * 1.2), strength * softness

    def shine(self, lights: Lightmap) -> None:
        radius, strength = self.wave()
        if strength:
            lights.add(self.source, radius, tints.CREAM * (2.2 * strength), wave=True)
            lights.add(self.source, self.tuning.radius, tints.WHITE * (1.5 * strength**3))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        radius, strength = self.wave()
        if strength:  # the ring shows only where its light arrives, so the rock stops it too
            xs, ys = circle(max(round(radius) - 3, 0)) + np.reshape(self.source, (2, 1))
            canvas.dots(xs, ys, lights.at_each(xs, ys) ** 2 * (0.5 * strength))

    def xray(self, pen: Pen) -> None:
        if self.is_ready:
            pen.circle(self.firefly.state.place, self.tuning.radius, pen.PLAN)
