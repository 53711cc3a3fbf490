"""Things that catch the light and keep it for a while: moss, and crystals."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from entities.luciole import sprites
from entities.luciole.flash import Flash
from entities.luciole.lantern import Lantern
from lanterne import TICK, Game, Point, clamp
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, Tint, tint, tints
from lanterne.rules import Amount, Seconds, Share, ticks_in

LOOKS_EVERY = 4  # ticks: there are many of them, and nobody can tell


@dataclass(frozen=True)
class GlimmerTuning:
    plenty: Amount
    catches_within: Share
    keeps: Seconds


class Glimmers(PixelEntity):
    """One entity holds all those of a cave. It emits `event` when one that was dark lights up."""

    event = ""

    def __init__(
        self, places: list[Point], flash: Flash, lanterns: list[Lantern], tuning: GlimmerTuning
    ) -> None:
        super().__init__()
        self.places = places
        self.flash = flash
        self.firefly = flash.firefly
        self.tuning = tuning
        self.dark_at = [0] * len(places)  # for each, the tick when it goes out
        sees = self.firefly.cave.sees
        self.lanterns_near = [
            [each for each in lanterns if sees(each.place, place, each.tuning.radius * 0.8)]
            for place in places
        ]

    def step(self, game: Game) -> None:
        has_flashed = game.happened("flash")
        if game.ticks % LOOKS_EVERY and not has_flashed:
            return
        her, cave = self.firefly.place, self.firefly.cave
        reach = self.firefly.reach * self.tuning.catches_within
        reach = max(reach, self.flash.tuning.radius) if has_flashed else reach
        for index, place in enumerate(self.places):
            lanterns = self.lanterns_near[index]
            if cave.sees(her, place, reach) or (lanterns and any(x.is_lit for x in lanterns)):
                if self.dark_at[index] < game.ticks:
                    game.emit(self.event, at=place)
                self.dark_at[index] = game.ticks + ticks_in(self.tuning.keeps)

    def glow(self, index: int) -> float:
        """From 1 when it has just caught the light down to 0."""
        seconds_left = (self.dark_at[index] - self.game.ticks) * TICK
        return clamp(seconds_left / max(self.tuning.keeps, TICK))

    def settle(self) -> None:
        if len(self.dark_at) != len(self.places):
            self.dark_at = [0] * len(self.places)

    def xray(self, pen: Pen) -> None:
        for index, place in enumerate(self.places):
            if self.game.picture.shows(place):
                pen.circle(place, 2, pen.PLAN if self.glow(index) else pen.FAINT)


class Moss(Glimmers):
    """It glows for a long time, and so marks the way that she came."""

    event = "moss"
    TINT = tint("#3dffc0")
    SPECKS = 9  # in a tuft

    def build(self) -> None:
        rng = np.random.default_rng(0)
        self.tufts = np.arange(len(self.places)).repeat(self.SPECKS)  # which each speck is in
        spread = rng.normal(0, (2, 1.3), (len(self.tufts), 2))
        self.xs, self.ys = (np.reshape(self.places, (-1, 2))[self.tufts] + spread).T
        self.phases = rng.uniform(0, math.tau, len(self.tufts))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        ticks_left = np.array(self.dark_at) - self.game.ticks
        glows = np.sqrt(ticks_left.clip(0) / max(ticks_in(self.tuning.keeps), 1))
        twinkle = 0.4 + 0.25 * np.sin(self.game.view.time * 1.7 + self.phases)
        strength = glows[self.tufts] * twinkle + 0.04
        canvas.dots(self.xs, self.ys, self.TINT[:, 0] * strength)


class Crystals(Glimmers):
    """They give the light back in their own colours."""

    event = "crystal"
    layer = 1
    TINTS = (tint("#5fd8ff"), tint("#ff7ae0"), tint("#a98aff"))

    def shine(self, lights: Lightmap) -> None:
        shows, places = self.game.picture.shows, enumerate(self.places)
        self.in_view = [(i, place, self.glow(i)) for i, place in places if shows(place, 40)]
        for index, place, glow in self.in_view:
            lights.keep(place, 30, self.TINTS[index % 3], round(glow * 16) / 12)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        for index, place, glow in self.in_view:
            if canvas.shows(place, 6):
                shimmer = 1 + 0.12 * math.sin(self.game.view.time * 3 + index)
                light = crystal_light(index % 3, round(glow**0.5 * shimmer, 1))
                canvas.stamp(sprites.CRYSTALS[index % len(sprites.CRYSTALS)], place, light)
                if shimmer > 1.11 and glow > 0.3:
                    canvas.add(sprites.GLINT.pixels, place - (2, 5), tints.WHITE)


@cache
def crystal_light(kind: int, glow: float) -> Tint:
    return Crystals.TINTS[kind] * (0.28 + 0.8 * glow) + 0.22 * glow
