"""The rifle: eight rounds, and a ray from the middle of the screen."""

import math
from dataclasses import dataclass
from typing import Annotated

from entities.zenith.guard import Guard
from entities.zenith.hands import RifleInHand
from entities.zenith.soldier import EYE_HEIGHT, Soldier
from lanterne import Game, GameEntity, Point
from lanterne.looks import Pen
from lanterne.rules import LONG_AGO, Amount, Between, Count, Hit, Seconds, ticks_in


@dataclass(frozen=True)
class RifleTuning:
    magazine: Annotated[int, Between(1, 1000)] = 8  # rounds
    reserve: Count = 32  # rounds
    seconds_between_shots: Seconds = 0.26
    reload_seconds: Seconds = 1.2
    damage: Count = 35
    reach: Amount = 80  # units


class Rifle(GameEntity):
    reload_left = 0  # ticks
    fired_at = LONG_AGO

    def __init__(self, owner: Soldier, tuning: RifleTuning) -> None:
        super().__init__()
        self.owner, self.tuning = owner, tuning
        self.magazine, self.reserve = tuning.magazine, tuning.reserve

    def settle(self) -> None:
        self.magazine = min(self.magazine, self.tuning.magazine)

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        has_cooled = game.ticks - self.fired_at >= ticks_in(self.tuning.seconds_between_shots)
        if self.reload_left > 0:
            self.reload_left -= 1
            if self.reload_left == 0:
                self.refill(game)
        elif game.pressed("reload"):
            self.start_reloading(game)
        elif game.held("fire") and self.magazine > 0 and has_cooled:
            self.fire(game)
        elif game.pressed("fire") and self.magazine == 0:
            game.emit("magazine_empty" if self.reserve else "no_rounds")

    def start_reloading(self, game: Game) -> None:
        if self.magazine >= self.tuning.magazine:
            game.emit("magazine_full")
        elif self.reserve == 0:
            game.emit("reserve_empty")
        else:
            self.reload_left = max(ticks_in(self.tuning.reload_seconds), 1)
            game.emit("reloading")

    def refill(self, game: Game) -> None:
        rounds = min(self.tuning.magazine - self.magazine, self.reserve)
        self.magazine += rounds
        self.reserve -= rounds
        game.emit("reloaded")

    def fire(self, game: Game) -> None:
        self.magazine -= 1
        self.fired_at = game.ticks
        place, height, hit = self.aim()
        game.emit("shot", to=place, height=height)
        if hit and hit.actor:
            game.emit("hit", to=place, height=height)
            hit.actor.hurt(self.tuning.damage, self.owner)
        elif hit:
            game.emit("impact", at=place, height=height)
        for guard in game.all(Guard):
            if guard.is_alive and guard.distance_to(self.owner) < guard.tuning.hearing:
                guard.alert()
        if self.magazine == 0:
            game.emit("last_round" if self.reserve else "no_rounds")

    def aim(self) -> tuple[Point, float, Hit | None]:
        """The place and the height at which a shot would end, and what it would hit."""
        owner, reach = self.owner, self.tuning.reach
        eye, rise = (*owner.place, EYE_HEIGHT), -math.tan(math.radians(self.game.camera.pitch))
        if hit := self.game.ray(eye, (*owner.facing, rise), Guard, reach * math.hypot(1, rise)):
            return hit.place, hit.z, hit
        return owner.place + owner.facing * reach, EYE_HEIGHT + rise * reach, None

    def build(self) -> None:
        self.in_hand = RifleInHand(self.owner)

    def draw(self) -> None:
        left = self.reload_left + 1 - self.game.view.blend  # ticks, between the last two
        reloaded = 1 - left / max(ticks_in(self.tuning.reload_seconds), 1)
        self.in_hand.act(self.since(self.fired_at), reloaded if self.reload_left else 0)

    def xray(self, pen: Pen) -> None:
        place, _, hit = self.aim()
        pen.line([self.owner.place, place], pen.DANGER if hit and hit.actor else pen.FAINT)
