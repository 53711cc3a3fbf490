"""A guard: he patrols, notices, chases, shoots, and gives up."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from entities.zenith import people
from entities.zenith.soldier import Soldier
from entities.zenith.yard import Yard
from lanterne.algorithms import Point, Trip, in_sight, turn_toward
from lanterne.algorithms.ground import Radius
from lanterne.algorithms.sight import cone_edge
from lanterne.clock import LONG_AGO
from lanterne.films.ways import offer_ways
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game, Seconds, ticks_in
from lanterne.rules.ready_made.patrol import Beat, Patrol, PatrolState, PatrolTuning

if TYPE_CHECKING:
    from entities.zenith.ally import Ally

HEIGHT = 1.9  # units
FOOTSTEP = 0.9
MODES = ("resting", "patrolling", "noticing", "chasing", "firing", "down")


@dataclass(frozen=True)
class GuardTuning(PatrolTuning):
    radius: Radius = 0.45  # units
    hp: Count = 100
    damage: Count = 7
    seconds_between_shots: Seconds = 1.8
    aim_seconds: Seconds = 0.5  # before his first shot
    contact: Amount = 6  # units: he fires from this near
    chase_speed: Amount = 3  # units a second
    notice_seconds: Seconds = 0.8
    give_up_seconds: Seconds = 6
    hearing: Amount = 14  # units, for a shot
    rest_seconds: Seconds = 1  # at each stop of his route


@dataclass
class GuardState(PatrolState):
    """While he is alert he is lured: to where he last knew the player to be."""

    hp: int = 100
    noticing: int = 0  # ticks that he has had the player in view
    rest_left: int = 0  # ticks
    fire_in: int = 0  # ticks
    is_aiming: bool = False
    grudge: str = ""  # the name of the ally who hit him last
    trip: Trip = field(default_factory=Trip)
    walked: float = 0  # units
    fired_at: int = LONG_AGO
    hurt_at: int = LONG_AGO


class Guard(Patrol):
    state: GuardState
    tuning: GuardTuning
    target: Soldier
    outfit = people.GUARD

    def __init__(self, beat: Beat, target: Soldier, tuning: GuardTuning, yard: Yard) -> None:
        super().__init__(beat, target, tuning, yard.walls)
        self.yard = yard
        self.allies: list[Ally] = []
        start = yard.ground.nearest_free(self.state.place, tuning.radius)
        self.state = GuardState(start, self.state.facing, hp=tuning.hp)

    @property
    def is_alive(self) -> bool:
        return self.state.hp > 0

    @property
    def height(self) -> float:
        """For `ray`: a shot passes over one who has fallen."""
        return HEIGHT if self.is_alive else 0

    @property
    def is_alert(self) -> bool:
        return self.state.lure_left > 0

    @property
    def mode(self) -> str:
        if not self.is_alive:
            return "down"
        if self.is_alert:
            return "firing" if self.state.is_aiming else "chasing"
        if self.state.noticing:
            return "noticing"
        return "resting" if self.state.rest_left else "patrolling"

    def step(self, game: Game) -> None:
        state, walked = self.state, self.state.walked
        if not self.is_alive:
            return
        if self.is_alert:
            self.fight(game)
        else:
            self.walk(state)
            self.watch(game)
        if state.walked // FOOTSTEP != walked // FOOTSTEP and self.target.is_near(state.place, 12):
            game.emit("footstep", at=state.place, volume=0.6, pitch=0.8)

    def walk(self, state: PatrolState) -> None:
        """As a Patrol does, but round obstacles, and with a rest at each stop."""
        assert isinstance(state, GuardState)
        if state.rest_left > 0:
            state.rest_left -= 1
            return
        stop = self.route[state.next_stop % len(self.route)]
        self.go_toward(state, stop, self.beat.speed, self.tuning.turn_speed)
        if not state.trip.way:
            state.next_stop = (state.next_stop + 1) % len(self.route)
            state.rest_left = ticks_in(self.tuning.rest_seconds)

    def go_toward(self, state: GuardState, goal: Point, speed: float, turn_speed: float) -> None:
        place = state.trip.step(
            state.place, goal, speed * TICK, self.tuning.radius, self.yard.ground
        )
        if (moved := place - state.place).length:
            state.facing = turn_toward(state.facing, moved.angle, turn_speed * TICK)
        state.place, state.walked = place, state.walked + moved.length

    def watch(self, game: Game) -> None:
        state = self.state
        if not self.sees(state, self.target.state.place):
            state.noticing = max(state.noticing - 1, 0)
            return
        if state.noticing == 0:
            game.emit("noticing", at=state.place)
        state.noticing += 1
        if state.noticing >= ticks_in(self.tuning.notice_seconds):
            self.alert(game)

    def alert(self, game: Game) -> None:
        """He has seen the player, heard a shot, or been hit."""
        if not self.is_alert:
            self.state.fire_in = ticks_in(self.tuning.aim_seconds)
            game.emit("alert", at=self.state.place)
        self.state.noticing = self.state.rest_left = 0
        self.lure(self.state, self.target.state.place, max(self.tuning.give_up_seconds, TICK))

    def fight(self, game: Game) -> None:
        state, tuning = self.state, self.tuning
        if self.can_see(self.target.state.place, self.beat.reach):
            self.alert(game)
        else:
            state.lure_left -= 1
        victim = self.victim() if game.outcome == "playing" else None
        state.is_aiming = victim is not None
        if victim is None or not self.can_see(victim.state.place, tuning.contact * 0.8):
            self.go_toward(state, state.lure, tuning.chase_speed, tuning.alert_turn_speed)
        if victim is None:
            state.fire_in = max(state.fire_in - 1, ticks_in(tuning.aim_seconds))
        else:
            self.shoot_at(game, victim)
        if not self.is_alert:
            self.stand_down()
            game.emit("gave_up", at=state.place)

    def victim(self) -> "Soldier | Ally | None":
        """The player, unless an ally has made him angry, or is the only one in contact."""
        allies = [ally for ally in self.allies if ally.is_alive]
        first = [ally for ally in allies if ally.name == self.state.grudge]
        everyone: list[Soldier | Ally] = [*first, self.target, *allies]
        return next(
            (who for who in everyone if self.can_see(who.state.place, self.tuning.contact)), None
        )

    def can_see(self, place: Point, distance: float) -> bool:
        """Once alert, he looks all round."""
        eye = self.state.place
        return eye.distance_to(place) <= distance and in_sight(eye, place, self.walls)

    def shoot_at(self, game: Game, victim: "Soldier | Ally") -> None:
        state, tuning = self.state, self.tuning
        toward = (victim.state.place - state.place).angle
        state.facing = turn_toward(state.facing, toward, 2 * tuning.alert_turn_speed * TICK)
        state.fire_in -= 1
        if state.fire_in <= 0:
            state.fire_in, state.fired_at = ticks_in(tuning.seconds_between_shots), game.ticks
            game.emit("enemy_shot", at=state.place, to=victim.state.place)
            victim.hurt(game, tuning.damage, state.place)

    def hurt(self, game: Game, damage: int, ally: str = "") -> None:
        """By the player, or by the ally of this name."""
        state = self.state
        state.hp, state.hurt_at, state.grudge = max(state.hp - damage, 0), game.ticks, ally
        if self.is_alive:
            self.alert(game)
        else:
            self.stand_down()
            game.emit("guard_down", at=state.place, by_squad=bool(ally))

    def stand_down(self) -> None:
        state = self.state
        state.lure_left, state.noticing, state.is_aiming, state.grudge = 0, 0, False, ""
        state.trip = Trip()

    def settle(self) -> None:
        self.state.place = self.yard.ground.settled(self.state.place, self.tuning.radius)

    def build(self) -> None:
        self.figure = people.Person(self, self.outfit, phase=self.route[0].x)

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
        )

    def xray(self, pen: Pen) -> None:
        state = self.state
        if not self.is_alive:
            pen.mode(state.place, self.mode, MODES)
            return
        pen.line([*self.route, self.route[0]], pen.FAINT)
        pen.line([state.place, *state.trip.way], pen.PLAN, width=2)
        if self.is_alert:
            cone = self.cone(state.place, state.facing)._replace(
                reach=self.tuning.contact, width=math.tau
            )
            pen.line(cone_edge(cone, self.walls, rays=24), pen.DANGER)
        else:
            edge = cone_edge(self.cone(state.place, state.facing), self.walls, rays=10)
            pen.line([state.place, *edge, state.place], pen.DANGER)
        pen.circle(state.place, self.tuning.radius, pen.BODY)
        pen.mode(state.place, self.mode, MODES, str(state.hp))
        offer_ways(pen, self.yard.ground, state.place, self.target.state.place, self.tuning.radius)


class Officer(Guard):
    """The one by the barn: the same rules, other numbers, and a finer uniform."""

    outfit = people.OFFICER
