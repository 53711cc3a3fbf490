"""The rams: each has a man under it. The blind giant makes for their bells, unless he hears you."""

import math
from dataclasses import dataclass
from functools import cache

from entities.cyclops import colors
from entities.cyclops.crew import Sailor
from entities.cyclops.landscape import Place
from entities.cyclops.models import fixtures
from entities.cyclops.polyphemus import WALKING, Polyphemus
from entities.cyclops.voyage import Voyage
from lanterne import TICK, Game, Model, Point, ball, clamp, rod
from lanterne.algorithms import along, rounded
from lanterne.looks import Pen
from lanterne.rules import Amount, Length
from lanterne.world import Mesh, branch

COUNT = 3


@dataclass(frozen=True)
class RamsTuning:
    speed: Amount = 0.7  # units a second
    gap: Amount = 2.6  # units from one to the next
    sprint_heard: Amount = 15  # units
    walk_heard: Amount = 4  # units
    grope_reach: Amount = 2.6  # units
    grope_seconds: Length = 4  # in all, before he finds a man


class BlindGiant(Polyphemus):
    """When he hears nothing, he is "seeking" the rams, or "groping" one."""

    modes = [*Polyphemus.modes, "seeking", "groping"]
    heard: Point | None = None  # the last noise, until he has struck at it

    @property
    def prey(self) -> Point:
        return self.heard or self.place

    def slam(self) -> None:
        super().slam()
        if self.heard == self.mark:
            self.heard = None

    def step(self, game: Game) -> None:
        if self.mode in ("seeking", "groping") and self.heard:
            self.switch_to("chasing")
        elif self.mode == "chasing" and not self.heard:
            self.switch_to("seeking")
        super().step(game)

    def draw(self) -> None:
        self.costume.act(self.mode, self.progress(), is_blind=True)


class Rams(Voyage):
    """Emits "heard", "groping" and "through"."""

    groped: float = 0  # at 1, he has found a man

    def __init__(self, path: list[Place], giant: BlindGiant, tuning: RamsTuning) -> None:
        super().__init__(giant)
        self.tuning, self.way = tuning, rounded([Point(*stop) for stop in path])
        self.length = max(sum(map(math.dist, self.way, self.way[1:])), 0.1)
        self.gone = [-number * tuning.gap for number in range(COUNT)]  # units along the way
        giant.wake()

    def place_of(self, gone: float) -> Point:
        return along(self.way, clamp(gone / self.length))

    @property
    def on_the_way(self) -> list[Point]:
        return [self.place_of(gone) for gone in self.gone if 0 <= gone < self.length]

    @property
    def through(self) -> int:
        return sum(gone >= self.length for gone in self.gone)

    @property
    def stage(self) -> int:
        return 3 if self.through == COUNT else 1 + (self.gone[0] > self.length / 2)

    @property
    def goal(self) -> Point:
        """The ram that is in the most danger."""
        return min(self.on_the_way or self.way[-1:], key=self.giant.place.distance_to)

    @property
    def progress(self) -> float:
        return self.groped

    @property
    def counter(self) -> tuple[int, int]:
        return self.through, COUNT

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        self.listen(game)
        giant, is_groping = self.giant, self.giant.mode == "groping"
        if not is_groping:
            self.walk_on()
        change = TICK / self.tuning.grope_seconds
        self.groped = clamp(self.groped + (change if is_groping else -change / 4))
        if self.groped == 1:
            giant.switch_to("terminal")
            game.lose()
        elif is_groping:
            giant.turn_toward(self.goal, WALKING)
        elif giant.mode == "seeking":
            self.seek(game)

    def walk_on(self) -> None:
        for number, gone in enumerate(self.gone):
            self.gone[number] += self.tuning.speed * TICK
            if gone < self.length <= self.gone[number]:
                self.game.emit("through", at=self.way[-1])

    def listen(self, game: Game) -> None:
        """The bells hide the steps of whoever walks by a ram."""
        hero, giant, tuning = self.hero, self.giant, self.tuning
        reach = tuning.sprint_heard if hero.is_sprinting else tuning.walk_heard
        if not hero.is_moving or hero.is_dodging or not hero.is_near(giant, reach):
            return
        if hero.is_sprinting or not any(hero.is_near(ram, 1.5) for ram in self.on_the_way):
            if giant.heard is None:
                game.emit("heard", at=hero)
            giant.heard = hero.place

    def seek(self, game: Game) -> None:
        giant, goal = self.giant, self.goal
        if giant.distance_to(goal) > self.tuning.grope_reach:
            giant.walk_toward(goal)
        elif self.on_the_way:
            giant.switch_to("groping")
            game.emit("groping", at=goal)
        else:  # they have all gone: he strikes out where they went
            giant.heard = goal

    def build(self) -> None:
        self.rams = [Model(self, ram()) for _ in range(COUNT)]

    def draw(self) -> None:
        crew = self.game.all(Sailor)
        for model, gone, sailor in zip(self.rams, self.gone, crew, strict=False):
            model.visible, sailor.costume.visible = 0 <= gone < self.length, gone >= self.length
            place = self.place_of(gone)
            facing = (self.place_of(gone + 0.5) - self.place_of(gone - 0.5)).angle
            hop = 0.05 * abs(math.sin(gone * 7))
            model.stand(place, facing, self.island.footing(place).y + hop)

    def xray(self, pen: Pen) -> None:
        pen.line(self.way, pen.FAINT)
        for place in self.on_the_way:
            pen.circle(place, self.tuning.grope_reach, pen.PLAN)
        for reach in (self.tuning.walk_heard, self.tuning.sprint_heard):
            pen.circle(self.giant.place, reach, pen.DANGER)


@cache
def ram() -> Mesh:
    """A great sheep with horns and a bell, and the man who clings to it."""
    curl = [(0.14, 1.0, 1.0), (0.36, 1.12, 0.9), (0.46, 0.92, 0.78), (0.42, 0.76, 0.98)]
    horns = branch(curl, (0.09, 0.03), colors.ROPE).paired()
    bell = ball(0.18, colors.GOLD, (0, 0.46, 0.85), detail=0).glowing(0.8)
    man = rod((0, 0.24, -0.45), (0, 0.24, 0.3), 0.17, colors.TERRACOTTA)
    man += ball(0.28, colors.SKIN, (0, 0.22, 0.5), detail=0)
    for z in (-0.4, 0.25):
        limb = [(0.12, 0.24, z), (0.58, 0.5, z), (0.62, 0.95, z)]
        man += branch(limb, (0.07, 0.055), colors.SKIN).paired()
    return fixtures.sheep().scaled(2.1) + horns + bell + man
