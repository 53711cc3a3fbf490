"""Every number of the encounter that is not a place."""

from dataclasses import dataclass

from entities.cyclops.blow import WaveTuning
from entities.cyclops.boulders import BouldersTuning
from entities.cyclops.crew import CrewTuning
from entities.cyclops.odysseus import HeroTuning
from entities.cyclops.polyphemus import GiantTuning, SleepTuning
from entities.cyclops.rams import RamsTuning
from entities.cyclops.stake import StakeTuning
from lanterne.rules import Amount, Length


@dataclass(frozen=True)
class QuestTuning:
    approach: Amount = 5.5  # units from the provisions, at which stage 2 begins
    pick_up: Amount = 1.6  # units
    zone_radius: Length = 2.7  # units
    boarding_seconds: Length = 11  # s in the zone, in all


@dataclass(frozen=True)
class Tuning:
    player: HeroTuning = HeroTuning(
        speed=2.35,  # units/s
        sprint_speed=4.15,  # units/s
        hearts=3,
        stamina=100,
        sprint_drain=18,  # stamina/s
        recovery=14,  # stamina/s
        rest_seconds=0.5,  # s before it returns
        dodge_seconds=0.34,  # s, during which nothing hurts
        dodge_distance=2.4,  # units
        dodge_cost=24,  # stamina
        dodge_cooldown=1.25,  # s
        knockback=1.5,  # units
        immunity_seconds=1.2,  # s after a hit
    )
    giant: GiantTuning = GiantTuning(
        speed=3.4,  # units/s
        reach=3.6,  # units: he attacks from this near
        wake_seconds=1.5,  # s
        wind_up_seconds=1.12,  # s
        impact_seconds=0.15,  # s
        recovery_seconds=0.45,  # s
        slam_radius=2.45,  # units
        charged_damage=2,  # hearts
        charged_every=3,  # slams
    )
    wave: WaveTuning = WaveTuning(
        speed=7,  # units/s
        width=0.7,  # units
        reach=12,  # units
    )
    sleep: SleepTuning = SleepTuning(
        noise_range=8,  # units
        noise=40,  # suspicion/s, while sprinting
        near_range=3.5,  # units
        nearness=15,  # suspicion/s
        calm=10,  # suspicion/s
    )
    crew: CrewTuning = CrewTuning(
        cower_seconds=6,  # s after the hero is hit
    )
    quest: QuestTuning = QuestTuning()
    stake: StakeTuning = StakeTuning()
    rams: RamsTuning = RamsTuning()
    boulders: BouldersTuning = BouldersTuning()


# What each later voyage changes.
STAKE = {"giant.recovery_seconds": 0.9}
RAMS = {
    "giant.recovery_seconds": 0.6,
    "giant.charged_every": 1000,  # a wave would leave no stamina for drawing him off
    "quest.boarding_seconds": 6,
}
BOULDERS = {
    "giant.wake_seconds": 3.0,
    "giant.wind_up_seconds": 1.35,
    "giant.recovery_seconds": 0.8,
}
