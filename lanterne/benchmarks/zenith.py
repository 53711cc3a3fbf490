"""What the `bench` command measures in this game."""

from lanterne.rules.game import Setup
from scenes.zenith import levels

EVENT = "enemy_shot"  # a firefight
MOVED = ("levels.PROPS", 4, "area", 0)


def guards(times: int) -> Setup:
    levels.GUARDS *= times
    return Setup()


CROWDS = {"guards": guards}
