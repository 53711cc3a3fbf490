"""The medic and the scout, who follow, hold or engage."""

from dataclasses import dataclass

from entities.zenith import people
from entities.zenith.guard import Guard
from entities.zenith.soldier import Soldier
from entities.zenith.yard import Yard
from lanterne.algorithms import Point, in_sight, turn_toward
from lanterne.algorithms.ground import Radius
from lanterne.clock import LONG_AGO
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game, Seconds, ticks_in
from lanterne.rules.ready_made.squad import Squad, SquadState, SquadTuning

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


@dataclass
class AllyState(SquadState):
    hp: int = 100
    order: str = "follow"
    fire_in: int = 0  # ticks
    is_aiming: bool = False
    fired_at: int = LONG_AGO
    hurt_at: int = LONG_AGO


class Ally(Squad):
    state: AllyState
    tuning: AllyTuning
    leader: Soldier

    def __init__(
        self, role: str, leader: Soldier, guards: list[Guard], tuning: AllyTuning, yard: Yard
    ) -> None:
        super().__init__(leader.state.place, leader, tuning, yard.ground)
        self.role, self.guards, self.yard = role, guards, yard
        start = yard.ground.nearest_free(self.goal(), tuning.radius)
        self.state = AllyState(start, leader.state.facing, hp=tuning.hp)

    @property
    def is_alive(self) -> bool:
        return self.state.hp > 0

    def goal(self) -> Point:
        leader = self.leader.state
        return self.post_behind(leader.place, POSTS[self.role].turned(leader.course))

    def step(self, game: Game) -> None:
        state = self.state
        if not self.is_alive:
            return
        state.fire_in = max(state.fire_in - 1, 0)
        enemy = self.nearest_enemy() if state.order == "engage" else None
        state.is_aiming = enemy is not None
        if enemy and game.outcome == "playing":
            self.shoot_at(game, enemy)
        elif state.order != "hold":
            super().step(game)

    def nearest_enemy(self) -> Guard | None:
        eye = self.state.place
        in_view = [
            guard
            for guard in self.guards
            if guard.is_alive
            and eye.distance_to(guard.state.place) <= self.tuning.reach
            and in_sight(eye, guard.state.place, self.yard.walls)
        ]
        return min(in_view, key=lambda guard: eye.distance_to(guard.state.place), default=None)

    def shoot_at(self, game: Game, enemy: Guard) -> None:
        state, toward = self.state, (enemy.state.place - self.state.place).angle
        facing = turn_toward(state.facing, toward, self.turn_speed * TICK)
        has_turned, state.facing = abs(facing - state.facing) < 0.05, facing
        if has_turned and state.fire_in == 0:
            state.fire_in, state.fired_at = ticks_in(self.tuning.seconds_between_shots), game.ticks
            game.emit("ally_shot", at=state.place, to=enemy.state.place)
            enemy.hurt(game, self.tuning.damage, self.name)

    def hurt(self, game: Game, damage: int, source: Point) -> None:
        self.state.hp, self.state.hurt_at = max(self.state.hp - damage, 0), game.ticks
        if self.state.hp == 0:
            game.emit("ally_down", at=self.state.place, role=self.role)

    def build(self) -> None:
        outfit = people.MEDIC if self.role == "medic" else people.SCOUT
        self.figure = people.Person(self, outfit, phase=POSTS[self.role].y / 7)

    def draw(self) -> None:
        state = self.state
        self.figure.stand(self.smooth("place"), self.smooth("facing"))
        self.figure.act(
            self.game.view,
            walked=self.smooth("walked"),
            is_aiming=state.is_aiming,
            since_shot=self.since(state.fired_at),
            since_hurt=self.since(state.hurt_at),
            is_down=not self.is_alive,
            is_kneeling=state.order == "hold",
        )

    def xray(self, pen: Pen) -> None:
        if self.is_alive:
            super().xray(pen)
            pen.mode(self.state.place, self.state.order, ORDERS, str(self.state.hp))
