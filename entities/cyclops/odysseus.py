"""Odysseus: he walks, sprints and dodges, by keys or to where the player points."""

from dataclasses import dataclass

from entities.cyclops.costume import Greek
from entities.cyclops.island import Island
from entities.cyclops.landscape import Place
from lanterne import TICK, Game, Player, Point, heading
from lanterne.algorithms import Trip, turn_toward
from lanterne.looks import Pen
from lanterne.rules import LONG_AGO, Amount, Count, PlayerTuning, Radius, Seconds, ticks_in

KNOCK_TICKS = 15
FOOTSTEP = 0.8  # units
TURN_SPEED = 14  # radians a second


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


class Odysseus(Player):
    tuning: HeroTuning
    rotation_z = -90  # to the north
    goal: Point | None = None  # where the player pointed
    walked: float = 0  # units
    is_sprinting = False
    is_winded = False
    is_hunted = False  # then he sprints to where the player points
    strained_at = LONG_AGO  # the tick on which he last used stamina
    dodged_at = LONG_AGO
    hurt_at = LONG_AGO
    knocked = Point(0, 0)  # the way that the last hit threw him

    def __init__(self, start: Place, tuning: HeroTuning, island: Island) -> None:
        super().__init__(start, tuning, ground=island.ground)
        self.island, self.trip = island, Trip()
        self.hearts, self.stamina = tuning.hearts, tuning.stamina
        self.dodge_ticks = max(ticks_in(tuning.dodge_seconds), 1)

    @property
    def is_dodging(self) -> bool:
        return self.game.ticks - self.dodged_at < self.dodge_ticks

    @property
    def is_immune(self) -> bool:
        return self.game.ticks - self.hurt_at < ticks_in(self.tuning.immunity_seconds)

    @property
    def is_rested(self) -> bool:
        """Whether his last dodge was long enough ago for another."""
        return self.game.ticks - self.dodged_at >= ticks_in(self.tuning.dodge_cooldown)

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        if tap := game.actions.tap:
            self.goal, self.trip = self.island.ground.nearest_free(tap, self.tuning.radius), Trip()
        if game.pressed("dodge") and self.is_rested and not self.is_dodging:
            self.dodge()
        before, self.is_sprinting = self.place, False
        super().step(game)
        if self.is_moving and not self.is_dodging and game.ticks - self.hurt_at > KNOCK_TICKS:
            moved = self.place - before
            if self.walked % FOOTSTEP + moved.length >= FOOTSTEP:
                game.emit("footstep", at=self, volume=1 if self.is_sprinting else 0.45)
            self.stride(moved)
        self.breathe()

    def wanted_move(self, game: Game) -> Point:
        tuning, way = self.tuning, game.camera.steering
        if self.is_dodging:
            return self.facing * (tuning.dodge_distance / self.dodge_ticks)
        if game.ticks - self.hurt_at <= KNOCK_TICKS:
            return self.knocked * (tuning.knockback / KNOCK_TICKS)
        if way.length:
            self.goal = None
        elif self.goal is None:
            return way
        hurries = game.held("sprint") or (self.goal is not None and self.is_hunted)
        self.is_sprinting = hurries and not self.is_winded
        stride = (tuning.sprint_speed if self.is_sprinting else tuning.speed) * TICK
        if self.goal is None:
            return way * stride
        place = self.trip.step(self.place, self.goal, stride, tuning.radius, self.island.ground)
        self.goal = self.goal if self.trip.way else None
        return place - self.place

    def stride(self, moved: Point) -> None:
        """He turns the way that he has gone, and his legs keep up."""
        self.look_along(turn_toward(self.gaze, moved.angle, TURN_SPEED * TICK))
        self.walked += moved.length

    def dodge(self) -> None:
        if self.stamina < self.tuning.dodge_cost:
            self.game.emit("too_tired")
            return
        if (way := self.game.camera.steering).length:
            self.look_along(way.angle)
        elif self.goal and self.trip.way:
            self.look_along((self.trip.way[0] - self.place).angle)
        self.stamina -= self.tuning.dodge_cost
        self.dodged_at, self.trip = self.game.ticks, Trip()
        self.game.emit("dodge", at=self)

    def breathe(self) -> None:
        tuning = self.tuning
        self.is_sprinting &= self.is_moving
        if self.is_sprinting:
            self.stamina = max(self.stamina - tuning.sprint_drain * TICK, 0)
        if self.is_sprinting or self.is_dodging:
            self.strained_at = self.game.ticks
        elif self.game.ticks - self.strained_at > ticks_in(tuning.rest_seconds):
            self.stamina = min(self.stamina + tuning.recovery * TICK, tuning.stamina)
        self.is_winded = self.stamina <= 0 or (self.is_winded and self.stamina < tuning.second_wind)

    def hurt(self, hearts: int, away: Point) -> None:
        self.hearts, self.hurt_at = max(self.hearts - hearts, 0), self.game.ticks
        self.knocked, self.trip = heading(away.angle), Trip()
        self.game.emit("hurt", at=self)

    def settle(self) -> None:
        if self.game.outcome == "playing":
            super().settle()

    def build(self) -> None:
        self.costume = Greek(self, self.island, number=0)

    def draw(self) -> None:
        self.costume.act(
            dodged=self.since(self.dodged_at) / (self.dodge_ticks * TICK),
            since_hurt=self.since(self.hurt_at),
            is_immune=self.is_immune and self.hearts > 0,
            is_down=self.hearts <= 0,
        )

    def xray(self, pen: Pen) -> None:
        if self.goal:
            pen.line([self.place, *self.trip.way], pen.PLAN, width=2)
        pen.circle(self.place, self.tuning.radius, pen.BODY)
        pace = "sprinting" if self.is_sprinting else "walking" if self.is_moving else "still"
        pen.text(self.place, "dodging" if self.is_dodging else "immune" if self.is_immune else pace)
