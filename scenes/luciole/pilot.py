"""A pilot that flies from lantern to lantern, and turns aside for pollen.

It never dodges and never flashes, so what it can win, a person can. It knows the cave by heart.
"""

from collections.abc import Iterator

from entities.luciole.cave import TILE, cell_of, middle_of
from lanterne import Actions, Point, shortest_path
from lanterne.algorithms import Cell, beside, distance_map

from .rules import LucioleRules

THINKS_EVERY = 12  # ticks
DETOUR, HUNGRY_DETOUR = 2, 7  # tiles that it goes for pollen: at full energy, and at none
RESCUE_DETOUR = 14  # tiles, for a lost firefly
LOOKS_AHEAD = 3  # tiles of its way: it flies straight to the farthest that it can see


def forager(game: LucioleRules) -> Iterator[Actions]:
    while True:
        firefly, way = game.firefly, list[Cell]()
        while game.firefly is firefly:  # a new cave brings a new firefly
            if not game.cast_is_still:
                way = think(game, way)
            for _ in range(THINKS_EVERY):
                yield Actions(move=steer(game, way)) if game.firefly is firefly else Actions()


def think(game: LucioleRules, way: list[Cell]) -> list[Cell]:
    """Keep to the way while what is at its end is still wanted, unless a treat is near."""
    here = cell_of(game.firefly.place)
    duties = {cell_of(lantern.place) for lantern in game.lanterns if not lantern.is_lit}
    duties = duties or {cell_of(game.exit.place)}
    treats = {cell_of(place) for place in game.pollen.grains}
    lost = {cell_of(game.lost.place)} if game.lost and game.lost.is_lost else set()
    if way and way[-1] in treats | lost:
        return way

    detour = HUNGRY_DETOUR + (DETOUR - HUNGRY_DETOUR) * game.firefly.energy
    for wanted, most in ((treats, detour), (lost, RESCUE_DETOUR)):
        near = {cell for cell in wanted if abs(cell[0] - here[0]) + abs(cell[1] - here[1]) <= most}
        if near and near & distance_map([here], game.cave.tiles, most).keys():
            return way_to(game, here, near)
    return way if way and way[-1] in duties else way_to(game, here, duties)


def way_to(game: LucioleRules, here: Cell, goals: set[Cell]) -> list[Cell]:
    """To the nearest of the goals."""

    def next_to(cell: Cell) -> list[Cell]:
        return [near for near in beside(cell) if near in game.cave.tiles]

    return shortest_path(here, lambda cell: cell in goals, next_to) or [here]


def steer(game: LucioleRules, way: list[Cell]) -> Point | None:
    """How to tilt the stick. The steps that are behind it are dropped from the way."""
    place = game.firefly.place
    if not way or game.cast_is_still:
        return None
    while len(way) > 1 and game.cave.sees(place, middle_of(way[1]), LOOKS_AHEAD * TILE):
        del way[0]
    tilt = (middle_of(way[0]) - place).at_most(1)
    return Point(round(tilt.x, 2), round(tilt.y, 2))
