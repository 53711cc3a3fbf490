"""The rifle: eight rounds, and a ray from the middle of the screen."""

import math
from dataclasses import dataclass
from typing import Annotated

from entities.zenith import guard
from entities.zenith.guard import Guard
from entities.zenith.hands import RifleInHand
from entities.zenith.soldier import EYE_HEIGHT, Soldier
from entities.zenith.yard import Yard
from lanterne.algorithms import Ray
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import Amount, Between, Count, Game, GameEntity, Seconds, ticks_in


@dataclass(frozen=True)
class RifleTuning:
    magazine: Annotated[int, Between(1, 1000)] = 8  # rounds
    reserve: Count = 32  # rounds
    seconds_between_shots: Seconds = 0.26
    reload_seconds: Seconds = 1.2
    damage: Count = 35
    reach: Amount = 80  # units


@dataclass
class RifleState:
    magazine: int
    reserve: int
    reload_left: int = 0  # ticks
    fired_at: int = LONG_AGO


class Rifle(GameEntity):
    state: RifleState

    def __init__(
        self, owner: Soldier, guards: list[Guard], tuning: RifleTuning, yard: Yard
    ) -> None:
        super().__init__()
        self.owner, self.guards, self.tuning, self.yard = owner, guards, tuning, yard
        self.state = RifleState(tuning.magazine, tuning.reserve)

    def settle(self) -> None:
        self.state.magazine = min(self.state.magazine, self.tuning.magazine)

    def step(self, game: Game) -> None:
        state = self.state
        has_cooled = game.ticks - state.fired_at >= ticks_in(self.tuning.seconds_between_shots)
        if game.outcome != "playing":
            return
        if state.reload_left > 0:
            state.reload_left -= 1
            if state.reload_left == 0:
                self.refill(game)
        elif game.pressed("reload"):
            self.start_reloading(game)
        elif game.held("fire") and state.magazine > 0 and has_cooled:
            self.fire(game)
        elif game.pressed("fire") and state.magazine == 0:
            game.emit("magazine_empty" if state.reserve else "no_rounds")

    def start_reloading(self, game: Game) -> None:
        if self.state.magazine >= self.tuning.magazine:
            game.emit("magazine_full")
        elif self.state.reserve == 0:
            game.emit("reserve_empty")
        else:
            self.state.reload_left = max(ticks_in(self.tuning.reload_seconds), 1)
            game.emit("reloading")

    def refill(self, game: Game) -> None:
        rounds = max(min(self.tuning.magazine - self.state.magazine, self.state.reserve), 0)
        self.state.magazine += rounds
        self.state.reserve -= rounds
        game.emit("reloaded")

    def fire(self, game: Game) -> None:
        self.state.magazine -= 1
        self.state.fired_at = game.ticks
        distance, victim = self.aim()
        place, height = self.ray().at(distance)
        game.emit("shot", to=place, height=height)
        if victim:
            game.emit("hit", to=place, height=height)
            victim.hurt(game, self.tuning.damage)
        elif distance < self.tuning.reach:
            game.emit("impact", at=place, height=height)
        for other in self.guards:
            if other.is_alive and self.owner.is_near(other.state.place, other.tuning.hearing):
                other.alert(game)
        if self.state.magazine == 0:
            game.emit("last_round" if self.state.reserve else "no_rounds")

    def ray(self) -> Ray:
        owner = self.owner.state
        slope = -math.tan(math.radians(owner.pitch))
        return Ray(owner.place, EYE_HEIGHT, owner.facing, slope, self.tuning.reach)

    def aim(self) -> tuple[float, Guard | None]:
        """How far a shot would go, and whom it would hit."""
        ray = self.ray()
        nearest, victim = ray.distance_to_blocks(self.yard.blocks), None
        for other in self.guards:
            distance = ray.distance_to_body(other.state.place, other.tuning.radius, guard.HEIGHT)
            if other.is_alive and distance < nearest:
                nearest, victim = distance, other
        return nearest, victim

    def build(self) -> None:
        self.in_hand = RifleInHand()

    def draw(self) -> None:
        state, view = self.state, self.game.view
        reloaded = 1 - self.smooth("reload_left") / max(ticks_in(self.tuning.reload_seconds), 1)
        was_left = self.before.get("reload_left", math.inf)  # on its first tick, it leapt up from 0
        self.in_hand.visible = not view.is_xray and self.owner.is_alive
        self.in_hand.act(
            view,
            walked=self.owner.smooth("walked"),
            is_sprinting=self.owner.state.is_sprinting,
            since_shot=self.since(state.fired_at),
            reloaded=reloaded if 0 < state.reload_left < was_left else 0,
        )

    def xray(self, pen: Pen) -> None:
        distance, victim = self.aim()
        pen.line(
            [self.owner.state.place, self.ray().at(distance)[0]],
            pen.DANGER if victim else pen.FAINT,
        )
