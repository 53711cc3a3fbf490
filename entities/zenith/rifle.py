"""The rifle: eight rounds, and a ray from the middle of the screen."""

import math
from dataclasses import dataclass
from typing import Annotated

from entities.zenith.guard import Guard
from entities.zenith.hands import RifleInHand
from entities.zenith.soldier import EYE_HEIGHT, Soldier
from lanterne.algorithms import Point, heading
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import Amount, Between, Count, Game, GameEntity, Hit, Seconds, ticks_in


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

    def __init__(self, owner: Soldier, guards: list[Guard], tuning: RifleTuning) -> None:
        super().__init__()
        self.owner, self.guards, self.tuning = owner, guards, tuning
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
        place, height, hit = self.aim()
        game.emit("shot", to=place, height=height)
        if hit and hit.actor:
            game.emit("hit", to=place, height=height)
            hit.actor.hurt(game, self.tuning.damage)
        elif hit:
            game.emit("impact", at=place, height=height)
        for other in self.guards:
            if other.is_alive and self.owner.is_near(other.state.place, other.tuning.hearing):
                other.alert(game)
        if self.state.magazine == 0:
            game.emit("last_round" if self.state.reserve else "no_rounds")

    def aim(self) -> tuple[Point, float, Hit | None]:
        """The place and the height at which a shot would end, and what it would hit."""
        owner, reach = self.owner.state, self.tuning.reach
        way, rise = heading(owner.facing), -math.tan(math.radians(owner.pitch))
        eye = (*owner.place, EYE_HEIGHT)
        if hit := self.game.ray(eye, (*way, rise), Guard, reach * math.hypot(1, rise)):
            return hit.place, hit.z, hit
        return owner.place + way * reach, EYE_HEIGHT + rise * reach, None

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
        place, _, hit = self.aim()
        pen.line([self.owner.state.place, place], pen.DANGER if hit and hit.actor else pen.FAINT)
