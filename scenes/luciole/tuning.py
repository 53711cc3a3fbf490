"""Every number of Luciole. A tile is 8 px, and the firefly's energy goes from 0 to 1."""

from dataclasses import dataclass
from typing import Annotated

from entities.luciole.firefly import LightTuning
from entities.luciole.flash import FlashTuning
from entities.luciole.glimmers import GlimmerTuning
from entities.luciole.lantern import LanternTuning
from entities.luciole.mist import MistTuning
from entities.luciole.moth import MothTuning
from entities.luciole.pollen import PollenTuning
from entities.luciole.pools import PoolTuning
from entities.luciole.shade import ShadeTuning
from lanterne.rules import Amount, Between, Count, PlayerTuning, Share, SquadTuning

Tiles = Annotated[int, Between(1, 120)]
Growth = Annotated[int, Between(0, 12)]


@dataclass(frozen=True)
class CaveTuning:
    width: Tiles
    height: Tiles
    width_per_depth: Growth
    height_per_depth: Growth
    rock: Share
    generations: Annotated[int, Between(1, 20)]
    lanterns: Count
    lanterns_per_depth: Annotated[float, Between(0, 10)]


@dataclass(frozen=True)
class NightTuning:
    darker: Annotated[float, Between(0, 0.95)]
    drain: Annotated[float, Between(0, 10)]
    haste: Amount


@dataclass(frozen=True)
class StartTuning:
    """Short cuts for looking at one thing. As with any --set, such a run sets no record."""

    at_exit: bool
    by_lost: bool
    all_lit: bool
    companions: Annotated[int, Between(0, 8)]
    moths_near: bool


@dataclass(frozen=True)
class Tuning:
    player: PlayerTuning = PlayerTuning(
        speed=90,  # px/s
        radius=2.5,  # px, kept from the rock
    )
    light: LightTuning = LightTuning(
        smallest=28,  # px, its reach when nearly out
        largest=72,  # px, at full energy
        drain=0.025,  # energy/s at depth 1
        drain_growth=1.0,  # how much more it is from depth 7 on
        relief=0.06,  # of the drain, for each companion
        most_relief=0.45,  # of the drain, for them all
    )
    pollen: PollenTuning = PollenTuning(
        plenty=28,  # grains in 1,000 tiles at depth 1
        thinning=3.8,  # grains fewer, down to depth 6
        reach=9,  # px, to take one
        gift=0.10,  # energy
        stolen=0.25,  # of a grain, by each moth
        least_left=0.25,  # of a grain
    )
    lantern: LanternTuning = LanternTuning(
        reach=12,  # px, to light it
        gift=0.15,  # energy
        radius=64,  # px, of its light
    )
    flash: FlashTuning = FlashTuning(
        cost=0.08,  # energy
        cooldown=3.0,  # s
        radius=70,  # px
    )
    shade: ShadeTuning = ShadeTuning(
        most=6,  # in a cave; the first comes at depth 2
        speed=55,  # px/s
        smell=20,  # tiles, from which it hunts
        shyness=46,  # px that it keeps from a full light
        bold_below=0.3,  # energy, at which that falls to 0
        reach=9,  # px, to bite
        bite=0.12,  # energy
        backs_off=2.0,  # s, after a bite
        respite=1.0,  # s, before another may bite
        dazzled=3.0,  # s, after a flash
    )
    moth: MothTuning = MothTuning(
        most=5,  # in a cave; the first comes at depth 3
        speed=82,  # px/s
        sight=150,  # px, to notice the firefly
        memory=4.0,  # s of pursuit out of sight
        orbit=12,  # px from a light
        wobble=4,  # px more or less
        thirst=0.018,  # energy/s, each
        lantern_reach=90,  # px, to notice a lantern
        tires_after=7.0,  # s round a lantern
        ignores_for=14.0,  # s, that lantern
        scattered=2.5,  # s, after a flash
    )
    companion: SquadTuning = SquadTuning(
        speed=150,  # px/s, at most
        radius=2.5,  # px
        gap=0,  # px from its place in the file
        eagerness=14,  # px/s for each px behind
    )
    moss: GlimmerTuning = GlimmerTuning(
        plenty=70,  # tufts in 1,000 tiles
        catches_within=0.5,  # of her light's reach
        keeps=90.0,  # s
    )
    pool: PoolTuning = PoolTuning(
        share=0.25,  # of the floor
        enters_at=0.6,  # of the water field
        leaves_at=0.4,  # of the water field
        between_plips=0.8,  # s away from the water
    )
    crystal: GlimmerTuning = GlimmerTuning(
        plenty=24,  # crystals in 1,000 tiles
        catches_within=0.7,  # of her light's reach
        keeps=7.0,  # s
    )
    mist: MistTuning = MistTuning(
        share=0.45,  # of the floor
        share_at_source=0.25,  # in the last cave
        thirst=0.052,  # energy/s
    )
    cave: CaveTuning = CaveTuning(
        width=54,  # tiles, before any depth is added
        height=34,  # tiles
        width_per_depth=6,  # tiles
        height_per_depth=4,  # tiles
        rock=0.46,  # of the static that a cave grows from
        generations=4,  # that smooth the static
        lanterns=5,  # before any depth is added
        lanterns_per_depth=0.23,  # rounded down
    )
    night: bool = False  # Nuit noire
    dark_night: NightTuning = NightTuning(
        darker=0.28,  # of her light's reach
        drain=1.15,  # times the usual
        haste=8,  # px/s more for those who pursue her
    )
    start: StartTuning = StartTuning(
        at_exit=False,  # beside the rift or the Source
        by_lost=False,  # beside the lost firefly
        all_lit=False,  # every lantern
        companions=0,  # already following
        moths_near=False,  # all round the firefly
    )
