"""The soldier: the player, seen from inside his own helmet."""

import math
from dataclasses import dataclass

from entities.zenith.yard import Yard
from lanterne.algorithms import Point, clamp, heading, turn_toward
from lanterne.algorithms.ground import Radius
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game
from lanterne.rules.ready_made.player import Player, PlayerState, PlayerTuning

NORTH = -math.pi / 2
EYE_HEIGHT = 1.5  # units
MOST_PITCH = 80  # degrees
FOOTSTEP = 1.9  # units


@dataclass(frozen=True)
class SoldierTuning(PlayerTuning):
    speed: Amount = 4  # units a second
    radius: Radius = 0.45  # units
    sprint_speed: Amount = 6.5  # units a second
    hp: Count = 100


@dataclass
class SoldierState(PlayerState):
    hp: int = 100
    facing: float = NORTH  # where he looks
    pitch: float = 0  # degrees below the horizon
    course: float = NORTH  # where he has been going, which the squad lines up on
    walked: float = 0  # units
    is_sprinting: bool = False
    hurt_at: int = LONG_AGO


class Soldier(Player):
    state: SoldierState
    tuning: SoldierTuning

    def __init__(self, start: tuple[float, float], tuning: SoldierTuning, yard: Yard) -> None:
        super().__init__(start, tuning, ground=yard.ground)
        self.state = SoldierState(Point(*start), hp=tuning.hp)

    @property
    def is_alive(self) -> bool:
        return self.state.hp > 0

    @property
    def look(self) -> Point:
        """In degrees: to the right of north, and below the horizon."""
        return Point(round(math.degrees(self.state.facing - NORTH), 3) % 360, self.state.pitch)

    def step(self, game: Game) -> None:
        state, before = self.state, self.state.place
        if game.outcome != "playing":
            return
        if look := game.actions.look:
            state.facing += math.radians(look.x % 360 if abs(look.x) > 360 else look.x)
            state.pitch = clamp(state.pitch + look.y, -MOST_PITCH, MOST_PITCH)
        game.camera.yaw, game.camera.pitch = self.look
        super().step(game)
        state.is_sprinting = state.is_moving and game.held("sprint")
        if state.is_moving:
            moved = state.place - before
            state.course = turn_toward(state.course, moved.angle, 2.5 * TICK)
            if state.walked % FOOTSTEP + moved.length >= FOOTSTEP:
                is_left = state.walked % (2 * FOOTSTEP) < FOOTSTEP
                game.emit(
                    "footstep", volume=1 if state.is_sprinting else 0.6, pitch=1 + 0.12 * is_left
                )
            state.walked += moved.length

    def settle(self) -> None:
        super().settle()
        self.game.camera.yaw, self.game.camera.pitch = self.look

    def wanted_move(self, game: Game) -> Point:
        """Up is the way that he looks."""
        speed = self.tuning.sprint_speed if game.held("sprint") else self.tuning.speed
        return game.actions.direction.turned(self.state.facing - NORTH) * (speed * TICK)

    def hurt(self, game: Game, damage: int, source: Point) -> None:
        self.state.hp, self.state.hurt_at = max(self.state.hp - damage, 0), game.ticks
        game.emit("hurt", source=source)

    def build(self) -> None:
        """He never sees himself."""

    def draw(self) -> None:
        pass

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        pen.line([self.state.place, self.state.place + heading(self.state.facing) * 3], pen.BODY)
