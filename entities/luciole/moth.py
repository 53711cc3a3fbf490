"""Moths fly to the strongest light in sight, and drink the firefly's when that is hers."""

import math
from dataclasses import dataclass

from entities import pixel_art
from entities.luciole import sprites
from entities.luciole.creature import Creature
from entities.luciole.lantern import Lantern
from lanterne import TICK, Game, Point, heading
from lanterne.pixel import Canvas, Lightmap, Tint, tints
from lanterne.rules import Amount, Count, Event, Seconds, Share, ticks_in

ORBIT_SPEED = 3.2  # radians a second
CLINGS_WITHIN = 4  # px beyond its widest orbit


@dataclass(frozen=True)
class MothTuning:
    most: Count
    speed: Amount
    sight: Amount
    memory: Seconds
    orbit: Amount
    wobble: Amount
    thirst: Share
    lantern_reach: Amount
    tires_after: Seconds
    ignores_for: Seconds
    scattered: Seconds


class Moth(Creature):
    """Emits "moth" when it starts to drink."""

    tuning: MothTuning
    lanterns: list[Lantern]
    modes = (*Creature.modes, "chasing", "drinking", "remembering", "at a lantern", "scattered")
    layer = 4
    memory = 0  # ticks that it will still follow her, out of sight
    circled = 0  # ticks spent round a lantern
    tired_of: dict[str, int] = {}  # a lantern's name → the tick when that ends

    def step(self, game: Game) -> None:
        tuning, place, her = self.tuning, self.place, self.firefly.place
        self.memory = max(self.memory - 1, 0)
        if self.flash.reaches(self):
            self.mode, self.ticks_left, self.memory = "scattered", ticks_in(tuning.scattered), 0
        if self.ticks_left > 0:
            self.ticks_left -= 1
            self.flee(tuning.speed)
        elif lantern := self.lantern_in_sight(game):
            self.visit(lantern, game)
        elif self.cave.sees(place, her, tuning.sight):
            self.chase(game)
        elif self.memory and self.cave.steps_between(place, her) < math.inf:
            self.mode = "remembering"
            self.follow_scent(tuning.speed)
        else:
            self.roam(game, tuning.speed)

    def lantern_in_sight(self, game: Game) -> Lantern | None:
        place, reach = self.place, self.tuning.lantern_reach
        for lantern in self.lanterns:
            is_near = lantern.is_lit and self.cave.sees(place, lantern.place, reach)
            if is_near and game.ticks >= self.tired_of.get(lantern.name, 0):
                return lantern
        return None

    def visit(self, lantern: Lantern, game: Game) -> None:
        """A lantern is a respite and no more: the moth tires of it, and goes back to her."""
        tuning = self.tuning
        self.circled = self.circled if self.mode == "at a lantern" else 0
        self.mode = "at a lantern"
        if self.orbit(lantern.place, tuning.speed):
            self.circled += 1
        if self.circled >= ticks_in(tuning.tires_after):
            self.tired_of[lantern.name] = game.ticks + ticks_in(tuning.ignores_for)
            self.mode, self.memory = "remembering", ticks_in(tuning.memory)

    def chase(self, game: Game) -> None:
        was_drinking = self.is_drinking
        self.memory = ticks_in(self.tuning.memory)
        is_there = self.orbit(self.firefly.place, self.tuning.speed + self.haste)
        self.mode = "drinking" if is_there else "chasing"
        if self.is_drinking:
            self.firefly.gain(-self.tuning.thirst * TICK)
            if not was_drinking:
                game.emit("moth", at=self)

    def orbit(self, light: Point, speed: float) -> bool:
        """Fly to a light, and round it. True once it is there."""
        tuning = self.tuning
        is_there = self.distance_to(light) <= tuning.orbit + tuning.wobble + CLINGS_WITHIN
        self.bearing += ORBIT_SPEED * TICK
        radius = tuning.orbit + tuning.wobble * math.sin(self.bearing * 1.7)
        self.head_for(light + heading(self.bearing) * radius if is_there else light, speed)
        return is_there

    @property
    def is_drinking(self) -> bool:
        return self.mode == "drinking"

    # Its looks. It has no light of its own.

    def react(self, event: Event) -> None:
        if event.name == "pollen" and self.is_drinking:
            self.draw_grains(6, tints.LIME)

    def draw_grains(self, count: int, tint: Tint) -> None:
        """From her to the moth."""
        pull = (self.place - self.firefly.place) * 4
        self.game.sparks.burst(self.firefly.place, count, tint, speed=10, seconds=0.5, drift=pull)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time, place = self.game.view.time, self.smooth("place")
        if canvas.shows(place, margin=6):
            light = float(lights.at(place).max())  # its wings stay grey in any light
            wings = pixel_art.flapping(sprites.MOTH, time * 0.7 + self.bearing / 9)
            canvas.stamp(wings, place, light=min(light * 1.6, 1), opacity=min(light * 4, 1))
        if self.is_drinking and self.game.view.every(0.16):
            self.draw_grains(1, tints.GLOW)
