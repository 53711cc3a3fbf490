"""The medic and the scout, who follow, hold or engage."""

from dataclasses import dataclass

from entities.zenith.fighter import Fighter
from entities.zenith.guard import Guard
from entities.zenith.people import MEDIC, SCOUT, Person
from entities.zenith.soldier import Soldier
from lanterne import TICK, Game, Point
from lanterne.algorithms import turn_toward
from lanterne.looks import Pen
from lanterne.rules import Amount, Count, Radius, Seconds, Squad, SquadTuning

ORDERS = ("follow", "hold", "engage")
POSTS = {"medic": Point(-2, -1.7), "scout": Point(-2, 1.7)}  # ahead of the player, and to his right


@dataclass(frozen=True)
class AllyTuning(SquadTuning):
    speed: Amount = 6.5  # units a second, at most
    radius: Radius = 0.45  # units
    gap: Amount = 0.3  # units from his post
    eagerness: Amount = 3
    hp: Count = 100
    damage: Count = 12
    seconds_between_shots: Seconds = 1.2
    reach: Amount = 14  # units


class Ally(Fighter, Squad):
    tuning: AllyTuning
    leader: Soldier
    order = "follow"

    def __init__(self, role: str, leader: Soldier, tuning: AllyTuning) -> None:
        super().__init__(leader.place, leader, tuning, leader.yard.ground)
        self.role, self.yard, self.hp = role, leader.yard, tuning.hp
        self.place = self.yard.ground.nearest_free(self.goal(), tuning.radius)
        self.look_along(leader.gaze)

    def goal(self) -> Point:
        return self.post_behind(self.leader.place, POSTS[self.role].turned(self.leader.course))

    def step(self, game: Game) -> None:
        if not self.is_alive:
            return
        self.fire_in = max(self.fire_in - 1, 0)
        enemy = self.nearest_enemy() if self.order == "engage" else None
        self.is_aiming = enemy is not None
        if enemy and game.outcome == "playing":
            self.shoot_at(enemy)
        elif self.order != "hold":
            super().step(game)

    def nearest_enemy(self) -> Guard | None:
        standing = (guard for guard in self.game.all(Guard) if guard.is_alive)
        in_view = (guard for guard in standing if self.can_see(guard, self.tuning.reach))
        return min(in_view, key=self.distance_to, default=None)

    def shoot_at(self, enemy: Guard) -> None:
        before, toward = self.gaze, (enemy.place - self.place).angle
        self.look_along(turn_toward(before, toward, self.turn_speed * TICK))
        has_turned = abs(self.gaze - before) < 0.05
        if has_turned and self.fire_in == 0:
            self.fire_at(enemy, "ally_shot", self.tuning.damage, self.tuning.seconds_between_shots)

    def hurt(self, damage: int, by: Fighter) -> None:
        super().hurt(damage, by)
        if not self.is_alive:
            self.game.emit("ally_down", at=self, role=self.role)

    def build(self) -> None:
        self.figure = Person(self, MEDIC if self.role == "medic" else SCOUT, POSTS[self.role].y / 7)

    def draw(self) -> None:
        self.figure.act(is_kneeling=self.order == "hold", too_near=1.1)  # as far as his rifle

    def xray(self, pen: Pen) -> None:
        if self.is_alive:
            super().xray(pen)
            pen.mode(self.place, self.order, ORDERS, str(self.hp))
