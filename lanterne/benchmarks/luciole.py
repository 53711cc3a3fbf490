"""What the `bench` command measures in this game."""

from dataclasses import replace

from lanterne.rules.game import Setup
from lanterne.tuning import Value
from scenes.luciole import levels
from scenes.luciole.tuning import Tuning

# Eight companions, and moths that never leave her. Nothing costs her any light.
SWARMED: dict[str, Value] = {
    "start.companions": 8,
    "start.moths_near": True,
    "moth.lantern_reach": 0,
    "moth.speed": 130,
    **dict.fromkeys(("light.drain", "moth.thirst", "mist.thirst", "shade.bite"), 0),
}
BUSIEST = Setup(level=8, changes=SWARMED)


def moths(times: int) -> Setup:
    most = Tuning().moth.most * times
    levels.FIRST_MOTH = BUSIEST.level + 1 - most  # each depth has one more
    return replace(BUSIEST, changes=SWARMED | {"moth.most": most})


def cave(times: int) -> Setup:
    """In area."""
    cave, more = Tuning().cave, times**0.5
    width = round((cave.width + cave.width_per_depth) * more) - cave.width_per_depth
    height = round((cave.height + cave.height_per_depth) * more) - cave.height_per_depth
    return Setup(changes={"cave.width": width, "cave.height": height})


CROWDS = {"moths": moths, "cave": cave}
