"""Every number of the mission that is not a place. A unit is about a metre."""

from dataclasses import dataclass

from entities.zenith.ally import AllyTuning
from entities.zenith.guard import GuardTuning
from entities.zenith.rifle import RifleTuning
from entities.zenith.soldier import SoldierTuning
from entities.zenith.supplies import AmmoTuning
from entities.zenith.veterans import VeteranTuning
from lanterne.rules import Count


@dataclass(frozen=True)
class Scores:
    hit: Count = 10  # points
    kill: Count = 50  # points
    squad_kill: Count = 25  # points
    unseen_objective: Count = 250  # points, beyond the first mode: for each done with no alert yet


@dataclass(frozen=True)
class Checkpoint:
    hp: Count = 60  # at least, on going back to one
    rounds: Count = 16  # at least


@dataclass(frozen=True)
class Tuning:
    player: SoldierTuning = SoldierTuning(
        speed=4.0,  # units/s
        sprint_speed=6.5,  # units/s
        hp=100,
    )
    rifle: RifleTuning = RifleTuning(
        magazine=8,  # rounds
        reserve=32,  # rounds
        seconds_between_shots=0.26,  # s
        reload_seconds=1.2,  # s
        damage=35,  # HP
    )
    guard: GuardTuning = GuardTuning(
        hp=100,
        damage=7,  # HP
        seconds_between_shots=1.8,  # s
        contact=6.0,  # units: he fires from this near
        chase_speed=3.0,  # units/s
        notice_seconds=0.8,  # s in view before he attacks
        give_up_seconds=6.0,  # s out of sight before he goes back
        hearing=14.0,  # units, for a shot
        rest_seconds=1.0,  # s at each stop
    )
    officer: GuardTuning = GuardTuning(
        hp=160,
        damage=12,  # HP
        seconds_between_shots=1.2,  # s
        rest_seconds=4.0,  # s at each stop
    )
    ally: AllyTuning = AllyTuning(
        hp=100,
        damage=12,  # HP
        seconds_between_shots=1.2,  # s
        reach=14.0,  # units
    )
    ammo: AmmoTuning = AmmoTuning(
        rounds=16,  # in the barn
    )
    score: Scores = Scores()
    checkpoint: Checkpoint = Checkpoint()
    veteran: VeteranTuning = VeteranTuning()


# What the missions beyond the first mode change.
VETERAN = {
    "guard.contact": 10.0,
    "guard.damage": 10,
    "guard.hp": 130,
    "guard.chase_speed": 3.8,
    "officer.contact": 10.0,
    "ammo.rounds": 24,
    "rifle.reserve": 48,
}
