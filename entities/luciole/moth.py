"""Moths fly to the strongest light in sight, and drink the firefly's when that is hers."""

import math
from dataclasses import dataclass, field

from entities import pixel_art
from entities.luciole import sprites
from entities.luciole.creature import Creature, CreatureState
from entities.luciole.flash import Flash
from entities.luciole.lantern import Lantern
from lanterne.algorithms import Point, heading
from lanterne.pixel import Canvas, Lightmap, tints
from lanterne.rules import TICK, Amount, Count, Event, Game, Seconds, Share, ticks_in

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


@dataclass
class MothState(CreatureState):
    memory: int = 0  # ticks that it will still follow her, out of sight
    circled: int = 0  # ticks spent round a lantern
    tired_of: dict[str, int] = field(default_factory=dict)  # lantern → the tick when that ends


class Moth(Creature):
    """Emits "moth" when it starts to drink."""

    state: MothState
    modes = (
        "resting",
        "roaming",
        "chasing",
        "drinking",
        "remembering",
        "at a lantern",
        "scattered",
    )
    layer = 4

    def __init__(
        self,
        place: Point,
        flash: Flash,
        lanterns: list[Lantern],
        tuning: MothTuning,
        haste: float = 0,
        bearing: float = 0,
    ) -> None:
        super().__init__(flash, haste)
        self.lanterns = lanterns
        self.tuning = tuning
        self.state = MothState(place, place, bearing=bearing)

    def step(self, game: Game) -> None:
        state, tuning = self.state, self.tuning
        state.memory = max(state.memory - 1, 0)
        if self.flash.reaches(state.place):
            state.mode, state.ticks_left, state.memory = "scattered", ticks_in(tuning.scattered), 0
        if state.ticks_left > 0:
            state.ticks_left -= 1
            self.flee(tuning.speed)
        elif lantern := self.lantern_in_sight(game):
            self.visit(lantern, game)
        elif self.cave.sees(state.place, self.prey, tuning.sight):
            self.chase(game)
        elif state.memory and self.cave.steps_between(state.place, self.prey) < math.inf:
            state.mode = "remembering"
            self.follow_scent(tuning.speed)
        else:
            self.roam(game, tuning.speed)

    def lantern_in_sight(self, game: Game) -> Lantern | None:
        for lantern in self.lanterns:
            is_tempting = lantern.is_lit and game.ticks >= self.state.tired_of.get(lantern.name, 0)
            if is_tempting and self.cave.sees(
                self.state.place, lantern.place, self.tuning.lantern_reach
            ):
                return lantern
        return None

    def visit(self, lantern: Lantern, game: Game) -> None:
        """A lantern is a respite and no more: the moth tires of it, and goes back to her."""
        state, tuning = self.state, self.tuning
        state.circled = state.circled if state.mode == "at a lantern" else 0
        state.mode = "at a lantern"
        if self.orbit(lantern.place, tuning.speed):
            state.circled += 1
        if state.circled >= ticks_in(tuning.tires_after):
            state.tired_of[lantern.name] = game.ticks + ticks_in(tuning.ignores_for)
            state.mode, state.memory = "remembering", ticks_in(tuning.memory)

    def chase(self, game: Game) -> None:
        was_drinking = self.is_drinking
        self.state.memory = ticks_in(self.tuning.memory)
        is_there = self.orbit(self.prey, self.tuning.speed + self.haste)
        self.state.mode = "drinking" if is_there else "chasing"
        if self.is_drinking:
            self.firefly.gain(-self.tuning.thirst * TICK)
            if not was_drinking:
                game.emit("moth", at=self.state.place)

    def orbit(self, light: Point, speed: float) -> bool:
        """Fly to a light, and round it. True once it is there."""
        state, tuning = self.state, self.tuning
        is_there = state.place.distance_to(light) <= tuning.orbit + tuning.wobble + CLINGS_WITHIN
        state.bearing += ORBIT_SPEED * TICK
        radius = tuning.orbit + tuning.wobble * math.sin(state.bearing * 1.7)
        self.head_for(light + heading(state.bearing) * radius if is_there else light, speed)
        return is_there

    @property
    def is_drinking(self) -> bool:
        return self.state.mode == "drinking"

    # Its looks. It has no light of its own.

    def build(self) -> None:
        self.last_grain = 0.0

    def react(self, event: Event) -> None:
        if event.name == "pollen" and self.is_drinking:
            self.draw_grains(6, tints.LIME)

    def draw_grains(self, count: int, tint: tints.Tint) -> None:
        """From her to the moth."""
        pull = (self.state.place - self.prey) * 4
        self.game.sparks.burst(self.prey, count, tint, speed=10, seconds=0.5, drift=pull)

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time, place = self.game.view.time, self.smooth("place")
        if canvas.shows(place, margin=6):
            light = float(lights.at(place).max())  # its wings stay grey in any light
            wings = pixel_art.flapping(sprites.MOTH, time * 0.7 + self.state.bearing / 9)
            canvas.stamp(wings, place, light=min(light * 1.6, 1), opacity=min(light * 4, 1))
        if self.is_drinking and abs(time - self.last_grain) > 0.16:
            self.last_grain = time
            self.draw_grains(1, tints.GLOW)
