"""Shades hunt the firefly. A strong light holds them off, and a weak one lets them bite."""

import math
from dataclasses import dataclass
from typing import Annotated

from entities.luciole import sprites
from entities.luciole.cave import SCENT
from entities.luciole.creature import Creature
from lanterne import Game, clamp, heading
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, corner_of, patterns, tints
from lanterne.rules import Amount, Between, Count, Seconds, Share, ticks_in

THROWN_FOR, THROWN_SPEED = 0.25, 220  # seconds and px/s, when a flash hits it
GLOOM = patterns.halo(11)  # the darkness round it


@dataclass(frozen=True)
class ShadeTuning:
    most: Count
    speed: Amount
    smell: Annotated[int, Between(0, SCENT)]
    shyness: Amount
    bold_below: Share
    reach: Amount
    bite: Share
    backs_off: Seconds
    respite: Seconds
    dazzled: Seconds


class Shade(Creature):
    """Emits "bite"."""

    tuning: ShadeTuning
    modes = (*Creature.modes, "hunting", "prowling", "backing off", "dazzled")
    layer = 3

    def step(self, game: Game) -> None:
        tuning, place, her = self.tuning, self.place, self.firefly.place
        if self.flash.reaches(self):
            self.mode, self.ticks_left = "dazzled", ticks_in(tuning.dazzled)
        if self.ticks_left > 0:
            self.ticks_left -= 1
            is_thrown = self.ticks_left >= ticks_in(tuning.dazzled - THROWN_FOR)
            self.flee(THROWN_SPEED if is_thrown and self.mode == "dazzled" else tuning.speed)
        elif self.cave.sees(place, her, tuning.reach) and self.may_bite(game):
            self.bite(game)
        elif self.cave.sees(place, her, self.respect):
            self.prowl()
        elif self.cave.steps_between(place, her) <= tuning.smell:
            self.mode = "hunting"
            self.follow_scent(tuning.speed)
        else:
            self.roam(game, tuning.speed)

    @property
    def respect(self) -> float:
        """How far it keeps from her. This must fall below its reach, or it could never bite."""
        energy, bold = self.firefly.energy, self.tuning.bold_below
        return self.tuning.shyness * (energy - bold) / (1 - bold) if energy > bold else 0

    @property
    def is_hunting(self) -> bool:
        return self.mode in ("hunting", "prowling")

    def may_bite(self, game: Game) -> bool:
        """She gets a moment after each bite, or a pack would put her out all at once."""
        return game.ticks >= self.firefly.safe_until

    def bite(self, game: Game) -> None:
        """One bite, and then it backs off. A drain that never let go could not be escaped."""
        self.firefly.gain(-self.tuning.bite)
        self.firefly.bitten_at = game.ticks
        self.firefly.safe_until = game.ticks + ticks_in(self.tuning.respite)
        self.mode, self.ticks_left = "backing off", ticks_in(self.tuning.backs_off)
        game.emit("bite", at=self.firefly)

    def prowl(self) -> None:
        """Circle at the edge of what it can bear."""
        self.mode = "prowling"
        turn = math.copysign(0.012, math.sin(self.bearing))
        around = heading((self.place - self.firefly.place).angle + turn)
        self.head_for(self.firefly.place + around * (self.respect - 0.5), self.tuning.speed)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        place, mode = self.smooth("place"), self.mode
        if not canvas.shows(place, margin=12):
            return
        time = self.game.view.time + sum(map(ord, self.name))  # so that they are not in step
        place += (0, 1.2 * math.sin(time * 3))
        canvas.cover(GLOOM, corner_of(GLOOM, place), tints.BLACK, opacity=0.9)
        body = sprites.SHADE[int(time * 7) % len(sprites.SHADE)]
        canvas.stamp(body, place, light=2.5 if mode == "dazzled" else lights.at(place) + 0.25)

        look = (self.goal - self.place).at_most(1)
        is_bold = self.is_hunting and self.respect < self.tuning.reach
        tint = tints.WHITE if mode == "dazzled" else tints.RED if is_bold else tints.VIOLET
        if self.is_hunting or time % 3.1 > 0.15:  # it blinks
            eyes = place + (round(look.x), round(look.y) - 1)
            nearness = clamp(1.3 - place.distance_to(self.firefly.place) / 150, 0.4)
            strength = 1 if self.is_hunting else nearness
            canvas.add(sprites.EYES.mask, corner_of(sprites.EYES.mask, eyes), tint * strength)

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        pen.circle(self.place, self.tuning.reach, pen.DANGER)
