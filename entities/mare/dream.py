"""When the pond dreams, its fireflies come down and touch the water by themselves."""

import math
from dataclasses import dataclass

from entities import pixel_art
from entities.mare.hand import Hand
from entities.mare.shore import MIDDLE
from lanterne import TICK, Game, Point, clamp
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.rules import LONG_AGO, Seconds, Share, ticks_in

FIREFLIES = 5
HOVER, DIVE = 12, 0.7  # px above the water, and the seconds that it takes to come down


@dataclass(frozen=True)
class DreamTuning:
    soonest: Seconds
    latest: Seconds
    volume: Share


class Dream(PixelEntity):
    """Emits "touch", as the hand does."""

    layer = 4
    is_asked_for = False
    untouched = 0  # ticks
    diver = last_diver = 0  # the firefly that touches the water next, and the one before
    dives_at: int | None = None  # a tick
    dived_at = LONG_AGO

    def step(self, game: Game) -> None:
        is_touched = game.all(Hand)[0].is_down or game.actions.direction.length
        self.untouched = 0 if is_touched or game.pressed("dream") else self.untouched + 1
        if game.pressed("dream"):
            self.is_asked_for = not self.is_asked_for
        mood = self.mood()
        if mood is None:
            self.dives_at = None
        elif self.dives_at is None:
            self.dives_at = game.ticks + ticks_in(DIVE)
        elif game.ticks >= self.dives_at:
            game.emit("touch", at=flight(self.diver, game.seconds), volume=mood.volume)
            self.last_diver, self.dived_at = self.diver, game.ticks
            self.diver = (self.diver + game.rng.randrange(1, FIREFLIES)) % FIREFLIES  # another
            self.dives_at = game.ticks + ticks_in(game.rng.uniform(mood.soonest, mood.latest))

    def mood(self) -> DreamTuning | None:
        """How it is dreaming, if it is."""
        tuning = self.game.tuning
        if self.is_asked_for:
            return tuning.dream
        return tuning.doze if self.untouched >= ticks_in(tuning.dozes_after) else None

    def height_of(self, firefly: int, time: float) -> float:
        height = 1.0
        if firefly == self.diver and self.dives_at:
            height = clamp((self.dives_at * TICK - time) / DIVE)
        if firefly == self.last_diver:
            height = min(height, clamp((time - self.dived_at * TICK) / DIVE))
        return HOVER * math.sin(height * math.pi / 2)

    def shine(self, lights: Lightmap) -> None:
        time = self.game.view.time
        for firefly in range(FIREFLIES):
            lights.add(flight(firefly, time), 24, tints.GLOW * self.glow_of(firefly, time))

    def glow_of(self, firefly: int, time: float) -> float:
        return (0.5 if self.mood() else 0.15) + 0.6 * math.sin(time * 0.9 + firefly * 1.9) ** 6

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time = self.game.view.time
        for firefly in range(FIREFLIES):
            place = flight(firefly, time) + canvas.up * self.height_of(firefly, time)
            glow = self.glow_of(firefly, time)
            canvas.glow(place - canvas.up * 2, 8, tints.GLOW * (0.25 + 0.4 * glow))
            wings = pixel_art.flapping(pixel_art.GOLDEN_FIREFLY, time + firefly * 0.77)
            canvas.stamp(wings, place, light=min(0.62 + glow, 1))

    def xray(self, pen: Pen) -> None:
        if self.dives_at:
            place = flight(self.diver, self.dives_at * TICK)
            pen.circle(place, 3, pen.DANGER)
            seconds = (self.dives_at - self.game.ticks) * TICK
            pen.text(place, "in {seconds:.1f} s", seconds=seconds)


def flight(firefly: int, seconds: float) -> Point:
    """The place on the water under a firefly. Two waves of unrelated speeds never repeat."""
    across = math.sin(seconds * (0.11 + 0.023 * firefly) + firefly * 1.3 + 1.8)
    down = math.sin(seconds * (0.29 - 0.031 * firefly) + firefly * 4.3 + 0.4)
    return MIDDLE + (104 * across + 5 * math.sin(seconds * 1.3 + firefly), 46 * down)
