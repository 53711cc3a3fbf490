"""What shades and moths share: roaming, following the firefly's scent, and fleeing."""

import math
from dataclasses import dataclass

from entities.luciole.flash import Flash
from lanterne.algorithms import Point, heading
from lanterne.algorithms.field import slide
from lanterne.looks import Pen
from lanterne.pixel import PixelEntity
from lanterne.rules import TICK, Game

ROAMING = 0.4  # of its speed
RESTS_BEYOND = 260  # px from the firefly: nobody would see it roam, and that saves time


@dataclass
class CreatureState:
    place: Point
    goal: Point  # where it is heading just now
    mode: str = "roaming"
    ticks_left: int = 0  # of a mode that ends by itself
    bearing: float = 0  # radians, while it roams


class Creature(PixelEntity):
    state: CreatureState
    modes: tuple[str, ...] = ()

    def __init__(self, flash: Flash, haste: float) -> None:
        super().__init__()
        self.haste = haste  # px/s more when it is after her
        self.flash = flash
        self.firefly = flash.firefly
        self.cave = flash.firefly.cave
        self.obstacles = [self.cave.walls]

    @property
    def prey(self) -> Point:
        return self.firefly.state.place

    def head_for(self, goal: Point, speed: float) -> None:
        state = self.state
        state.goal = goal
        state.place = slide(state.place, (goal - state.place).at_most(speed * TICK), self.obstacles)

    def roam(self, game: Game, speed: float) -> None:
        state, before = self.state, self.state.place
        state.mode = "roaming" if math.dist(before, self.prey) < RESTS_BEYOND else "resting"
        if state.mode == "resting":
            return
        state.bearing += game.rng.uniform(-0.15, 0.15)
        self.head_for(before + heading(state.bearing) * 12, speed * ROAMING)
        if state.place.distance_to(before) < speed * ROAMING * TICK / 2:  # it has met a wall
            state.bearing = game.rng.uniform(0, math.tau)

    def follow_scent(self, speed: float) -> None:
        self.head_for(self.cave.next_stop(self.state.place, self.prey), speed + self.haste)

    def flee(self, speed: float) -> None:
        away = (self.state.place - self.prey).angle
        self.head_for(self.state.place + heading(away) * 20, speed)

    def settle(self) -> None:
        self.state.place = self.cave.nearest_free(self.state.place, self.obstacles)

    def xray(self, pen: Pen) -> None:
        pen.line([self.state.place, self.state.goal], pen.PLAN)
        pen.circle(self.state.place, 3, pen.BODY)
        pen.mode(self.state.place, self.state.mode, self.modes)
