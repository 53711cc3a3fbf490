"""The fragments, and the crystal that they unlock."""

import math
from dataclasses import dataclass

from entities.echo.colors import DARK_GREY, DIM_GREY, MAGENTA, MINT, WHITE
from lanterne.algorithms import Point
from lanterne.looks import Disc, Glow, Pen, Star, Style, blended, faded
from lanterne.rules import Count, Game, GameEntity, Size
from lanterne.rules.ready_made.player import Player

LOCKED = Style(fill=DARK_GREY, outline=DIM_GREY, outline_width=1.5)
ACTIVE = Style(MINT, outline=blended(MINT, WHITE, 0.7), outline_width=1.5, glow=MINT, glow_width=16)


@dataclass(frozen=True)
class FragmentTuning:
    reach: Size
    radius: Size


@dataclass
class FragmentState:
    is_taken: bool = False


class Fragment(GameEntity):
    """Emits "fragment" when the spark takes it."""

    state: FragmentState

    def __init__(self, place: tuple[float, float], spark: Player, tuning: FragmentTuning) -> None:
        super().__init__()
        self.place = Point(*place)
        self.spark = spark
        self.tuning = tuning
        self.state = FragmentState()

    def step(self, game: Game) -> None:
        if not self.state.is_taken and self.spark.is_near(self.place, self.tuning.reach):
            self.state.is_taken = True
            game.emit("fragment", at=self.place)

    def build(self) -> None:
        radius = self.tuning.radius
        self.position = self.place
        self.halo = Glow(self, radius * 6, faded(MAGENTA, 0.4))
        Disc(self, radius, Style(fill=MAGENTA, glow=MAGENTA, glow_width=radius * 2))
        Disc(self, radius * 0.42, Style(fill=WHITE))

    def draw(self) -> None:
        self.visible = not self.state.is_taken
        self.halo.scale = 1 + 0.2 * math.sin(self.game.view.time * 4 + self.place.x)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.reach, pen.FAINT if self.state.is_taken else pen.PLAN)


@dataclass(frozen=True)
class CrystalTuning:
    reach: Size
    radius: Size
    fragments_needed: Count


class Crystal(GameEntity):
    """Emits "unlocked" when enough fragments are taken, and then "crystal" when it is touched."""

    def __init__(
        self,
        place: tuple[float, float],
        spark: Player,
        fragments: list[Fragment],
        tuning: CrystalTuning,
    ) -> None:
        super().__init__()
        self.place = Point(*place)
        self.spark = spark
        self.fragments = fragments
        self.tuning = tuning

    @property
    def fragments_taken(self) -> int:
        return sum(fragment.state.is_taken for fragment in self.fragments)

    @property
    def is_active(self) -> bool:
        return self.fragments_taken >= self.tuning.fragments_needed

    def step(self, game: Game) -> None:
        if game.happened("fragment") and self.fragments_taken == self.tuning.fragments_needed:
            game.emit("unlocked", at=self.place)
        if self.is_active and self.spark.is_near(self.place, self.tuning.reach):
            game.emit("crystal", at=self.place)

    def build(self) -> None:
        self.position = self.place
        self.halo = Glow(self, self.tuning.radius * 4.5, faded(MINT, 0.4))
        self.star = Star(self, self.tuning.radius, LOCKED)

    def draw(self) -> None:
        time = self.game.view.time
        self.star.style = ACTIVE if self.is_active else LOCKED
        self.star.rotation_z = 14 * math.sin(time * 2) if self.is_active else 0
        self.halo.visible = self.is_active
        self.halo.scale = 1 + 0.15 * math.sin(time * 5)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.reach, pen.PLAN)
        pen.text(self.place, "active" if self.is_active else "locked")
