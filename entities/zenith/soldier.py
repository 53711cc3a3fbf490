"""The soldier: the player, seen from inside his own helmet."""

import math
from dataclasses import dataclass

from entities.zenith.fighter import Fighter
from entities.zenith.yard import Yard
from lanterne import TICK, Game, Player, Point
from lanterne.algorithms import Ray, ease_out, turn_toward
from lanterne.looks import Pen
from lanterne.rules import Amount, Count, PlayerTuning, Radius

NORTH = -math.pi / 2
EYE_HEIGHT, FOOTSTEP = 1.5, 1.9  # units
BLOOD = (204, 13, 8, 0.35)
SPRINTING = 5  # degrees more of view


@dataclass(frozen=True)
class SoldierTuning(PlayerTuning):
    speed: Amount = 4  # units a second
    radius: Radius = 0.45  # units
    sprint_speed: Amount = 6.5  # units a second
    hp: Count = 100


class Soldier(Fighter, Player):
    """The camera turns him, as the player looks around."""

    tuning: SoldierTuning
    course = NORTH  # where he has been going, which the squad lines up on
    is_sprinting = False

    def __init__(self, start: tuple[float, float], tuning: SoldierTuning, yard: Yard) -> None:
        super().__init__(start, tuning, ground=yard.ground, yard=yard, hp=tuning.hp)
        self.squad: list[Fighter] = []
        self.look_along(NORTH)

    def step(self, game: Game) -> None:
        if game.outcome != "playing":
            return
        before = self.place
        super().step(game)
        self.is_sprinting = self.is_moving and game.held("sprint")
        if self.is_moving:
            moved = self.place - before
            self.course = turn_toward(self.course, moved.angle, 2.5 * TICK)
            if self.walked % FOOTSTEP + moved.length >= FOOTSTEP:
                pitch = 1.12 if self.walked % (2 * FOOTSTEP) < FOOTSTEP else 1  # left, or right
                game.emit("footstep", volume=1 if self.is_sprinting else 0.6, pitch=pitch)
            self.walked += moved.length

    def wanted_move(self, game: Game) -> Point:
        """Up is the way that he looks."""
        speed = self.tuning.sprint_speed if game.held("sprint") else self.tuning.speed
        return game.actions.direction.turned(self.gaze - NORTH) * (speed * TICK)

    def has_a_line_to(self, place: Point, height: float) -> bool:
        """Whether he sees that spot, over all that is in between."""
        way = place - self.place
        slope = (height - EYE_HEIGHT) / max(way.length, 1)
        ray = Ray(self.place, EYE_HEIGHT, way.angle, slope, way.length)
        return ray.distance_to_blocks(self.yard.blocks) >= way.length

    def hurt(self, damage: int, by: Fighter) -> None:
        super().hurt(damage, by)
        self.game.camera.flash(BLOOD, 0.33 if self.is_alive else 60)
        self.game.emit("hurt", source=by.place)

    def build(self) -> None:
        """He never sees himself."""

    def draw(self) -> None:
        """His head bobs as he walks, jerks when he is hit, and falls with him."""
        view, since_hurt = self.game.view, self.since(self.hurt_at)
        rig, amount = view.rig, 0 if view.settings.reduced_flashing else 1
        rig.wider += (SPRINTING * self.is_sprinting * amount - rig.wider) * min(view.dt * 8, 1)
        fallen = 0 if self.is_alive else ease_out(since_hurt / 0.9)
        bob = amount * 0.02 * math.cos(self.smooth("walked") / FOOTSTEP * math.tau)
        if not view.is_xray:
            rig.lean(bob - 1.2 * fallen, amount * (2.5 * math.exp(-since_hurt * 8) + 65 * fallen))

    def xray(self, pen: Pen) -> None:
        super().xray(pen)
        pen.line([self.place, self.place + self.facing * 3], pen.BODY)
