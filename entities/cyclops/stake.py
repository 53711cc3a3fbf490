"""The stake: heat it in the fire, and drive it home while the giant is bent over his own blow."""

import math
from dataclasses import dataclass

from entities.cyclops import colors
from entities.cyclops.polyphemus import Polyphemus
from entities.cyclops.voyage import Voyage
from lanterne.algorithms import Point, clamp, heading
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game, Length, Seconds
from lanterne.world import Model, rod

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
    """One more mode: after a thrust he is "reeling"."""

    def step(self, game: Game) -> None:
        if self.state.mode == "reeling" and self.ticks_left <= 0:
            self.become("chasing")
        super().step(game)

    def act(self, mode: str, progress: float) -> None:
        self.costume.is_blind = mode == "reeling" or self.game.outcome == "won"
        super().act("terminal" if mode == "reeling" else mode, progress)


@dataclass
class StakeState:
    is_held: bool = False
    heat: float = 0  # up to 1
    is_hot: bool = False  # from when it is at 1, until it is back at 0
    thrusts: int = 0
    thrust_at: int = LONG_AGO


class Stake(Voyage):
    """Emits "armed", "hot", "cold" and "thrust"."""

    state: StakeState
    ends_aboard = False

    def __init__(self, place: tuple[float, float], giant: Polyphemus, tuning: StakeTuning) -> None:
        super().__init__()
        self.place, self.giant, self.hero, self.tuning = Point(*place), giant, giant.hero, tuning
        self.fire = Point(*giant.island.map.fire)
        giant.lengths["reeling"] = tuning.reeling_seconds
        self.state = StakeState()

    @property
    def stage(self) -> int:
        return 1 + self.state.is_held + self.state.is_hot

    @property
    def goal(self) -> Point:
        return (self.place, self.fire, self.giant.state.place)[self.stage - 1]

    @property
    def progress(self) -> float:
        return self.state.heat

    @property
    def counter(self) -> dict[str, int]:
        return {"done": self.state.thrusts, "needed": self.tuning.thrusts}

    @property
    def prompt(self) -> str:
        is_near = self.hero.is_near(self.giant.state.place, self.tuning.reach)
        return "thrust" if self.state.is_hot and is_near and self.giant.state.mode in OPEN else ""

    def step(self, game: Game) -> None:
        state, tuning = self.state, self.tuning
        if not state.is_held and self.hero.is_near(self.place, 1.2):
            state.is_held = True
            game.emit("armed", at=self.place)
        if state.is_held and self.hero.is_near(self.fire, tuning.fire_reach):
            state.heat = clamp(state.heat + TICK / tuning.heating_seconds)
        else:
            state.heat = clamp(state.heat - TICK / tuning.cooling_seconds)
        if state.heat == (0 if state.is_hot else 1):
            state.is_hot = not state.is_hot
            game.emit("hot" if state.is_hot else "cold", at=self.hero.state.place)

    def interact(self) -> None:
        game, state, giant = self.game, self.state, self.giant
        state.thrusts, state.thrust_at = state.thrusts + 1, game.ticks
        state.heat, state.is_hot = 0, False
        self.hero.state.facing = (giant.state.place - self.hero.state.place).angle
        game.emit("thrust", at=giant.state.place)
        if state.thrusts >= self.tuning.thrusts:
            giant.become("terminal")
            game.win()
        elif giant.state.mode == "asleep":
            giant.wake(game)
        else:
            giant.become("reeling")

    def build(self) -> None:
        self.pole = Model(self, rod((0, 0, -0.9), (0, 0, 1.1), 0.06, colors.WOOD))
        self.tip = Model(self.pole, rod((0, 0, 1.1), (0, 0, 1.65), (0.075, 0), colors.WALNUT))

    def draw(self) -> None:
        state, island = self.state, self.giant.island
        lunge = math.sin(clamp(self.since(state.thrust_at) / 0.35) * math.pi)
        place, facing, height, rise = self.place, 0.6, 0.12, 0.0
        if state.is_held:
            facing, height, rise = self.hero.smooth("facing"), 0.8 + 0.7 * lunge, 22 + 18 * lunge
            place = self.hero.smooth("place") + Point(0.25 + lunge, 0.3).turned(facing)
        self.pole.stand(place, facing, island.footing(place).y + height)
        self.pole.set_p(rise)
        self.tip.flash((6, 1.6, 0.2), state.heat)
        tip = island.footing(place + heading(facing) * 1.3) + (0, height + 0.7, 0)
        self.game.effects.glow = (tip, 3 * state.heat)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, 1.2, pen.FAINT if self.state.is_held else pen.PLAN)
        pen.circle(self.fire, self.tuning.fire_reach, pen.PLAN)
        pen.circle(self.giant.state.place, self.tuning.reach, pen.PLAN)
