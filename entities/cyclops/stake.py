"""The stake: heat it in the fire, and drive it home while the giant is bent over his own blow."""

import math
from dataclasses import dataclass

from entities.cyclops import colors
from entities.cyclops.landscape import Place
from entities.cyclops.polyphemus import Polyphemus
from entities.cyclops.voyage import Voyage
from lanterne import TICK, Game, Model, Point, clamp, heading, rod
from lanterne.looks import Pen
from lanterne.rules import LONG_AGO, Amount, Count, Length, Seconds
from lanterne.world import yaw_of

OPEN = ("asleep", "impact", "recovering")  # the modes in which his eye can be reached


@dataclass(frozen=True)
class StakeTuning:
    fire_reach: Amount = 2.0  # units
    heating_seconds: Length = 3
    cooling_seconds: Length = 12
    reach: Amount = 3.2  # units from the giant
    thrusts: Count = 7
    reeling_seconds: Seconds = 1.5


class StungGiant(Polyphemus):
    modes = [*Polyphemus.modes, "reeling"]  # after a thrust

    def step(self, game: Game) -> None:
        if self.mode == "reeling" and self.ticks_left <= 0:
            self.switch_to("chasing")
        super().step(game)

    def draw(self) -> None:
        is_blind = self.mode == "reeling" or self.game.outcome == "won"
        self.costume.act(self.mode, self.progress(), is_blind)


class Stake(Voyage):
    """Emits "armed", "hot", "cold" and "thrust"."""

    ends_aboard = False
    is_held = False
    heat: float = 0  # up to 1
    is_hot = False  # from when it is at 1, until it is back at 0
    thrusts = 0
    thrust_at = LONG_AGO

    def __init__(self, place: Place, giant: StungGiant, tuning: StakeTuning) -> None:
        super().__init__(giant)
        self.place, self.fire, self.tuning = Point(*place), Point(*giant.island.map.fire), tuning
        giant.lengths["reeling"] = tuning.reeling_seconds

    @property
    def stage(self) -> int:
        return 1 + self.is_held + self.is_hot

    @property
    def goal(self) -> Point:
        return (self.place, self.fire, self.giant.place)[self.stage - 1]

    @property
    def progress(self) -> float:
        return self.heat

    @property
    def counter(self) -> tuple[int, int]:
        return self.thrusts, self.tuning.thrusts

    @property
    def prompt(self) -> str:
        is_near = self.hero.is_near(self.giant, self.tuning.reach)
        return "thrust" if self.is_hot and is_near and self.giant.mode in OPEN else ""

    def step(self, game: Game) -> None:
        if not self.is_held and self.hero.is_near(self.place, 1.2):
            self.is_held = True
            game.emit("armed", at=self.place)
        if self.is_held and self.hero.is_near(self.fire, self.tuning.fire_reach):
            self.heat = clamp(self.heat + TICK / self.tuning.heating_seconds)
        else:
            self.heat = clamp(self.heat - TICK / self.tuning.cooling_seconds)
        if self.heat == (0 if self.is_hot else 1):
            self.is_hot = not self.is_hot
            game.emit("hot" if self.is_hot else "cold", at=self.hero)

    def interact(self) -> None:
        game, giant = self.game, self.giant
        self.thrusts, self.thrust_at = self.thrusts + 1, game.ticks
        self.heat, self.is_hot = 0, False
        self.hero.look_along((giant.place - self.hero.place).angle)
        game.emit("thrust", at=giant)
        if self.thrusts >= self.tuning.thrusts:
            giant.switch_to("terminal")
            game.win()
        elif giant.mode == "asleep":
            giant.wake()
        else:
            giant.switch_to("reeling")

    def build(self) -> None:
        self.pole = Model(self, rod((0, 0, -0.9), (0, 0, 1.1), 0.06, colors.WOOD))
        self.tip = Model(self.pole, rod((0, 0, 1.1), (0, 0, 1.65), (0.075, 0), colors.WALNUT))

    def draw(self) -> None:
        lunge = math.sin(clamp(self.since(self.thrust_at) / 0.35) * math.pi)
        place, gaze, height, rise = self.place, 0.6, 0.12, 0.0
        if self.is_held:
            gaze, height, rise = self.hero.gaze, 0.8 + 0.7 * lunge, 22 + 18 * lunge
            place = self.hero.smooth("place") + Point(0.25 + lunge, 0.3).turned(gaze)
        self.pole.put(self.island.footing(place) + (0, height, 0), yaw_of(gaze), -rise)
        self.tip.flash((6, 1.6, 0.2), self.heat)
        self.glows_at = self.island.footing(place + heading(gaze) * 1.3) + (0, height + 0.7, 0)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, 1.2, pen.FAINT if self.is_held else pen.PLAN)
        pen.circle(self.fire, self.tuning.fire_reach, pen.PLAN)
        pen.circle(self.giant.place, self.tuning.reach, pen.PLAN)
