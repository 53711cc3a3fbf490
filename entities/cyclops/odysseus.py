"""Odysseus: he walks, sprints and dodges, by keys or to where the player points."""

import math
from dataclasses import dataclass, field

from entities.cyclops.costume import Greek
from entities.cyclops.island import Island
from lanterne.algorithms import Point, Trip, heading, turn_toward
from lanterne.algorithms.ground import Radius
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game, Seconds, ticks_in
from lanterne.rules.ready_made.player import Player, PlayerState, PlayerTuning

KNOCK_TICKS = 15
FOOTSTEP = 0.8  # units


@dataclass(frozen=True)
class HeroTuning(PlayerTuning):
    speed: Amount = 2.35  # units a second
    radius: Radius = 0.32  # units
    sprint_speed: Amount = 4.15  # units a second
    hearts: Count = 3
    stamina: Amount = 100
    sprint_drain: Amount = 18  # stamina a second
    recovery: Amount = 14  # stamina a second
    rest_seconds: Seconds = 0.5  # before stamina returns
    second_wind: Amount = 20  # the stamina that it takes to sprint again, after running out
    dodge_seconds: Seconds = 0.34
    dodge_distance: Amount = 2.4  # units
    dodge_cost: Amount = 24  # stamina
    dodge_cooldown: Seconds = 1.25  # from the start of one to the next
    knockback: Amount = 1.5  # units
    immunity_seconds: Seconds = 1.2


@dataclass
class HeroState(PlayerState):
    hearts: int = 3
    stamina: float = 100
    facing: float = -math.pi / 2
    camera_yaw: float = 0  # degrees: the keys go by it, and the camera is kept to it
    goal: Point | None = None  # where the player pointed
    trip: Trip = field(default_factory=Trip)
    walked: float = 0  # units
    is_sprinting: bool = False
    is_winded: bool = False
    is_hunted: bool = False  # then he sprints to where the player points
    strained_at: int = LONG_AGO  # when he last used stamina
    dodged_at: int = LONG_AGO
    hurt_at: int = LONG_AGO
    knocked: Point = Point(0, 0)  # the way that the last hit threw him


class Odysseus(Player):
    state: HeroState
    tuning: HeroTuning

    def __init__(
        self, start: tuple[float, float], yaw: float, tuning: HeroTuning, island: Island
    ) -> None:
        super().__init__(start, tuning, ground=island.ground)
        self.island = island
        self.state = HeroState(Point(*start), False, tuning.hearts, tuning.stamina, camera_yaw=yaw)

    @property
    def dodge_ticks(self) -> int:
        return max(ticks_in(self.tuning.dodge_seconds), 1)

    @property
    def is_dodging(self) -> bool:
        return self.game.ticks - self.state.dodged_at < self.dodge_ticks

    @property
    def is_immune(self) -> bool:
        return self.game.ticks - self.state.hurt_at < ticks_in(self.tuning.immunity_seconds)

    @property
    def cooldown_left(self) -> int:
        """Ticks until he may dodge again."""
        return max(self.state.dodged_at + ticks_in(self.tuning.dodge_cooldown) - self.game.ticks, 0)

    @property
    def activity(self) -> str:
        if self.is_dodging:
            return "dodging"
        if self.is_immune:
            return "immune"
        if self.state.is_sprinting:
            return "sprinting"
        return "walking" if self.state.is_moving else "still"

    def step(self, game: Game) -> None:
        state, before = self.state, self.state.place
        if look := game.actions.look:
            state.camera_yaw += math.fmod(look.x, 360)
        game.camera.yaw = state.camera_yaw
        if game.outcome != "playing":
            return
        if tap := game.actions.tap:
            state.goal = self.island.ground.nearest_free(tap, self.tuning.radius)
            state.trip = Trip()
        if game.pressed("dodge"):
            self.dodge(game)
        state.is_sprinting = False
        super().step(game)
        moved = state.place - before
        if moved.length and not self.is_dodging and game.ticks - state.hurt_at > KNOCK_TICKS:
            state.facing = turn_toward(state.facing, moved.angle, 14 * TICK)
            if state.walked % FOOTSTEP + moved.length >= FOOTSTEP:
                game.emit("footstep", at=state.place, volume=1 if state.is_sprinting else 0.45)
            state.walked += moved.length
        self.breathe(game)

    def wanted_move(self, game: Game) -> Point:
        state, tuning, way = self.state, self.tuning, game.camera.steering
        if self.is_dodging:
            return heading(state.facing) * (tuning.dodge_distance / self.dodge_ticks)
        if game.ticks - state.hurt_at <= KNOCK_TICKS:
            return state.knocked * (tuning.knockback / KNOCK_TICKS)
        if way.length:
            state.goal = None
        elif state.goal is None:
            return way
        hurries = game.held("sprint") or (state.goal is not None and state.is_hunted)
        state.is_sprinting = hurries and not state.is_winded
        stride = (tuning.sprint_speed if state.is_sprinting else tuning.speed) * TICK
        if state.goal is None:
            return way * stride
        place = state.trip.step(state.place, state.goal, stride, tuning.radius, self.island.ground)
        state.goal = state.goal if state.trip.way else None
        return place - state.place

    def dodge(self, game: Game) -> None:
        state = self.state
        if self.cooldown_left or self.is_dodging:
            return
        if state.stamina < self.tuning.dodge_cost:
            game.emit("too_tired")
            return
        if (way := game.camera.steering).length:
            state.facing = way.angle
        elif state.goal and state.trip.way:
            state.facing = (state.trip.way[0] - state.place).angle
        state.stamina -= self.tuning.dodge_cost
        state.dodged_at, state.trip = game.ticks, Trip()
        game.emit("dodge", at=state.place)

    def breathe(self, game: Game) -> None:
        state, tuning = self.state, self.tuning
        state.is_sprinting &= state.is_moving
        if state.is_sprinting:
            state.stamina = max(state.stamina - tuning.sprint_drain * TICK, 0)
        if state.is_sprinting or self.is_dodging:
            state.strained_at = game.ticks
        elif game.ticks - state.strained_at > ticks_in(tuning.rest_seconds):
            state.stamina = min(state.stamina + tuning.recovery * TICK, tuning.stamina)
        state.is_winded = state.stamina <= 0 or (
            state.is_winded and state.stamina < tuning.second_wind
        )

    def hurt(self, game: Game, hearts: int, away: Point) -> None:
        state = self.state
        state.hearts, state.hurt_at = max(state.hearts - hearts, 0), game.ticks
        state.knocked, state.trip = heading(away.angle), Trip()
        game.emit("hurt", at=state.place)

    def settle(self) -> None:
        self.game.camera.yaw = self.state.camera_yaw
        if self.game.outcome == "playing":
            super().settle()

    def build(self) -> None:
        self.costume = Greek(self, self.island, number=0)

    def draw(self) -> None:
        state = self.state
        self.costume.stand_at(self.smooth("place"), self.smooth("facing"))
        self.costume.act(
            walked=self.smooth("walked"),
            dodged=self.since(state.dodged_at) / (self.dodge_ticks * TICK),
            since_hurt=self.since(state.hurt_at),
            is_immune=self.is_immune and state.hearts > 0,
            is_down=state.hearts <= 0,
        )

    def xray(self, pen: Pen) -> None:
        state = self.state
        if state.goal:
            pen.line([state.place, *state.trip.way], pen.PLAN, width=2)
        pen.circle(state.place, self.tuning.radius, pen.BODY)
        pen.text(state.place, self.activity)
