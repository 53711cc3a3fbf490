"""The boulders: he throws them at the ship, unless a shout gives him something better to aim at."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from entities.cyclops import colors
from entities.cyclops.polyphemus import GiantState, Polyphemus
from entities.cyclops.voyage import Voyage
from lanterne.algorithms import Point, clamp
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game, Length, ticks_in
from lanterne.world import Model, ball, branch, rod

LETS_GO = 0.45  # the part of a wind-up after which the boulder is in the air
ARC, HAND = 7, 5.2  # units: how high it flies, and how high he lifts it


@dataclass(frozen=True)
class BouldersTuning:
    planks: Count = 3  # hits that sink the ship
    shout_cost: Amount = 10  # stamina
    rope_seconds: Length = 4
    rope_reach: Amount = 1.5  # units


@dataclass
class HurlerState(GiantState):
    is_taunted: bool = False


class HurlingGiant(Polyphemus):
    """He keeps to his place. His wind-up is the flight of a boulder, and its mark is far away."""

    state: HurlerState

    def chase(self, game: Game) -> None:
        state = self.state
        state.mark = self.hero.state.place if state.is_taunted else self.island.mooring
        state.is_charged = state.is_taunted and state.slams + 1 >= self.tuning.charged_every
        state.slams, state.is_taunted = 0 if state.is_charged else state.slams + 1, False
        self.become("winding_up")
        game.emit("charging" if state.is_charged else "winding_up", at=state.place)

    def take_aim(self) -> None:
        self.face(self.state.mark, 6)

    def act(self, mode: str, progress: float) -> None:
        self.costume.is_blind = True
        if mode == "winding_up" and progress < LETS_GO:
            super().act(mode, progress / LETS_GO)
        elif mode == "winding_up":
            super().act("recovering", (progress - LETS_GO) / (1 - LETS_GO))
        else:
            super().act("chasing" if mode in ("impact", "recovering") else mode, progress)


@dataclass
class BouldersState:
    planks: int
    untied: list[int] = field(default_factory=list)  # ticks of work, on each rope


class Boulders(Voyage):
    """Emits "shout", "holed" and "untied"."""

    state: BouldersState

    def __init__(
        self, ropes: Sequence[tuple[float, float]], giant: HurlingGiant, tuning: BouldersTuning
    ) -> None:
        super().__init__()
        self.ropes = [Point(*place) for place in ropes]
        self.giant, self.hero, self.tuning = giant, giant.hero, tuning
        self.state = BouldersState(tuning.planks, [0] * len(ropes))
        giant.state = HurlerState(giant.state.place, giant.state.facing, "waking", suspicion=100)
        self.hero.state.is_hunted = True

    def done(self, number: int) -> float:
        return clamp(self.state.untied[number] / ticks_in(self.tuning.rope_seconds))

    @property
    def tied(self) -> list[int]:
        """The ropes that still hold her, the nearest first."""
        numbers = (number for number in range(len(self.ropes)) if self.done(number) < 1)
        return sorted(numbers, key=lambda n: self.hero.state.place.distance_to(self.ropes[n]))

    @property
    def stage(self) -> int:
        return 1 + (len(self.tied) < len(self.ropes)) + (not self.tied)

    @property
    def goal(self) -> Point:
        return self.ropes[self.tied[0]] if self.tied else self.giant.island.mooring

    @property
    def progress(self) -> float:
        return self.done(self.tied[0]) if self.tied else 0

    @property
    def counter(self) -> dict[str, int]:
        return {"done": self.state.planks, "needed": self.tuning.planks}

    @property
    def prompt(self) -> str:
        has_breath = self.hero.state.stamina >= self.tuning.shout_cost
        return "shout" if has_breath and not self.giant.state.is_taunted else ""

    def interact(self) -> None:
        self.hero.state.stamina -= self.tuning.shout_cost
        self.giant.state.is_taunted = True
        self.game.emit("shout", at=self.hero.state.place)

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        if self.tied and self.hero.is_near(self.goal, self.tuning.rope_reach):
            number = self.tied[0]
            self.state.untied[number] += 1
            if self.done(number) == 1:
                game.emit("untied", at=self.ropes[number])
        if game.happened("slam") and self.giant.state.mark == self.giant.island.mooring:
            self.state.planks -= 1
            game.emit("holed", at=self.giant.state.mark)
            if self.state.planks <= 0:
                self.giant.become("terminal")
                game.lose()

    def settle(self) -> None:
        self.state.untied = [*self.state.untied, *[0] * len(self.ropes)][: len(self.ropes)]

    def build(self) -> None:
        island, self.lines = self.giant.island, []
        self.rock = Model(self, ball(2.1, "#55504c", rough=0.16).speckled(0.15))
        deck = island.footing(island.jetty[1]) + (0, 0.3, 0)
        for place in self.ropes:
            foot = island.footing(place)
            Model(self, rod(foot, foot + (0, 0.9, 0), 0.11, colors.WALNUT))
            sag = island.footing(place + (island.jetty[0] - place) * 0.5) + (0, 0.12, 0)
            bends = [foot + (0, 0.7, 0), sag, island.footing(island.jetty[0]) + (0, 0.2, 0), deck]
            self.lines.append(Model(self, branch(bends, (0.05, 0.05), colors.IVORY, 4)))

    def draw(self) -> None:
        giant, island = self.giant.state, self.giant.island
        for number, line in enumerate(self.lines):
            line.visible = self.done(number) < 1
        start, end = island.footing(giant.place) + (0, HAND, 0), island.footing(giant.mark)
        end.y, since = max(end.y, 0) + 0.5, self.since(giant.slammed_at)
        self.rock.visible = giant.mode == "winding_up" or since < 1
        if giant.mode == "winding_up":
            part = self.since(giant.since) / max(self.giant.tuning.wind_up_seconds, TICK)
            flown = clamp((part - LETS_GO * 0.9) / (1 - LETS_GO * 0.9))
            rise = ARC * math.sin(flown * math.pi)
            self.rock.set_pos_hpr(start + (end - start) * flown + (0, rise, 0), (0, flown * 400, 0))
            self.rock.set_scale(clamp(part * 6, 0.01))
        elif since < 1:  # it sinks, to leave the sand clear
            self.rock.set_pos(end - (0, 1.6 * since**2, 0))

    def xray(self, pen: Pen) -> None:
        for number, place in enumerate(self.ropes):
            pen.circle(
                place, self.tuning.rope_reach, pen.PLAN if self.done(number) < 1 else pen.FAINT
            )
