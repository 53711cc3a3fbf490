"""The flow of Luciole: light the lanterns, take the rift, and do not go out. Ten times."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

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
from lanterne import TICK, Point, Result
from lanterne.pixel import PixelGame
from lanterne.rules import Fault, clock_text, phrase, ticks_in

from . import levels
from .layout import Layout, lay_out
from .tuning import Tuning

INTERLUDE = 2.4  # seconds, from a rift or an extinction to the next start


class LucioleRules(PixelGame):
    controls = {"flash": ["space", "enter", "gamepad a"]}
    levels = levels.DEPTHS
    tuning: Tuning = Tuning()
    interlude = ""  # "descent" or "extinction", between two flights
    since = 0  # the tick on which the flight or the interlude began
    rescued = 0  # in the caves above this one
    extinctions = 0
    gathered = 0  # grains of pollen
    old_names = {"pollen": "gathered", "messages": None}

    def set_up(self) -> None:
        """Everyone steps in the order that they are added."""
        tuning = self.tuning
        layout = lay_out(self.setup.seed, self.level, tuning.cave, tuning.pool, tuning.mist)
        self.cave, self.biome, self.interlude = layout.cave, levels.biome_at(self.level), ""
        self.add_firefly(starting_place(layout, tuning))
        self.add_lanterns(layout)
        self.add_creatures(layout)
        self.add_pollen(layout)
        self.add_biome(layout)
        self.add_companions(layout)

    def add_firefly(self, start: Point) -> None:
        tuning, cave = self.tuning, self.cave
        her = Firefly(start, tuning.player, ground=cave.rock, cave=cave, trail=[start])
        her.lamp = light_at(self.level, tuning)
        her.companions = min(self.rescued + tuning.start.companions, len(levels.LOST_FIREFLIES))
        self.firefly = self.add(her)
        self.flash = self.add(Flash(start, firefly=her, tuning=tuning.flash))
        self.camera.limits = cave.area

    def add_lanterns(self, layout: Layout) -> None:
        her, tuning, is_lit = self.firefly, self.tuning.lantern, self.tuning.start.all_lit
        self.lanterns = [
            self.add(Lantern(middle_of(cell), firefly=her, tuning=tuning, is_lit=is_lit))
            for cell in layout.lanterns
        ]
        way_out = Source if self.is_deepest else Rift
        self.exit = self.add(way_out(middle_of(layout.exit), firefly=her, lanterns=self.lanterns))

    def add_creatures(self, layout: Layout) -> None:
        tuning, flash = self.tuning, self.flash
        haste = tuning.dark_night.haste if tuning.night else 0
        count = min(max(self.level - levels.FIRST_SHADE + 1, 0), tuning.shade.most)
        self.shades = [
            self.add(Shade(place, flash, haste, tuning=tuning.shade, shuns=self.cave.water))
            for place in layout.lairs("shades", count)
        ]
        count = min(max(self.level - levels.FIRST_MOTH + 1, 0), tuning.moth.most)
        lairs = layout.lairs("moths", count)
        if tuning.start.moths_near:
            lairs = [self.firefly.place] * (count or tuning.moth.most)
        self.moths = [
            self.add(Moth(place, flash, haste, tuning=tuning.moth, lanterns=self.lanterns))
            for place in lairs
        ]
        for number, moth in enumerate(self.moths):
            moth.bearing = 1.3 * number

    def add_pollen(self, layout: Layout) -> None:
        tuning = self.tuning.pollen
        thinned = tuning.thinning * (min(self.level, levels.POLLEN_THINS_UNTIL) - 1)
        places = layout.sprinkle("pollen", tuning.plenty - thinned, self.cave.floor)
        self.pollen = self.add(Pollen(places, self.firefly, self.moths, tuning))

    def add_biome(self, layout: Layout) -> None:
        tuning, biome = self.tuning, self.biome
        if "moss" in biome.has:
            tufts = layout.sprinkle("moss", tuning.moss.plenty, layout.cave.floor)
            self.add(Moss(tufts, self.flash, self.lanterns, tuning.moss))
        if "pools" in biome.has:
            self.add(Pools(self.firefly, tuning.pool))
        if "crystals" in biome.has:
            crystals = layout.sprinkle("crystals", tuning.crystal.plenty, layout.cave.nooks)
            self.add(Crystals(crystals, self.flash, self.lanterns, tuning.crystal))
        if "mist" in biome.has:
            self.add(Mist(self.firefly, tuning.mist))

    def add_companions(self, layout: Layout) -> None:
        her, tuning = self.firefly, self.tuning.companion
        for rank in range(1, her.companions + 1):
            self.add(Companion(her.place, her, tuning, rank=rank))
        self.lost = None
        if self.level in levels.LOST_FIREFLIES:
            self.lost = self.add(Companion(middle_of(layout.hiding_place), her, tuning), "lost")

    @property
    def is_deepest(self) -> bool:
        return self.level == levels.DEPTHS

    @property
    def cast_is_still(self) -> bool:
        return bool(self.interlude) or self.outcome != "playing"

    def step(self) -> None:
        if self.interlude:
            self.wait_for_next_flight()
        elif self.outcome == "playing":
            self.gathered += sum(event.name == "pollen" for event in self.events)
            if self.happened("left"):
                self.go_down()
            elif self.firefly.energy <= 0:
                self.go_out()

    def go_down(self) -> None:
        if self.is_deepest or self.setup.one_level:
            self.win()
            return
        if self.lost and not self.lost.is_lost:
            self.rescued += 1
        self.interlude, self.since = "descent", self.ticks
        self.emit("descent")
        self.submit(Result(self.level + 1, category="depth"))

    def go_out(self) -> None:
        self.extinctions += 1
        self.interlude, self.since = "extinction", self.ticks
        self.emit("extinction", at=self.firefly)
        if self.setup.one_level:
            self.lose()

    def wait_for_next_flight(self) -> None:
        if self.ticks - self.since >= ticks_in(INTERLUDE):
            self.since = self.ticks
            if self.interlude == "descent":
                self.win_level()
            else:
                self.lose_level()

    @property
    def clock(self) -> float:
        """The seconds that the journey has taken."""
        return (self.ended_at or self.ticks) * TICK

    def result(self) -> Result:
        return Result(
            round(self.clock, 2),
            lower_is_better=True,
            details={"time": clock_text(self.clock)},
            category="night" if self.tuning.night else "best",
        )

    def report(self) -> dict[str, Any]:
        return {
            "depth": self.level,
            "player": list(self.firefly.place),
            "energy": self.firefly.energy,
            "lanterns_lit": sum(lantern.is_lit for lantern in self.lanterns),
            "lanterns": len(self.lanterns),
            "extinctions": self.extinctions,
            "companions": self.firefly.companions,
            "pollen": self.gathered,
            "shades": [list(shade.place) for shade in self.shades],
            "moths": [list(moth.place) for moth in self.moths],
        }

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        for index, biome in enumerate(levels.BIOMES):
            for name in set(biome.has) - {"moss", "pools", "crystals", "mist"}:
                cause = phrase("a biome cannot have {name}", repr(name))
                yield Fault(cause, ("BIOMES", index, "has"))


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
