"""What the `bench` command measures in this game."""

from dataclasses import replace

from lanterne.rules.game import Setup
from scenes.cyclops import levels, puffs

EVENT = "wave"  # a charged slam
SWITCH = "compare"  # from one world to the other
MOVED = ("ISLAND", "olives", 0, 0)


def trees(times: int) -> Setup:
    """Each becomes a clump, so that the way across the island stays open."""

    def clumps(trees: tuple[tuple[float, float, float], ...]) -> tuple[tuple[float, ...], ...]:
        return tuple(
            (x + i % 3 / 8, z - i // 3 / 8, size) for x, z, size in trees for i in range(times)
        )

    more = {name: clumps(getattr(levels.ISLAND, name)) for name in ("olives", "cypresses")}
    levels.ISLAND = replace(levels.ISLAND, **more)  # type: ignore[arg-type]
    return Setup()


def particles(times: int) -> Setup:
    """The fire's smoke: about 55 puffs at once, and then nearly all that the pool holds."""
    puffs.SMOKE = replace(puffs.SMOKE, count=7 * times)
    return Setup()


CROWDS = {"trees": trees, "particles": particles}
