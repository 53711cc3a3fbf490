"""Every number of Écho that is not part of a level. The canvas is 800×600 px."""

from dataclasses import dataclass

from entities.echo.door import DoorTuning
from entities.echo.lamp import LampTuning
from entities.echo.light import LightTuning, PulseTuning
from entities.echo.treasure import CrystalTuning, FragmentTuning
from lanterne.rules import PatrolTuning, PlayerTuning


@dataclass(frozen=True)
class Tuning:
    player: PlayerTuning = PlayerTuning(
        speed=145,  # px/s
        radius=7,  # px
    )
    light: LightTuning = LightTuning(
        radius=95,  # px, how far you see
    )
    pulse: PulseTuning = PulseTuning(
        radius=1250,  # px, how far you see in a pulse
        seconds=1.5,  # s, how long it lights the room
        lure_seconds=2.6,  # s, how long it draws the shadows
        cooldown=5.0,  # s, from one pulse to the next
        particles=38,  # sparks thrown out
    )
    patrol: PatrolTuning = PatrolTuning(
        radius=9,  # px
        turn_speed=2.0,  # rad/s
        alert_turn_speed=5.0,  # rad/s, while lured
    )
    fragment: FragmentTuning = FragmentTuning(
        reach=18,  # px, to take it
        radius=5,  # px
    )
    crystal: CrystalTuning = CrystalTuning(
        reach=22,  # px, to touch it
        radius=14,  # px
        fragments_needed=2,  # to unlock it
    )
    door: DoorTuning = DoorTuning(
        seconds=3.0,  # s, how long a pulse opens it
    )
    lamp: LampTuning = LampTuning(
        radius=60,  # px, within which it holds a shadow
    )
