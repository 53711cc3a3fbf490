"""Digs the cave of a depth, and decides where everything in it goes."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from entities.luciole.cave import Cave, middle_of
from entities.luciole.mist import MistTuning
from entities.luciole.pools import PoolTuning
from lanterne import Point
from lanterne.algorithms import Cell, dig, distance_map, farthest_points, scatter
from lanterne.rules import Impossible, phrase

from .levels import DEPTHS, biome_at
from .tuning import CaveTuning

SMALLEST = 10  # tiles along a side
ROOM_PER_LANTERN = 6  # tiles of clearing
POOL_RADIUS, MIST_RADIUS = 3.2, 4.5  # tiles
SAFE_STEPS = 22  # no creature starts nearer than this to the firefly


class Layout(NamedTuple):
    cave: Cave
    start: Cell
    lanterns: list[Cell]
    exit: Cell
    hiding_place: Cell
    steps: dict[Cell, int]  # from the start

    def lairs(self, purpose: str, count: int) -> list[Point]:
        """Dry places, well away from the start. In a tiny cave, creatures share."""
        far = min(SAFE_STEPS, max(self.steps.values()) // 2)

        def suits(cell: Cell) -> bool:
            return self.steps[cell] >= far and self.cave.is_dry(cell)

        cells = scatter(self.cave.floor, count, self.cave.dice(purpose), suits) or [self.exit]
        return [middle_of(cells[index % len(cells)]) for index in range(count)]

    def sprinkle(self, purpose: str, plenty: float, among: list[Cell]) -> list[Point]:
        """`plenty` places for each 1,000 tiles of floor, or as many as there is room for."""
        count = max(round(plenty * len(self.cave.floor) / 1000), 0)
        taken = {self.start, *self.lanterns, self.exit, self.hiding_place}
        # Pure chance leaves deserts. Drawing twice too many, and keeping the best spread, does not.
        drawn = scatter(among, 2 * count, self.cave.dice(purpose), lambda cell: cell not in taken)
        return list(map(middle_of, farthest_points(drawn, [self.start], min(count, len(drawn)))))

    def beside(self, cell: Cell, steps: int) -> Point:
        """A place this many steps from a cell."""
        return middle_of([*distance_map([cell], self.cave.tiles, most=steps)][-1])


@lru_cache(maxsize=2)  # an extinction, a rewind or a slider asks for the same cave again
def lay_out(
    seed: int, depth: int, tuning: CaveTuning, pool: PoolTuning, mist: MistTuning
) -> Layout:
    cave = new_cave(f"{seed} {depth}", depth, tuning)
    count = tuning.lanterns + int(tuning.lanterns_per_depth * depth)
    if (room := len(cave.clearings) // ROOM_PER_LANTERN - 2) < count:
        cause = f"depth {depth} needs {count} lanterns, and its cave has room for {room}"
        raise Impossible("cave.lanterns", cause)

    start = cave.dice("start").choice(cave.clearings)
    *lanterns, way_out = farthest_points(cave.clearings, [start], count + 1)
    # The lost firefly hides halfway into the cave, as far from the lanterns as it can.
    steps = distance_map([start], cave.tiles)
    deepest = max(steps.values())
    halfway = [cell for cell in cave.floor if abs(steps[cell] - deepest / 2) <= deepest / 10 + 1]
    [hiding_place] = farthest_points(halfway, [start, way_out, *lanterns], 1)

    spared = [start, way_out, hiding_place, *lanterns]
    if "pools" in biome_at(depth).has:
        cave.water = cave.patches("pools", pool.share, POOL_RADIUS, spared)
    if "mist" in biome_at(depth).has:
        share = mist.share_at_source if depth == DEPTHS else mist.share
        cave.mist = cave.patches("mist", share, MIST_RADIUS, spared)
    return Layout(cave, start, lanterns, way_out, hiding_place, steps)


def new_cave(seed: str, depth: int, tuning: CaveTuning) -> Cave:
    columns = tuning.width + tuning.width_per_depth * depth
    rows = tuning.height + tuning.height_per_depth * depth
    for name, tiles in (("cave.width", columns), ("cave.height", rows)):
        if tiles < SMALLEST:
            raise Impossible(name, phrase("a cave needs at least {count} tiles each way", SMALLEST))
    digging = dig(columns, rows, tuning.rock, Random(seed), tuning.generations)
    cave = Cave(digging.floor, columns, rows, seed)
    cave.digging = digging
    if len(cave.clearings) < 2 * ROOM_PER_LANTERN:
        raise Impossible(
            "cave.rock", phrase("that leaves no floor to fly in {size} tiles", f"{columns}×{rows}")
        )
    return cave
