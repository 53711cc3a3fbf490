"""A guard: he patrols, notices, chases, shoots, and gives up."""

import math
from dataclasses import dataclass

from entities.zenith.fighter import Fighter
from entities.zenith.people import GUARD, OFFICER, Person
from entities.zenith.soldier import Soldier
from lanterne import TICK, Game, Patrol, Point
from lanterne.algorithms import Cone, Trip, cone_edge, turn_toward
from lanterne.films import offer_ways
from lanterne.looks import Pen
from lanterne.rules import Amount, Beat, Count, PatrolTuning, Radius, Seconds, ticks_in

HEIGHT, FOOTSTEP = 1.9, 0.9  # units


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


class Guard(Fighter, Patrol):
    """While he is alert he is lured: to where he last knew the player to be."""

    tuning: GuardTuning
    target: Soldier
    modes = ("resting", "patrolling", "noticing", "chasing", "firing", "down")
    outfit, height = GUARD, HEIGHT
    noticing = 0  # ticks that he has had the player in view
    rest_left = 0  # ticks
    grudge = ""  # the name of the ally who hit him last

    def __init__(self, beat: Beat, target: Soldier, tuning: GuardTuning) -> None:
        super().__init__(beat, target, tuning, target.yard.walls)
        self.yard, self.hp, self.trip = target.yard, tuning.hp, Trip()
        self.place = self.yard.ground.nearest_free(self.place, tuning.radius)

    @property
    def is_alert(self) -> bool:
        return self.lure_left > 0

    @property
    def mode(self) -> str:
        if not self.is_alive:
            return "down"
        if self.is_alert:
            return "firing" if self.is_aiming else "chasing"
        if self.noticing:
            return "noticing"
        return "resting" if self.rest_left else "patrolling"

    def step(self, game: Game) -> None:
        if not self.is_alive:
            return
        steps = self.walked // FOOTSTEP
        if self.is_alert:
            self.fight(game)
        else:
            self.walk()
            self.watch(game)
        if self.walked // FOOTSTEP != steps and self.distance_to(self.target) < 12:
            game.emit("footstep", at=self, volume=0.6, pitch=0.8)

    def walk(self) -> None:
        """As a Patrol does, but round obstacles, and with a rest at each stop."""
        if self.rest_left > 0:
            self.rest_left -= 1
            return
        stop = self.route[self.next_stop % len(self.route)]
        self.go_toward(stop, self.beat.speed, self.tuning.turn_speed)
        if not self.trip.way:
            self.next_stop = (self.next_stop + 1) % len(self.route)
            self.rest_left = ticks_in(self.tuning.rest_seconds)

    def go_toward(self, goal: Point, speed: float, turn_speed: float) -> None:
        start = self.place
        end = self.trip.step(start, goal, speed * TICK, self.tuning.radius, self.yard.ground)
        if (moved := end - start).length:
            self.look_along(turn_toward(self.gaze, moved.angle, turn_speed * TICK))
            self.place, self.walked = end, self.walked + moved.length

    def watch(self, game: Game) -> None:
        if self.sees(self.target):
            if self.noticing == 0:
                game.emit("noticing", at=self)
            self.noticing += 1
            if self.noticing >= ticks_in(self.tuning.notice_seconds):
                self.alert()
        elif self.noticing:
            self.noticing -= 1

    def alert(self) -> None:
        """He has seen the player, heard a shot, or been hit."""
        if not self.is_alert:
            self.fire_in = ticks_in(self.tuning.aim_seconds)
            self.game.emit("alert", at=self)
        self.noticing = self.rest_left = 0
        self.lure(self.target, max(self.tuning.give_up_seconds, TICK))

    def fight(self, game: Game) -> None:
        tuning = self.tuning
        if self.can_see(self.target, self.beat.reach):
            self.alert()
        else:
            self.lure_left -= 1
        victim = self.victim() if game.outcome == "playing" else None
        self.is_aiming = victim is not None
        if victim is None or not self.can_see(victim, tuning.contact * 0.8):
            self.go_toward(self.lured_to, tuning.chase_speed, tuning.alert_turn_speed)
        if victim is None:
            self.fire_in = max(self.fire_in - 1, ticks_in(tuning.aim_seconds))
        else:
            self.shoot_at(victim)
        if not self.is_alert:
            self.stand_down()
            game.emit("gave_up", at=self)

    def victim(self) -> Fighter | None:
        """The player, unless an ally has made him angry, or is the only one in contact."""
        allies = [ally for ally in self.target.squad if ally.is_alive]
        everyone = [*(ally for ally in allies if ally.name == self.grudge), self.target, *allies]
        return next((who for who in everyone if self.can_see(who, self.tuning.contact)), None)

    def shoot_at(self, victim: Fighter) -> None:
        tuning, toward = self.tuning, (victim.place - self.place).angle
        self.look_along(turn_toward(self.gaze, toward, 2 * tuning.alert_turn_speed * TICK))
        self.fire_in -= 1
        if self.fire_in <= 0:
            self.fire_at(victim, "enemy_shot", tuning.damage, tuning.seconds_between_shots)

    def hurt(self, damage: int, by: Fighter) -> None:
        super().hurt(damage, by)
        self.grudge = "" if by is self.target else by.name
        if self.is_alive:
            self.alert()
        else:
            self.height = 0  # a shot passes over him
            self.game.emit("guard_down", at=self, by_squad=bool(self.grudge))
            self.stand_down()

    def stand_down(self) -> None:
        self.lure_left = self.noticing = 0
        self.is_aiming, self.grudge, self.trip = False, "", Trip()

    def settle(self) -> None:
        self.place = self.yard.ground.settled(self.place, self.tuning.radius)

    def build(self) -> None:
        self.figure = Person(self, self.outfit, phase=self.route[0].x)

    def draw(self) -> None:
        self.figure.act()

    def xray(self, pen: Pen) -> None:
        place, tuning = self.place, self.tuning
        pen.mode(place, self.mode, self.modes, str(self.hp or ""))
        if not self.is_alive:
            return
        pen.line([*self.route, self.route[0]], pen.FAINT)
        pen.line([place, *self.trip.way], pen.PLAN, width=2)
        if self.is_alert:
            all_round = Cone(place, self.gaze, tuning.contact, math.tau)
            pen.line(cone_edge(all_round, self.walls, rays=24), pen.DANGER)
        else:
            pen.line([place, *cone_edge(self.sight, self.walls, rays=10), place], pen.DANGER)
        pen.circle(place, tuning.radius, pen.BODY)
        offer_ways(pen, self.yard.ground, place, self.target.place, tuning.radius)


class Officer(Guard):
    """The one by the barn: the same rules, other numbers, and a finer uniform."""

    outfit = OFFICER
