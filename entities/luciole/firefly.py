"""The firefly: her light is her life, and it wears away."""

import math
from dataclasses import dataclass, field

from entities import pixel_art
from entities.luciole.cave import Cave
from lanterne.algorithms import Point, clamp
from lanterne.algorithms.field import slide
from lanterne.looks import Pen
from lanterne.pixel import Canvas, Lightmap, PixelEntity, tints
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.rules import TICK, Amount, Event, Game, Share, Size
from lanterne.rules.ready_made.player import Player, PlayerState, PlayerTuning

AGILITY = 0.22  # of the way from her speed to the wanted one, each tick
POINTER_SLACK = 14  # px: nearer than this to the pointer, she slows down
CRUMB, CRUMBS = 3, 36  # px between two places of her trail, and how many she keeps
FAINT = 0.25  # of her energy: below this her heart is heard


@dataclass(frozen=True)
class LightTuning:
    smallest: Size
    largest: Size
    drain: Share
    drain_growth: Amount
    relief: Share
    most_relief: Share


@dataclass
class FireflyState(PlayerState):
    velocity: Point = Point(0, 0)  # px a tick
    energy: float = 1
    companions: int = 0
    safe_until: int = 0  # no shade bites before this tick
    trail: list[Point] = field(default_factory=list)  # where she has been, the latest first


class Firefly(PixelEntity, Player):
    state: FireflyState
    layer = 5

    def __init__(
        self, start: Point, cave: Cave, tuning: PlayerTuning, light: LightTuning, companions: int
    ) -> None:
        super().__init__(start, tuning)
        self.cave = cave
        self.light = light
        self.walls_of_rock = cave.walls_for(tuning.radius)
        self.state = FireflyState(start, companions=companions, trail=[start])

    def step(self, game: Game) -> None:
        state = self.state
        state.velocity = self.next_velocity(game)
        super().step(game)
        if state.place.distance_to(state.trail[0]) >= CRUMB:
            state.trail = [state.place, *state.trail[: CRUMBS - 1]]
        self.gain(-self.drain * TICK)

    def wanted_move(self, game: Game) -> Point:
        return self.state.velocity

    def next_velocity(self, game: Game) -> Point:
        """She has a little weight: she takes a moment to start, to turn and to stop."""
        way = game.actions.direction
        if game.actions.drag and not way.length:  # the pointer is on the picture, not in the cave
            pointer = game.actions.drag + self.camera(self.state.place)
            way = ((pointer - self.state.place) * (1 / POINTER_SLACK)).at_most(1)
        wanted = way * (self.tuning.speed * TICK)
        move = self.state.velocity + (wanted - self.state.velocity) * AGILITY
        return move if way.length or move.length > 0.01 else Point(0, 0)

    def after_move(self, place: Point, move: Point) -> Point:
        return slide(place, move, [self.walls_of_rock])

    def gain(self, energy: float) -> None:
        """Or lose, if it is negative."""
        self.state.energy = clamp(self.state.energy + energy)

    @property
    def drain(self) -> float:
        """Energy a second. Each companion spares her some."""
        relief = min(self.state.companions * self.light.relief, self.light.most_relief)
        return self.light.drain * (1 - relief)

    @property
    def reach(self) -> float:
        """How far her light goes, in px."""
        return self.light.smallest + (self.light.largest - self.light.smallest) * self.state.energy

    def camera(self, place: Point, width: int = WIDTH) -> Point:
        """The corner of the picture when she is here, in whole pixels."""
        corner = self.game.camera.framing(place, (width, HEIGHT)).corner
        return Point(math.floor(corner.x), math.floor(corner.y))

    def settle(self) -> None:
        self.state.place = self.cave.nearest_free(self.state.place, [self.walls_of_rock])

    # Her looks

    def build(self) -> None:
        self.hurt_at = self.fed_at = -math.inf
        self.next_mote = 0.0

    def react(self, event: Event) -> None:
        if event.name == "bite":
            self.hurt_at = self.game.view.time
            self.game.sparks.burst(self.state.place, 22, tints.RED, speed=70, seconds=0.6)
        elif event.name in ("pollen", "lantern"):
            self.fed_at = self.game.view.time
        elif event.name == "extinction":
            self.game.sparks.burst(self.state.place, 16, tints.AMBER, 20, 1.6, drift=(0, 14))

    def shine(self, lights: Lightmap) -> None:
        time, energy = self.game.view.time, self.state.energy
        if energy > 0:
            waver = (0.03 if energy > FAINT else 0.14) * math.sin(time * 9) * math.sin(time * 5.3)
            waver = 0 if self.game.view.settings.reduced_flashing else waver
            swell = 0.35 * math.exp(-5 * abs(time - self.fed_at))
            lights.add(self.smooth("place"), self.reach, self.tint() * (1.7 + waver + swell))

    def tint(self) -> tints.Tint:
        """Her light turns to amber as it fails, and to red for a moment after a bite."""
        tint = tints.between(tints.AMBER, tints.GLOW, clamp(self.state.energy / (2 * FAINT)))
        if self.game.view.settings.reduced_flashing:
            return tint
        return tints.between(tints.RED, tint, clamp(abs(self.game.view.time - self.hurt_at) / 0.4))

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        time, place, energy = self.game.view.time, self.smooth("place"), self.state.energy
        if energy == 0:
            canvas.stamp(pixel_art.FIREFLY[1], place, light=0.25)
            return
        canvas.glow(place + (0, 2), 7 + 6 * energy, self.tint() * 0.55)
        canvas.stamp(pixel_art.flapping(pixel_art.FIREFLY, time), place)
        if abs(time - self.next_mote) > 0.07 and self.state.is_moving:
            self.next_mote = time
            self.game.sparks.burst(place + (0, 2), 1, self.tint() * 0.8, 9, 0.9, drift=(0, 8))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.state.place, self.reach, pen.FAINT)
        pen.circle(self.state.place, self.tuning.radius, pen.BODY)
        pen.text(self.state.place, f"{self.state.energy:.0%}, −{self.drain:.1%}/s")
