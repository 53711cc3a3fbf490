"""The boulders: he throws them at the ship, unless a shout gives him something better to aim at."""

import math
from dataclasses import dataclass

from entities.cyclops import colors
from entities.cyclops.landscape import Place
from entities.cyclops.polyphemus import AIMING, Polyphemus
from entities.cyclops.voyage import Voyage
from lanterne import Game, Model, Point, ball, clamp, rod
from lanterne.looks import Pen
from lanterne.rules import Amount, Count, Length, ticks_in
from lanterne.world import branch

LETS_GO = 0.45  # the part of a wind-up after which the boulder is in the air
ARC, HAND = 7, 5.2  # units: how high it flies, and how high he lifts it


@dataclass(frozen=True)
class BouldersTuning:
    planks: Count = 3  # hits that sink the ship
    shout_cost: Amount = 10  # stamina
    rope_seconds: Length = 4
    rope_reach: Amount = 1.5  # units


class HurlingGiant(Polyphemus):
    """He keeps to his place. His wind-up is the flight of a boulder, and its mark is far away."""

    is_taunted = False

    def chase(self) -> None:
        mark = self.hero.place if self.is_taunted else self.island.mooring
        self.wind_up(mark, may_charge=self.is_taunted)
        self.is_taunted = False

    def take_aim(self) -> None:
        self.turn_toward(self.mark, AIMING)

    def draw(self) -> None:
        mode, progress = self.mode, self.progress()
        if mode == "winding_up" and progress < LETS_GO:
            progress /= LETS_GO
        elif mode == "winding_up":
            mode, progress = "recovering", (progress - LETS_GO) / (1 - LETS_GO)
        elif mode in ("impact", "recovering"):
            mode = "chasing"
        self.costume.act(mode, progress, is_blind=True)


class Boulders(Voyage):
    """Emits "shout", "holed" and "untied"."""

    def __init__(self, ropes: list[Place], giant: HurlingGiant, tuning: BouldersTuning) -> None:
        super().__init__(giant)
        self.tuning, self.planks = tuning, tuning.planks
        self.ropes = [Point(*place) for place in ropes]
        self.untied = [0] * len(ropes)  # ticks of work, on each rope
        giant.wake()

    def done(self, number: int) -> float:
        return clamp(self.untied[number] / ticks_in(self.tuning.rope_seconds))

    @property
    def tied(self) -> list[int]:
        """The ropes that still hold her, the nearest first."""
        numbers = (number for number in range(len(self.ropes)) if self.done(number) < 1)
        place = self.hero.place
        return sorted(numbers, key=lambda number: place.distance_to(self.ropes[number]))

    @property
    def stage(self) -> int:
        left = len(self.tied)
        return 1 + (left < len(self.ropes)) + (left == 0)

    @property
    def goal(self) -> Point:
        return self.ropes[self.tied[0]] if self.tied else self.island.mooring

    @property
    def progress(self) -> float:
        return self.done(self.tied[0]) if self.tied else 0

    @property
    def counter(self) -> tuple[int, int]:
        return self.planks, self.tuning.planks

    @property
    def prompt(self) -> str:
        has_breath = self.hero.stamina >= self.tuning.shout_cost
        return "shout" if has_breath and not self.giant.is_taunted else ""

    def interact(self) -> None:
        self.hero.stamina -= self.tuning.shout_cost
        self.giant.is_taunted = True
        self.game.emit("shout", at=self.hero)

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        for number in self.tied[:1]:
            if self.hero.is_near(self.ropes[number], self.tuning.rope_reach):
                self.untied[number] += 1
                if self.done(number) == 1:
                    game.emit("untied", at=self.ropes[number])
        if game.happened("slam") and self.giant.mark == self.island.mooring:
            self.planks -= 1
            game.emit("holed", at=self.giant.mark)
            if self.planks <= 0:
                self.giant.switch_to("terminal")
                game.lose()

    def settle(self) -> None:
        self.untied = [*self.untied, *[0] * len(self.ropes)][: len(self.ropes)]

    def build(self) -> None:
        island, self.lines = self.island, []
        self.rock = Model(self, ball(2.1, "#55504c", rough=0.16).speckled(0.15))
        deck = island.footing(island.jetty[1]) + (0, 0.3, 0)
        for place in self.ropes:
            foot = island.footing(place)
            Model(self, rod(foot, foot + (0, 0.9, 0), 0.11, colors.WALNUT))
            sag = island.footing(place + (island.jetty[0] - place) * 0.5) + (0, 0.12, 0)
            bends = [foot + (0, 0.7, 0), sag, island.footing(island.jetty[0]) + (0, 0.2, 0), deck]
            self.lines.append(Model(self, branch(bends, (0.05, 0.05), colors.IVORY, 4)))

    def draw(self) -> None:
        giant, island = self.giant, self.island
        for number, line in enumerate(self.lines):
            line.visible = self.done(number) < 1
        start, end = island.footing(giant.place) + (0, HAND, 0), island.footing(giant.mark)
        end.y, since = max(end.y, 0) + 0.5, self.since(giant.slammed_at)
        self.rock.visible = giant.mode == "winding_up" or since < 1
        if giant.mode == "winding_up":
            part = giant.progress()
            flown = clamp((part - LETS_GO * 0.9) / (1 - LETS_GO * 0.9))
            rise = ARC * math.sin(flown * math.pi)
            self.rock.put(start + (end - start) * flown + (0, rise, 0), pitch=-400 * flown)
            self.rock.scale = clamp(part * 6, 0.01)
        elif since < 1:  # it sinks, to leave the sand clear
            self.rock.position = end - (0, 1.6 * since**2, 0)

    def xray(self, pen: Pen) -> None:
        for number, place in enumerate(self.ropes):
            tint = pen.PLAN if self.done(number) < 1 else pen.FAINT
            pen.circle(place, self.tuning.rope_reach, tint)
