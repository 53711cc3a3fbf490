"""Every number of le Fil. Change one of the cave's, and your caves are no longer everyone's."""

from dataclasses import dataclass
from typing import Annotated

from lanterne.rules import Between, Seconds


@dataclass(frozen=True)
class CaveTuning:
    size: Annotated[int, Between(4, 7)]
    fewest_rocks: Annotated[int, Between(0, 20)]
    most_rocks: Annotated[int, Between(0, 20)]
    least_floor: Annotated[float, Between(0.1, 1)]
    most_solutions: Annotated[int, Between(1, 50)]


@dataclass(frozen=True)
class Tuning:
    cave: CaveTuning = CaveTuning(
        size=7,  # cells along a side
        fewest_rocks=4,  # put down before the walk
        most_rocks=7,  # put down before the walk
        least_floor=0.73,  # of the cells: 36 of 49
        most_solutions=8,  # or it is too easy
    )
    light_radius: Annotated[float, Between(2, 100)] = 26  # px, of a lantern
    bravo_delay: Seconds = 1.8  # s, from the last lantern to the buttons
