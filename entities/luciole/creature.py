"""What shades and moths share: roaming, following the firefly's scent, and fleeing."""

import math
from typing import Any

from entities.luciole.flash import Flash
from lanterne import TICK, Game, Point, heading
from lanterne.algorithms import Field
from lanterne.looks import Pen
from lanterne.pixel import PixelActor

RADIUS = 2.5  # px that it keeps from the rock
ROAMING = 0.4  # of its speed
RESTS_BEYOND = 260  # px from the firefly: nobody would see it roam, and that saves time


class Creature(PixelActor):
    modes: tuple[str, ...] = ("resting", "roaming")
    mode = "roaming"
    passes_walls = True  # it slides along the rock by itself
    ticks_left = 0  # of a mode that ends by itself
    shuns: Field | None = None  # what it will not cross, besides the rock

    def __init__(self, place: Point, flash: Flash, haste: float, **attributes: Any) -> None:
        self.bearing = place.x + place.y  # radians, while it roams: each sets off its own way
        super().__init__(place, **attributes)
        self.flash, self.firefly, self.cave = flash, flash.firefly, flash.firefly.cave
        self.haste = haste  # px/s more when it is after her
        self.goal = place  # where it is heading just now

    def head_for(self, goal: Point, speed: float) -> None:
        self.goal, place = goal, self.place
        move = (goal - place).at_most(speed * TICK)
        self.place = self.cave.rock.slide(place, move, RADIUS, self.shuns)

    def roam(self, game: Game, speed: float) -> None:
        self.mode = "roaming" if self.distance_to(self.firefly) < RESTS_BEYOND else "resting"
        if self.mode == "resting":
            return
        before = self.place
        self.bearing += game.rng.uniform(-0.15, 0.15)
        self.head_for(before + heading(self.bearing) * 12, speed * ROAMING)
        if self.distance_to(before) < speed * ROAMING * TICK / 2:  # it has met a wall
            self.bearing = game.rng.uniform(0, math.tau)

    def follow_scent(self, speed: float) -> None:
        self.head_for(self.cave.way_from(self.place, self.firefly.place), speed + self.haste)

    def flee(self, speed: float) -> None:
        away = (self.place - self.firefly.place).angle
        self.head_for(self.place + heading(away) * 20, speed)

    def settle(self) -> None:
        self.place = self.cave.rock.settled(self.place, RADIUS, self.shuns)

    def xray(self, pen: Pen) -> None:
        pen.line([self.place, self.goal], pen.PLAN)
        pen.circle(self.place, 3, pen.BODY)
        pen.mode(self.place, self.mode, self.modes)
