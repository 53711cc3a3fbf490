"""Who is in the cave of each depth, and with what tuning."""

from dataclasses import replace
from typing import TYPE_CHECKING

from entities.luciole.cave import middle_of
from entities.luciole.companion import Companion
from entities.luciole.firefly import Firefly, LightTuning
from entities.luciole.flash import Flash
from entities.luciole.glimmers import Crystals, Moss
from entities.luciole.lantern import Lantern
from entities.luciole.mist import Mist
from entities.luciole.moth import Moth
from entities.luciole.pollen import Pollen
from entities.luciole.pools import Pools
from entities.luciole.rift import Rift, Source
from entities.luciole.shade import Shade
from lanterne.algorithms import Point

from . import levels
from .layout import Layout
from .tuning import Tuning

if TYPE_CHECKING:
    from .game import Luciole


class Cast:
    """Making it adds everyone to the game, in the order that they step."""

    def __init__(self, game: "Luciole", layout: Layout) -> None:
        self.game, self.layout = game, layout
        depth, tuning = game.level, game.tuning
        followers = min(game.state.rescued + tuning.start.companions, len(levels.LOST_FIREFLIES))
        start, light = starting_place(layout, tuning), light_at(depth, tuning)
        self.firefly = game.add(Firefly(start, layout.cave, tuning.player, light, followers))
        self.flash = game.add(Flash(self.firefly, tuning.flash))
        self.lanterns = [
            game.add(Lantern(middle_of(cell), self.firefly, tuning.lantern, tuning.start.all_lit))
            for cell in layout.lanterns
        ]
        way_out = Source if depth == levels.DEPTHS else Rift
        self.exit = game.add(way_out(middle_of(layout.exit), self.firefly, self.lanterns))
        self.add_creatures(depth, tuning)
        self.add_pollen(depth, tuning)
        self.add_biome(levels.biome_at(depth), tuning)

        for rank in range(1, followers + 1):
            game.add(Companion(start, self.firefly, tuning.companion, rank))
        self.lost = None
        if depth in levels.LOST_FIREFLIES:
            hiding_place = middle_of(layout.hiding_place)
            self.lost = game.add(Companion(hiding_place, self.firefly, tuning.companion), "lost")

    def add_creatures(self, depth: int, tuning: Tuning) -> None:
        game, layout = self.game, self.layout
        haste = tuning.dark_night.haste if tuning.night else 0

        count = min(max(depth - levels.FIRST_SHADE + 1, 0), tuning.shade.most)
        self.shades = [
            game.add(Shade(place, self.flash, tuning.shade, haste))
            for place in layout.lairs("shades", count)
        ]
        count = min(max(depth - levels.FIRST_MOTH + 1, 0), tuning.moth.most)
        lairs = layout.lairs("moths", count)
        if tuning.start.moths_near:
            lairs = [self.firefly.state.place] * (count or tuning.moth.most)
        self.moths = [
            game.add(
                Moth(place, self.flash, self.lanterns, tuning.moth, haste, bearing=1.3 * index)
            )
            for index, place in enumerate(lairs)
        ]

    def add_pollen(self, depth: int, tuning: Tuning) -> None:
        thinned = tuning.pollen.thinning * (min(depth, levels.POLLEN_THINS_UNTIL) - 1)
        places = self.layout.sprinkle(
            "pollen", tuning.pollen.plenty - thinned, self.layout.cave.floor
        )
        self.pollen = self.game.add(Pollen(places, self.firefly, self.moths, tuning.pollen))

    def add_biome(self, biome: levels.Biome, tuning: Tuning) -> None:
        game, layout = self.game, self.layout
        if "moss" in biome.has:
            tufts = layout.sprinkle("moss", tuning.moss.plenty, layout.cave.floor)
            game.add(Moss(tufts, self.flash, self.lanterns, tuning.moss))
        if "pools" in biome.has:
            game.add(Pools(self.firefly, tuning.pool))
        if "crystals" in biome.has:
            crystals = layout.sprinkle("crystals", tuning.crystal.plenty, layout.cave.nooks)
            game.add(Crystals(crystals, self.flash, self.lanterns, tuning.crystal))
        if "mist" in biome.has:
            game.add(Mist(self.firefly, tuning.mist))


def starting_place(layout: Layout, tuning: Tuning) -> Point:
    if tuning.start.at_exit:
        return layout.beside(layout.exit, steps=4)
    if tuning.start.by_lost:
        return layout.beside(layout.hiding_place, steps=4)
    return middle_of(layout.start)


def light_at(depth: int, tuning: Tuning) -> LightTuning:
    light, night = tuning.light, tuning.dark_night
    progress = min((depth - 1) / (levels.DRAIN_GROWS_UNTIL - 1), 1)
    drain = light.drain * (1 + light.drain_growth * progress**4)  # gently at first
    if not tuning.night:
        return replace(light, drain=drain)
    left = 1 - night.darker
    return replace(
        light,
        drain=drain * night.drain,
        smallest=light.smallest * left,
        largest=light.largest * left,
    )
