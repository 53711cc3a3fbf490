"""When the pond dreams, its fireflies come down and touch the water by themselves."""

import math
from dataclasses import dataclass

from entities import pixel_art
from entities.mare.hand import Hand
from entities.mare.shore import MIDDLE
from lanterne.algorithms import Point, clamp
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.rules import TICK, Game, Seconds, Share, ticks_in

FIREFLIES = 5
HOVER, DIVE = 12, 0.7  # px above the water, and the seconds that it takes to come down


@dataclass(frozen=True)
class DreamTuning:
    soonest: Seconds
    latest: Seconds
    volume: Share


@dataclass
class DreamState:
    is_asked_for: bool = False
    untouched: int = 0  # ticks
    diver: int = 0  # the firefly that touches the water next
    dives_at: int | None = None  # a tick
    last_diver: int = 0
    dived_at: int = LONG_AGO


class Dream(PixelEntity):
    """Emits "touch", as the hand does."""

    state: DreamState
    layer = 4

    def __init__(self, hand: Hand, asked: DreamTuning, unasked: DreamTuning, after: float) -> None:
        super().__init__()
        self.hand = hand
        self.asked, self.unasked, self.after = asked, unasked, after
        self.state = DreamState()

    def step(self, game: Game) -> None:
        state = self.state
        is_touched = self.hand.state.is_down or game.actions.direction.length
        state.untouched = 0 if is_touched or game.pressed("dream") else state.untouched + 1
        if game.pressed("dream"):
            state.is_asked_for = not state.is_asked_for
        if (tuning := self.tuning) is None:
            state.dives_at = None
        elif state.dives_at is None:
            state.dives_at = game.ticks + ticks_in(DIVE)
        elif game.ticks >= state.dives_at:
            game.emit("touch", at=flight(state.diver, game.seconds), volume=tuning.volume)
            state.last_diver, state.dived_at = state.diver, game.ticks
            state.diver = (state.diver + game.rng.randrange(1, FIREFLIES)) % FIREFLIES
            state.dives_at = game.ticks + ticks_in(game.rng.uniform(tuning.soonest, tuning.latest))

    @property
    def tuning(self) -> DreamTuning | None:
        """How it is dreaming, if it is."""
        if self.state.is_asked_for:
            return self.asked
        return self.unasked if self.state.untouched >= ticks_in(self.after) else None

    def height_of(self, firefly: int, time: float) -> float:
        state, height = self.state, 1.0
        if firefly == state.diver and state.dives_at:
            height = clamp((state.dives_at * TICK - time) / DIVE)
        if firefly == state.last_diver:
            height = min(height, clamp((time - state.dived_at * TICK) / DIVE))
        return HOVER * math.sin(height * math.pi / 2)

    def shine(self, lights: Lightmap) -> None:
        time = self.game.view.time
        for firefly in range(FIREFLIES):
            lights.add(flight(firefly, time), 24, tints.GLOW * self.glow_of(firefly, time))

    def glow_of(self, firefly: int, time: float) -> float:
        return (0.5 if self.tuning else 0.15) + 0.6 * math.sin(time * 0.9 + firefly * 1.9) ** 6

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        for firefly in range(FIREFLIES):
            place = flight(firefly, time) + canvas.up * self.height_of(firefly, time)
            glow = self.glow_of(firefly, time)
            canvas.glow(place - canvas.up * 2, 8, tints.GLOW * (0.25 + 0.4 * glow))
            wings = pixel_art.flapping(pixel_art.GOLDEN_FIREFLY, time + firefly * 0.77)
            canvas.stamp(wings, place, light=min(0.62 + glow, 1))

    def xray(self, pen: Pen) -> None:
        if self.state.dives_at:
            place = flight(self.state.diver, self.state.dives_at * TICK)
            pen.circle(place, 3, pen.DANGER)
            seconds = (self.state.dives_at - self.game.ticks) * TICK
            pen.text(place, "in {seconds:.1f} s", seconds=seconds)


def flight(firefly: int, seconds: float) -> Point:
    """The place on the water under a firefly. Two waves of unrelated speeds never repeat."""
    across = math.sin(seconds * (0.11 + 0.023 * firefly) + firefly * 1.3 + 1.8)
    down = math.sin(seconds * (0.29 - 0.031 * firefly) + firefly * 4.3 + 0.4)
    return MIDDLE + (104 * across + 5 * math.sin(seconds * 1.3 + firefly), 46 * down)
