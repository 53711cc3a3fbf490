"""The rams: each has a man under it. The blind giant makes for their bells, unless he hears you."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise, starmap

from entities.cyclops import colors
from entities.cyclops.models import fixtures
from entities.cyclops.polyphemus import GiantState, Polyphemus
from entities.cyclops.voyage import Voyage
from lanterne.algorithms import Point, clamp
from lanterne.algorithms.geometry import along, rounded
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Game, Length
from lanterne.world import Mesh, Model, ball, branch, rod

COUNT = 3


@dataclass(frozen=True)
class RamsTuning:
    speed: Amount = 0.7  # units a second
    gap: Amount = 2.6  # units from one to the next
    sprint_heard: Amount = 15  # units
    walk_heard: Amount = 4  # units
    grope_reach: Amount = 2.6  # units
    grope_seconds: Length = 4  # in all, before he finds a man


@dataclass
class BlindState(GiantState):
    heard: Point | None = None  # the last noise, until he has struck at it


class BlindGiant(Polyphemus):
    """Two more modes, for when he hears nothing: "seeking" the rams, and "groping" one."""

    state: BlindState

    @property
    def prey(self) -> Point:
        return self.state.heard or self.state.place

    def slam(self, game: Game) -> None:
        super().slam(game)
        if self.state.heard == self.state.mark:
            self.state.heard = None

    def step(self, game: Game) -> None:
        if self.state.mode in ("seeking", "groping") and self.state.heard:
            self.become("chasing")
        elif self.state.mode == "chasing" and not self.state.heard:
            self.become("seeking")
        super().step(game)

    def act(self, mode: str, progress: float) -> None:
        self.costume.is_blind = True
        super().act(mode, progress)


@dataclass
class RamsState:
    gone: list[float] = field(default_factory=list)  # units along the way, for each
    groped: float = 0  # at 1, he has found a man


class Rams(Voyage):
    """Emits "heard", "groping" and "through"."""

    state: RamsState

    def __init__(
        self, path: Sequence[tuple[float, float]], giant: BlindGiant, tuning: RamsTuning
    ) -> None:
        super().__init__()
        self.giant, self.hero, self.tuning = giant, giant.hero, tuning
        self.way = rounded([Point(*stop) for stop in path])
        self.length = max(sum(starmap(math.dist, pairwise(self.way))), 0.1)
        self.state = RamsState([-number * tuning.gap for number in range(COUNT)])
        giant.state = BlindState(giant.state.place, giant.state.facing, "waking", suspicion=100)
        self.hero.state.is_hunted = True

    def place_of(self, gone: float) -> Point:
        return along(self.way, clamp(gone / self.length))

    @property
    def on_the_way(self) -> list[Point]:
        return [self.place_of(gone) for gone in self.state.gone if 0 <= gone < self.length]

    @property
    def through(self) -> int:
        return sum(gone >= self.length for gone in self.state.gone)

    @property
    def stage(self) -> int:
        return 3 if self.through == COUNT else 1 + (self.state.gone[0] > self.length / 2)

    @property
    def goal(self) -> Point:
        """The ram that is in the most danger."""
        return min(self.on_the_way or self.way[-1:], key=self.giant.state.place.distance_to)

    @property
    def progress(self) -> float:
        return self.state.groped

    @property
    def counter(self) -> dict[str, int]:
        return {"done": self.through, "needed": COUNT}

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        self.listen(game)
        giant, before = self.giant, self.through
        is_groping = giant.state.mode == "groping"
        if not is_groping:
            self.state.gone = [gone + self.tuning.speed * TICK for gone in self.state.gone]
        if self.through > before:
            game.emit("through", at=self.way[-1])
        change = TICK / self.tuning.grope_seconds
        self.state.groped = clamp(self.state.groped + (change if is_groping else -change / 4))
        if self.state.groped == 1:
            giant.become("terminal")
            game.lose()
        elif is_groping:
            giant.face(self.goal, 5)
        elif giant.state.mode == "seeking":
            self.seek(game)

    def listen(self, game: Game) -> None:
        """The bells hide the steps of whoever walks by a ram."""
        hero, giant, tuning = self.hero, self.giant.state, self.tuning
        reach = tuning.sprint_heard if hero.state.is_sprinting else tuning.walk_heard
        is_hidden = any(hero.is_near(ram, 1.5) for ram in self.on_the_way)
        is_noisy = hero.state.is_sprinting or (hero.state.is_moving and not is_hidden)
        if is_noisy and not hero.is_dodging and hero.is_near(giant.place, reach):
            if giant.heard is None:
                game.emit("heard", at=hero.state.place)
            giant.heard = hero.state.place

    def seek(self, game: Game) -> None:
        giant = self.giant
        if giant.state.place.distance_to(self.goal) > self.tuning.grope_reach:
            giant.walk_toward(self.goal, game)
        elif self.on_the_way:
            giant.become("groping")
            game.emit("groping", at=self.goal)
        else:  # they have all gone: he strikes out where they went
            giant.state.heard = self.goal

    def build(self) -> None:
        self.rams = [Model(self, ram()) for _ in range(COUNT)]

    def draw(self) -> None:
        island = self.giant.island
        for model, gone, sailor in zip(self.rams, self.state.gone, self.game.crew, strict=False):
            model.visible, sailor.visible = 0 <= gone < self.length, gone >= self.length
            place = self.place_of(gone)
            facing = (self.place_of(gone + 0.5) - self.place_of(gone - 0.5)).angle
            model.stand(place, facing, island.footing(place).y + 0.05 * abs(math.sin(gone * 7)))

    def xray(self, pen: Pen) -> None:
        pen.line(self.way, pen.FAINT)
        for place in self.on_the_way:
            pen.circle(place, self.tuning.grope_reach, pen.PLAN)
        for reach in (self.tuning.walk_heard, self.tuning.sprint_heard):
            pen.circle(self.giant.state.place, reach, pen.DANGER)


@cache
def ram() -> Mesh:
    """A great sheep with horns and a bell, and the man who clings to it."""
    curl = [(0.14, 1.0, 1.0), (0.36, 1.12, 0.9), (0.46, 0.92, 0.78), (0.42, 0.76, 0.98)]
    horns = branch(curl, (0.09, 0.03), colors.ROPE).paired()
    bell = ball(0.18, colors.GOLD, (0, 0.46, 0.85), detail=0).glowing(0.8)
    man = rod((0, 0.24, -0.45), (0, 0.24, 0.3), 0.17, colors.TERRACOTTA)
    man += ball(0.28, colors.SKIN, (0, 0.22, 0.5), detail=0)
    for z in (-0.4, 0.25):
        man += branch(
            [(0.12, 0.24, z), (0.58, 0.5, z), (0.62, 0.95, z)], (0.07, 0.055), colors.SKIN
        ).paired()
    return fixtures.sheep().scaled(2.1) + horns + bell + man
