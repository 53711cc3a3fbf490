"""Polyphemus: a state machine with seven modes, and a club."""

from dataclasses import dataclass, field
from typing import Annotated

from entities.cyclops.costume import Giant
from entities.cyclops.island import Island
from entities.cyclops.odysseus import Odysseus
from lanterne.algorithms import Point, Trip, clamp, heading, turn_toward
from lanterne.algorithms.ground import Radius
from lanterne.clock import LONG_AGO
from lanterne.films.ways import offer_ways
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Between, Count, Game, GameEntity, Seconds, ticks_in

CLUB_REACH = 3.3  # units: he shuffles to this far from his mark, so that the club lands on it
FOOTSTEP = 1.75  # units
MODES = ("asleep", "waking", "chasing", "winding_up", "impact", "recovering", "terminal")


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


@dataclass
class GiantState:
    place: Point
    facing: float
    mode: str = "asleep"  # one of MODES
    since: int = 0  # the tick on which that mode began
    suspicion: float = 0
    mark: Point = Point(0, 0)  # where the club will land: it does not follow the hero
    is_charged: bool = False
    slams: int = 0  # since the last charged one
    slammed_at: int = LONG_AGO
    trip: Trip = field(default_factory=Trip)
    walked: float = 0  # units


class Polyphemus(GameEntity):
    state: GiantState

    def __init__(
        self,
        bed: tuple[float, float],
        hero: Odysseus,
        tuning: GiantTuning,
        sleep: SleepTuning,
        island: Island,
    ) -> None:
        super().__init__()
        self.hero, self.tuning, self.sleep_tuning, self.island = hero, tuning, sleep, island
        self.state = GiantState(Point(*bed), facing=1.45)
        self.lengths = {
            "waking": tuning.wake_seconds,
            "winding_up": tuning.wind_up_seconds,
            "impact": tuning.impact_seconds,
            "recovering": tuning.recovery_seconds,
        }

    @property
    def ticks_left(self) -> int:
        """Of a mode that lasts a set time."""
        return self.state.since + ticks_in(self.lengths.get(self.state.mode, 0)) - self.game.ticks

    @property
    def prey(self) -> Point:
        """Where he takes the hero to be."""
        return self.hero.state.place

    def become(self, mode: str) -> None:
        self.state.mode, self.state.since = mode, self.game.ticks

    def step(self, game: Game) -> None:
        match self.state.mode:
            case "asleep":
                self.sleep(game)
            case "waking" | "recovering" if self.ticks_left <= 0:
                self.become("chasing")
            case "waking":
                self.face(self.hero.state.place, 1.2)
            case "chasing":
                self.chase(game)
            case "winding_up" if self.ticks_left <= 0:
                self.slam(game)
            case "winding_up":
                self.take_aim()
            case "impact" if self.ticks_left <= 0:
                self.become("recovering")

    def sleep(self, game: Game) -> None:
        state, tuning = self.state, self.sleep_tuning
        is_noisy = self.hero.state.is_sprinting or self.hero.is_dodging
        change = -tuning.calm
        if is_noisy and self.hero.is_near(state.place, tuning.noise_range):
            change = tuning.noise
        elif self.hero.is_near(state.place, tuning.near_range):
            change = tuning.nearness
        state.suspicion = clamp(state.suspicion + change * TICK, 0, 100)
        if state.suspicion >= 100 - 1e-9:
            self.wake(game)
        elif game.ticks % 216 == 1:
            game.emit("snore", at=state.place)

    def wake(self, game: Game) -> None:
        if self.state.mode == "asleep":
            self.state.suspicion, self.hero.state.is_hunted = 100, True
            self.become("waking")
            game.emit("woke", at=self.state.place)

    def chase(self, game: Game) -> None:
        state, tuning, prey = self.state, self.tuning, self.prey
        if state.place.distance_to(prey) <= tuning.reach:
            state.mark, state.trip = prey, Trip()
            state.is_charged = state.slams + 1 >= tuning.charged_every
            state.slams = 0 if state.is_charged else state.slams + 1
            self.become("winding_up")
            game.emit("charging" if state.is_charged else "winding_up", at=state.place)
            return
        self.walk_toward(prey, game)

    def walk_toward(self, goal: Point, game: Game) -> None:
        state, tuning = self.state, self.tuning
        place = state.trip.step(
            state.place, goal, tuning.speed * TICK, tuning.radius, self.island.ground
        )
        self.face(place if place != state.place else goal, 5)
        walked = state.walked + state.place.distance_to(place)
        if walked // FOOTSTEP != state.walked // FOOTSTEP:
            game.emit("stomp", at=place)
        state.place, state.walked = place, walked

    def take_aim(self) -> None:
        state = self.state
        self.face(state.mark, 6)
        stance = state.mark - heading(state.facing) * CLUB_REACH
        move = (stance - state.place).at_most(self.tuning.speed * TICK)
        place = self.island.ground.slide(state.place, move, self.tuning.radius)
        ahead = (place - state.place).turned(-state.facing).x
        state.place, state.walked = place, state.walked + ahead

    def face(self, place: Point, turn_speed: float) -> None:
        if place != self.state.place:
            toward = (place - self.state.place).angle
            self.state.facing = turn_toward(self.state.facing, toward, turn_speed * TICK)

    def slam(self, game: Game) -> None:
        """The Ground Breaker. Whom it hurts is in blow.py."""
        self.become("impact")
        self.state.slammed_at = game.ticks
        game.emit("slam", at=self.state.mark, is_charged=self.state.is_charged)

    def charge_next(self) -> None:
        self.state.slams = self.tuning.charged_every - 1

    def settle(self) -> None:
        if self.state.mode != "asleep":
            self.state.place = self.island.ground.settled(self.state.place, self.tuning.radius)

    def build(self) -> None:
        self.costume = Giant(self, self.island)

    def draw(self) -> None:
        state = self.state
        # It is at 1 on the very tick that the mode ends: for a wind-up, that of the damage.
        ticks = max(ticks_in(self.lengths.get(state.mode, 1)), 1)
        progress = (self.game.view.time / TICK - state.since) / ticks
        self.costume.stand_at(self.smooth("place"), self.smooth("facing"))
        self.act(state.mode, clamp(progress))

    def act(self, mode: str, progress: float) -> None:
        suspicion, is_charged = self.state.suspicion / 100, self.state.is_charged
        self.costume.act(mode, progress, self.smooth("walked"), suspicion, is_charged)

    def xray(self, pen: Pen) -> None:
        state, detail = self.state, ""
        if state.mode == "asleep":
            for radius in (self.sleep_tuning.noise_range, self.sleep_tuning.near_range):
                pen.circle(state.place, radius, pen.DANGER)
            detail = f"{state.suspicion:.0f}/100"
        elif state.mode == "chasing":
            pen.line([state.place, *state.trip.way], pen.PLAN, width=2)
            pen.circle(state.place, self.tuning.reach, pen.FAINT)
        elif state.mode in ("winding_up", "impact"):
            pen.circle(state.mark, self.tuning.slam_radius, pen.DANGER)
            detail = f"{self.ticks_left * TICK:.2f} s"
            detail += f" {pen.translate('charged')}" * state.is_charged
        pen.circle(state.place, self.tuning.radius, pen.BODY)
        pen.mode(state.place, state.mode, MODES, detail)
        offer_ways(pen, self.island.ground, state.place, self.hero.state.place, self.tuning.radius)
