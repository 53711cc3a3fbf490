"""The spark's light, the pulse that widens it, and the dark all round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from entities.echo.lamp import Lamp
from lanterne.algorithms import Point, Rect, centered, clamp
from lanterne.algorithms.geometry import ease_out
from lanterne.looks import Pen
from lanterne.looks.gloom import Gloom, Shine
from lanterne.rules import TICK, Count, Game, GameEntity, Seconds, Size, ticks_in
from lanterne.rules.ready_made.player import Player

OPENING, CLOSING = 0.2, 0.2  # seconds that the eye sees the light take to grow and to shrink
RIM = 12  # px over which a light fades out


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


@dataclass
class LightState:
    pulse_left: int = 0  # ticks
    cooldown_left: int = 0  # ticks
    pulsed_at: Point = Point(0, 0)


class Light(GameEntity):
    """Emits "pulse" and "ready". What it draws is the darkness: a black sheet with holes in it."""

    state: LightState
    layer = 1
    lamps: Sequence[Lamp] = ()

    def __init__(self, spark: Player, tuning: LightTuning, pulse: PulseTuning, area: Rect) -> None:
        super().__init__()
        self.spark = spark
        self.tuning = tuning
        self.pulse = pulse
        self.area = area
        self.state = LightState()

    def step(self, game: Game) -> None:
        state = self.state
        if state.cooldown_left == 1:
            game.emit("ready")
        state.pulse_left = max(state.pulse_left - 1, 0)
        state.cooldown_left = max(state.cooldown_left - 1, 0)
        if game.pressed("pulse") and state.cooldown_left == 0:
            state.pulse_left = ticks_in(self.pulse.seconds)
            state.cooldown_left = ticks_in(self.pulse.cooldown)
            state.pulsed_at = self.spark.state.place
            game.emit("pulse", at=state.pulsed_at)

    @property
    def glow(self) -> float:
        """How far the light goes between two pulses."""
        return self.tuning.radius

    @property
    def radius(self) -> float:
        return self.pulse.radius if self.state.pulse_left else self.glow

    @property
    def charge(self) -> float:
        """From 0 just after a pulse, to 1 when the next is ready."""
        return clamp(1 - self.state.cooldown_left / max(ticks_in(self.pulse.cooldown), 1))

    @property
    def pulse_age(self) -> float:
        return self.pulse.seconds - self.state.pulse_left * TICK

    @property
    def shown_radius(self) -> float:
        """The radius, with the jump to and from the pulse made into a quick swell."""
        closing = clamp(self.state.pulse_left * TICK / CLOSING) ** 2
        swell = min(ease_out((self.pulse_age + TICK) / OPENING), closing)
        return self.glow + (self.radius - self.glow) * swell

    def build(self) -> None:
        self.darkness = Gloom(self)

    def draw(self) -> None:
        center = self.spark.smooth("place")
        radius = self.area.width * 2 if self.game.view.is_xray else self.shown_radius
        lamps = [lamp for lamp in self.lamps if lamp.state.is_lit]
        lights = [Shine(lamp.place, lamp.tuning.radius + 18, RIM) for lamp in lamps]
        cell = 4 if self.state.pulse_left else 2  # px: the grain of the darkness
        lights.append(Shine(center, radius - cell / 4, RIM))
        # Nothing outside the box round the lights is drawn at all; the darkness hides its corners.
        squares = (centered(each.place, 2 * each.radius, 2 * each.radius) for each in lights)
        lit = reduce(Rect.joined, squares).within(self.area)
        stage = self.game.view.stage
        stage.clip(stage.canvas, stage.from_canvas(lit))
        self.darkness.visible = radius < max(map(center.distance_to, self.area.corners))
        if self.darkness.visible:
            self.darkness.paint(lit, cell, lights)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.spark.state.place, self.glow, pen.FAINT)
