"""Shades hunt the firefly. A strong light holds them off, and a weak one lets them bite."""

import math
from dataclasses import dataclass
from typing import Annotated

from entities.luciole import sprites
from entities.luciole.cave import SCENT
from entities.luciole.creature import Creature, CreatureState
from entities.luciole.flash import Flash
from lanterne.algorithms import Point, clamp, heading
from lanterne.algorithms.field import Obstacle
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, tints
from lanterne.pixel.canvas import corner_of
from lanterne.pixel.patterns import halo
from lanterne.rules import Amount, Between, Count, Game, Seconds, Share, ticks_in

THROWN_FOR, THROWN_SPEED = 0.25, 220  # seconds and px/s, when a flash hits it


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

    modes = ("resting", "roaming", "hunting", "prowling", "backing off", "dazzled")
    layer = 3

    def __init__(self, place: Point, flash: Flash, tuning: ShadeTuning, haste: float = 0) -> None:
        super().__init__(flash, haste)
        self.tuning = tuning
        self.obstacles.append(Obstacle(self.cave.water))
        self.state = CreatureState(place, place, bearing=place.x + place.y)

    def step(self, game: Game) -> None:
        state, tuning = self.state, self.tuning
        if self.flash.reaches(state.place):
            state.mode, state.ticks_left = "dazzled", ticks_in(tuning.dazzled)
        if state.ticks_left > 0:
            state.ticks_left -= 1
            is_thrown = state.ticks_left >= ticks_in(tuning.dazzled - THROWN_FOR)
            self.flee(THROWN_SPEED if is_thrown and state.mode == "dazzled" else tuning.speed)
        elif self.cave.sees(state.place, self.prey, tuning.reach) and self.may_bite(game):
            self.bite(game)
        elif self.cave.sees(state.place, self.prey, self.respect):
            self.prowl()
        elif self.cave.steps_between(state.place, self.prey) <= tuning.smell:
            state.mode = "hunting"
            self.follow_scent(tuning.speed)
        else:
            self.roam(game, tuning.speed)

    @property
    def respect(self) -> float:
        """How far it keeps from her. This must fall below its reach, or it could never bite."""
        energy, bold = self.firefly.state.energy, self.tuning.bold_below
        return self.tuning.shyness * (energy - bold) / (1 - bold) if energy > bold else 0

    @property
    def is_hunting(self) -> bool:
        return self.state.mode in ("hunting", "prowling")

    def may_bite(self, game: Game) -> bool:
        """She gets a moment after each bite, or a pack would put her out all at once."""
        return game.ticks >= self.firefly.state.safe_until

    def bite(self, game: Game) -> None:
        """One bite, and then it backs off. A drain that never let go could not be escaped."""
        self.firefly.gain(-self.tuning.bite)
        self.firefly.state.safe_until = game.ticks + ticks_in(self.tuning.respite)
        self.state.mode, self.state.ticks_left = "backing off", ticks_in(self.tuning.backs_off)
        game.emit("bite", at=self.state.place)

    def prowl(self) -> None:
        """Circle at the edge of what it can bear."""
        self.state.mode = "prowling"
        turn = math.copysign(0.012, math.sin(self.state.bearing))
        around = heading((self.state.place - self.prey).angle + turn)
        self.head_for(self.prey + around * (self.respect - 0.5), self.tuning.speed)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        place, mode = self.smooth("place"), self.state.mode
        if not canvas.shows(place, margin=12):
            return
        time = self.game.view.time + sum(map(ord, self.name))  # so that they are not in step
        place += (0, 1.2 * math.sin(time * 3))
        canvas.cover(halo(11), corner_of(halo(11), place), tints.BLACK, opacity=0.9)
        body = sprites.SHADE[int(time * 7) % len(sprites.SHADE)]
        canvas.stamp(body, place, light=2.5 if mode == "dazzled" else lights.at(place) + 0.25)

        look = (self.state.goal - self.state.place).at_most(1)
        is_bold = self.is_hunting and self.respect < self.tuning.reach
        tint = tints.WHITE if mode == "dazzled" else tints.RED if is_bold else tints.VIOLET
        if self.is_hunting or time % 3.1 > 0.15:  # it blinks
            eyes = place + (round(look.x), round(look.y) - 1)
            nearness = clamp(1.3 - place.distance_to(self.prey) / 150, 0.4)
            strength = 1 if self.is_hunting else nearness
            canvas.add(sprites.EYES.mask, corner_of(sprites.EYES.mask, eyes), tint * strength)

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        pen.circle(self.state.place, self.tuning.reach, pen.DANGER)
