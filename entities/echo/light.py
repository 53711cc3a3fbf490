"""The spark's light, and the pulse that widens it."""

from dataclasses import dataclass

from entities.echo.colors import PALE_BLUE, PALE_YELLOW, YELLOW
from lanterne import TICK, Actor, Game, Point, clamp
from lanterne.looks import Glow, Pen, blended, faded
from lanterne.rules import Count, Seconds, Size, ticks_in


@dataclass(frozen=True)
class LightTuning:
    radius: Size


@dataclass(frozen=True)
class PulseTuning:
    radius: Size
    seconds: Seconds
    lure_seconds: Seconds
    cooldown: Seconds
    particles: Count


class Light(Actor):
    """It goes with the spark. Emits "pulse" and "ready"."""

    spark: Actor
    pulse: PulseTuning
    glow: float  # px: how far it goes between two pulses
    layer = -1
    pulse_left = 0  # ticks
    cooldown_left = 0  # ticks
    pulsed_at = Point(0, 0)

    def step(self, game: Game) -> None:
        self.place = self.spark.place
        if self.cooldown_left == 1:
            game.emit("ready")
        self.pulse_left = max(self.pulse_left - 1, 0)
        self.cooldown_left = max(self.cooldown_left - 1, 0)
        if game.pressed("pulse") and self.cooldown_left == 0:
            self.pulse_left = ticks_in(self.pulse.seconds)
            self.cooldown_left = ticks_in(self.pulse.cooldown)
            self.pulsed_at = self.place
            game.emit("pulse", at=self)

    def settle(self) -> None:
        self.place = self.spark.place

    @property
    def radius(self) -> float:
        return self.pulse.radius if self.pulse_left else self.glow

    @property
    def charge(self) -> float:
        """From 0 just after a pulse, to 1 when the next is ready."""
        return clamp(1 - self.cooldown_left / max(ticks_in(self.pulse.cooldown), 1))

    @property
    def pulse_age(self) -> float:
        return self.pulse.seconds - self.pulse_left * TICK

    def build(self) -> None:
        """A pool on the floor: warm in the middle, and pale blue further out."""
        Glow(self, self.glow * 1.8, faded(PALE_BLUE, 0.24))
        Glow(self, self.glow * 0.85, faded(blended(PALE_YELLOW, YELLOW, 0.5), 0.4))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.glow, pen.FAINT)
