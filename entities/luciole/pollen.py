"""Pollen feeds the firefly's light. One entity holds all the grains of a cave."""

import math
from dataclasses import dataclass

from entities.luciole import sprites
from entities.luciole.firefly import Firefly
from entities.luciole.moth import Moth
from lanterne import Game, Point
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, corner_of, tints
from lanterne.rules import Amount, Share, Size


@dataclass(frozen=True)
class PollenTuning:
    plenty: Amount
    thinning: Amount
    reach: Size
    gift: Share
    stolen: Share
    least_left: Share


class Pollen(PixelEntity):
    """Emits "pollen"."""

    layer = 2

    def __init__(
        self, places: list[Point], firefly: Firefly, moths: list[Moth], tuning: PollenTuning
    ) -> None:
        super().__init__()
        self.places = places
        self.firefly = firefly
        self.moths = moths
        self.tuning = tuning
        self.taken: list[Point] = []

    def step(self, game: Game) -> None:
        here, reach = self.firefly.place, self.tuning.reach
        for place in self.places:
            if math.dist(place, here) < reach and place not in self.taken:
                self.taken.append(place)
                self.firefly.gain(self.worth)
                game.emit("pollen", at=place)

    @property
    def worth(self) -> float:
        """What is left of a grain when the moths round her have had their share."""
        thieves = sum(moth.is_drinking for moth in self.moths)
        return self.tuning.gift * max(1 - thieves * self.tuning.stolen, self.tuning.least_left)

    @property
    def grains(self) -> list[Point]:
        """Those that are still there."""
        return [place for place in self.places if place not in self.taken]

    def build(self) -> None:
        self.shown_taken: list[Point] | None = None

    def shine(self, lights: Lightmap) -> None:
        if self.shown_taken != self.taken:
            self.shown_taken, self.shown = list(self.taken), self.grains
            for place in self.places:
                lights.keep(place, 16, tints.LIME, 0.5 if place in self.shown else 0)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        for x, y in filter(lambda place: canvas.shows(place, 4), self.shown):
            sway = self.game.view.time * 2 + x * 0.37 + y
            grain = sprites.POLLEN[int(sway * 1.3) % 4 == 0]
            corner = corner_of(grain.mask, (x, y + 1.4 * math.sin(sway)))
            canvas.add(grain.pixels, corner, tints.WHITE)

    def xray(self, pen: Pen) -> None:
        for place in self.grains:
            if self.game.picture.shows(place):
                pen.circle(place, self.tuning.reach, pen.FAINT)
