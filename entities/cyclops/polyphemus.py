"""Polyphemus: a state machine with seven modes, and a club."""

import math
from dataclasses import dataclass
from typing import Annotated

from entities.cyclops.costume import Giant
from entities.cyclops.landscape import Place
from entities.cyclops.odysseus import Odysseus
from lanterne import TICK, Actor, Game, Point, clamp
from lanterne.algorithms import Trip
from lanterne.films import offer_ways
from lanterne.looks import Pen
from lanterne.rules import LONG_AGO, Amount, Between, Count, Radius, Seconds, ticks_in

CLUB_REACH = 3.3  # units: he shuffles to this far from his mark, so that the club lands on it
FOOTSTEP = 1.75  # units
DROWSY, WALKING, AIMING = map(math.degrees, (1.2, 5, 6))  # how fast he turns, from radians a second


@dataclass(frozen=True)
class GiantTuning:
    speed: Amount = 3.4  # units a second
    radius: Radius = 0.85  # units
    reach: Amount = 3.6  # units: he attacks from this near
    wake_seconds: Seconds = 1.5
    wind_up_seconds: Seconds = 1.12
    impact_seconds: Seconds = 0.15
    recovery_seconds: Seconds = 0.45
    slam_radius: Amount = 2.45  # units
    damage: Count = 1  # hearts
    charged_damage: Count = 2  # hearts
    charged_every: Annotated[int, Between(1, 1000)] = 3  # slams


@dataclass(frozen=True)
class SleepTuning:
    """He wakes when his suspicion reaches 100."""

    noise_range: Amount = 8  # units, for a sprint
    noise: Amount = 40  # suspicion a second
    near_range: Amount = 3.5  # units
    nearness: Amount = 15  # suspicion a second
    calm: Amount = 10  # suspicion lost a second


class Polyphemus(Actor):
    modes = [
        "asleep",
        "waking",
        "chasing",
        "winding_up",
        "impact",
        "recovering",
        "terminal",  # the game is over
    ]
    passes_walls = True  # he slides round things on the island's ground
    suspicion: float = 0
    mark = Point(0, 0)  # where the club will land: it does not follow the hero
    is_charged = False
    slams = 0  # since the last charged one
    slammed_at = LONG_AGO
    walked: float = 0  # units

    def __init__(self, bed: Place, hero: Odysseus, tuning: GiantTuning, sleep: SleepTuning) -> None:
        super().__init__(bed, size=2 * tuning.radius)
        self.hero, self.island, self.tuning, self.sleep_tuning = hero, hero.island, tuning, sleep
        self.look_along(1.45)
        self.trip = Trip()
        self.lengths = {  # seconds
            "waking": tuning.wake_seconds,
            "winding_up": tuning.wind_up_seconds,
            "impact": tuning.impact_seconds,
            "recovering": tuning.recovery_seconds,
        }

    @property
    def ticks_left(self) -> int:
        """Of a mode that lasts a set time."""
        return ticks_in(self.lengths.get(self.mode, 0)) - self.ticks_in_mode

    @property
    def prey(self) -> Point:
        """Where he takes the hero to be."""
        return self.hero.place

    def step(self, game: Game) -> None:
        match self.mode:
            case "asleep":
                self.sleep()
            case "waking" | "recovering" if self.ticks_left <= 0:
                self.switch_to("chasing")
            case "waking":
                self.turn_toward(self.hero, DROWSY)
            case "chasing":
                self.chase()
            case "winding_up" if self.ticks_left <= 0:
                self.slam()
            case "winding_up":
                self.take_aim()
            case "impact" if self.ticks_left <= 0:
                self.switch_to("recovering")

    def sleep(self) -> None:
        hero, tuning = self.hero, self.sleep_tuning
        change = -tuning.calm
        if (hero.is_sprinting or hero.is_dodging) and hero.is_near(self, tuning.noise_range):
            change = tuning.noise
        elif hero.is_near(self, tuning.near_range):
            change = tuning.nearness
        self.suspicion = clamp(self.suspicion + change * TICK, 0, 100)
        if self.suspicion >= 100 - 1e-9:
            self.wake()
        elif self.game.ticks % 216 == 1:
            self.game.emit("snore", at=self)

    def wake(self) -> None:
        if self.mode == "asleep":
            self.suspicion, self.hero.is_hunted = 100, True
            self.switch_to("waking")
            self.game.emit("woke", at=self)

    def chase(self) -> None:
        if self.distance_to(self.prey) <= self.tuning.reach:
            self.wind_up(self.prey)
        else:
            self.walk_toward(self.prey)

    def walk_toward(self, goal: Point) -> None:
        start, tuning, ground = self.place, self.tuning, self.island.ground
        place = self.trip.step(start, goal, tuning.speed * TICK, tuning.radius, ground)
        self.turn_toward(place if place != start else goal, WALKING)
        walked = self.walked + start.distance_to(place)
        if walked // FOOTSTEP != self.walked // FOOTSTEP:
            self.game.emit("stomp", at=place)
        self.place, self.walked = place, walked

    def wind_up(self, mark: Point, may_charge: bool = True) -> None:
        self.mark, self.trip = mark, Trip()
        self.is_charged = may_charge and self.slams + 1 >= self.tuning.charged_every
        self.slams = 0 if self.is_charged else self.slams + 1
        self.switch_to("winding_up")
        self.game.emit("charging" if self.is_charged else "winding_up", at=self)

    def take_aim(self) -> None:
        self.turn_toward(self.mark, AIMING)
        start, stance = self.place, self.mark - self.facing * CLUB_REACH
        move = (stance - start).at_most(self.tuning.speed * TICK)
        self.place = self.island.ground.slide(start, move, self.tuning.radius)
        self.walked += (self.place - start).turned(-self.gaze).x  # backward counts as less

    def slam(self) -> None:
        """The Ground Breaker. Whom it hurts is in blow.py."""
        self.switch_to("impact")
        self.slammed_at = self.game.ticks
        self.game.emit("slam", at=self.mark, is_charged=self.is_charged)

    def charge_next(self) -> None:
        self.slams = self.tuning.charged_every - 1

    def settle(self) -> None:
        if self.mode != "asleep":
            self.place = self.island.ground.settled(self.place, self.tuning.radius)

    def progress(self) -> float:
        """For the looks: from 0, to 1 on the very tick that his mode ends."""
        ticks = max(ticks_in(self.lengths.get(self.mode, 1)), 1)
        return clamp((self.ticks_in_mode - 1 + self.game.view.blend) / ticks)

    def build(self) -> None:
        self.costume = Giant(self, self.island)

    def draw(self) -> None:
        self.costume.act(self.mode, self.progress())

    def xray(self, pen: Pen) -> None:
        place, detail = self.place, ""
        if self.mode == "asleep":
            for radius in (self.sleep_tuning.noise_range, self.sleep_tuning.near_range):
                pen.circle(place, radius, pen.DANGER)
            detail = f"{self.suspicion:.0f}/100"
        elif self.mode == "chasing":
            pen.line([place, *self.trip.way], pen.PLAN, width=2)
            pen.circle(place, self.tuning.reach, pen.FAINT)
        elif self.mode in ("winding_up", "impact"):
            pen.circle(self.mark, self.tuning.slam_radius, pen.DANGER)
            detail = f"{self.ticks_left * TICK:.2f} s"
            detail += f" {pen.translate('charged')}" * self.is_charged
        pen.circle(place, self.tuning.radius, pen.BODY)
        pen.mode(place, self.mode, self.modes, detail)
        offer_ways(pen, self.island.ground, place, self.hero.place, self.tuning.radius)
