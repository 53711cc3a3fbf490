"""Every number of la Mare. The picture is 320×180 px."""

from dataclasses import dataclass
from typing import Annotated

from entities.mare.dream import DreamTuning
from entities.mare.drop import RingTuning
from lanterne.rules import Amount, Between, Seconds, Share


@dataclass(frozen=True)
class EchoTuning:
    delay: Annotated[float, Between(0.05, 2)]
    feedback: Share
    brightness: Annotated[float, Between(300, 10_000)]


@dataclass(frozen=True)
class Tuning:
    ring: RingTuning = RingTuning(
        speed=60,  # px/s
        gap=6,  # px, from one ring to the next
    )
    most_drops: Annotated[int, Between(2, 200)] = 24  # past this, two of like age become one
    echo: EchoTuning = EchoTuning(
        delay=0.33,  # s
        feedback=0.35,  # what is left each time round
        brightness=1800,  # Hz, above which it is dulled
    )
    cursor_speed: Amount = 110  # px/s
    dream: DreamTuning = DreamTuning(
        soonest=2.0,  # s between two drops
        latest=4.0,  # s
        volume=0.8,  # of a hand's
    )
    dozes_after: Seconds = 60.0  # s without a touch
    doze: DreamTuning = DreamTuning(
        soonest=5.0,  # s between two drops, when nobody asked
        latest=9.0,  # s
        volume=0.4,  # of a hand's
    )
