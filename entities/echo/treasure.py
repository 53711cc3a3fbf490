"""The fragments, and the crystal that they unlock. Each is as large as its reach."""

import math
from dataclasses import dataclass

from entities.echo.colors import DARK_GREY, DIM_GREY, MAGENTA, MINT, WHITE
from lanterne import Actor, Disc, Game, Style
from lanterne.looks import Glow, Pen, Star, blended, faded
from lanterne.rules import Count, Size

LOCKED = Style(fill=DARK_GREY, outline=DIM_GREY, outline_width=1.5)
ACTIVE = Style(MINT, outline=blended(MINT, WHITE, 0.7), outline_width=1.5, glow=MINT, glow_width=16)


@dataclass(frozen=True)
class FragmentTuning:
    reach: Size
    radius: Size


@dataclass(frozen=True)
class CrystalTuning:
    reach: Size
    radius: Size
    fragments_needed: Count


class Fragment(Actor):
    """Emits "fragment" when the spark takes it."""

    spark: Actor
    tuning: FragmentTuning
    model, layer = "circle", 0

    def step(self, game: Game) -> None:
        if self.touching(self.spark.place):
            game.remove(self)
            game.emit("fragment", at=self)

    def build(self) -> None:
        radius = self.tuning.radius
        self.halo = Glow(self, radius * 6, faded(MAGENTA, 0.4))
        Disc(self, radius, Style(fill=MAGENTA, glow=MAGENTA, glow_width=radius * 2))
        Disc(self, radius * 0.42, Style(fill=WHITE))

    def draw(self) -> None:
        self.halo.scale = 1 + 0.2 * math.sin(self.game.view.time * 4 + self.x)


class Crystal(Actor):
    """Emits "unlocked" when enough fragments are taken, and then "crystal" when it is touched."""

    spark: Actor
    tuning: CrystalTuning
    fragments: list[Fragment]
    model, layer = "circle", 0

    @property
    def fragments_taken(self) -> int:
        return len(self.fragments) - len(self.game.all(Fragment))

    @property
    def is_active(self) -> bool:
        return self.fragments_taken >= self.tuning.fragments_needed

    def step(self, game: Game) -> None:
        if game.happened("fragment") and self.fragments_taken == self.tuning.fragments_needed:
            game.emit("unlocked", at=self)
        if self.is_active and self.touching(self.spark.place):
            game.emit("crystal", at=self)

    def build(self) -> None:
        self.halo = Glow(self, self.tuning.radius * 4.5, faded(MINT, 0.4))
        self.star = Star(self, self.tuning.radius, LOCKED)

    def draw(self) -> None:
        time = self.game.view.time
        self.star.style = ACTIVE if self.is_active else LOCKED
        self.star.rotation_z = 14 * math.sin(time * 2) if self.is_active else 0
        self.halo.visible = self.is_active
        self.halo.scale = 1 + 0.15 * math.sin(time * 5)

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        pen.text(self.place, "active" if self.is_active else "locked")
